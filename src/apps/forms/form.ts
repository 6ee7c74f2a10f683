import { Refusal } from "../../rules/reason.ts";
import type { Encounter } from "../../rules/rule-set.ts";
import type { Localizer } from "../../text/localizer.ts";
import type { Marker } from "../rule-set-ui.ts";
import { nameOf } from "./names.ts";

export type Values = Record<string, unknown>;

export interface Option {
  value: string;
  label: string;
  group?: string | undefined;
}

/** What the partial `mw.field` draws. */
export interface FormField {
  kind: "number" | "text" | "prose" | "flag" | "select" | "checks" | "list" | "group";
  name: string;
  label: string;
  value?: unknown;
  hint?: string | undefined;
  min?: number | undefined;
  max?: number | undefined;
  step?: number | "any";
  placeholder?: string | undefined;
  options?: (Option & { checked?: boolean })[];
  /** A select whose options' values are JSON. */
  json?: boolean;
  /** Of a group. */
  fields?: FormField[];
  /** A group that is a list can gain rows, and each row can be removed. */
  addable?: boolean;
  /** Of such a row: its name, and a `likeness` by which a redraw knows it after earlier rows are removed. */
  row?: { name: string; likeness: string };
  /** A number that cannot be left empty. */
  required?: boolean;
  estimate?: boolean;
}

export interface Note {
  level: "info" | "chance" | "warning";
  text: string;
  detail?: string;
}

/** How a form is aimed on the map while its dialog is open. */
export interface OnMap {
  /** What is drawn for this user alone, such as a blast's radius. */
  markers: Marker[];
  /** What a click enters. The point is in the rule set's unit, and `level` is the Level in view. */
  clicked(point: [x: number, y: number], level: string | undefined): Values;
  /** What targeting a creature's token enters. */
  targeted?(creature: string): Values;
}

/** What an input holds, by the kind of its field. An empty number is null, and one that cannot be read is NaN. */
export function valueOf(input: HTMLInputElement): unknown {
  const { kind } = input.dataset;
  if (kind === "flag") return input.checked;
  if (kind === "json") return JSON.parse(input.value);
  if (kind === "number") return input.value === "" && !input.validity.badInput ? null : input.valueAsNumber;
  if (kind === "list")
    return input.value
      .split(",")
      .map((entry) => entry.trim())
      .filter(Boolean);
  if (kind !== "checks") return input.value;
  const boxes = input.closest("fieldset")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
  return [...boxes].map(({ value }) => value);
}

export function valuesIn(element: HTMLElement): Values {
  const inputs = element.querySelectorAll<HTMLInputElement>("[data-kind]");
  return Object.fromEntries([...inputs].map((input) => [nameOf(input), valueOf(input)]));
}

/** A form that is built by asking it for values. Each field's label is `Ask.<name>`, and its hint `AskHint.<name>`. */
export class Form {
  readonly fields: FormField[] = [];
  readonly notes: Note[] = [];
  onMap: OnMap | undefined;
  /** For a hypothetical action: the encounter to count its odds in, in place of the real one. */
  supposed: Encounter | undefined;
  /** Why the answers make no command, if `refuseWhenDone` was called. */
  refusal: Refusal | undefined;
  readonly #localizer: Localizer;
  readonly #preset: Values;
  readonly #values: Values;

  constructor(localizer: Localizer, preset: Values, entered: Values = {}) {
    this.#localizer = localizer;
    this.#preset = preset;
    this.#values = { ...preset, ...entered };
  }

  /** A value that the action was started with, for which no field need be shown. */
  given<T = string>(name: string): NoInfer<T> | undefined {
    return this.#preset[name] as T | undefined;
  }

  /** Whether the user has filled in a field, even with something that is no longer offered. */
  isAnswered(name: string): boolean {
    return this.#values[name] !== undefined;
  }

  /** An id that the action must have been started with. Without it, the action is refused. */
  needed(name: string): string {
    const value = this.given(name);
    if (value === undefined) this.refuseWhenDone(new Refusal("missingField"));
    return value ?? "";
  }

  /** Refuses the action, but lets the remaining fields be asked for, so that the dialog stays whole. */
  refuseWhenDone(refusal: Refusal): void {
    this.refusal ??= refusal;
  }

  /** The chosen option's value: the one entered if it is still offered, else `initial`, else the first. */
  select(name: string, options: Option[], initial?: string): string {
    const offered = (value: unknown): string | undefined =>
      options.find((option) => option.value === String(value))?.value;
    return this.#add(
      { kind: "select", name, options },
      offered(this.#values[name]) ?? offered(initial) ?? options[0]?.value ?? "",
    );
  }

  /** One of some fixed values, each shown as `Label.<labels>.<value>`. */
  oneOf<V extends string>(name: string, values: readonly V[], initial?: NoInfer<V>, labels = name): V {
    const options = values.map((value) => ({ value, label: this.#localizer.label(labels, value) }));
    return this.select(name, options, initial) as V;
  }

  /** Like `select`, with a first option that stands for none of them. */
  selectOrNone(name: string, none: string, options: Option[], initial?: string): string | undefined {
    return this.select(name, [{ value: "", label: none }, ...options], initial) || undefined;
  }

  /** Like `select`, but with no field where the value was given or there is no choice. */
  choose(name: string, options: Option[], initial?: string): string | undefined {
    const given = this.given<string | number>(name);
    if (given !== undefined) return String(given);
    return options.length > 1 ? this.select(name, options, initial) : options[0]?.value;
  }

  /** If the user empties the box, the dialog cannot be sent. `initial` is then returned, so that the form can go on. */
  number(name: string, initial: number, range: Pick<FormField, "min" | "max" | "step"> = {}): number {
    const emptied = this.#values[name] === null || Number.isNaN(this.#values[name]);
    const shown = emptied ? undefined : (this.#number(name) ?? initial);
    return this.#add({ kind: "number", name, required: true, ...range }, shown) ?? initial;
  }

  /** A number from 1 to `most`, which its label shows. One that was entered under a higher limit comes down to it. */
  count(name: string, initial: number, most: number): number {
    const entered = this.#number(name);
    if (entered !== undefined && entered > most) this.#values[name] = most;
    const value = this.number(name, Math.min(initial, most), { min: 1, max: most });
    const field = this.fields.at(-1);
    if (field) field.label = this.#localizer.say("Dialog.atMost", { label: field.label, most });
    return value;
  }

  optionalNumber(
    name: string,
    range: Pick<FormField, "min" | "max" | "step" | "placeholder"> = {},
  ): number | undefined {
    return this.#add({ kind: "number", name, ...range }, this.#number(name));
  }

  flag(name: string, initial = false): boolean {
    return this.#add({ kind: "flag", name }, !!(this.#values[name] ?? initial));
  }

  text(name: string, initial = "", kind: "text" | "prose" = "text"): string {
    const value = this.#values[name];
    return this.#add({ kind, name }, typeof value === "string" ? value : initial);
  }

  checks(name: string, options: Option[], initial: string[] = []): string[] {
    const entered = this.#values[name];
    const marked = options.map((option) => ({
      ...option,
      checked: (Array.isArray(entered) ? entered : initial).includes(option.value),
    }));
    return this.#add(
      { kind: "checks", name, options: marked },
      marked.filter(({ checked }) => checked).map(({ value }) => value),
    );
  }

  /** Gives the last field a label that `lang/` cannot have, such as an item's name. */
  relabel(label: string): void {
    const field = this.fields.at(-1);
    if (field) field.label = label;
  }

  note(text: string, level: Note["level"] = "info"): void {
    this.notes.push({ level, text });
  }

  #number(name: string): number | undefined {
    const value = this.#values[name];
    return Number.isFinite(value) ? (value as number) : undefined;
  }

  #add<T>(field: Omit<FormField, "label">, value: T): T {
    const hint = this.#localizer.has(`AskHint.${field.name}`)
      ? this.#localizer.say(`AskHint.${field.name}`)
      : undefined;
    this.fields.push({ ...field, value, label: this.#localizer.say(`Ask.${field.name}`), hint });
    return value;
  }
}
