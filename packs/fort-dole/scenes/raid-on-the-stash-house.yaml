name: Raid on the stash house
size: [33, 14]
vision: true
room:
  {
    name: Stash house,
    title: Raid on the stash house,
    briefing: "A gang packs drugs in this house, and holds a hostage. Expect about four armed men. The court wants the boss alive.",
    objectives:
      {
        boss: { goal: arrest, at: { creature: gang-boss }, name: Gang boss },
        gang: { goal: arrest },
        hostage: { goal: rescue, at: { creature: hostage }, name: Hostage },
      },
    barriers:
      {
        FrontDoor0000001: { name: Front door },
        OfficeDoor000001: { name: Office door, barricade: 5 },
        BackDoor00000001: { name: Back door },
      },
  }
tokens:
  - { creature: breacher, at: [16, 7] }
  - { creature: team-leader, at: [15, 6] }
  - { creature: point, at: [16, 5] }
  - { creature: rifleman, at: [15, 8] }
  - { creature: medic, at: [15, 9] }
  - { creature: street-gangster, at: [23, 5] }
  - { creature: street-gangster, at: [24, 9] }
  - { creature: enforcer, at: [25, 6] }
  - { creature: gang-boss, at: [30, 4], figures: { forewarned: true } }
  - { creature: hostage, at: [30, 10] }
walls:
  - { from: [17, 2], to: [32, 2], boarded: [2.4, 7, 12.5] }
  - { from: [32, 2], to: [32, 12] }
  - { from: [17, 12], to: [28, 12], boarded: [3, 7.5] }
  - { from: [28, 12], to: [29, 12], door: true, locked: true, id: BackDoor00000001 }
  - { from: [29, 12], to: [32, 12] }
  - { from: [17, 2], to: [17, 6], boarded: [2] }
  - { from: [17, 6], to: [17, 7], door: true, locked: true, id: FrontDoor0000001 }
  - { from: [17, 7], to: [17, 12], boarded: [2.5] }
  - { from: [27, 2], to: [27, 7] }
  - { from: [27, 7], to: [27, 8], door: true, locked: true, id: OfficeDoor000001 }
  - { from: [27, 8], to: [27, 12] }
floors:
  - { material: asphalt, from: [0, 0], to: [9, 14] }
  - { material: pavement, from: [0, 0], to: [1.5, 14], kerb: true }
  - { material: pavement, from: [9, 0], to: [33, 14], kerb: true }
  - { material: grass, from: [11, 0], to: [33, 14], tint: "#6b5a30" }
  - { material: dirt, from: [17, 12], to: [33, 14] }
  - { material: brick, from: [11, 5.7], to: [15, 7.3] }
  - { material: concrete, from: [14.8, 3.6], to: [17, 10.4], kerb: true }
  - { material: planks, from: [17, 2], to: [27, 12] }
  - { material: tiles, from: [17, 2], to: [21.5, 5] }
  - { material: carpet, from: [27, 2], to: [32, 12] }
furniture:
  # The street
  - { piece: road-line, at: [5.2, 7], size: [13.6, 0.14], turn: 90 }
  - { piece: manhole, at: [3.6, 10.6] }
  - { piece: drain, at: [8.55, 11.6], turn: 90 }
  - { piece: cracks, at: [3.4, 3.4], size: [3, 1.4], turn: 70 }
  - { piece: cracks, at: [10, 9.4], turn: 80 }
  - { piece: stain, at: [7.4, 11.8] }
  - { piece: police-van, at: [7.3, 6.2], turn: 172 }
  - { piece: grey-car, at: [2.7, 3] }
  - { piece: streetlamp, at: [9.6, 2.2], turn: 90 }
  # The yard
  - { piece: steps, at: [14.4, 6.5], size: [1.6, 0.6], turn: 90 }
  - { piece: tree, at: [13, 1.7] }
  - { piece: tree, at: [12.9, 12.2], size: [2.6, 2.6], turn: 120 }
  - { piece: bush, at: [16.1, 2.7] }
  - { piece: bush, at: [16.1, 11.3], turn: 90 }
  - { piece: bush, at: [21.6, 1], turn: 30 }
  - { piece: bush, at: [22.6, 0.8], turn: 160 }
  - { piece: bush, at: [28, 0.9], turn: 250 }
  - { piece: bin, at: [11.6, 8] }
  - { piece: bin, at: [11.7, 8.75], turn: 60 }
  - { piece: tyre, at: [13.4, 9.6] }
  - { piece: litter, at: [12.8, 4.6] }
  - { piece: steps, at: [28.5, 12.45], size: [1.4, 0.6] }
  - { piece: dumpster, at: [31, 12.85], turn: 180 }
  - { piece: litter, at: [26.4, 13.1], size: [2, 1.2] }
  - { piece: pallet, at: [22.6, 12.95], turn: 14 }
  - { piece: tyre, at: [19, 12.8] }
  - { piece: tyre, at: [19.6, 13.2] }
  - { piece: drum, at: [26.9, 12.65] }
  # The front room
  - { piece: kitchen, at: [18.8, 2.52] }
  - { piece: fridge, at: [20.9, 2.56] }
  - { piece: bin, at: [17.6, 4.4] }
  - { piece: stain, at: [19.6, 4], turn: 20 }
  - { piece: rug, at: [20.2, 9.7], size: [3.2, 2.2], turn: 88 }
  - { piece: sofa, at: [21.5, 9.7], turn: 90 }
  - { piece: table, at: [20.1, 9.7], size: [1.3, 0.65], turn: 86 }
  - { piece: television, at: [17.5, 10.9], turn: -70 }
  - { piece: armchair, at: [19.7, 8], turn: -8 }
  - { piece: litter, at: [22.4, 7.2] }
  - { piece: table, at: [24, 4.1], size: [2.6, 1.1] }
  - { piece: packets, at: [24, 4.1], size: [2, 0.7] }
  - { piece: chair, at: [23.4, 3.2], turn: -8 }
  - { piece: chair, at: [24.7, 3.15], turn: 14 }
  - { piece: chair, at: [25.7, 4.2], turn: 100 }
  - { piece: cartons, at: [26.15, 2.8] }
  - { piece: mattress, at: [25.8, 11.2], turn: 92 }
  - { piece: crate, at: [23.4, 11.3], size: [0.85, 0.85], turn: 6 }
  - { piece: stain, at: [23.8, 7.8] }
  # The office
  - { piece: desk, at: [30.5, 5.6], size: [2, 0.85], turn: 180 }
  - { piece: money, at: [29.95, 5.6], size: [0.66, 0.4] }
  - { piece: chair, at: [30.1, 6.5], turn: 170 }
  - { piece: safe, at: [31.35, 2.65] }
  - { piece: cabinets, at: [28.2, 2.5] }
  - { piece: sacks, at: [30, 2.65] }
  - { piece: armchair, at: [27.8, 4.3], turn: -80 }
  - { piece: shelves, at: [31.45, 8], size: [2.2, 0.7], turn: 90 }
  - { piece: mattress, at: [30.8, 10.75], turn: 86 }
  - { piece: cartons, at: [27.85, 9.8], turn: 90 }
  - { piece: litter, at: [29.4, 8.4], size: [1.6, 1.4] }
lights:
  - { at: [8.6, 2.2], radius: 4 }
  - { at: [8.2, 5], radius: 3, color: "#ff5040" }
  - { at: [6, 5.3], radius: 3, color: "#4080ff" }
  - { at: [24, 4.6], radius: 3 }
  - { at: [18.4, 10.4], radius: 1.6, color: "#9cc8ff" }
  - { at: [30, 5.4], radius: 2.6 }
