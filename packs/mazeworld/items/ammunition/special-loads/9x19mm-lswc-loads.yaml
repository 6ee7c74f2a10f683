name: 9x19mm LSWC loads
like: 9x19mm-rounds
unarmored: { limb: 1.6 }
armored: { pain: 0.5, limb: 0.6 }
value: 1
description: Flat-nosed lead bullets for pistols. They tear bare flesh, and do poorly against armor. The wiki takes 15%
  off their price.
source: http://mazeworld.net/w/index.php?title=Ammunition&diff=5631&oldid=5629
estimates: [value]
