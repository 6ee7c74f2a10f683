name: Raid on the bank
size: [38, 22]
grid: { distance: 1, units: yd }
tokens:
  - { creature: trooper, at: [8, 10] }
  - { creature: safe-cracker, at: [1, 15] }
  - { creature: gangster, at: [18, 8] }
  - { creature: gangster, at: [20, 6] }
  - { creature: gangster, at: [22, 9] }
  - { creature: gangster, at: [19, 12] }
  - { creature: gangster, at: [23, 13], figures: { posture: kneeling } }
  - { creature: gangster, at: [25, 7], figures: { cover: [groin, right-leg, left-leg, foot] } }
  - { creature: gangster, name: Lookout, at: [29, 12] }
  - { creature: truck, at: [19, 16] }
  - { creature: wooden-door, at: [26.5, 10] }
  - { creature: vault-door, at: [32.5, 10] }
walls:
  - { from: [27, 10], to: [27, 4] }
  - { from: [27, 4], to: [37, 4] }
  - { from: [37, 4], to: [37, 17] }
  - { from: [37, 17], to: [27, 17] }
  - { from: [27, 17], to: [27, 11] }
  - { from: [27, 10], to: [27, 11], door: true }
  - { from: [33, 4], to: [33, 10] }
  - { from: [33, 10], to: [33, 11], door: true }
  - { from: [33, 11], to: [33, 17] }
