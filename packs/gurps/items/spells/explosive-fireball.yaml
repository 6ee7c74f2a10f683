name: Explosive Fireball
type: explosive
icon: game-icons:fireball
damage: 1d burn ex/2 points
delivery: cast
range: 50
description: Each 2 points of energy buy 1d. Casting it, and paying the energy, are left to the table.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range]
