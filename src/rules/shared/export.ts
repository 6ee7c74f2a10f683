import { isEqual, omit, pickBy } from "es-toolkit";
import type * as v from "valibot";
import type { Item } from "../rule-set.ts";
import { parse } from "../schema.ts";

export function unlikeDefaults<T extends object>(value: T, defaults: object): Partial<T> {
  return pickBy(value, (field, key) => !isEqual(field, (defaults as Record<PropertyKey, unknown>)[key]));
}

/** Gives each name an id of its own. */
export function idMaker(): (called: string) => string {
  const taken = new Set(Object.getOwnPropertyNames(Object.prototype)).add("prototype");
  return (called) => {
    const words = called.toLowerCase().match(/[\p{L}\p{N}]+/gu);
    const stem = words?.join("-").slice(0, 60) ?? "unnamed";
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  };
}

/** An item as a scenario writes it: its type, and the figures that matter to the rules and are not the defaults. */
export function briefItem(schema: v.GenericSchema<unknown, object>, item: Item): object {
  const figures = omit({ ...item } as Record<string, unknown>, [
    "img",
    "quantity",
    "description",
    "source",
    "estimates",
  ]);
  return { type: item.type, ...unlikeDefaults(figures, parse(schema, { type: item.type })) };
}

/** A scenario's `items`, filled as `carries` is asked what each creature holds. Like items share an entry. */
export function itemList(schema: v.GenericSchema<unknown, object>, newId: (called: string) => string) {
  const items: Record<string, object> = {};
  const carries = (held: Record<string, Item & { quantity: number }>): Record<string, number> => {
    const counts: Record<string, number> = {};
    for (const item of Object.values(held)) {
      const brief = briefItem(schema, item);
      const id = Object.keys(items).find((each) => isEqual(items[each], brief)) ?? newId(item.name);
      items[id] = brief;
      counts[id] = (counts[id] ?? 0) + item.quantity;
    }
    return counts;
  };
  return { items, carries };
}
