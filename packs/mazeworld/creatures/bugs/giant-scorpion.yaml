name: Giant scorpion
icon: game-icons:scorpion
agility: 2
armorClass: A2
maxBlood: 10
blood: 10
parts:
  thorax: { group: body, hp: 46 }
  abdomen: { group: body, hp: 34 }
  left-walking-leg-1: { name: Left walking leg 1, hp: 23, leg: true }
  right-walking-leg-1: { name: Right walking leg 1, hp: 23, leg: true }
  left-walking-leg-2: { name: Left walking leg 2, hp: 23, leg: true }
  right-walking-leg-2: { name: Right walking leg 2, hp: 23, leg: true }
  left-walking-leg-3: { name: Left walking leg 3, hp: 23, leg: true }
  right-walking-leg-3: { name: Right walking leg 3, hp: 23, leg: true }
  left-walking-leg-4: { name: Left walking leg 4, hp: 23, leg: true }
  right-walking-leg-4: { name: Right walking leg 4, hp: 23, leg: true }
  left-front-leg: { name: Left front leg, hp: 23, arm: true }
  right-front-leg: { name: Right front leg, hp: 23, arm: true }
  tail: { hp: 34 }
  left-pincer: { name: Left pincer, group: extremity, hp: 17, arm: true, on: left-front-leg }
  right-pincer: { name: Right pincer, group: extremity, hp: 17, arm: true, on: right-front-leg }
  stinger: { name: Stinger, group: extremity, hp: 17, on: tail }
weakPoints:
  left-eye-1: { name: Left eye 1, on: thorax, eye: true }
  right-eye-1: { name: Right eye 1, on: thorax, eye: true }
  left-eye-2: { name: Left eye 2, on: thorax, eye: true }
  right-eye-2: { name: Right eye 2, on: thorax, eye: true }
threat: 3
notes: Armored, with two pincers and a venomous sting. Its page puts the eyes on a head that it does not list, so here
  they are on the thorax.
source: http://mazeworld.net/wiki/Giant_scorpion
carries:
  - name: Bite
    type: weapon
    icon: game-icons:fangs
    natural: true
    range: melee
    damageType: sharp
    speed: 5
    ldv: "+1"
    pain: { C1: 22, C2: 20, A1: 18, A2: 14, A3: 11, A4: 6, A5: 1 }
    source: http://mazeworld.net/wiki/Giant_scorpion
  - name: Pincer attack
    type: weapon
    icon: game-icons:pincers
    natural: true
    range: melee
    damageType: piercing
    attacks: 2
    speed: 9
    ldv: "+2"
    pain: { C1: 46, C2: 41, A1: 37, A2: 30, A3: 23, A4: 12, A5: 2 }
    source: http://mazeworld.net/wiki/Giant_scorpion
  - name: Poison sting
    type: weapon
    icon: game-icons:wasp-sting
    natural: true
    range: melee
    damageType: piercing
    speed: 14
    ldv: "+3"
    pain: { C1: 40, C2: 36, A1: 32, A2: 26, A3: 20, A4: 10, A5: 2 }
    venom: 2
    source: http://mazeworld.net/wiki/Giant_scorpion
