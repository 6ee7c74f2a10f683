name: Ambush in the storeroom
size: [20, 14]
room:
  name: Storeroom
  sides:
    "1":
      cover: { name: Block of concrete, hp: 98, armorClass: A4 }
    "2":
      cover: { name: Wooden crate, hp: 40, armorClass: A1 }
    "3":
      cover: { name: Metal shelves, hp: 60, armorClass: A1 }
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
  - { creature: giant-scorpion, at: [16, 11] }
