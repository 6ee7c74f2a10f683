name: Wooden door
icon: game-icons:wooden-door
token: { disposition: neutral }
object: true
hp: 23
maxHp: 23
dr: 2
material: dry-wood
notes: Put its token on a door of the scene, and that door opens when it breaks.
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp, dr]
