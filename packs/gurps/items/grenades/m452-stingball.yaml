name: M452 Stingball
type: explosive
icon: game-icons:spiky-explosion
damage: 1d+1 cr ex [1d-1 cr]
range: 35
weight: 0.5
description: It throws rubber balls, which crush and do not cut.
source: Damage as listed in the GCS master library (github.com/richardwilkes/gcs_master_library), not checked against the books.
estimates: [range, weight]
