import { minBy } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";
import { type Brush, lengthTo } from "./brush.ts";
import { faded } from "./frames.ts";

/** Something that stays on the map for as long as the world holds it. */
export interface Lasting {
  /** It is the same thing while this is the same. */
  key: string;
  at: Point;
  /** Whether it drifts or flickers. */
  moves: boolean;
  /** How long it takes to fade once it is gone. */
  lingers?: number;
  /** `age` is the time since it came, and `source` where it came from. `time` is 0 if nothing may move. */
  paint(brush: Brush, time: number, age: number, source?: Point): void;
}

/** An effect that may leave something behind. */
export interface Cause {
  at: Point;
  begins: number;
}

interface Held {
  thing: Lasting;
  noticed: number;
  begins: number;
  source?: Point;
  gone?: number;
}

/** The world changes just before its card is played, so a new thing waits this long for a cause. */
const WAITS = 300;
/** A cause that comes later than this is another action's. */
const RECENT = 1500;
const ARRIVES = 400;

/** The lasting things of one kind, with when each came and went. */
export class Scenery {
  #held: Map<string, Held> | undefined;

  /** What is there the first time has always been there. */
  set(things: Lasting[], now: number): void {
    const noticed = this.#held ? now : -Infinity;
    const held = (this.#held ??= new Map());
    for (const each of held.values()) each.gone ??= now;
    for (const thing of things)
      held.set(thing.key, { noticed, begins: noticed + WAITS, ...held.get(thing.key), thing, gone: undefined });
  }

  /** Holds back each new thing until the nearest effect begins, so that no scorch mark comes before its grenade. */
  awaitCauses(causes: Cause[], now: number): void {
    for (const held of this.#held?.values() ?? []) {
      const cause = now - held.noticed < RECENT && minBy(causes, ({ at }) => lengthTo(at, held.thing.at));
      if (cause) Object.assign(held, { begins: cause.begins, source: cause.at });
    }
  }

  /** Returns whether the next frame would differ. */
  paint(brush: Brush, now: number, moves: boolean): boolean {
    let changing = false;
    for (const [key, { thing, begins, source, gone = Infinity }] of this.#held ?? []) {
      const { lingers = 0 } = thing;
      if (now >= gone + (moves ? lingers : 0)) {
        this.#held?.delete(key);
        continue;
      }
      const age = moves ? now - begins : Infinity;
      const left = now > gone ? 1 - (now - gone) / lingers : 1;
      thing.paint(faded(brush, left * Math.min(1, age / ARRIVES)), moves ? now : 0, age, source);
      changing ||= moves && (thing.moves || age < ARRIVES);
    }
    return changing;
  }
}
