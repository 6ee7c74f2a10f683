name: A guide to MazeWorld
pages:
  - name: Your first grenade
    html: |
      <ol>
        <li>Target a creature, and open your character's sheet.</li>
        <li>Click <strong>Throw</strong> beside the M67. The dialog shows your chance to hit, and who else is on that
          Side.</li>
        <li>Confirm. The chat card shows the dice, a headline and the victims, worst first. Open a line to see its
          working.</li>
      </ol>
      <p>The system applies the damage and spends the grenade. The GM's <strong>Undo</strong> on the card takes all of
        it back. A GM must be connected for an action to resolve.</p>
      <p>The <strong>Battlespace</strong> panel shows the room's four Sides, with their creatures, cover, clouds and
        devices. Open it from the token controls or the combat tracker. A row shows its likely actions, and has the rest
        behind the three dots. It is enough to play with no map.</p>
      <p>Shift-click an action to skip its dialog. Right-click your token for its main actions, or drag an item to the
        hotbar. The Macros compendium has checks, moves and the GM's tools.</p>
      <p><strong>Copy</strong> on a card or in the Battlespace gives it as text for Discord. For more choices, click
        <strong>More</strong> on a card, then <strong>Copy as text</strong>.</p>
      <p>Throws, shots and explosions are drawn and heard. To turn them down for yourself, change
        <strong>Motion</strong> and <strong>Sound</strong> in Configure Settings.</p>

  - name: Rooms and turns
    html: |
      <p>A room has four <strong>Sides</strong>, each one move from any other. On a scene they are its quarters: 1 and 2
        along the top, 3 and 4 along the bottom. Dragging a token to another Side is a move, and can trigger
        mines.</p>
      <p>A ranged attack reaches any Side. A melee attack takes the attacker to the target's Side, and ignores
        cover.</p>
      <p>A turn is one round of the combat tracker, and each creature acts once in it. The lowest
        <strong>Initiative Speed</strong> goes first. Moving, reloading, defusing and the other non-combat actions have
        speed 0; a heavier weapon is slower.</p>
      <p>A setting chooses how to play. Either each action resolves when it is taken, or all declare and the GM clicks
        <strong>Resolve the turn</strong>.</p>
      <p>At a turn's end the system sets off the devices that are due, applies gas, fire and bleeding, and counts
        every duration down.</p>

  - name: Attacks and harm
    html: |
      <p>An attack is 2d6 against the Failure Threshold (FT, usually 6) and the Inaccuracy Range (IR, usually 2).</p>
      <table>
        <thead><tr><th>Roll</th><th>Result</th></tr></thead>
        <tbody>
          <tr><td>2</td><td>Critical failure: a dud or a malfunction</td></tr>
          <tr><td>Up to FT</td><td>Miss</td></tr>
          <tr><td>Up to FT + IR</td><td>Inaccurate hit: damage × 0.7</td></tr>
          <tr><td>Higher</td><td>Hit</td></tr>
          <tr><td>12</td><td>Critical hit: damage × 1.5</td></tr>
        </tbody>
      </table>
      <p>A hit causes <strong>Pain</strong> to the creature and <strong>limb damage</strong> (1d8 + LDV) to a part.</p>
      <table>
        <thead><tr><th>Pain</th><th>State</th></tr></thead>
        <tbody>
          <tr><td>40%</td><td>Hurting: FT +1</td></tr>
          <tr><td>70%</td><td>Agonizing: FT +2</td></tr>
          <tr><td>100%</td><td>Blacked out</td></tr>
          <tr><td>150%</td><td>Dead</td></tr>
        </tbody>
      </table>
      <p>A part is damaged below half its HP, disabled at 0 and severed at minus half. A disabled head or torso kills.
        Wounds drain <strong>Blood</strong> each turn, and a creature with none left dies.</p>
      <p>Some bites and stings add <strong>Venom</strong>. It weakens a creature from a quarter of its Blood, and kills
        when it equals its Blood. Only antivenom or a hospital removes it.</p>

  - name: Explosions
    html: |
      <p>The target of a <strong>standard</strong> explosion takes its Pain and limb damage. Everyone else on that Side
        takes <strong>splash</strong>: the same Pain, and no limb damage. A <strong>localized</strong> explosion has no
        splash. Armor does nothing against either.</p>
      <p>Base Explosive Damage (BED) is 1d8 + LDV. Each full 6 of it fractures a random part, and it spreads like
        this:</p>
      <table>
        <thead><tr><th>Explosion</th><th>All of it</th><th>Half</th><th>A quarter</th></tr></thead>
        <tbody>
          <tr><td>Standard</td><td>Body</td><td>Limbs</td><td>Head and extremities</td></tr>
          <tr><td>Pressure mine</td><td>Legs and feet</td><td>None</td><td>The rest</td></tr>
          <tr><td>Localized</td><td>The part struck</td><td>None</td><td>The rest</td></tr>
        </tbody>
      </table>
      <p>Cover or a raised shield takes the direct hit, but lets splash through unless it is blast-resistant. A bouncing
        explosive passes both. A special shield stops all of these until it breaks.</p>
      <ul>
        <li><strong>Shrapnel</strong> hits everyone on the Side, piece by piece. Armor does help against it.</li>
        <li><strong>Fire</strong> catches unless it lands on a fire-retardant part, and burns until it is put out.</li>
        <li>A <strong>flashbang</strong> blinds for 2 turns. Night vision and a critical each double that.</li>
        <li><strong>Smoke</strong> gives FT +2 to those inside, and IR +2 to those who aim in.</li>
        <li><strong>Tear gas</strong> gives FT +1 and 7% Pain a turn. A gas mask stops it.</li>
        <li><strong>Chlorine</strong> gives FT +2, and 9% Pain and 2 limb damage a turn. A gas mask stops it.</li>
      </ul>

  - name: Charges and mines
    html: |
      <table>
        <thead><tr><th>Kind</th><th>Goes off</th><th>To be rid of it</th></tr></thead>
        <tbody>
          <tr><td>Command charge</td><td>When its detonator is pressed</td><td>Defuse it</td></tr>
          <tr><td>Timed charge</td><td>After 0 to 9 turns</td><td>Defuse it in time</td></tr>
          <tr>
            <td>Pressure mine</td>
            <td>Once primed (2 turns), under anyone on its Side</td>
            <td>Shoot it or blow it up from another Side</td>
          </tr>
          <tr>
            <td>Directional mine</td>
            <td>At whoever enters from the Side that it faces</td>
            <td>Shoot it, or come from another Side and defuse it</td>
          </tr>
        </tbody>
      </table>
      <p>All but directional mines can also be thrown. Fliers trigger no mines. An explosion sets off every primed
        pressure mine and running timed charge on its Side.</p>
      <p>Defusing takes two actions, or one with a use of an Explosives Toolkit. The toolkit also repairs duds.</p>
      <p>Do not plant a timer of 0: it goes off in your hands. With a timer of 1, a coin decides whether you leave the
        Side in time.</p>

  - name: For the GM
    html: |
      <p>You can edit any stat on a sheet, allow an action that the rules refuse, and undo any chat card.</p>
      <p><strong>Play the enemies</strong>, in the token controls, lists your creatures that have yet to act, each with
        a suggested action. Change any row, then play them all with one click. One Undo takes them back. When the
        players have acted, click <strong>End the turn</strong>.</p>
      <p>The Battlespace's menu <strong>GM</strong> adds creatures, damages, heals and ends the combat. Outside combat
        it also passes turns and lets the party sleep.</p>
      <p><strong>Campaign</strong>, at the top of Actors, has the day, the party's state, travel and shops. Its
        <strong>New day</strong> heals the party, uses a day's food and water, and gives back a Favor.</p>
      <p>To prepare a dungeon, turn on <strong>Set up</strong> in the Battlespace:</p>
      <ol>
        <li>Click <strong>Furnish the room</strong>, and choose its cover, traps and notes.</li>
        <li>Click <strong>Add a room</strong> for each further room, and add its creatures and treasure. Nothing
          triggers in a room that is being prepared, and players see none of it.</li>
        <li>In play, <strong>Move the party on</strong> takes the party to the next room, arms its traps and reveals
          it.</li>
      </ol>
      <p>Where the rules give no number, the system uses a <strong>house figure</strong>, which you can change in the
        settings. The critical hit's × 1.5 is one.</p>
      <p>We found published stats for many creatures and rounds, but for few weapons and explosives. A language model estimated the rest, and each sheet marks which
        fields those are. To put in your own, edit an item in your world, or export items to a spreadsheet and import
        them again.</p>
      <p>This is an unofficial fan work. MazeWorld is by C. Bernard, known as Tempest, and its full rules are at
        <a href="http://mazeworld.net/wiki/Explosives">mazeworld.net</a>. The icons are by the artists of
        <a href="https://game-icons.net">game-icons.net</a>, under CC BY 3.0.</p>

  - name: Guns and melee
    html: |
      <p>The <strong>round</strong> carries the damage, and a long barrel multiplies it. The gun's fire mode sets how
        many shots it may fire in a turn. Each shot has its own roll.</p>
      <table>
        <thead><tr><th>Fire mode</th><th>Most shots</th></tr></thead>
        <tbody>
          <tr><td>Single shot (with reloads), bolt-action, single-action</td><td>3</td></tr>
          <tr><td>Lever-action, pump-action</td><td>5</td></tr>
          <tr><td>Semi-automatic, double-action</td><td>10</td></tr>
          <tr><td>Burst, full-auto</td><td>As the weapon says</td></tr>
        </tbody>
      </table>
      <p>A round's <strong>Recoil</strong> allows some shots with no penalty. Fire more, and every shot of that turn is
        less accurate. The dialog shows what one more shot would cost.</p>
      <p>Ten pistol shots can kill a person who stands in the open. Take cover first.</p>
      <p>A melee weapon gives one more attack for each level of its skill, and <strong>Strength</strong> multiplies
        its damage. Two one-handed weapons or hand grenades can be used together, at FT +1.</p>

  - name: Between fights
    html: |
      <p><strong>End combat</strong> posts who fell, the Skill Points and the Combat Stress. From that card,
        <strong>Loot all bodies</strong> shares out the gear and the money.</p>
      <p>The <strong>Campaign</strong> window, at the top of Actors, has the day, meals, sleep and travel.</p>
      <ul>
        <li>Each midnight, the <strong>Daily Reset</strong> heals up to 40% Pain and 1.0 Blood, uses a day's food and
          water, and gives back a Favor. Limbs need a kit or a hospital.</li>
        <li>Healing and travel cause <strong>Fatigue</strong>. Sleep removes 16% of it in each period of the day.</li>
        <li><strong>Set out</strong> starts a journey. <strong>Fill the room</strong> rolls a creature whose threat
          level the route allows: up to 3 on the Safe route, 4 on the Fast and 5 on the Deep.</li>
      </ul>
