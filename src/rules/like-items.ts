import { isPlainObject } from "es-toolkit";
import { called } from "./names.ts";
import { InvalidInput } from "./reason.ts";
import { replaceReferences } from "./references.ts";
import type { RuleSet } from "./rule-set.ts";
import { LIMITS, own } from "./schema.ts";
import type { Path } from "./shared/scenario.ts";

/* Lets a scenario, which has not been checked yet, name the items that came with a creature from the compendium. */

type Fields = Record<string, unknown>;

const fieldsOf = (value: unknown): Fields => (isPlainObject(value) ? value : {});
const idsOf = (value: unknown): string[] => Object.keys(fieldsOf(value));

/** The one of these ids that is meant, if any is. An id is made of its item's name, so either may be typed. */
function idFor(typed: string, ids: string[], path: Path): string | undefined {
  const found = called(typed, ids, String);
  if (found.length < 2) return found[0];
  throw new InvalidInput("like.ambiguous", { name: typed.slice(0, LIMITS.name), names: found.join(", ") }, { path });
}

/** A count in `carries` that is for none of the scenario's items may be for one of the creature's own. */
export function withCounts(creature: Fields, shared: unknown, path: Path): Fields {
  if (!isPlainObject(creature.carries) || !isPlainObject(creature.items)) return creature;
  const items = { ...creature.items };
  const counts = Object.entries(creature.carries).map(([key, quantity]) => {
    const id = own(fieldsOf(shared), key) ? undefined : idFor(key, idsOf(items), [...path, "carries"]);
    return { key, quantity, id };
  });
  for (const { id, quantity } of counts) if (id) items[id] = { ...fieldsOf(items[id]), quantity };
  const carries = Object.fromEntries(counts.flatMap(({ key, quantity, id }) => (id ? [] : [[key, quantity]])));
  return { ...creature, items, carries };
}

/** The scenario, with the id of each item that a step calls by its name. */
export function withCarriedNames(rules: RuleSet, scenario: Fields): Fields {
  if (!Array.isArray(scenario.steps)) return scenario;
  const creatures = fieldsOf(scenario.creatures);
  const anyones = Object.values(creatures).flatMap((creature) => idsOf(fieldsOf(creature).items));
  const defined = new Set([...idsOf(scenario.items), ...anyones]);
  const steps = scenario.steps.map((step: unknown, index) => {
    if (!isPlainObject(step) || typeof step.by !== "string") return step;
    const { items, carries } = fieldsOf(own(creatures, step.by));
    const carried = [...idsOf(items), ...idsOf(carries)];
    return replaceReferences(rules.command, step, ({ id, kinds, path }) => {
      if (!kinds.includes("item") || id.startsWith("#") || carried.includes(id)) return id;
      const at = ["steps", index, ...path];
      const found = idFor(id, idsOf(items), at) ?? (defined.has(id) ? id : undefined);
      if (found || !items || kinds.length > 1) return found ?? id;
      const data = { name: id.slice(0, LIMITS.name), names: carried.join(", ") };
      throw new InvalidInput(carried.length ? "like.notCarried" : "unknownName.item", data, { path: at });
    });
  });
  return { ...scenario, steps };
}
