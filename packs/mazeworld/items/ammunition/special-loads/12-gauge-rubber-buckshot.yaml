name: 12 gauge rubber buckshot
like: 12-gauge-plated-buckshot
damageType: blunt
unarmored: { pain: 0.25, limb: 0.25 }
armored: { pain: 0.25, limb: 0.25 }
value: 6
description: A quarter of the damage, and fractures in place of wounds. A pellet that does limb damage also stuns for
  a turn, which the GM plays by hand.
source: http://mazeworld.net/w/index.php?title=Ammunition&oldid=16427&diff=prev&mobileaction=toggle_view_mobile
estimates: [pellets, value]
