name: Raid on the stash house
size: [24, 14]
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
  - { creature: breacher, at: [6, 7] }
  - { creature: team-leader, at: [5, 6] }
  - { creature: point, at: [6, 5] }
  - { creature: rifleman, at: [5, 8] }
  - { creature: medic, at: [4, 8] }
  - { creature: street-gangster, at: [13, 5] }
  - { creature: street-gangster, at: [14, 9] }
  - { creature: enforcer, at: [15, 6] }
  - { creature: gang-boss, at: [20, 4], figures: { forewarned: true } }
  - { creature: hostage, at: [20, 10] }
walls:
  - { from: [7, 2], to: [22, 2] }
  - { from: [22, 2], to: [22, 12] }
  - { from: [7, 12], to: [18, 12] }
  - { from: [18, 12], to: [19, 12], door: true, locked: true, id: BackDoor00000001 }
  - { from: [19, 12], to: [22, 12] }
  - { from: [7, 2], to: [7, 6] }
  - { from: [7, 6], to: [7, 7], door: true, locked: true, id: FrontDoor0000001 }
  - { from: [7, 7], to: [7, 12] }
  - { from: [17, 2], to: [17, 7] }
  - { from: [17, 7], to: [17, 8], door: true, locked: true, id: OfficeDoor000001 }
  - { from: [17, 8], to: [17, 12] }
