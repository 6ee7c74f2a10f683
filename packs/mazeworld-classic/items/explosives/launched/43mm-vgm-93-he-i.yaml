name: 43mm VGM-93 HE-I
type: explosive
icon: game-icons:artillery-shell
delivery: fired
calibre: 43mm VGM-93
pain: 200
ldv: +2d6
incendiary: true
weight: 1
value: 450
description: A blast that sets everyone it hits on fire.
source: "Our addition, in a published calibre: http://old.mazeworld.net/w/index.php?title=Ammunition&diff=4365&oldid=4364"
estimates: [pain, ldv, value]
