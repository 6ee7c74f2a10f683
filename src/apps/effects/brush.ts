import { clamp, range } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";

/* What effects paint with. An effect is a pure function of its age, which paints one frame. */

export type Shape = "glow" | "puff" | "mist" | "streak" | "flame" | "scorch" | "grenade";

/** One tinted picture, centred on `at`. */
export interface Dab {
  shape: Shape;
  at: Point;
  size: number;
  /** Its size along `angle`, if it is not square. */
  length?: number;
  angle?: number;
  color: number;
  alpha: number;
  /** It lies under the tokens. */
  low?: boolean;
}

/** A polygon on the ground. `alpha` is its line's. */
export interface Outline {
  points: Point[];
  color: number;
  width: number;
  alpha: number;
  fill: number;
}

export interface Brush {
  /** A grid space, in pixels. */
  unit: number;
  /** Whether sudden white light is allowed. */
  flashes: boolean;
  dab(dab: Dab): void;
  outline(outline: Outline): void;
}

export const TURN = 2 * Math.PI;
export const WHITE = 0xffffff;

/** How far an age is through a span of time, from 0 to 1. */
export const during = (age: number, from: number, to: number): number => clamp((age - from) / (to - from), 0, 1);

/** So many even shares, from 0 to just under 1. */
export const shares = (count: number): number[] => range(count).map((index) => index / count);

/** Fast at first, and then slow. */
export const easeOut = (progress: number): number => 1 - (1 - progress) ** 3;

/** Rises from 0 to 1 until `full`, and falls back between `fading` and `gone`. */
export const swell = (age: number, full: number, fading: number, gone: number): number =>
  during(age, 0, full) * (1 - during(age, fading, gone));

/** Numbers from 0 to 1 that look random, and are the same for a place in every frame and on every client. */
export function scatter({ x, y }: Point): () => number {
  let count = x * 0.137 + y * 0.731;
  return () => Math.abs(Math.sin((count += 12.9898)) * 43758.5453) % 1;
}

export const angleTo = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);
export const lengthTo = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);

export const towards = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + Math.cos(angle) * length,
  y: y + Math.sin(angle) * length,
});

export const between = (from: Point, to: Point, share: number): Point =>
  towards(from, angleTo(from, to), lengthTo(from, to) * share);

// prettier-ignore
const COOLING = [
  0xfff6cf, 0xffeea0, 0xffe070, 0xffcd48, 0xffb52e, 0xff9a1f, 0xfb7d18, 0xec6014, 0xd04813, 0xa83814, 0x7e3018,
  0x5c2e20, 0x463230, 0x3e3a3a,
];

/** The colour of fire, from white heat at 0 to smoke at 1. */
export const cooled = (share: number): number => COOLING[Math.round(clamp(share, 0, 1) * (COOLING.length - 1))] ?? 0;
