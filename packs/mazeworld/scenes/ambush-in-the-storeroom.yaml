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
  devices:
    mine:
      item: { like: m18a1-claymore }
      side: 1
      state: armed
      mode: directional
      facing: 4
      # The beasts would not run at a mine that they knew of.
      hidden: true
      credit: { by: { creature: sapper }, skill: planted }
    charge:
      item: { like: dynamite-bundle }
      side: 3
      state: armed
      mode: timed
      timer: 1
      credit: { by: { creature: sapper }, skill: planted }
tokens:
  - { creature: grenadier, at: [4, 3], figures: { inCover: true } }
  - { creature: sapper, at: [6, 4], figures: { inCover: true } }
  - { creature: bandit, at: [13, 3] }
  - { creature: bandit, at: [15, 3] }
  - { creature: bandit, at: [17, 3] }
  - { creature: bandit, at: [12, 5] }
  - { creature: bandit, at: [14, 5] }
  - { creature: bandit, at: [5, 11] }
  - { creature: wolf, at: [13, 10] }
  - { creature: giant-scorpion, at: [16, 11] }
walls:
  - { from: [0, 0], to: [20, 0], thickness: 0.4 }
  - { from: [20, 0], to: [20, 3], thickness: 0.4 }
  - { from: [20, 3], to: [20, 4], thickness: 0.4, door: true, leaf: steel }
  - { from: [20, 4], to: [20, 14], thickness: 0.4 }
  - { from: [20, 14], to: [15, 14], thickness: 0.4 }
  - { from: [15, 14], to: [14, 14], thickness: 0.4, door: true, leaf: steel }
  - { from: [14, 14], to: [6, 14], thickness: 0.4 }
  - { from: [6, 14], to: [5, 14], thickness: 0.4, door: true, leaf: steel }
  - { from: [5, 14], to: [0, 14], thickness: 0.4 }
  - { from: [0, 14], to: [0, 4], thickness: 0.4 }
  - { from: [0, 4], to: [0, 3], thickness: 0.4, door: true, leaf: steel }
  - { from: [0, 3], to: [0, 0], thickness: 0.4 }
floors:
  - { material: concrete, from: [0, 0], to: [10, 7], tint: "#3f6f96" }
  - { material: concrete, from: [10, 0], to: [20, 7], tint: "#96603f" }
  - { material: concrete, from: [0, 7], to: [10, 14], tint: "#8a8040" }
  - { material: concrete, from: [10, 7], to: [20, 14], tint: "#3f7a5c" }
furniture:
  # Cover, and the marks that show when it is gone
  - { piece: concrete-block, at: [8.4, 4.5], size: [3.2, 1.3], turn: -90, coverOf: 1 }
  - { piece: crate, at: [11.5, 3.5], size: [1.6, 1.6], turn: 6, coverOf: 2 }
  - { piece: shelves, at: [5.2, 10], size: [4, 1.1], coverOf: 3 }
  - { piece: stain, at: [8.4, 4.5], size: [2.4, 1.8], turn: 90 }
  - { piece: stain, at: [11.5, 3.5], size: [2.4, 1.8] }
  - { piece: stain, at: [5.2, 10], size: [2.4, 1.8] }
  # The Sides. The left corners of each are kept clear for the system's labels.
  - { piece: hazard-line, at: [10, 7], size: [14, 0.24], turn: 90 }
  - { piece: hazard-line, at: [10, 7], size: [20, 0.24] }
  - { piece: drain, at: [10, 7], size: [0.5, 0.5] }
  - { piece: side-1, at: [8.6, 1.45] }
  - { piece: side-2, at: [18.5, 1.45] }
  - { piece: side-3, at: [8.6, 8.4] }
  - { piece: side-4, at: [18.5, 8.4] }
  - { piece: steps, at: [0.5, 3.5], size: [1.6, 0.6], turn: -90 }
  - { piece: steps, at: [19.5, 3.5], size: [1.6, 0.6], turn: 90 }
  - { piece: steps, at: [5.5, 13.5], size: [1.6, 0.6], turn: 180 }
  - { piece: steps, at: [14.5, 13.5], size: [1.6, 0.6], turn: 180 }
  # Dressing
  - { piece: stain, at: [14.8, 11.8], size: [2.4, 1.8], turn: 20 }
  - { piece: stain, at: [2.6, 4.6] }
  - { piece: cracks, at: [4, 1.9], size: [3, 1.4] }
  - { piece: cracks, at: [15.4, 8.8], size: [3, 1.4], turn: 20 }
  - { piece: cracks, at: [3.4, 12], size: [3, 1.4], turn: 160 }
  - { piece: litter, at: [13.6, 1.9] }
  - { piece: litter, at: [7.4, 11.3] }
  - { piece: pipes, at: [0.4, 10.2], size: [4.4, 0.35], turn: -90 }
  - { piece: bay, at: [6.2, 0.85], size: [2.4, 1.3] }
  - { piece: pallet, at: [5.75, 0.85], turn: 3 }
  - { piece: drum, at: [6.85, 0.62] }
  - { piece: drum, at: [6.9, 1.2], turn: 80 }
  - { piece: bay, at: [15.8, 0.85], size: [2.9, 1.3] }
  - { piece: cartons, at: [15.1, 0.85] }
  - { piece: cartons, at: [16.45, 0.83], turn: 184 }
  - { piece: drum, at: [19.4, 5.3] }
  - { piece: drum, at: [19.35, 6.05], turn: 120 }
  - { piece: tyre, at: [18.65, 6.3] }
  - { piece: bay, at: [8.2, 13.15], size: [2.9, 1.3], turn: 180 }
  - { piece: pallet, at: [7.55, 13.15], turn: -4 }
  - { piece: cartons, at: [8.9, 13.15] }
  - { piece: bay, at: [19.15, 11.9], size: [3.2, 1.3], turn: 90 }
  - { piece: sacks, at: [19.25, 12.6], turn: 90 }
  - { piece: pallet, at: [19.15, 11.1], turn: 84 }
  - { piece: pipes, at: [17.5, 13.6], size: [3.8, 0.35], turn: 180 }
lights:
  - { at: [5, 3.5], radius: 5, color: "#e4ecf4" }
  - { at: [15, 3.5], radius: 5 }
  - { at: [5, 10.5], radius: 5 }
  - { at: [15, 10.5], radius: 5, color: "#e4ecf4" }
