# The Russian copy of these compendiums: each English text, and what stands in its place. Written by a model.

# Compendiums and folders
Guide: Руководство
Items: Предметы
Creatures: Персонажи
Scenes: Сцены
Macros: Макросы
The team: Отряд
Suspects: Подозреваемые
Civilians: Гражданские
Weapons: Оружие
Firearms: Огнестрельное
Less lethal weapons: Нелетальное
Melee weapons: Ближний бой
Ammunition: Боеприпасы
Armour: Броня
Explosives: Взрывчатка
Gear: Снаряжение

# Sources
Our addition. The rules give it no figures.: Наше дополнение. В правилах для этого нет чисел.
Our addition. The rules give its morale.: Наше дополнение. Мораль взята из правил.
Our addition, built by the rules for point-buy.: Наше дополнение. Очки характеристик распределены по правилам.

# People
Team Leader: Командир
Talks suspects down, and throws the first flashbang.: Уговаривает подозреваемых сдаться и бросает первую светошумовую.
Point Officer: Щитовой
Goes in first, behind the shield.: Входит первым, за щитом.
Breacher: Взломщик
Opens doors, and takes hold of whoever is behind them.: Открывает двери и скручивает тех, кто за ними.
Rifle Officer: Стрелок
Sees it first, and hits it.: Первым замечает цель и не промахивается.
Medic: Медик
Stops the bleeding, and picks the locks.: Останавливает кровь и вскрывает замки.
Street gangster: Уличный гангстер
Panicking, and afraid of prison.: В панике и боится тюрьмы.
Lookout: Дозорный
More likely to run than to fight.: Скорее побежит, чем станет драться.
Enforcer: Громила
Big, and used to being shot at.: Здоровяк, привыкший к стрельбе.
Gang boss: Главарь банды
The one that the warrant names.: Тот, на кого выписан ордер.
Drugged attacker: Наркоман
Feels neither pain nor fear of it.: Не чувствует боли и не боится её.
Cartel sicario: Сикарио картеля
A professional, who fights to the end.: Профессионал, который не отступит.
Fanatic: Фанатик
Will die before giving up.: Скорее умрёт, чем сдастся.
Bomb maker: Подрывник
Better with wires than with a gun, and too proud to give up.: С проводами обращается лучше, чем с оружием, а сдаться ему не даёт гордость.
Hostage: Заложник
Tied up, and waiting for rescue.: Связан и ждёт спасения.
Bystander: Прохожий
Gives up at the first order.: Подчиняется первому же приказу.

# Weapons
Service pistol: Табельный пистолет
A 9 mm sidearm in a quick holster.: Пистолет калибра 9 мм в кобуре быстрого доступа.
Heavy pistol: Тяжёлый пистолет
A .45 with a short magazine.: Калибр .45, короткий магазин.
Revolver: Револьвер
A .357, loaded a round at a time.: Калибр .357, заряжается по одному патрону.
Machine pistol: Автоматический пистолет
It sprays, and climbs as it does.: Поливает очередями и сильно задирает ствол.
Submachine gun: Пистолет-пулемёт
The entry team's 9 mm, steady in a burst.: Оружие штурмовой группы калибра 9 мм, устойчивое в очереди.
Carbine: Карабин
A short 5.56 mm rifle that goes through soft armour.: Короткая винтовка калибра 5,56 мм. Пробивает мягкую броню.
Assault rifle: Автомат
A 7.62 mm rifle.: Автомат калибра 7,62 мм.
Marksman rifle: Снайперская винтовка
A .308 that no vest stops.: Калибр .308, от которого не спасает ни один жилет.
Pump shotgun: Помповый дробовик
Buckshot. It must be readied after each shot.: Картечь. После каждого выстрела нужно дослать патрон.
Sawn-off shotgun: Обрез
Two barrels of buckshot.: Два ствола с картечью.
Stun gun: Электрошокер
One cartridge. Its wires reach a few paces, which the GM holds it to.: Один картридж. Проводов хватает на несколько шагов, и за этим следит Мастер.
Pepperball gun: Перцовый маркер
Its powder blinds for a moment.: Его порошок ненадолго ослепляет.
Beanbag shotgun: Травматический дробовик
It hurts a great deal, and leaves no wound.: Бьёт очень больно, но не ранит.
Knife: Нож
A short blade.: Короткий клинок.
Machete: Мачете
A long blade.: Длинный клинок.
Baton: Дубинка
"Blunt: it deals Physical plus its weight.": "Дробящее: урон равен Физподготовке плюс вес оружия."
Baseball bat: Бейсбольная бита
"Long and blunt: it deals Physical plus its weight.": "Длинное и дробящее: урон равен Физподготовке плюс вес оружия."

# Calibres, by which a gun knows its ammunition
".308": ".308"
".357": ".357"
".45": ".45"
5.56 mm: 5,56 мм
7.62 mm: 7,62 мм
9 mm SMG: 9 мм ПП
9 mm pistol: 9 мм пистолетный
beanbag: травматический
buckshot: картечь
cartridge: картридж
pepperball: перцовые шары

# Ammunition
Pistol magazine: Магазин пистолета
Heavy pistol magazine: Магазин тяжёлого пистолета
SMG magazine: Магазин ПП
Carbine magazine: Магазин карабина
Assault rifle magazine: Магазин автомата
Marksman rifle magazine: Магазин винтовки
Pepperball magazine: Магазин маркера
Revolver round: Револьверный патрон
Buckshot shell: Патрон с картечью
Beanbag shell: Травматический патрон
Stun gun cartridge: Картридж электрошокера
A single round.: На один выстрел.
A full magazine of 7.: Полный магазин на 7 патронов.
A full magazine of 10.: Полный магазин на 10 патронов.
A full magazine of 15.: Полный магазин на 15 шаров.
A full magazine of 17.: Полный магазин на 17 патронов.
A full magazine of 30.: Полный магазин на 30 патронов.

# Armour and gear
Soft vest: Мягкий бронежилет
It holds pistol rounds and buckshot.: Держит пистолетные пули и картечь.
Plate carrier: Бронежилет с плитами
It holds assault rifle rounds.: Держит автоматные пули.
Ballistic helmet: Каска
It covers the skull, but not the face.: Закрывает верх головы, но не лицо.
Ballistic visor: Забрало
It covers the face.: Закрывает лицо.
Collar and shoulder guards: Воротник и наплечники
Soft armour for the neck and upper arms.: Мягкая броня для шеи и плеч.
Ballistic shield: Баллистический щит
It protects only while it is held, and takes a hand.: Защищает, только пока его держат, и занимает руку.
Battering ram: Таран
It helps to force a door.: Помогает выбить дверь.
Pry bar: Лом
It helps a little to force a door.: Немного помогает выбить дверь.
Lockpicks: Отмычки
They help to pick a lock.: Помогают вскрыть замок.

# Explosives
Flashbang: Светошумовая граната
It stuns and blinds a room, and does next to no harm.: Оглушает и ослепляет всех в комнате, почти не причиняя вреда.
Stinger grenade: Граната «Стингер»
It scatters rubber balls, which leave no wound.: Разбрасывает резиновые шарики, которые не ранят.
Fragmentation grenade: Осколочная граната
No police issue.: Полиции такие не выдают.
Pipe bomb: Самодельная бомба
Home-made, and packed with nails.: Обрезок трубы, начинённый гвоздями.
Door trap: Дверная растяжка
A grenade wired to the handle, for whoever opens the door.: Граната, привязанная к ручке. Достанется тому, кто откроет дверь.
Flash trap: Светошумовая ловушка
It stuns and blinds those at the door, and warns the whole house.: Оглушает и ослепляет тех, кто у двери, и поднимает на ноги весь дом.
Tripwire mine: Мина с растяжкой
A tin of scrap iron, and a wire at ankle height.: Жестянка с обрезками железа и проволока на уровне щиколотки.
Time bomb: Бомба с таймером
A bag of explosive with a kitchen timer. It kills all who are near it.: Сумка взрывчатки с кухонным таймером. Убивает всех, кто окажется рядом.
C2 breaching charge: Брикет C2
Set on a door, it blows it in and stuns whoever is behind it. Stand beside the door, not before it.: Ставится на дверь, выбивает её и оглушает тех, кто за ней. Стойте сбоку от двери, а не перед ней.
C4 block: Брикет C4
Enough to wreck a house.: Хватит, чтобы разрушить дом.

# The guide
A guide to Fort Dole: Руководство по Форт-Доулу
Your first raid: Первый штурм
Traps and bombs: Ловушки и бомбы
For the GM: Мастеру

# The siege
Siege at the freight depot: Осада грузового склада
A man with a grudge has wired this depot to blow, and hired three men to guard it. The night watchman is inside. The bomb is hidden somewhere at the back, and goes off in a minute, at the end of turn 12. Expect traps.: Озлобленный подрывник заминировал склад и нанял троих для охраны. Внутри ночной сторож. Бомба спрятана где-то в дальних помещениях и взорвётся через минуту, в конце 12-го хода. Ждите ловушек.
the bomb: Бомба
the bomb maker: Подрывник
the night watchman: Ночной сторож
Freight depot: Грузовой склад
Staff door: Служебный вход
North warehouse door: Северная дверь склада
South warehouse door: Южная дверь склада
Boiler room door: Дверь котельной
Workshop door: Дверь мастерской
Night watchman: Ночной сторож
Import the ready siege: Импортировать готовую осаду

# The raid and the macros
Raid on the stash house: Штурм притона
Stash house: Притон
A gang packs drugs in this house, and holds a hostage. Expect about four armed men. The court wants the boss alive.: В этом доме банда фасует наркотики и держит заложника. Внутри около четырёх вооружённых людей. Главарь нужен суду живым.
Front door: Входная дверь
Office door: Дверь кабинета
Back door: Задняя дверь
Import the ready raid: Импортировать готовый штурм
Open the Raid panel: Открыть панель «Штурм»
Shoot: Стрелять
Demand surrender: Потребовать сдаться
Make a check: Сделать проверку
