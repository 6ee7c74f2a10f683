name: Kick
type: weapon
icon: game-icons:boot-kick
natural: true
range: melee
damageType: blunt
skill: Martial arts
pain: { unarmored: 16, light: 15, hardskin: 14, kevlar-2: 10, kevlar-3: 8, kevlar-4: 5, hev: 3 }
ldv: "-3"
speed: 5
description: Slower than a punch, and heavier.
source: Our addition. Its figures are estimated by a model.
estimates: [pain, ldv, attacks, speed]
