import { isPlainObject, mapValues } from "es-toolkit";
import type { Command, Encounter, RuleSet } from "./rule-set.ts";
import { optionFor, type SchemaNode, stepOf } from "./schema-node.ts";
import { own } from "./schema.ts";
import { traitsOf } from "./traits.ts";

/** A name and a picture belong to the document, so they may have no schema to carry a trait. */
const isDescriptive = (field: string, figure: SchemaNode | undefined): boolean =>
  field === "name" || field === "img" || (!!figure && traitsOf(figure).includes("descriptive"));

/** What the schema does not describe is kept whole. */
function undescribed(node: SchemaNode | undefined, value: unknown): unknown {
  if (node?.wrapped) return undescribed(node.wrapped, value);
  if (Array.isArray(value)) return value.map((entry) => undescribed(node?.item, entry));
  if (!node || !isPlainObject(value)) return value;
  if (node.type === "variant") return undescribed(optionFor(node, value), value);
  const record = stepOf(node, "record");
  if (record) return mapValues(value, (entry) => undescribed(record.value, entry));
  return mapValues(value, (field, key) => {
    const figure = own(node.entries ?? {}, String(key));
    return isDescriptive(String(key), figure) ? undefined : undescribed(figure, field);
  });
}

/** A text that differs whenever the odds of a command that the rules allow could. Names, notes and pictures are not in it. */
export function oddsKey(rules: RuleSet, { creatures, rooms, house, world }: Encounter, command: Command): string {
  return JSON.stringify([
    undescribed(rules.command, command),
    mapValues(creatures, ({ items, ...figures }) => [
      undescribed(rules.creature, figures),
      mapValues(items, (item) => undescribed(own(rules.items, item.type), item)),
    ]),
    mapValues(rooms, (room) => undescribed(rules.room, room)),
    house,
    world,
  ]);
}
