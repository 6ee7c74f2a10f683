import { isPlainObject, mapValues } from "es-toolkit";
import { ruleSet } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { fieldsWith } from "../rules/traits.ts";
import { objectIn } from "./stored-text.ts";

/** The format that this release writes. */
export const FORMAT = 2;

type Data = Record<string, unknown>;
type Upgrading = Pick<RuleSet, "upgrade" | "items" | "creature">;

const partsOf = (value: unknown): unknown[] =>
  Array.isArray(value) || isPlainObject(value) ? Object.values(value) : [];

/** An item inside something else says what kind it is: a loaded round, a device, a dropped item, a command's. */
function upgradeItemsIn(rules: Upgrading, holder: unknown): void {
  for (const part of partsOf(holder)) {
    const isItem = isPlainObject(part) && "name" in part && Object.hasOwn(rules.items, String(part.type));
    if (isItem) upgradeWith(rules, part, String(part.type));
    else upgradeItemsIn(rules, part);
  }
}

/** Declared commands are stored as JSON. One that cannot be read is left for its round's end to pass over. */
function upgradeDeclared(rules: Upgrading, declared: unknown): unknown {
  if (Array.isArray(declared)) return declared.map((each) => upgradeDeclared(rules, each));
  if (isPlainObject(declared)) return mapValues(declared, (each) => upgradeDeclared(rules, each));
  const command = typeof declared === "string" && objectIn(declared);
  return command ? JSON.stringify(upgradeWith(rules, command, "command")) : declared;
}

export function upgradeWith<T>(rules: Upgrading, data: T, kind: string): T {
  if (!rules.upgrade || !isPlainObject(data)) return data;
  rules.upgrade(data, kind);
  upgradeItemsIn(rules, data);
  for (const field of kind === "creature" ? fieldsWith("declared", rules.creature) : [])
    if (field in data) (data as Data)[field] = upgradeDeclared(rules, data[field]);
  return data;
}

/**
 * Brings stored data of any earlier format up to date as it is read, in place, with all that lies inside it.
 * Each rule set's `upgrade` says what has changed, and which kinds of data there are.
 */
export function migrate<T>(data: T, of: { rules: string; kind: string }): T {
  return upgradeWith(ruleSet(of.rules), data, of.kind);
}
