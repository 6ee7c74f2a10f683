import { isPlainObject } from "es-toolkit";
import type { Figures, RuleSet } from "../../rules/rule-set.ts";

export type Plain = Record<string, unknown>;

/** An item that lies inside something else: a loaded round, a device, what is dropped on a floor. */
export interface Nested {
  type: string;
  copy: Plain & { name: string };
  path: string[];
}

/** The members of valibot's schemas that lead to others. */
interface Node {
  wrapped?: Node;
  pipe?: Node[];
  options?: unknown[];
  item?: Node;
  value?: Node;
  literal?: unknown;
  entries?: Record<string, Node>;
}

const HEADING = ["type", "name", "img"];

/** The kind of item that a group of figures is: it says so, or it has a name and only that kind's own figures. */
function kindOf(rules: RuleSet, entries: Record<string, Node>): string | undefined {
  const figures = Object.keys(entries).filter((field) => !HEADING.includes(field));
  if (!entries.name || !figures.length) return undefined;
  return Object.keys(rules.items).find((type) =>
    entries.type
      ? entries.type.literal === type
      : figures.every((field) => rules.items[type]?.entries[field] === entries[field]),
  );
}

/** Every item inside some figures, found by their schema. An item comes before those that it holds. */
export function itemsWithin(rules: RuleSet, schema: Figures | undefined, figures: object): Nested[] {
  const found: Nested[] = [];
  const walk = (node: Node | undefined, value: unknown, path: string[]): void => {
    if (!node || typeof value !== "object" || !value) return;
    const { wrapped, pipe, options, item, entries } = node;
    if (entries) {
      const copy = value as Nested["copy"];
      if (entries.type?.literal !== undefined && entries.type.literal !== copy.type) return;
      const type = path.length && typeof copy.name === "string" ? kindOf(rules, entries) : undefined;
      if (type) found.push({ type, copy, path });
      for (const [field, entry] of Object.entries(entries)) walk(entry, copy[field], [...path, field]);
    } else if (pipe) for (const step of pipe) walk(step, value, path);
    else if (wrapped) walk(wrapped, value, path);
    else if (options) for (const option of options) walk(isPlainObject(option) ? option : undefined, value, path);
    else for (const [key, inner] of Object.entries(value)) walk(item ?? node.value, inner, [...path, key]);
  };
  walk(schema as Node | undefined, figures, []);
  return found;
}
