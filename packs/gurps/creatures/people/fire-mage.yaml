name: Fire mage
icon: game-icons:wizard-face
dx: 11
skills: { cast: 14 }
carries:
  - { like: explosive-fireball }
source: Our addition. Its figures are estimated by a model.
estimates: [dx, skills]
