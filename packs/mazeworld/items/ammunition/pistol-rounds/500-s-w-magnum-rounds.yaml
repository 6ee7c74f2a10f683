name: .500 S&W Magnum rounds
type: ammunition
icon: game-icons:bullets
calibre: .500 S&W Magnum
quantity: 20
pain: { C1: 189, C2: 180, A1: 151, A2: 123, A3: 95, A4: 47, A5: 14 }
ldv: "+5"
recoil: 6
weight: 0.04
value: 7
description: Revolver cartridges that hit like a hunting rifle's.
source: "From the older wiki, as no current figures were found: http://old.mazeworld.net/wiki/.500_Magnum"
estimates: [pain, ldv, recoil, weight, value]
