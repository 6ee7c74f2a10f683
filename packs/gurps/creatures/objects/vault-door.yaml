name: Vault door
icon: game-icons:strongbox
token: { disposition: neutral }
object: true
hp: 60
maxHp: 60
dr: 100
notes: An average roll of 6d×8 breaks it. Put its token on a door of the scene, and that door opens when it breaks.
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp, dr]
