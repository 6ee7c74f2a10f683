import { memoize, pickBy } from "es-toolkit";
import type * as v from "valibot";

/**
 * What generic code needs to know of a figure, since it names no rule set's fields. A figure that holds the id of a
 * creature or of anything else says so with `references.ts`.
 *
 * - `public`: anyone who sees the creature knows it.
 * - `clock`: it only keeps time, so it never stands in the way of an Undo.
 * - `countdown`: it is a number of turns that are left, and drops by itself as time passes (see `countDown`).
 * - `tie`: it binds this one creature or item to a place, a turn or another thing. A copy starts without it.
 * - `declared`: it holds actions that wait for the round's end, and belongs to the round in which it was set.
 * - `state`: it says how many of an item there are, or how this one is held, loaded or worn. No import changes a copy's.
 * - `unexported`: a scenario that is exported from a table leaves it out.
 * - `formula`: it holds dice, such as `2d6+3`.
 * - `money`: it is the money that a creature carries.
 * - `translated`: it holds words that users read, so the compendiums have it in each language.
 * - `descriptive`: it is only there to be read, as notes are. It has no bearing on what befalls anyone.
 * - `body`: it holds a creature's body parts by id. Each is named under `Label.part`.
 * - `undiscovered`: while this flag of a room is set, the players have not found the room.
 * - `things`: it holds, by id, the items that lie in a room, such as devices.
 * - `unused`: this rule set keeps it at its default. No sheet, form or spreadsheet shows it.
 */
export type Trait =
  | "public"
  | "clock"
  | "countdown"
  | "tie"
  | "declared"
  | "state"
  | "unexported"
  | "formula"
  | "money"
  | "translated"
  | "descriptive"
  | "body"
  | "undiscovered"
  | "things"
  | "unused";

export function traitsOf(figure: object): Trait[] {
  return (figure as { traits?: Trait[] }).traits ?? [];
}

export function withTraits<T extends v.GenericSchema>(figure: T, ...traits: Trait[]): T {
  return { ...figure, traits: [...traitsOf(figure), ...traits] };
}

interface Declared {
  entries: v.ObjectEntries;
}

const fieldsByTrait = memoize(({ entries }: Declared) =>
  memoize((trait: Trait) => Object.keys(pickBy(entries, (figure) => traitsOf(figure).includes(trait)))),
);

export function fieldsWith(trait: Trait, ...schemas: Declared[]): string[] {
  return schemas.flatMap((schema) => fieldsByTrait(schema)(trait));
}

/** The paths to the figures with a trait, in groups too. */
export function pathsWith(trait: Trait, { entries }: Declared): string[][] {
  return Object.entries(entries).flatMap(([field, figure]) => {
    if (traitsOf(figure).includes(trait)) return [[field]];
    const group = (figure as { wrapped?: Partial<Declared> }).wrapped?.entries;
    return group ? pathsWith(trait, { entries: group }).map((path) => [field, ...path]) : [];
  });
}

/** An item whose figure has this value is a spell: it is never used up, and is not loot. */
export function withSpellValue<T extends v.GenericSchema>(figure: T, spellValue: v.InferOutput<T> & string): T {
  return { ...figure, spellValue };
}

/** The fields, each with its value, that make an item of this kind a spell. */
export function spellMarks({ entries }: Declared): [field: string, value: string][] {
  return Object.entries(entries).flatMap(([field, figure]) => {
    const { spellValue } = figure as { spellValue?: string };
    return spellValue ? [[field, spellValue]] : [];
  });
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
