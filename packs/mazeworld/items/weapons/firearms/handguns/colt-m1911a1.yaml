name: Colt M1911A1
type: weapon
icon: game-icons:colt-m1911
calibre: .45 ACP
capacity: 7
skill: Semi-auto pistol
failure: eject
fireMode: semi-automatic
dualWield: true
weight: 3
value: 275
description: An old pistol with few and heavy rounds.
source: "From the sample data of another Foundry system, and not from the wiki:
  https://github.com/Darkenend/MazeWorldFoundryVTT/blob/1271cfb/template.json"
estimates: [fireMode, capacity, failure, weight, value]
