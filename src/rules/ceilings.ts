import type * as v from "valibot";
import { InvalidInput } from "./reason.ts";

/*
 * Limits that one figure sets on another. They hold for what a person enters. They are no part of parsing, since a
 * stored world may already break them and must still open.
 */

interface Ceiling {
  field: string;
  /** The figure counts things, so it never follows its ceiling. */
  counts: boolean;
}

type Values = Readonly<Record<string, unknown>>;

interface Limited {
  ceiling?: Ceiling;
  most?: (figures: Values) => number;
  default?: unknown;
}

/**
 * A gauge, such as Blood, whose maximum is the figure `field` beside it. A full gauge stays full when its maximum
 * changes, and none stays above it. One that may be empty (`maybe`) takes its first figure as its maximum.
 */
export function upTo<T extends v.GenericSchema>(figure: T, field: string): T {
  return { ...figure, ceiling: { field, counts: false } };
}

/** A count of things, such as rounds, for which the figure `field` beside it must have room. */
export function heldIn<T extends v.GenericSchema>(figure: T, field: string): T {
  return { ...figure, ceiling: { field, counts: true } };
}

/** A figure whose limit is worked out from the others, as stress is from Psyche. */
export function atMost<T extends v.GenericSchema, F>(figure: T, most: (figures: F) => number): T {
  return { ...figure, most };
}

function tooHigh(key: string, received: number, expected: number): InvalidInput {
  return new InvalidInput("outOfRange.max_value", { received, expected }, { path: [key] });
}

/**
 * `changes`, with the figures that follow from them. Throws if they would leave a figure above its ceiling: the
 * reason's path is the change at fault.
 */
export function withinCeilings(entries: v.ObjectEntries, before: Values, changes: Values): Record<string, unknown> {
  const all = { ...changes };
  for (const [key, figure] of Object.entries(entries)) {
    const { ceiling, most: limit, default: initial } = figure as Limited;
    const highest = key in changes ? limit?.({ ...before, ...changes }) : undefined;
    if (highest !== undefined && Number(changes[key]) > highest) throw tooHigh(key, Number(changes[key]), highest);
    if (!ceiling || !(key in changes || ceiling.field in changes)) continue;
    const { field, counts } = ceiling;
    const { [key]: value, [field]: most } = { ...before, ...changes };
    if (typeof value !== "number" || typeof most !== "number") continue;
    if (!(key in changes) && !counts) {
      if (value > most || value === before[field]) all[key] = most;
    } else if (value > most) {
      if (!(key in changes))
        throw new InvalidInput("outOfRange.min_value", { received: most, expected: value }, { path: [field] });
      const first = !counts && initial === null && !(field in changes) && (before[key] === null || most === 0);
      if (!first) throw tooHigh(key, value, most);
      all[field] = value;
    }
  }
  return all;
}
