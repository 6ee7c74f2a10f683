import { difference, memoize, sortBy } from "es-toolkit";
import { get, set, unset } from "es-toolkit/compat";
import { klona } from "klona/json";
import { figuresOf } from "../../models/figures.ts";
import { translator } from "../../models/system.ts";
import { describeEntries, type Shape } from "../../rules/describe.ts";
import type { Figures, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { fieldsWith } from "../../rules/traits.ts";
import { fieldWord } from "../../text/field-labels.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Localizer } from "../../text/localizer.ts";
import { type FieldOf, uiOf } from "../rule-set-ui.ts";
import type { FormField } from "./form.ts";

export const shapesOf = memoize((figures: Figures): Record<string, Shape> => describeEntries(figures.entries));

/** A figure's name. One that has none shows as its missing key. */
export function labelFor(localizer: Localizer, kind: string, key: string): string {
  return fieldWord(localizer, "Field", kind, key) ?? localizer.say(`Field.${key}`);
}

/** The creature's figures that its sheet gives no place of their own, less the referee's bookkeeping. */
export function unplacedFigures(rules: RuleSet): string[] {
  const bookkeeping = (["clock", "tie"] as const).flatMap((trait) => fieldsWith(trait, rules.creature));
  return difference(Object.keys(rules.creature.entries), [...uiOf(rules).placedFigures, ...bookkeeping]);
}

/** The input for one declared figure. `name` is its path, and a choice's options are `Label.<key>.<value>`. */
export function figureField(
  rules: RuleSet,
  kind: string,
  name: string,
  shape: Shape,
  value: unknown,
): FormField | undefined {
  if (shape.unused) return undefined;
  const localizer = localizerFor(rules, translator());
  const key = name.split(".").at(-1) ?? "";
  const common = { name, value, label: labelFor(localizer, kind, key), hint: fieldWord(localizer, "Hint", kind, key) };
  const options = (values: readonly string[]) =>
    values.map((each) => ({ value: each, label: localizer.label(uiOf(rules).labelledAs?.[key] ?? key, each) }));
  const within = (entries: Record<string, Shape>, path: string, group: unknown): FormField[] =>
    Object.entries(entries).flatMap(
      ([inner, each]) => figureField(rules, key, `${path}.${inner}`, each, get(group, [inner])) ?? [],
    );

  switch (shape.kind) {
    case "number":
      return { ...common, kind: "number", min: shape.min, max: shape.max, step: shape.integer ? 1 : "any" };
    case "formula":
      return { ...common, kind: "text" };
    case "flag":
      // A tick box could not leave it unsaid.
      if (!shape.nullable) return { ...common, kind: "flag" };
      return {
        ...common,
        kind: "select",
        json: true,
        value: String(value),
        options: options(["null", "true", "false"]),
      };
    case "text":
    case "prose":
      return { ...common, kind: shape.kind };
    case "choice":
      return { ...common, kind: "select", options: options(shape.options) };
    case "group":
      return value ? { ...common, kind: "group", fields: within(shape.entries, name, value) } : undefined;
    case "list": {
      const { entry } = shape;
      const entries = value as unknown[];
      if (entry.kind === "choice") {
        return {
          ...common,
          kind: "checks",
          options: options(entry.options).map((each) => ({ ...each, checked: entries.includes(each.value) })),
        };
      }
      if (entry.kind !== "group") return { ...common, kind: "list", value: entries.join(", ") };
      const rows = entries.map((row, index): FormField => {
        const path = `${name}.${index}`;
        return {
          kind: "group",
          name: path,
          label: translator().number(index + 1),
          row: {
            name: localizer.say("Sheet.row", { list: common.label, row: index + 1 }),
            likeness: Object.values(row as object)
              .filter((each) => typeof each === "string")
              .join(),
          },
          fields: within(entry.entries, path, row),
        };
      });
      return { ...common, kind: "group", addable: true, fields: rows };
    }
    default:
      return undefined;
  }
}

/** An input's name as a path among a document's figures. */
export const figureAt = (name = ""): string => name.replace(/^system\./, "");

/** The inputs for some of a document's figures, marked where they are estimates. `T` says which figures it has. */
export function figureFields<T = never>(
  document: Actor.Implementation | Item.Implementation,
  keys: readonly NoInfer<FieldOf<T>>[],
): FormField[] {
  const subtype = subtypeOf(document);
  if (!subtype) return [];
  const figures = figuresOf(document);
  const estimates = (figures.estimates as string[] | undefined) ?? [];
  const fields = keys.flatMap((key) => {
    const shape = shapesOf(subtype.figures)[key];
    const field = shape && figureField(subtype.rules, subtype.kind, `system.${key}`, shape, figures[key]);
    return field ? [{ ...field, estimate: estimates.includes(key) }] : [];
  });
  // Boxes, then ticks, then what takes a whole row: mixed together they leave holes in the grid.
  return sortBy(fields, [({ kind }) => ["flag", "checks", "list", "group", "prose"].indexOf(kind)]);
}

/** A copy of `figures` with one changed. `undefined` removes an entry or a row, and the step `+` adds a row. */
export function withFigure<T extends object>(figures: T, steps: string[], value: unknown): T {
  const next = klona(figures);
  const holder: unknown = steps.length > 1 ? get(next, steps.slice(0, -1)) : next;
  if (Array.isArray(holder) && steps.at(-1) === "+") holder.push(value);
  else if (Array.isArray(holder) && value === undefined) holder.splice(Number(steps.at(-1)), 1);
  else if (value === undefined) unset(next, steps);
  else set(next, steps, value);
  return next;
}
