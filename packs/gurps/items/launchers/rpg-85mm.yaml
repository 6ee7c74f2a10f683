name: RPG, 85mm
type: explosive
icon: game-icons:missile-launcher
damage: 6d×3(10) cr ex
delivery: fired
range: 1000
weight: 5
description: An anti-tank rocket. Its divisor is for the one struck alone. The quantity counts rockets.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
