name: A guide to Fort Dole
pages:
  - name: Your first raid
    html:
      en: |
        <p>You are an officer of a SWAT team. Bring the suspects in alive, and get the civilians out.</p>
        <ol>
          <li>Open <strong>Raid</strong> from the token controls. It shows the mission, and the people and doors that
            the team can see. Your actions are in its menus <strong>Fighting</strong>, <strong>People</strong>,
            <strong>Moving</strong> and <strong>Other</strong>, and on your sheet. If it covers the team, drag it aside.</li>
          <li>At a shut door, <strong>Search for traps</strong> first, in <strong>Other</strong>. Then click the door
            and <strong>Try the handle</strong>. If it is locked, force or pick it. Or
            take a charge in hand, <strong>Set on a door</strong>, stand aside and <strong>Detonate</strong>.</li>
          <li>Take a flashbang in hand with <strong>Swap item</strong>. Click <strong>Throw</strong>, then a place on
            the map. It stuns everyone within 5 m who is not behind a wall, you included. Follow it with
            <strong>Surprise</strong>.</li>
          <li><strong>Demand surrender</strong>. The lower a suspect's morale, the likelier it is to work.</li>
          <li><strong>Cuff</strong> those who give up, and <strong>Take hold</strong> of those who do not.
            <strong>Rescue</strong> the civilians, and give <strong>First aid</strong> to whoever bleeds.</li>
        </ol>
        <p>In a turn you have two actions and a move of 5 m. To move, drag your token: it arrives at the turn's end. In a
          hurry, <strong>Dash</strong> instead: each action takes you 5 m at once. If you play several officers, choose
          one in <strong>Acting as</strong>. In Declare mode everyone chooses both actions in secret, and the GM plays them in order.</p>
        <p>The map shows only what your selected token sees. With none selected, it shows what all of yours see.</p>
        <p>To shoot at a zone, <strong>Aim</strong> first. The dialog shows who else is in the line of fire. Killing
          adds to your stress, most of all if the suspect was unarmed or had given up. An arrest lowers it.</p>
      ru: |
        <p>Вы — оперативник спецназа. Ваше дело — взять подозреваемых живыми и вывести гражданских.</p>
        <ol>
          <li>Откройте панель <strong>Штурм</strong> в инструментах токенов. В ней задание, люди и двери, которых видит
            отряд. Действия собраны в меню <strong>Бой</strong>, <strong>Люди</strong>, <strong>Движение</strong> и
            <strong>Прочее</strong>; есть они и на листе персонажа. Если панель закрывает отряд, отодвиньте её.</li>
          <li>У закрытой двери сначала нажмите <strong>Искать ловушки</strong> в меню <strong>Прочее</strong>. Затем
            щёлкните по двери и выберите <strong>Дёрнуть ручку</strong>. Запертую дверь можно выбить или вскрыть. Или возьмите заряд в руки, нажмите <strong>Поставить на дверь</strong>, отойдите в
            сторону и нажмите <strong>Подорвать</strong>.</li>
          <li>Возьмите светошумовую гранату кнопкой <strong>Сменить предмет</strong>. Нажмите <strong>Бросить</strong> и
            укажите место на карте. Граната оглушит всех в пределах 5 м, кто не за стеной, в том числе и вас. Сразу
            после взрыва нажмите <strong>Застать врасплох</strong>.</li>
          <li>Нажмите <strong>Потребовать сдаться</strong>. Чем ниже мораль подозреваемого, тем выше шансы.</li>
          <li>Сдавшимся нужно <strong>Надеть стяжки</strong>, остальных — сначала <strong>Обездвижить</strong>.
            Гражданских нужно <strong>Спасти</strong>, а раненым нужна <strong>Первая помощь</strong>.</li>
        </ol>
        <p>За ход у вас два действия и перемещение на 5 м. Чтобы переместиться, перетащите токен: он придёт на место в
          конце хода. Если время не ждёт, вместо этого нужен <strong>Рывок</strong>: 5 м за каждое действие, и сразу. Если
          у вас несколько оперативников, выберите нужного вверху панели. В режиме заявок все тайно выбирают оба действия, а Мастер разыгрывает их по порядку.</p>
        <p>На карте показано только то, что видит выбранный токен. Если не выбран ни один, видно всё, что видят ваши
          оперативники.</p>
        <p>Чтобы выстрелить в выбранную зону, нужно <strong>Прицелиться</strong>. Окно выстрела покажет, кто ещё на линии
          огня. Убийство повышает стресс, особенно если подозреваемый был безоружен или сдался. Задержание его снижает.</p>

  - name: Traps and bombs
    html:
      en: |
        <p>A trap goes off when its door opens, or when someone steps near it. A bomb goes off when its timer runs out.
          A blast sets off either, so a breaching charge is no way to disarm a door.</p>
        <ul>
          <li><strong>Search for traps</strong> is one Observation check for all that you can see within 10 m. What you
            find appears on the map and in Raid for the whole team. "Finds nothing" does not mean that nothing is
            there, so let two of you look. Search each room from its doorway before anyone walks in.</li>
          <li>A bomb is hidden too, and must be found before it can be defused. Its countdown shows only then.</li>
          <li><strong>Defuse</strong> is a Tactics check, made from within a step. After a narrow failure you can try
            again. A failure by 5 or more sets it off, so leave it to whoever has the best Tactics, and send the others
            back first. In the ready team that is the Medic, and the Rifle Officer has the best eyes.</li>
          <li><strong>Rescue</strong> does not move a civilian. Ask the GM to lead them out of the bomb's reach.</li>
          <li>A trap on the floor has a ring. You can walk round it: Ctrl+click adds a waypoint as you drag.</li>
        </ul>
        <p>The GM can change both figures in the settings.</p>
      ru: |
        <p>Ловушка срабатывает, когда открывают её дверь или подходят к ней вплотную. Бомба взрывается, когда истекает
          таймер. От взрыва рядом срабатывает и то и другое, так что вышибным зарядом дверь не разминировать.</p>
        <ul>
          <li><strong>Искать ловушки</strong> — одна проверка Наблюдения на всё, что видно в пределах 10 м. Находка
            появится у всего отряда на карте и в панели «Штурм». Если вы ничего не нашли, это не значит, что ничего
            нет, поэтому ищите вдвоём. Осматривайте каждую комнату с порога, прежде чем войти.</li>
          <li>Бомба тоже спрятана: сначала её нужно найти. Только тогда станет виден таймер.</li>
          <li><strong>Обезвредить</strong> — проверка Тактической подготовки с расстояния не больше 5 м. После
            небольшого провала можно попробовать снова. Провал на 5 и больше — взрыв, поэтому поручите дело самому
            подготовленному и отведите остальных. В готовом отряде лучший сапёр — Медик, а самый зоркий — Стрелок.</li>
          <li>Кнопка <strong>Спасти</strong> не перемещает гражданского. Попросите Мастера увести его подальше от
            бомбы.</li>
          <li>Ловушка на полу обведена кругом. Её можно обойти: Ctrl+щелчок при перетаскивании добавляет точку пути.</li>
        </ul>
        <p>Дальность поиска и величину опасного провала Мастер может изменить в настройках.</p>

  - name: For the GM
    html:
      en: |
        <p>There are two ready missions: a raid on a stash house, and a siege at a freight depot, which has traps and a
          bomb. Start either with <strong>Start a ready fight</strong> in the system's settings, or with its macro in the
          compendiums.</p>
        <p><strong>Play the enemies</strong> suggests a turn for each suspect, and plays them all. Then click
          <strong>End the turn</strong>. Every result has a card with <strong>Undo</strong>. Suspects who see nobody stay
          where they are, so move them yourself if they should answer a noise.</p>
        <p>When the objectives are met, or lost, choose <strong>End the mission</strong> in Raid's menu
          <strong>GM</strong>.</p>
        <p>To make your own mission:</p>
        <ol>
          <li>Make a scene with walls and doors. Put the officers, suspects and civilians on it.</li>
          <li>In Raid, click <strong>Place a trap or bomb</strong>, and then a door or a place on the map. Players see
            nothing of it until they find it.</li>
          <li>Click <strong>Briefing</strong>. Write what the team is told, and tick whom to arrest or rescue, and what
            to defuse or find. The objectives tick by themselves.</li>
          <li>When it is over, <strong>End the mission</strong> posts the debriefing.</li>
          <li>Give one officer <strong>Therapy</strong>, then click <strong>Next mission</strong>. An officer who is
            still at the stress limit gains a symptom.</li>
        </ol>
        <p>The game's text gives no figures for gear, traps or most suspects. A language model estimated ours, and the
          sheets mark them as estimates.</p>
      ru: |
        <p>Готовых заданий два: штурм притона и осада грузового склада, где есть ловушки и бомба. Любое из них запускает
          кнопка <strong>Начать готовый бой</strong> в настройках системы или макрос из библиотеки.</p>
        <p>Окно <strong>Сыграть за врагов</strong> предлагает ход за каждого подозреваемого и разыгрывает их все сразу.
          Затем нажмите <strong>Завершить ход</strong>. У каждого результата есть карточка с кнопкой
          <strong>Отменить</strong>. Подозреваемые, которые никого не видят, стоят на месте. Если они должны прийти на шум,
          передвиньте их сами.</p>
        <p>Когда задачи выполнены или провалены, выберите <strong>Завершить задание</strong> в меню
          <strong>Мастер</strong> панели «Штурм».</p>
        <p>Чтобы создать своё задание:</p>
        <ol>
          <li>Создайте сцену со стенами и дверями. Расставьте оперативников, подозреваемых и гражданских.</li>
          <li>В панели «Штурм» нажмите <strong>Поставить ловушку или бомбу</strong> и укажите дверь или место на карте.
            Игроки не увидят ловушку, пока не найдут её.</li>
          <li>Нажмите <strong>Вводная</strong>. Напишите, что сообщают отряду, и отметьте, кого задержать или спасти и
            что обезвредить или найти. Задачи засчитываются сами.</li>
          <li>Когда всё закончится, кнопка <strong>Завершить задание</strong> отправит в чат итоги.</li>
          <li>Одному оперативнику доступна <strong>Терапия</strong>. После неё нажмите <strong>Следующее задание</strong>.
            Тот, чей стресс остался на пределе, получит симптом.</li>
        </ol>
        <p>В правилах нет чисел для снаряжения, ловушек и большинства подозреваемых. Наши числа подобрала языковая
          модель, и на листах они помечены как оценка.</p>
