name: Holdup in the cellar
size: [20, 14]
room:
  name: Cellar
  sides:
    "1":
      cover: { name: Blast shield, hp: 240, armorClass: hev, blastResistant: true }
    "2":
      cover: { name: Wooden barrel, hp: 16, armorClass: hardskin }
    "3":
      cover: { name: Wooden crate, hp: 24, armorClass: hardskin }
tokens:
  - { creature: grenadier, at: [4, 3] }
  - { creature: sapper, at: [6, 4] }
  - { creature: bandit, at: [13, 3] }
  - { creature: bandit, at: [15, 3] }
  - { creature: bandit, at: [17, 3] }
  - { creature: bandit, at: [12, 5] }
  - { creature: bandit, at: [14, 5] }
  - { creature: bandit, at: [16, 5] }
  - { creature: wolf, at: [13, 10] }
  - { creature: bear, at: [16, 10] }
