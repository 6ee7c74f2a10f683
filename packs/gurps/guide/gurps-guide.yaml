name: A guide to GURPS explosions
pages:
  - name: Your first grenade
    html: |
      <ol>
        <li>Open your character's sheet, and click <strong>Throw</strong> beside a grenade.</li>
        <li>Click a point on the map, or target a token. The map shows how far the blast and the fragments reach, and
          the dialog lists who is inside.</li>
        <li>Confirm. Players in danger are asked whether they dive for cover. The chat card then lists the victims,
          worst first. Open a line to see its working.</li>
      </ol>
      <p>Aiming at the ground gives +4 to hit. A direct hit is harder, but does the full damage. Its target may
        Dodge. What misses or is dodged lands nearby. If a grenade lands within your reach, you may lie on it to shield
        the others.</p>
      <p>Any posture but standing helps against fragments. So does cover: on your sheet, tick the locations that are
        behind it. Against the blast only distance, walls and torso armour help.</p>
      <p>To use a demolition charge, walk up to the place and click <strong>Plant</strong>. Give it a fuse, and the
        map counts its seconds down. Or get clear, and click <strong>Detonate</strong> on your sheet. A charge that is
        planted with a detonator answers to whoever holds that. Anyone within reach can <strong>Defuse</strong> it.</p>
      <p><strong>Copy</strong> on a card gives it as text for Discord, and <strong>Copy as text</strong> under
        <strong>More</strong> has more choices. Each user can turn the effects down with <strong>Motion</strong> and
        <strong>Sound</strong> in Configure Settings.</p>

  - name: For the GM
    html: |
      <p><strong>Play the enemies</strong>, in the token controls, suggests an action for each of your creatures, and
        plays them all with one click. One with no foe in range advances. If it sees no foe or no throw is safe, drag its
        token.</p>
      <p>Type <code>/explode 9d [2d] cr ex</code> in the chat for an explosion with no attacker. <strong>Undo</strong>
        on a card takes all of it back.</p>
      <p>The <strong>Demolition calculator</strong>, in the token controls, turns a weight into damage and back. It
        makes the charge as an item or sets it off, and has your tools to set off a planted charge, damage, heal and
        pass time.</p>
      <p>A door, a vault or a vehicle is an actor marked as an object. Put its token on a door of the scene, and that
        door opens when the object breaks.</p>
      <p>Each round is a second, in which fires and hot fragments burn. Whether your creatures dive, and how much a wall
        stops, are among the house figures in the settings.</p>

  - name: Notice
    html: |
      <p>GURPS is a trademark of Steve Jackson Games, and its rules and art are copyrighted by Steve Jackson Games. This
        game aid is the original work of this project's authors. It is not official, and is free and not for resale,
        under the <a href="https://www.sjgames.com/general/online_policy.html">Steve Jackson Games Online Policy</a>.</p>
      <p>Its tables were restated from fan tools, and have not been checked against the books.</p>
