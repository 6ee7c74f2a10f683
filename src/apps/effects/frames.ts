import { type Brush, swell } from "./brush.ts";
import { paintBlast, paintCone, paintFire, paintFizzle, paintFlashbang, paintRelease } from "./bursts.ts";
import { type Cue, type Cues, TRAVEL } from "./cue.ts";
import { paintBlow, paintShot, paintThrow } from "./flights.ts";

export type Painted = Exclude<keyof Cues, "result" | "whiteOut">;

interface Effect<Kind extends Painted> {
  paint: (brush: Brush, cue: Cue<Kind>, age: number) => void;
  lasts: number;
  /** The age of the one frame that stands for it with reduced motion. With none, it is then left out. */
  still?: number;
}

const EFFECTS: { [Kind in Painted]: Effect<Kind> } = {
  throw: { paint: paintThrow, lasts: TRAVEL.throw + 520 },
  shot: { paint: paintShot, lasts: 850, still: TRAVEL.shot + 30 },
  blow: { paint: paintBlow, lasts: 560, still: 260 },
  blast: { paint: paintBlast, lasts: 1800, still: 520 },
  cone: { paint: paintCone, lasts: 1800, still: 520 },
  flashbang: { paint: paintFlashbang, lasts: 1700, still: 700 },
  fire: { paint: paintFire, lasts: 1800, still: 700 },
  gas: { paint: paintRelease, lasts: 1900 },
  fizzle: { paint: paintFizzle, lasts: 1700, still: 600 },
};

export const lengthOf = ({ kind }: Cue<Painted>): number => EFFECTS[kind].lasts;

/** More than three flashes in a second can set off a seizure (WCAG 2.3.1). */
const BETWEEN_FLASHES = 340;

/** A cue, when it begins, and whether it may flash. */
export interface Timed {
  cue: Cue<Painted>;
  begins: number;
  flashes: boolean;
}

/** Adds a cue to those that are playing. One that goes off too soon before or after another does not flash. */
export function schedule(playing: Timed[], cue: Cue<Painted>, begins: number): void {
  const isBright = ({ kind }: Cue): boolean => kind === "blast" || kind === "cone" || kind === "flashbang";
  const isNear = (other: Timed): boolean =>
    other.flashes && isBright(other.cue) && Math.abs(other.begins - begins) < BETWEEN_FLASHES;
  playing.push({ cue, begins, flashes: !isBright(cue) || !playing.some(isNear) });
}

/** A brush that paints more faintly. */
export const faded = (brush: Brush, share: number): Brush => ({
  ...brush,
  dab: (dab) => brush.dab({ ...dab, alpha: dab.alpha * share }),
  outline: (line) => brush.outline({ ...line, alpha: line.alpha * share, fill: line.fill * share }),
});

/** Paints a cue as it is at an age. If it may not move, one frame of it fades in and out. */
export function paintCue<Kind extends Painted>(brush: Brush, cue: Cue<Kind>, age: number, moves: boolean): void {
  const { paint, lasts, still }: Effect<Kind> = EFFECTS[cue.kind];
  if (age < 0 || age >= lasts) return;
  if (moves) paint(brush, cue, age);
  else if (still) paint(faded({ ...brush, flashes: false }, swell(age, lasts * 0.2, lasts * 0.5, lasts)), cue, still);
}
