name: Truck
icon: game-icons:truck
token: { disposition: neutral, size: 3 }
object: true
hp: 70
maxHp: 70
dr: 4
sm: 4
notes: A large token, which is measured to its nearest part.
source: Our addition. Its figures are estimated by a model.
estimates: [maxHp, dr, sm]
