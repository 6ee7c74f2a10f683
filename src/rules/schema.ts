import { isEqual, mapValues } from "es-toolkit";
import * as v from "valibot";
import { FORMULA_LIMITS, readFormula } from "./formula.ts";
import { InvalidInput, type Reason, Refusal, type RefusalCode } from "./reason.ts";
import { withTraits } from "./traits.ts";

/*
 * The vocabulary in which a rule set declares its data, once. Scenarios are checked against it, and the data
 * models, the forms and the spreadsheet columns are derived from it (see `describe.ts`).
 */

export const LIMITS = { figure: 1_000_000, name: 200, prose: 100_000, entries: 2000 } as const;

/** A check whose failure is told as this refusal. */
export const check = <T>(test: (value: T) => boolean, code: RefusalCode) => v.check(test, code);

export const integer = (least: number, most: number = LIMITS.figure) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const whole = (initial: number, least = 0, most: number = LIMITS.figure) =>
  v.optional(integer(least, most), initial);

export const decimal = (initial: number, least = 0, most: number = LIMITS.figure) =>
  v.optional(
    v.pipe(
      v.number(),
      v.minValue(least),
      v.maxValue(most),
      check((value) => Math.abs(value * 100 - Math.round(value * 100)) < 1e-6, "decimals"),
    ),
    initial,
  );

export const flag = (initial = false) => v.optional(v.boolean(), initial);

export const name = v.pipe(v.string(), v.maxLength(LIMITS.name));

export const text = (initial = "") => v.optional(name, initial);

export const prose = () => v.optional(v.pipe(v.string(), v.maxLength(LIMITS.prose)), "");

export const choice = <const T extends readonly string[]>(options: T, initial: T[number]) =>
  v.optional(v.picklist(options), initial);

const dice = v.pipe(
  v.union([name, v.number()]),
  v.transform(String),
  check((value) => readFormula(value) !== undefined, "formula"),
);

export const formula = (initial = "") => withTraits(v.optional(dice, initial), "formula");

/** Foundry stores a list whole, so the rules replace it whole. */
export const list = <T extends v.GenericSchema>(entry: T, initial: v.InferInput<T>[] = []) => {
  type List = v.GenericSchema<readonly v.InferInput<T>[], readonly v.InferOutput<T>[]>;
  return v.optional(v.pipe(v.array(entry), v.maxLength(LIMITS.entries)) as List, () => structuredClone(initial));
};

export const maybe = <T extends v.GenericSchema>(value: T) => v.optional(v.nullable(value), null);

/** Named figures that belong together, each with its default. */
export const group = <T extends v.ObjectEntries>(entries: T) =>
  v.optional(v.strictObject(entries), () => ({}) as v.InferInput<v.StrictObjectSchema<T, undefined>>);

/** The figures of another edition, for one that shares its code. Each is held at its default, where it changes nothing. */
export const unused = <T extends v.ObjectEntries>(entries: T): T =>
  mapValues(entries as v.ObjectEntries, (figure): v.GenericSchema => {
    const initial: unknown = v.parse(figure, undefined);
    const isInitial = check((value) => isEqual(value, initial), "unknownField");
    return withTraits(v.pipe(figure as v.GenericSchema, isInitial), "unused");
  }) as T;

const RESERVED = ["__proto__", "constructor", "prototype"];

/** Entries by id. The names that JavaScript reserves are refused, since a record would drop them unseen. */
export const keyed = <T extends v.GenericSchema>(
  entry: T,
): v.GenericSchema<unknown, Record<string, v.InferOutput<T>>> =>
  v.pipe(
    v.unknown(),
    check((value) => !Array.isArray(value), "notList"),
    check((value) => !RESERVED.some((key) => Object.hasOwn(Object(value), key)), "reservedName"),
    check((value) => typeof value !== "object" || Object.keys(value ?? {}).length <= LIMITS.entries, "tooMany"),
    v.record(name, entry),
  );

export const map = <T extends v.GenericSchema>(entry: T, initial: Record<string, v.InferInput<T>> = {}) =>
  v.optional(keyed(entry), () => structuredClone(initial));

/** An entry that the record has itself, so that an id such as `toString` finds nothing. */
export function own<T>(record: Readonly<Record<string, T>>, id: string | undefined): T | undefined {
  return id !== undefined && Object.hasOwn(record, id) ? record[id] : undefined;
}

export function reasonFor(issue: v.BaseIssue<unknown>): Reason {
  // A check that has blanks of its own to fill hands over a refusal as the issue's input.
  if (issue.input instanceof Refusal) return issue.input.reason;
  const data = { expected: (issue.expected ?? "").replace(/^[<>]=/, ""), received: issue.received.slice(0, 80) };
  if (issue.type === "check")
    return { code: issue.message as RefusalCode, data: { ...data, ...FORMULA_LIMITS, entries: LIMITS.entries } };
  if (issue.expected === "never") return { code: "unknownField" };
  if (issue.input === undefined) return { code: "missingField" };
  if (issue.type === "picklist" || issue.type === "variant") {
    return { code: "oneOf", data: { ...data, expected: data.expected.replaceAll(/[()"]/g, "").replaceAll(" |", ",") } };
  }
  // `lang/` has a string for each of valibot's types that this vocabulary uses.
  const group = issue.kind === "schema" ? "wrongType" : "outOfRange";
  return { code: `${group}.${issue.type.replace(/.*object|record/, "object")}` as RefusalCode, data };
}

/** A copy of `value` without the lists and objects that lie off a path. */
function onlyAlong([step, ...rest]: readonly v.IssuePathItem[], value: unknown): unknown {
  if (typeof value !== "object") return value;
  if (!step || !value) return null;
  const inner = (each: unknown, key: unknown): unknown => onlyAlong(key === step.key ? rest : [], each);
  return Array.isArray(value) ? value.slice(0, Number(step.key) + 1).map(inner) : mapValues(value, inner);
}

/** Checks input, fills in its defaults, and names the place and cause of its first fault. */
export function parse<T extends v.GenericSchema>(schema: T, input: unknown, at: Reason["path"] = []): v.InferOutput<T> {
  // Every fault found costs memory, and a file can hold hundreds of thousands.
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [first] = result.issues;
  // A misspelt field also leaves the right one missing; the misspelling is the cause.
  const others = first.input === undefined ? v.safeParse(schema, onlyAlong(first.path ?? [], input)).issues : [];
  const issue = others?.find(({ expected }) => expected === "never") ?? first;
  const { code, data } = reasonFor(issue);
  throw new InvalidInput(code, data, { path: [...at, ...(issue.path ?? []).map(({ key }) => key as string | number)] });
}
