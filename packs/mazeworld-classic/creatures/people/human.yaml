name: Human
icon: game-icons:person
token: { disposition: neutral }
notes: An ordinary, unskilled human.
source: Our addition. Its figures are estimated by a model.
estimates: [parts]
carries:
  - { like: punch }
  - { like: kick }
