import { memoize, remove } from "es-toolkit";
import { during, easeOut, swell } from "./brush.ts";
import type { Cue, Tone } from "./cue.ts";
import { type Label, type Placed, SHOWN, spaceOut } from "./spacing.ts";

/* The results that float over tokens. Their size is the screen's, so that they can be read at any zoom. */

const FONT_SIZE = 14;
const HEIGHT = 22;
const PADDING = 6;
/** Text is slow to make, so a crowd's is made over several frames. */
const MADE_AT_ONCE = 12;
/** Over Foundry's tokens and Regions, and under its controls. */
const Z_INDEX = 750;

/** Death and being down are solid and square. The rest are dark and round. */
const LOOKS: Record<Tone, [text: number, plate: number, corner: number]> = {
  death: [0xffffff, 0xb3121b, 2],
  down: [0x1c1203, 0xffb52e, 2],
  harm: [0xffb59a, 0x16120f, 10],
  heal: [0x9cf0a8, 0x0c2414, 10],
  miss: [0xd5dae0, 0x2c3138, 10],
  note: [0xbfe0ff, 0x101a26, 10],
};

const styleOf = memoize(
  (tone: Tone) =>
    new PIXI.TextStyle({
      fontFamily: "Signika, sans-serif",
      fontSize: FONT_SIZE,
      fontWeight: "bold",
      fill: LOOKS[tone][0],
    }),
);

function plateFor({ text, tone }: Cue<"result">, width: number): PIXI.Container {
  const [ink, color, corner] = LOOKS[tone];
  const plate = new PIXI.Graphics().lineStyle(1, ink, 0.55).beginFill(color, 0.92);
  plate.drawRoundedRect(1 - width / 2, 1 - HEIGHT / 2, width - 2, HEIGHT - 2, corner).endFill();
  const words = plate.addChild(new PIXI.Text(text, styleOf(tone)));
  words.anchor.set(0.5);
  words.resolution = 2;
  return plate;
}

export class Results {
  readonly #layer = Object.assign(new PIXI.Container(), { zIndex: Z_INDEX, eventMode: "none" });
  readonly #labels: Placed<Label & { plate?: PIXI.Container }>[] = [];

  constructor() {
    canvas?.interface?.addChild(this.#layer);
  }

  add(cues: Cue<"result">[], now: number, unit: number): void {
    const scale = 1 / (canvas?.stage?.scale.x ?? 1);
    // This layer is over the fog.
    const seen = cues.filter(
      ({ at }) => game.user.isGM || canvas?.visibility?.testVisibility(at, { tolerance: unit / 4 }),
    );
    const labels = seen.map((cue) => ({
      cue,
      begins: now + cue.start,
      width: (PIXI.TextMetrics.measureText(cue.text, styleOf(cue.tone)).width + PADDING * 2 + 2) * scale,
      height: HEIGHT * scale,
    }));
    this.#labels.push(...spaceOut(labels, this.#labels, unit));
  }

  /** Returns whether any is still to be shown. */
  show(now: number, moves: boolean): boolean {
    for (const { plate } of remove(this.#labels, ({ begins }) => now >= begins + SHOWN))
      plate?.destroy({ children: true });
    let made = 0;
    for (const label of this.#labels.filter(({ begins }) => now >= begins)) {
      if (!label.plate && ++made > MADE_AT_ONCE) continue;
      const { cue, x, y, width, height, begins } = label;
      const [age, scale] = [now - begins, height / HEIGHT];
      const plate = (label.plate ??= this.#layer.addChild(plateFor(cue, width / scale)));
      const risen = moves ? easeOut(during(age, 0, 300)) : 1;
      plate.position.set(x, y + height * (moves ? (1 - risen) * 0.6 - during(age, SHOWN - 300, SHOWN) * 0.4 : 0));
      plate.scale.set(scale * (0.6 + risen * 0.4));
      plate.alpha = swell(age, 120, SHOWN - 300, SHOWN);
    }
    return this.#labels.length > 0;
  }

  clear(): void {
    for (const { plate } of this.#labels.splice(0)) plate?.destroy({ children: true });
  }

  destroy(): void {
    this.#layer.destroy({ children: true });
  }
}
