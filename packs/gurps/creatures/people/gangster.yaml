name: Gangster
icon: game-icons:fedora
carries:
  - { like: fragmentation-grenade-tl6 }
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp]
