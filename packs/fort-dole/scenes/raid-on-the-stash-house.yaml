name: Raid on the stash house
size: [33, 14]
room:
  {
    name: Stash house,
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
  - { from: [17, 2], to: [32, 2] }
  - { from: [32, 2], to: [32, 12] }
  - { from: [17, 12], to: [28, 12] }
  - { from: [28, 12], to: [29, 12], door: true, locked: true, id: BackDoor00000001 }
  - { from: [29, 12], to: [32, 12] }
  - { from: [17, 2], to: [17, 6] }
  - { from: [17, 6], to: [17, 7], door: true, locked: true, id: FrontDoor0000001 }
  - { from: [17, 7], to: [17, 12] }
  - { from: [27, 2], to: [27, 7] }
  - { from: [27, 7], to: [27, 8], door: true, locked: true, id: OfficeDoor000001 }
  - { from: [27, 8], to: [27, 12] }
