name: Siege at the freight depot
size: [34, 18]
vision: true
room:
  name: Freight depot
  title: Siege at the freight depot
  briefing: A man with a grudge has wired this depot to blow, and hired three men to guard it. The night watchman is inside. The bomb is hidden somewhere at the back, and goes off in a minute, at the end of turn 12. Expect traps.
  objectives:
    maker: { goal: arrest, at: { creature: bomb-maker }, name: the bomb maker }
    watchman: { goal: rescue, at: { creature: hostage }, name: the night watchman }
    bomb: { goal: defuse, thing: TimeBomb00000001, name: the bomb }
  barriers:
    OfficeDoor000001: { name: Office door }
    StaffDoor0000001: { name: Staff door }
    NorthDoor0000001: { name: North warehouse door }
    SouthDoor0000001: { name: South warehouse door }
    BoilerDoor000001: { name: Boiler room door }
    WorkshopDoor0001: { name: Workshop door }
  traps:
    DoorTrap00000001: { item: { like: door-trap }, door: OfficeDoor000001, position: { point: [13, 5.5] } }
    Tripwire00000001: { item: { like: tripwire-mine }, position: { point: [17, 12.5] } }
    TimeBomb00000001:
      { item: { like: time-bomb }, position: { point: [29.5, 4.6] }, timer: 11, concealment: 8, difficulty: 14 }
tokens:
  - { creature: breacher, at: [11, 7] }
  - { creature: team-leader, at: [10, 8] }
  - { creature: point, at: [11, 9] }
  - { creature: rifleman, at: [9, 7] }
  - { creature: medic, at: [9, 9] }
  - { creature: lookout, at: [17, 3], figures: { forewarned: true } }
  - { creature: street-gangster, at: [22, 8] }
  - { creature: enforcer, at: [24, 12] }
  - { creature: bomb-maker, at: [29, 13] }
  - { creature: hostage, name: Night watchman, at: [30, 5] }
walls:
  - { from: [13, 2], to: [32, 2], boarded: [3] }
  - { from: [32, 2], to: [32, 16], boarded: [10.5] }
  - { from: [13, 16], to: [32, 16], boarded: [3, 16.5] }
  - { from: [13, 2], to: [13, 5], boarded: [1.5] }
  - { from: [13, 5], to: [13, 6], door: true, id: OfficeDoor000001 }
  - { from: [13, 6], to: [13, 12], boarded: [1.6] }
  - { from: [13, 12], to: [13, 13], door: true, leaf: steel, locked: true, id: StaffDoor0000001 }
  - { from: [13, 13], to: [13, 16] }
  - { from: [13, 9], to: [19, 9] }
  - { from: [19, 2], to: [19, 6] }
  - { from: [19, 6], to: [19, 7], door: true, id: NorthDoor0000001 }
  - { from: [19, 7], to: [19, 12] }
  - { from: [19, 12], to: [19, 13], door: true, id: SouthDoor0000001 }
  - { from: [19, 13], to: [19, 16] }
  - { from: [27, 2], to: [27, 6] }
  - { from: [27, 6], to: [27, 7], door: true, leaf: steel, locked: true, id: BoilerDoor000001 }
  - { from: [27, 7], to: [27, 11] }
  - { from: [27, 11], to: [27, 12], door: true, id: WorkshopDoor0001 }
  - { from: [27, 12], to: [27, 16] }
  - { from: [27, 9], to: [32, 9] }
floors:
  - { material: asphalt, from: [0, 0], to: [12, 18] }
  - { material: dirt, from: [12, 0], to: [34, 18] }
  - { material: pavement, from: [11, 1], to: [13, 17], kerb: true }
  - { material: carpet, from: [13, 2], to: [19, 9], tint: "#30507a" }
  - { material: tiles, from: [13, 9], to: [19, 16] }
  - { material: concrete, from: [19, 2], to: [27, 16] }
  - { material: steel, from: [27, 2], to: [32, 9] }
  - { material: planks, from: [27, 9], to: [32, 16] }
furniture:
  # The yard
  - { piece: road-line, at: [1.6, 9], size: [17.6, 0.14], turn: 90 }
  - { piece: bay, at: [8.4, 2.6], size: [2.6, 5], turn: -90 }
  - { piece: bay, at: [8.4, 15.4], size: [2.6, 5], turn: -90 }
  - { piece: blue-car, at: [8.4, 2.6], turn: -88 }
  - { piece: police-van, at: [5.6, 9.4], turn: -150 }
  - { piece: stain, at: [8.6, 15.4] }
  - { piece: cracks, at: [4.4, 14.4], size: [3, 1.4], turn: 30 }
  - { piece: manhole, at: [3.6, 4.6] }
  - { piece: drain, at: [10.6, 12], turn: 90 }
  - { piece: streetlamp, at: [11.5, 4], turn: 90 }
  - { piece: bin, at: [12.4, 14.6] }
  - { piece: pallet, at: [21.4, 17], turn: 10 }
  - { piece: pallet, at: [22.8, 17.1], turn: -6 }
  - { piece: dumpster, at: [26, 16.9], turn: 180 }
  - { piece: tyre, at: [18.4, 1] }
  - { piece: tyre, at: [19.1, 1.2] }
  - { piece: bush, at: [25, 0.9] }
  - { piece: bush, at: [33, 4], turn: 70 }
  # The office
  - { piece: desk, at: [15.2, 2.9] }
  - { piece: chair, at: [15.2, 3.8], turn: 170 }
  - { piece: cabinets, at: [17.9, 8.5], turn: 180 }
  - { piece: sofa, at: [15.2, 8.3], turn: 180 }
  - { piece: plant, at: [13.65, 8.3] }
  - { piece: litter, at: [16.6, 5.6] }
  # The locker room
  - { piece: cabinets, at: [16, 9.5], size: [4.4, 0.55] }
  - { piece: bench, at: [16, 10.6], size: [2.6, 0.5] }
  - { piece: kitchen, at: [15, 15.45], turn: 180 }
  - { piece: fridge, at: [17.2, 15.4], turn: 180 }
  - { piece: bin, at: [18.3, 15.3] }
  # The warehouse
  - { piece: hazard-line, at: [23, 5.4], size: [7, 0.2] }
  - { piece: shelves, at: [21.1, 2.65] }
  - { piece: shelves, at: [24.9, 2.65] }
  - { piece: cartons, at: [20.6, 4.4] }
  - { piece: crate, at: [23, 4.4], turn: 5 }
  - { piece: sacks, at: [25.4, 4.4] }
  - { piece: crate, at: [20.6, 9.2], size: [1.3, 1.3] }
  - { piece: crate, at: [20.5, 10.5], turn: -8 }
  - { piece: cartons, at: [25.9, 9], turn: 90 }
  - { piece: stain, at: [23.4, 10.4] }
  - { piece: pallet, at: [20.4, 14.9] }
  - { piece: cartons, at: [22, 15], turn: 4 }
  - { piece: shelves, at: [25, 15.35], turn: 180 }
  # The boiler room
  - { piece: pipes, at: [29.5, 2.45], size: [4.6, 0.35] }
  - { piece: drum, at: [31.2, 3.3] }
  - { piece: drum, at: [31.3, 4.1] }
  - { piece: drum, at: [30.4, 3.2] }
  - { piece: drum, at: [28.2, 3.5], size: [1.5, 1.5] }
  - { piece: stain, at: [29.4, 5] }
  - { piece: sacks, at: [28.2, 8.3] }
  # The workshop
  - { piece: table, at: [29.6, 15.1], size: [3, 1] }
  - { piece: packets, at: [29.6, 15.1] }
  - { piece: chair, at: [29.4, 14.2], turn: 10 }
  - { piece: shelves, at: [30, 9.6] }
  - { piece: mattress, at: [31.2, 12] }
lights:
  - { at: [10.4, 4], radius: 4 }
  - { at: [7, 8.4], radius: 3, color: "#ff5040" }
  - { at: [5, 7.6], radius: 3, color: "#4080ff" }
  - { at: [15.4, 3.4], radius: 2.4 }
  - { at: [23, 9], radius: 4.5, color: "#cfe4ff" }
  - { at: [28.6, 4], radius: 2.4, color: "#ff8040" }
  - { at: [29.6, 14.4], radius: 2.4 }
