name: Sapper
icon: game-icons:miner
token: { player: true }
agility: 1
skillPoints: { planted: 25, thrown: 10, repairing: 10, semi-auto-pistol: 10 }
notes: A ready player character, who lays charges and mines, and defuses other people's.
source: "Our addition, on the published human: http://mazeworld.net/wiki/Humans"
estimates: [agility, skillPoints]
carries:
  - { like: m67, quantity: 2 }
  - { like: c4-charge-mini, quantity: 3 }
  - { like: detonator }
  - { like: slam, quantity: 2 }
  - { like: ts-50, quantity: 2 }
  - { like: m18a1-claymore }
  - { like: explosives-toolkit }
  - { like: glock-17, rounds: 17, loadedWith: { like: 9x19mm-rounds, quantity: 1 } }
  - { like: 9x19mm-rounds }
  - { like: combat-knife }
  - { like: light-t-vest, worn: true }
  - { like: gas-mask, worn: true }
  - { like: first-aid-kit }
  - { like: bandage, quantity: 2 }
  - { like: field-ration }
  - { like: canteen-of-water }
  - { like: antivenom }
  - { like: punch }
  - { like: kick }
