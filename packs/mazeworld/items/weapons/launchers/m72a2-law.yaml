name: M72A2 LAW
type: weapon
icon: game-icons:missile-launcher
skill: Rocket launchers
singleUse: true
capacity: 1
rounds: 1
loadedWith:
  name: M72A2 rocket
  type: explosive
  icon: game-icons:rocket
  delivery: fired
  pain: 240
  ldv: 4d6+30
  source: http://mazeworld.net/w/index.php?title=Weapons&oldid=5567
  estimates: [explosion, pain, ldv]
weight: 6
value: 1600
fireMode: single-shot
description: A rocket sealed in its own tube. It comes loaded, fires once and cannot be reloaded.
source: http://mazeworld.net/w/index.php?title=Weapons&oldid=5567
estimates: [failure, loadedWith, weight, value]
