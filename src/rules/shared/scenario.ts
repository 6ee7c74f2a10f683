import { isPlainObject, mapValues, memoize, sumBy } from "es-toolkit";
import { klona } from "klona/json";
import * as v from "valibot";
import { InvalidInput } from "../reason.ts";
import type { Command, Fight, Step } from "../rule-set.ts";
import { flag, group, integer, LIMITS, map, name, own, parse, text } from "../schema.ts";

/** The id of a scenario's one room. */
export const ROOM = "room";
export const MOST_STEPS = 10_000;

export type Path = (string | number)[];

export const fightAt = (turn: number): Fight => ({ id: "scenario", round: turn });

const fixed = <T extends v.GenericSchema>(value: T) =>
  v.optional(v.lazy((input) => (Array.isArray(input) ? v.pipe(v.array(value), v.minLength(1)) : value)));

/** A scenario's `steps`, whose dice may fix these totals and picks. Any other purpose is a misspelling. */
export function stepsWith(totals: readonly string[], picks: readonly string[] = []) {
  const dice: Record<string, v.GenericSchema<unknown, Step["dice"][string]>> = Object.fromEntries([
    ...totals.map((purpose) => [purpose, fixed(v.number())]),
    ...picks.map((purpose) => [purpose, fixed(name)]),
  ]);
  return v.optional(v.pipe(v.array(v.looseObject({ dice: group(dice) })), v.maxLength(MOST_STEPS)), []);
}

/** What a scenario says of any creature, beside the figures of its rule set. */
export const WHO = {
  name: text(),
  team: v.optional(v.pipe(v.union([name, v.number()]), v.transform(String)), ""),
  hidden: flag(),
  carries: map(integer(0)),
};

export function unknownName(what: string, id: string, path: Path): InvalidInput {
  return new InvalidInput(`unknownName.${what}`, { name: id.slice(0, LIMITS.name) }, { path });
}

const COPIES = { bytes: 16_000_000, defaults: 400 };

/**
 * An item is written once, and copied for each creature that carries it and each step that uses it. This refuses a
 * scenario whose copies would fill the memory, before any is made. The scenario has not been checked yet.
 */
export function checkCopies({ items, creatures, steps }: Record<string, unknown>): void {
  const valuesOf = (list: unknown) =>
    typeof list === "object" ? Object.values<{ carries?: unknown; with?: unknown } | null>(Object(list)) : [];
  // Flat, since what has not been checked may be nested deeper than the stack.
  const sizeOf = memoize((id: unknown): number => {
    const parts: unknown[] = [typeof id === "string" && own(Object(items), id)];
    let size = COPIES.defaults;
    for (const part of parts) {
      size += typeof part === "string" ? part.length : 8;
      if (typeof part === "object" && part) for (const inner of Object.values(part)) parts.push(inner);
    }
    return size;
  });
  const carries = valuesOf(creatures).flatMap((creature) =>
    isPlainObject(creature?.carries) ? Object.keys(creature.carries) : [],
  );
  const used = valuesOf(steps).flatMap((step) => step?.with ?? []);
  if (sumBy([...carries, ...used], sizeOf) > COPIES.bytes)
    throw new InvalidInput("tooManyCarried", { most: COPIES.bytes / 1e6 }, { path: ["creatures"] });
}

/** The items that a creature `carries`, each a copy of the scenario's. */
export function carried<I extends { name: string }>(
  items: Record<string, I>,
  creature: string,
  carries: Record<string, number>,
): Record<string, I & { quantity: number }> {
  return mapValues(carries, (quantity, id) => {
    const item = own(items, id);
    if (!item) throw unknownName("item", id, ["creatures", creature, "carries"]);
    return { ...klona(item), name: item.name || id, quantity };
  });
}

/**
 * A name that the scenario never defines is a fault in the file, not a refusal by the rules.
 * `fields` says what kind of thing each field of a command names, and `is` knows the names of each kind.
 */
export function checkNames<K extends string>(
  command: object,
  fields: Record<string, K>,
  is: Record<K, (id: string) => boolean>,
  path: Path,
): void {
  for (const [field, what] of Object.entries(fields)) {
    const named = [(command as Record<string, unknown>)[field]].flat();
    const stray = named.find((id) => typeof id === "string" && !is[what](id));
    if (typeof stray === "string") throw unknownName(what, stray, [...path, field]);
  }
}

export function readSteps<C extends Command>(
  steps: { dice: Step["dice"] }[],
  schema: v.GenericSchema<unknown, C>,
  check: (command: C, path: Path) => void,
): Step<C>[] {
  return steps.map(({ dice, ...step }, index) => {
    const command = parse(schema, step, ["steps", index]);
    check(command, ["steps", index]);
    return { command, dice };
  });
}
