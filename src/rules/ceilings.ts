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
 * changes, and none stays above it. One that may be empty (`maybe`) takes its first figure as its maximum, and
 * forgets it when it is emptied.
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

const limited = (entries: v.ObjectEntries) => Object.entries(entries) as [key: string, figure: Limited][];

/** The gauges that may be empty, each with the field of its maximum. That is 0 until it is known. */
export function optionalGauges(entries: v.ObjectEntries): [key: string, field: string][] {
  return limited(entries).flatMap(([key, { ceiling, default: initial }]) =>
    ceiling && !ceiling.counts && initial === null ? [[key, ceiling.field]] : [],
  );
}

/**
 * An empty count means full. If `changes` alter its capacity, it must be given the old capacity, to stay the same
 * number.
 */
export function countsKept(entries: v.ObjectEntries, before: Values, changes: Values): Values {
  const kept = limited(entries).flatMap(([key, { ceiling }]) => {
    if (!ceiling?.counts || before[key] !== null || key in changes) return [];
    const [oldCapacity, newCapacity] = [before[ceiling.field], changes[ceiling.field]];
    return oldCapacity && newCapacity && newCapacity !== oldCapacity ? [[key, oldCapacity]] : [];
  });
  return Object.fromEntries(kept);
}

function tooHigh(key: string, received: number, expected: number): InvalidInput {
  return new InvalidInput("outOfRange.max_value", { received, expected }, { path: [key] });
}

/** An optional gauge takes its first figure as its maximum, and forgets its maximum when it is emptied. */
function maximaFollowing(entries: v.ObjectEntries, before: Values, changes: Values): Values {
  const maxima: Record<string, unknown> = {};
  for (const [key, field] of optionalGauges(entries)) {
    if (!(key in changes) || field in changes) continue;
    const [value, most] = [changes[key], Number(before[field])];
    const isFirstFigure = before[key] === null || !most;
    if (value === null) maxima[field] = 0;
    else if (isFirstFigure && Number(value) > most) maxima[field] = value;
  }
  return maxima;
}

/**
 * `changes`, with the figures that follow from them. Throws if they would leave a figure above its ceiling: the
 * reason's path is the change at fault.
 */
export function withinCeilings(entries: v.ObjectEntries, before: Values, changes: Values): Record<string, unknown> {
  const all = { ...changes, ...maximaFollowing(entries, before, changes) };
  for (const [key, { ceiling, most: limit }] of limited(entries)) {
    const after = { ...before, ...all };
    const value = after[key];
    const most = ceiling ? after[ceiling.field] : limit?.(after);
    if (typeof value !== "number" || typeof most !== "number") continue;
    if (key in changes) {
      if (value > most) throw tooHigh(key, value, most);
    } else if (ceiling && ceiling.field in changes) {
      if (ceiling.counts && value > most)
        throw new InvalidInput("holdsMore", { received: most, expected: value }, { path: [ceiling.field] });
      const wasFull = value === before[ceiling.field];
      if (!ceiling.counts && (wasFull || value > most)) all[key] = most;
    }
  }
  return all;
}

/**
 * What follows when `changes` are laid over a ready-made whole: a full figure follows its ceiling, and a ceiling
 * rises to make room. Nothing is refused, and the changes need not have been checked.
 */
export function gaugesFollowing(entries: v.ObjectEntries, before: Values, changes: Values): Values {
  const following = limited(entries).flatMap(([key, { ceiling }]) => {
    if (!ceiling) return [];
    const [value, most] = [changes[key], changes[ceiling.field]];
    if (value === undefined && typeof most === "number" && before[key] === before[ceiling.field]) return [[key, most]];
    const overflows = most === undefined && typeof value === "number" && value > Number(before[ceiling.field]);
    return overflows ? [[ceiling.field, value]] : [];
  });
  return Object.fromEntries(following);
}
