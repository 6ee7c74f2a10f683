name: .45 ACP rounds
type: ammunition
icon: game-icons:bullets
calibre: .45 ACP
quantity: 50
pain: { C1: 39, C2: 35, A1: 31, A2: 25, A3: 20, A4: 10, A5: 3 }
ldv: "+2"
recoil: 3
weight: 0.02
value: 2
description: Slow, heavy pistol cartridges.
source: "From the sample data of another Foundry system, and not from the wiki:
  https://github.com/Darkenend/MazeWorldFoundryVTT/blob/1271cfb/template.json"
estimates: [pain, ldv, recoil, weight, value]
