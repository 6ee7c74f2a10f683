name: Raid on the bank
size: [34, 22]
grid: { distance: 1, units: yd }
tokens:
  - { creature: trooper, at: [3, 10] }
  - { creature: safe-cracker, at: [2, 14] }
  - { creature: gangster, at: [14, 8] }
  - { creature: gangster, at: [16, 6] }
  - { creature: gangster, at: [18, 9] }
  - { creature: gangster, at: [15, 12] }
  - { creature: gangster, at: [19, 13], figures: { posture: kneeling } }
  - { creature: gangster, at: [21, 7], figures: { cover: [groin, right-leg, left-leg, foot] } }
  - { creature: gangster, name: Lookout, at: [25, 12] }
  - { creature: truck, at: [15, 16] }
  - { creature: wooden-door, at: [22.5, 10] }
  - { creature: vault-door, at: [28.5, 10] }
walls:
  - { from: [23, 10], to: [23, 4] }
  - { from: [23, 4], to: [33, 4] }
  - { from: [33, 4], to: [33, 17] }
  - { from: [33, 17], to: [23, 17] }
  - { from: [23, 17], to: [23, 11] }
  - { from: [23, 10], to: [23, 11], door: true }
  - { from: [29, 4], to: [29, 10] }
  - { from: [29, 10], to: [29, 11], door: true }
  - { from: [29, 11], to: [29, 17] }
