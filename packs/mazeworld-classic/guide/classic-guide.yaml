name: A guide to MazeWorld classic
pages:
  - name: Explosive power
    html: |
      <p>Target a creature, and click <strong>Throw</strong> beside a grenade on your sheet. Your <strong>score</strong>
        is 2d6, less 1 for each point of FT above 6, or plus 1 for each point below.</p>
      <table>
        <thead><tr><th>Score</th><th>Result</th><th>Pain and limb damage</th></tr></thead>
        <tbody>
          <tr><td>11 or more</td><td>Direct hit</td><td>× 1</td></tr>
          <tr><td>9 or 10</td><td>Close hit</td><td>× 0.75</td></tr>
          <tr><td>7 or 8</td><td>Far hit</td><td>× 0.5</td></tr>
          <tr><td>5 or 6</td><td>Distant hit</td><td>× 0.25</td></tr>
          <tr><td>3 or 4</td><td>Miss</td><td>None</td></tr>
          <tr><td>2 or less</td><td>Dud</td><td>None</td></tr>
        </tbody>
      </table>
      <p>Everyone on the Side takes the Pain, and any shrapnel or fire. Only the target takes limb damage, and its
        clothes lose 1 condition. Armor helps against shrapnel, and not against the blast.</p>

  - name: Injuries
    html: |
      <p>A blast's limb damage is 1d6 + LDV. A human's torso and hips take all of it, arms and legs half, and the
        head, hands and feet a quarter. Each part is then injured by its own share.</p>
      <table>
        <thead><tr><th>A human's part takes</th><th>Injury</th></tr></thead>
        <tbody>
          <tr><td>3 or 4</td><td>1 wound</td></tr>
          <tr><td>5 to 8</td><td>2 wounds and a fracture</td></tr>
          <tr><td>9 or more</td><td>Severed; a head, torso or hips has 4 wounds and a fracture instead</td></tr>
        </tbody>
      </table>
      <p>All of a non-human's limb damage comes off its <strong>meat worth</strong>, and it dies at 0.</p>
      <table>
        <thead><tr><th>A non-human takes</th><th>Random parts</th><th>Injury to each</th></tr></thead>
        <tbody>
          <tr><td>5 to 8</td><td>1</td><td>1 wound</td></tr>
          <tr><td>9 to 12</td><td>2</td><td>1 wound and a fracture</td></tr>
          <tr><td>13 to 16</td><td>4</td><td>1 wound and a fracture</td></tr>
          <tr><td>17 or more</td><td>4</td><td>Severed; a head or body has 2 wounds and a fracture instead</td></tr>
        </tbody>
      </table>
      <p>Each turn a wound drains 0.1 Blood, and Pain falls by 2%. The sheet shows what fractures cost.</p>

  - name: Charges
    html: |
      <ol>
        <li><strong>Plant</strong> a charge by a target. It needs no roll, takes you to that Side and ends your turn.
          Or <strong>throw</strong> it, and your score sets its power.</li>
        <li>Next turn, move to a safe Side. Changing Side is free.</li>
        <li><strong>Detonate</strong>. You need a detonator, and it fires only your own charges.</li>
      </ol>
      <p>A charge can go on yourself, or on a creature that agrees to carry it. It then follows its carrier, who takes
        the Target damage. Taking cover needs 2d6 over 6, so running is safer.</p>

  - name: At the table
    html: |
      <p>The <strong>Battlespace</strong>, in the token controls, shows the room's four Sides. A row shows its likely
        actions, and has the rest behind the three dots. It is enough to play with no map.</p>
      <p>For the GM, <strong>Play the enemies</strong> suggests an action for each creature, and plays them all with one
        click. To prepare rooms, turn on <strong>Set up</strong> in the Battlespace, and click <strong>Furnish the
        room</strong> or <strong>Add a room</strong>. <strong>Move the party on</strong> reveals the next one.</p>
      <p><strong>Copy</strong> on a card gives it as text for Discord, and <strong>Copy as text</strong> under
        <strong>More</strong> has more choices. Each user can turn the effects down with <strong>Motion</strong> and
        <strong>Sound</strong> in Configure Settings.</p>
