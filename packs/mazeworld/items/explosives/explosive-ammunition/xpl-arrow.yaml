name: XPL arrow
type: explosive
icon: game-icons:flaming-arrow
delivery: fired
calibre: Arrow
explosion: localized
pain: 110
ldv: "+13"
weight: 0.2
value: 250
description: An arrow with an explosive head, which can be aimed at a body part. It is never recovered, hit or miss,
  and shops do not stock it.
source: http://mazeworld.net/wiki/Arrow
estimates: [weight, value]
