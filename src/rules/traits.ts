import { memoize } from "es-toolkit";
import type * as v from "valibot";

/**
 * What generic code needs to know of a creature's, item's or room's figure.
 *
 * - `public`: anyone who sees the creature knows it.
 * - `clock`: it only keeps time, so it never stands in the way of an Undo.
 * - `tie`: it binds this one creature or item to a place, a turn or another thing. A copy starts without it.
 * - `declared`: it holds actions that wait for the round's end, and belongs to the round in which it was set.
 * - `state`: it says how many of an item there are, or how this one is held, loaded or worn. No import changes a copy's.
 * - `pairing`: things that have the same value belong together, across scenes. A copy of a scene gets new values.
 */
export type Trait = "public" | "clock" | "tie" | "declared" | "state" | "pairing";

export function withTraits<T extends v.GenericSchema>(figure: T, ...traits: Trait[]): T {
  return { ...figure, traits };
}

interface Declared {
  entries: v.ObjectEntries;
}

const fieldsByTrait = memoize(({ entries }: Declared) =>
  memoize((trait: Trait) =>
    Object.keys(entries).filter((field) => (entries[field] as { traits?: Trait[] }).traits?.includes(trait)),
  ),
);

export function fieldsWith(trait: Trait, ...schemas: Declared[]): string[] {
  return schemas.flatMap((schema) => fieldsByTrait(schema)(trait));
}

/** What a figure becomes if it is `now`, and its change from `before` to `after` is taken back. */
type Refund<T> = (now: T, before: T, after: T) => T;

/** A creature's tally that several actions add to. It is journalled whole, since its parts mean nothing apart. */
export function withRefund<T extends v.GenericSchema>(figure: T, refund: Refund<v.InferOutput<T>>): T {
  return { ...figure, refund };
}

export function refundOf({ entries }: Declared, field: string): Refund<unknown> | undefined {
  return (entries[field] as { refund?: Refund<unknown> } | undefined)?.refund;
}
