import { isEqual, memoize } from "es-toolkit";
import * as v from "valibot";
import { describeEntries, type Shape } from "../../rules/describe.ts";
import type { Figures, Item, RuleSet } from "../../rules/rule-set.ts";
import { name, prose } from "../../rules/schema.ts";
import { subtypeName } from "../../rules/subtypes.ts";

/** An item of the world: its id, its kind as `type`, its name, its picture and its figures. */
export interface KnownItem extends Item {
  id: string;
  [figure: string]: unknown;
}

export interface Column {
  /** Its heading, such as `pain.C1`. */
  field: string;
  path: string[];
  shape: Shape;
}

export interface FieldChange {
  /** As its column is headed, such as `pain.C1`. */
  field: string;
  before: unknown;
  after: unknown;
}

/** A kind of item, as a spreadsheet holds it. */
export interface Kind {
  type: string;
  /** What a `type` cell may say, as keys. */
  names: string[];
  /** All of an item but its `id` and `type`. */
  schema: Figures;
  /** By key. */
  columns: Map<string, Column>;
}

/** A name less its case, spacing and punctuation: `Never Dud` and `neverDud` have one key. */
export function keyOf(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "");
}

function columnsOf(entries: Record<string, Shape>, parents: string[] = []): Column[] {
  return Object.entries(entries).flatMap(([key, shape]) => {
    if (shape.unused) return [];
    const path = [...parents, key];
    if (shape.kind === "group" && !shape.nullable) return columnsOf(shape.entries, path);
    return [{ field: path.join("."), path, shape }];
  });
}

export const kindsOf = memoize((rules: RuleSet): Kind[] =>
  Object.entries(rules.items).map(([type, figures]) => {
    const schema = v.strictObject({ name: v.pipe(name, v.minLength(1)), img: prose(), ...figures.entries });
    const columns = columnsOf(describeEntries(schema.entries));
    return {
      type,
      names: [type, subtypeName(rules, type)].map(keyOf),
      schema,
      columns: new Map(columns.map((column) => [keyOf(column.field), column])),
    };
  }),
);

export function kindOf(rules: RuleSet, type: string): Kind {
  return kindsOf(rules).find((kind) => kind.type === type) as Kind;
}

export function figureOf(item: object, { path }: Column): unknown {
  return path.reduce<unknown>((holder, key) => (holder as Record<string, unknown> | undefined)?.[key], item);
}

export function setFigure(item: Record<string, unknown>, { path }: Column, value: unknown): void {
  const holder = path.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}) as typeof item, item);
  holder[path.at(-1) as string] = value;
}

export function changedColumns(kind: Kind, was: object, is: object): Column[] {
  return [...kind.columns.values()].filter((column) => !isEqual(figureOf(was, column), figureOf(is, column)));
}
