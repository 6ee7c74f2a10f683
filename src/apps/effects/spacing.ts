import { groupBy, range, sortBy } from "es-toolkit";
import type { Box } from "../../referee/reading/sides.ts";
import { type Cue, TONES } from "./cue.ts";

/** How long a result is shown. */
export const SHOWN = 2000;
/** In a crowd, a result waits for a place this many times at most. Then it is left to the card. */
const MOST_WAITS = 2;

/** Rounding must not make neighbours overlap. */
const SLACK = 0.01;

/** A result with its size, and the time from which it may be shown. */
export interface Label extends Pick<Box, "width" | "height"> {
  cue: Cue<"result">;
  begins: number;
}

/** `x` and `y` are its middle. */
export type Placed<L extends Label = Label> = L & Box;

const overlap = (one: Placed, other: Placed): boolean =>
  Math.abs(one.begins - other.begins) < SHOWN - SLACK &&
  Math.abs(one.x - other.x) * 2 < one.width + other.width - SLACK &&
  Math.abs(one.y - other.y) * 2 < one.height + other.height - SLACK;

/**
 * Gives each label a place at its token and a time at which it covers no other. Every token's first result is placed
 * before any second one, the worst first. `unit` is a grid space.
 */
export function spaceOut<L extends Label>(labels: L[], shown: readonly Placed[], unit: number): Placed<L>[] {
  const stacks = Object.values(groupBy(labels, ({ cue: { at } }) => `${at.x} ${at.y}`));
  const rows = stacks.flatMap((stack) => stack.map((label, row) => ({ label, row, rows: stack.length })));
  const placed: Placed<L>[] = [];
  for (const { label, row, rows: count } of sortBy(rows, ["row", ({ label }) => TONES.indexOf(label.cue.tone)])) {
    const { cue, begins, height } = label;
    const { x, y } = cue.at;
    const above = y - unit / 2 - height * (Math.min(count, 2) - row - 0.7);
    // It must not lie on the token to the north, or it would seem to be that one's.
    const isBelowAnother = labels.some(
      ({ cue: { at } }) => Math.abs(at.x - x) < unit && at.y < y - unit / 2 && at.y > above - unit / 2,
    );
    const heights = isBelowAnother ? [y] : [above, y, above + height];
    const free = range(row ? 1 : MOST_WAITS + 1)
      .flatMap((waits) => heights.map((each) => ({ ...label, x, y: each, begins: begins + waits * SHOWN })))
      .find((spot) => ![shown, placed].some((others) => others.some((other) => overlap(spot, other))));
    if (free) placed.push(free);
  }
  return placed;
}
