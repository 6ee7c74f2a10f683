import { levelsOf, viewedLevel } from "../../models/levels.ts";
import type { Brush, Dab } from "./brush.ts";
import { textureOf } from "./textures.ts";

/*
 * Effects are in Foundry's primary group, with the map and the tokens, so fog and roofs hide them as they hide those.
 * Nothing is blended by adding light, which would not show on a pale map.
 */

/** Foundry sorts drawings at 600, tokens at 700 and weather at 1000. */
const SORT_LAYER = { ground: 650, air: 800 };
const FAINTEST = 0.01;

/** Sprites that are used again in each frame. */
class Sprites {
  readonly container = new PIXI.Container();
  readonly #all: PIXI.Sprite[] = [];
  #used = 0;

  add({ shape, at, size, length = size, angle = 0, color, alpha }: Dab): void {
    const texture = textureOf(shape);
    const sprite = (this.#all[this.#used++] ??= this.container.addChild(new PIXI.Sprite()));
    Object.assign(sprite, { texture, rotation: angle, tint: color, alpha, visible: true });
    sprite.anchor.set(0.5);
    sprite.position.set(at.x, at.y);
    sprite.scale.set(length / texture.width, size / texture.height);
  }

  finish(): void {
    for (const sprite of this.#all.slice(this.#used)) sprite.visible = false;
    this.#used = 0;
  }
}

/** Shows what a brush paints on the scene in view, one frame at a time. */
export class Easel {
  readonly #ground = new Sprites();
  readonly #air = new Sprites();
  readonly #lines = this.#ground.container.addChild(new PIXI.Graphics());
  readonly unit: number;

  constructor(scene: Scene.Implementation) {
    this.unit = scene.grid.size;
    const elevation = levelsOf(scene).find(({ id }) => id === viewedLevel())?.floor ?? 0;
    for (const [{ container }, sortLayer] of [
      [this.#ground, SORT_LAYER.ground],
      [this.#air, SORT_LAYER.air],
    ] as const)
      canvas?.primary?.addChild(Object.assign(container, { elevation, sortLayer, sort: 0, eventMode: "none" }));
  }

  /** Replaces the last frame. */
  show(flashes: boolean, paint: (brush: Brush) => void): void {
    const lines = this.#lines.clear();
    paint({
      unit: this.unit,
      flashes,
      dab: (dab) => {
        if (dab.alpha > FAINTEST) (dab.low ? this.#ground : this.#air).add(dab);
      },
      outline({ points, color, width, alpha, fill }) {
        if (alpha < FAINTEST) return;
        lines.lineStyle({ width, color, alpha, miterLimit: 2 }).beginFill(color, fill);
        lines.drawPolygon(points).endFill();
      },
    });
    this.#ground.finish();
    this.#air.finish();
  }

  destroy(): void {
    for (const { container } of [this.#ground, this.#air]) container.destroy({ children: true });
  }
}
