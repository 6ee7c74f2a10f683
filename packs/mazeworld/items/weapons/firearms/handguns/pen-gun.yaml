name: Pen gun
type: weapon
icon: game-icons:fountain-pen
calibre: .380 ACP
capacity: 1
skill: Exotic ranged
fireMode: single-shot
weight: 1
description: A one-shot tube that passes for a pen. It is crafted, never sold.
source: http://mazeworld.net/wiki/Pen_gun
