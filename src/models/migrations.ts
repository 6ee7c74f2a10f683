import { isPlainObject, mapValues, memoize } from "es-toolkit";
import { type NestedItem, visitItems } from "../rules/nested-items.ts";
import { ruleSet } from "../rules/registry.ts";
import type { Figures, RuleSet } from "../rules/rule-set.ts";
import type { SchemaNode } from "../rules/schema-node.ts";
import { own, parse } from "../rules/schema.ts";
import { ITEM_BASICS } from "../rules/shared/items.ts";
import { fieldsWith } from "../rules/traits.ts";
import { objectIn } from "./stored-text.ts";

/** The format that this release writes. */
export const FORMAT = 2;

type Data = Record<string, unknown>;

/** A combatant has no schema, and of an event only the command that it offers has one. */
function schemaOf(rules: RuleSet, kind: string): SchemaNode | undefined {
  const { creature, room, house, command, items } = rules;
  const event = { type: "object", entries: { command } };
  return own<SchemaNode>({ ...items, creature, room, house, command, event }, kind);
}

/** Declared commands are stored as JSON. One that cannot be read is left for its round's end to pass over. */
function upgradeDeclared(rules: RuleSet, declared: unknown): unknown {
  if (Array.isArray(declared)) return declared.map((each) => upgradeDeclared(rules, each));
  if (isPlainObject(declared)) return mapValues(declared, (each) => upgradeDeclared(rules, each));
  const command = typeof declared === "string" && objectIn(declared);
  return command ? JSON.stringify(upgradeWith(rules, command, "command")) : declared;
}

const defaultsOf = memoize((figures: Figures): Data => parse(figures, {}));

/**
 * Foundry gives a document the figures that a release adds, but not an item inside it, such as a loaded round. An
 * update may hold only part of such an item, and is left as it is.
 */
function addNewFigures(rules: RuleSet, { item, type }: NestedItem): void {
  if (!Object.keys(ITEM_BASICS).every((field) => field in item)) return;
  for (const [field, initial] of Object.entries(defaultsOf(rules.items[type] as Figures)))
    if (!(field in item)) item[field] = structuredClone(initial);
}

export function upgradeWith<T>(rules: RuleSet, data: T, kind: string): T {
  if (!isPlainObject(data)) return data;
  rules.upgrade?.(data, kind);
  visitItems(rules, schemaOf(rules, kind), data, (nested) => {
    rules.upgrade?.(nested.item, nested.type);
    if (own(rules.items, kind)) addNewFigures(rules, nested);
  });
  if (!rules.upgrade) return data;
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
