import type { Point } from "../../referee/reading/sides.ts";

/* What the map can show, as plain data. Points and lengths are the scene's pixels, and times are milliseconds. */

/** How far something reaches: a circle around it, or the outlines of a Side. */
export type Reach = { radius: number } | { outlines: Point[][] };

/** What a floating result can be, the gravest first. */
export const TONES = ["death", "down", "harm", "heal", "miss", "note"] as const;
export type Tone = (typeof TONES)[number];

interface Burst {
  at: Point;
  reach: Reach;
}

interface Flight {
  from: Point;
  to: Point;
}

/** What each kind of cue holds. */
export interface Cues {
  /** A thing that is thrown or lobbed. It lands after `TRAVEL.throw`. */
  throw: Flight;
  /** A bullet, or with `heavy` a rocket or a shell. It arrives after `TRAVEL.shot`. A miss flies on past `to`. */
  shot: Flight & { hit: boolean; heavy?: boolean };
  /** A melee attack. It lands after `TRAVEL.blow`. */
  blow: Flight & { hit: boolean };
  /** An explosion, which leaves a scorch mark. Fragments fly to each of `hits`. */
  blast: Burst & { hits: Point[] };
  /** A directional mine, which fires as far as `to`. It leaves a scorch mark. */
  cone: Flight & { hits: Point[] };
  flashbang: Burst;
  /** An incendiary, which leaves a scorch mark. */
  fire: Burst;
  /** A cloud is let out. The cloud that stays is drawn from the room. */
  gas: Burst & { color: number };
  /** A dud, or a device that goes off harmlessly. */
  fizzle: { at: Point };
  /** Words over the token whose centre is `at`. Several for one token are stacked, the first on top. */
  result: { at: Point; text: string; tone: Tone };
  /** This user's own character is blinded. */
  whiteOut: object;
}

/** One passing effect. It begins `start` after it is played. With a `level`, it shows only on that Level. */
export type Cue<Kind extends keyof Cues = keyof Cues> = {
  [K in Kind]: { kind: K; start: number; level?: string | undefined } & Cues[K];
}[Kind];

/** How long each takes to arrive, and so when what it causes should start. `link` is the gap in a chain. */
export const TRAVEL = { throw: 650, shot: 140, blow: 140, link: 380, result: 350 };
