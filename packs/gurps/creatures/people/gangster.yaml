name: Gangster
icon: game-icons:fedora
carries:
  - { like: fragmentation-grenade-tl6 }
  - { like: black-powder-grenade, quantity: 2 }
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp]
