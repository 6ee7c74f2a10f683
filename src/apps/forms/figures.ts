import { sortBy } from "es-toolkit";
import { get, set, unset } from "es-toolkit/compat";
import { klona } from "klona/json";
import { figuresOf } from "../../models/figures.ts";
import { notify, words } from "../../models/system.ts";
import { deletion } from "../../models/versions.ts";
import { describeEntries, type Shape } from "../../rules/describe.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Figures } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { voiceFor } from "../../text/tellers.ts";
import type { Voice } from "../../text/voice.ts";
import type { Field } from "./form.ts";

/** Lists whose entries are the values of another field. */
const LABELS_OF: Record<string, string> = { resists: "damageType", proof: "damageType", zones: "zone", armor: "zone" };

const shapes = new WeakMap<Figures, Record<string, Shape>>();

export function shapesOf(figures: Figures): Record<string, Shape> {
  if (!shapes.has(figures)) shapes.set(figures, describeEntries(figures.entries));
  return shapes.get(figures) as Record<string, Shape>;
}

/** `Field.<kind>-<key>` where one kind of thing needs a word of its own, else `Field.<key>`. Likewise `Hint`. */
function wordFor(voice: Voice, section: string, kind: string, key: string): string | undefined {
  const found = [`${section}.${kind}-${key}`, `${section}.${key}`].find((each) => voice.has(each));
  return found && voice.say(found);
}

export function labelFor(voice: Voice, kind: string, key: string): string {
  return wordFor(voice, "Field", kind, key) ?? voice.say(`Field.${key}`);
}

/** The input for one declared figure. `name` is its path, and a choice's options are `Label.<key>.<value>`. */
export function figureField(voice: Voice, kind: string, name: string, shape: Shape, value: unknown): Field | undefined {
  const key = name.split(".").at(-1) ?? "";
  const common = { name, value, label: labelFor(voice, kind, key), hint: wordFor(voice, "Hint", kind, key) };
  const options = (values: readonly string[]) =>
    values.map((each) => ({ value: each, label: voice.label(LABELS_OF[key] ?? key, each) }));
  const within = (entries: Record<string, Shape>, path: string, group: unknown): Field[] =>
    Object.entries(entries).flatMap(
      ([inner, each]) => figureField(voice, key, `${path}.${inner}`, each, get(group, [inner])) ?? [],
    );

  switch (shape.kind) {
    case "number":
      return { ...common, kind: "number", min: shape.min, max: shape.max, step: shape.integer ? 1 : "any" };
    case "formula":
      return { ...common, kind: "text" };
    case "flag":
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
      const rows = entries.map((row, index): Field => {
        const path = `${name}.${index}`;
        return {
          kind: "group",
          name: path,
          label: words().number(index + 1),
          removable: true,
          fields: within(entry.entries, path, row),
        };
      });
      return { ...common, kind: "group", addable: true, fields: rows };
    }
    default:
      return undefined;
  }
}

/** The inputs for some of a document's figures, marked where they are estimates. */
export function figureFields(document: Actor.Implementation | Item.Implementation, keys: string[]): Field[] {
  const subtype = subtypeOf(document);
  if (!subtype) return [];
  const voice = voiceFor(subtype.rules, words());
  const figures = figuresOf(document);
  const estimates = (figures.estimates as string[] | undefined) ?? [];
  const fields = keys.flatMap((key) => {
    const shape = shapesOf(subtype.figures)[key];
    const field = shape && figureField(voice, subtype.kind, `system.${key}`, shape, figures[key]);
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

/**
 * Saves one figure, and nothing else, so that a stale sheet never writes over the referee.
 * A bad value is named, and the stored one stays. Returns whether it was saved.
 */
export async function saveFigure(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  value: unknown,
): Promise<boolean> {
  const subtype = subtypeOf(document);
  const steps = path.split(".").slice(1);
  const [key = ""] = steps;
  const schema = subtype?.figures.entries[key];
  if (!subtype || !schema) return false;
  const figures = figuresOf(document);
  const checked = attempt(() => ({ [key]: parse(schema, withFigure(figures, steps, value)[key]) }));
  if (checked instanceof Refusal) {
    const voice = voiceFor(subtype.rules, words());
    const reason = value === null ? { code: "emptyField" } : { ...checked.reason, path: [] };
    notify("warn", voice.say("Place.at", { place: labelFor(voice, subtype.kind, key), cause: voice.reason(reason) }));
    return false;
  }
  const base = "token" in document ? document.token?.baseActor : undefined;
  if (value === undefined && base && !Array.isArray(figures[key]) && get(figuresOf(base), steps) !== undefined) {
    notify("warn", words()("MW.Refusal.inherited", { name: base.name }));
    return false;
  }
  // Foundry replaces a list whole, so a path stops at the first one.
  const list = steps.findIndex((_, index) => Array.isArray(get(checked, steps.slice(0, index + 1))));
  const written = list < 0 ? steps : steps.slice(0, list + 1);
  const target = `system.${written.join(".")}`;
  const saved: unknown = get(checked, written);
  const update = Object.fromEntries([saved === undefined ? deletion(target) : [target, saved]]);
  const estimates = figures.estimates as string[] | undefined;
  if (key !== "estimates" && estimates?.includes(key) && steps[2] !== "damage" && steps[2] !== "fractured") {
    update["system.estimates"] = estimates.filter((each) => each !== key);
  }
  await (document as Actor.Implementation).update(update);
  return true;
}
