import * as v from "valibot";
import { InvalidInput } from "../../rules/reason.ts";
import { LIMITS, own, parse } from "../../rules/schema.ts";
import { tidy } from "../csv/cells.ts";
import { countOf, isGarbled } from "../decode.ts";

/* The parts of GCS's files that are read. Where two names stand side by side, the second is that of an older format. */

export const GCS_LIMITS = { megabytes: 8, values: 400_000, oldest: 2, newest: 5 };

const words = v.nullish(v.string(), "");
const figure = v.nullish(v.number());
const switched = v.nullish(v.boolean());
const amount = v.nullish(v.union([v.string(), v.number()]));
const listOf = <T extends v.GenericSchema>(entry: T) => v.nullish(v.array(entry), []);
const partOf = <T extends v.ObjectEntries>(entries: T) => v.nullish(v.object(entries), () => ({}) as never);
const rows = listOf(v.unknown());

const Weapon = v.object({
  id: words,
  type: words,
  usage: words,
  range: words,
  shots: words,
  hide: switched,
  defaults: listOf(v.object({ name: v.nullish(v.union([v.string(), v.object({ qualifier: words })]), "") })),
  damage: partOf({ type: words }),
  calc: partOf({ damage: words, range: words, level: figure }),
});

/** A trait, a skill, a spell, a note or a piece of equipment. */
const Row = v.object({
  name: words,
  description: words,
  specialization: words,
  reference: words,
  local_notes: words,
  notes: words,
  markdown: words,
  text: words,
  quantity: v.nullish(v.number(), 1),
  levels: amount,
  weight: amount,
  value: amount,
  disabled: switched,
  features: listOf(v.object({ attribute: words, amount, per_level: switched })),
  weapons: listOf(Weapon),
  children: rows,
  calc: partOf({ level: figure, value: amount, weight: amount, extended_weight: amount, resolved_notes: words }),
});

const Body = v.nullish(
  v.object({
    name: words,
    locations: listOf(
      v.object({ id: words, slots: figure, calc: v.object({ dr: v.nullish(v.record(v.string(), v.number()), {}) }) }),
    ),
  }),
);

const Sheet = v.object({
  id: words,
  profile: partOf({ name: words, portrait: words, SM: figure }),
  settings: partOf({ body_type: Body, hit_locations: Body }),
  attributes: v.array(v.object({ attr_id: words, calc: partOf({ value: figure, current: figure }) })),
  calc: v.object({ dodge: v.pipe(v.array(v.number()), v.minLength(1)), dodge_bonus: figure, basic_lift: amount }),
  traits: rows,
  advantages: rows,
  skills: rows,
  spells: rows,
  equipment: rows,
  notes: rows,
});

export type Weapon = v.InferOutput<typeof Weapon>;
export type Sheet = v.InferOutput<typeof Sheet>;
export type Row = v.InferOutput<typeof Row> & { contained: boolean };

const MOST_NESTED = 100;

/** The rows of a list that are switched on, each followed by its contents. A quantity counts every container. */
export function rowsOf(list: unknown[], path: (string | number)[], times = 1): Row[] {
  if (path.length > 2 * MOST_NESTED) throw new InvalidInput("gcs.tooMuch");
  return list.flatMap((given, index) => {
    const row = parse(Row, given, [...path, index]);
    const quantity = row.quantity * times;
    if (row.disabled) return [];
    const contents = rowsOf(row.children, [...path, index, "children"], quantity);
    return [{ ...row, quantity, contained: path.length > 1 }, ...contents];
  });
}

function jsonOf(text: string): Record<string, unknown> {
  const fault = (code: "empty" | "xml" | "foreign" | "tooMuch" | "cutShort" | "encoding") =>
    new InvalidInput(`gcs.${code}`);
  if (!text) throw fault("empty");
  if (!text.startsWith("{")) throw fault(/<(character|equipment_list) /.test(text.slice(0, 300)) ? "xml" : "foreign");
  if (countOf("{[,", text) > GCS_LIMITS.values) throw fault("tooMuch");
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (countOf("{", text) > countOf("}", text)) throw fault("cutShort");
    throw new InvalidInput("gcs.damaged", { cause: nameFrom((error as Error).message) });
  }
  if (isGarbled(text)) throw fault("encoding");
  return json;
}

/** A character's sheet, or the rows of an equipment list. Throws `InvalidInput` for anything else. */
export function openGcs(text: string): Sheet | Row[] {
  const json = jsonOf(text.trim());
  const { version, calc, rows: listed } = json;
  const isSheet = "attributes" in json && ("profile" in json || "calc" in json);
  const isKnown =
    isSheet || ["rows", "profile", "traits", "advantages", "skills", "spells", "equipment"].some((key) => key in json);
  if (typeof version !== "number" || !isKnown) throw new InvalidInput("gcs.foreign");
  if (!Number.isInteger(version) || version < GCS_LIMITS.oldest || version > GCS_LIMITS.newest)
    throw new InvalidInput("gcs.version", { version, ...GCS_LIMITS });
  if (isSheet && !calc) throw new InvalidInput("gcs.uncalculated");
  if (isSheet) return parse(Sheet, json);
  const equipment = rowsOf(parse(rows, listed, ["rows"]), ["rows"]);
  if (!equipment.some(({ description }) => description)) throw new InvalidInput("gcs.otherKind");
  return equipment;
}

/** The number that a text such as `1,250 lb` starts with, or 0. */
export const numberIn = (text: unknown): number => parseFloat(String(text).replaceAll(",", "")) || 0;

/** GCS counts two pounds to the kilogram. */
const POUNDS = { oz: 1 / 16, g: 0.002, kg: 2, t: 2000, tn: 2000 };

export const poundsIn = (text: unknown): number =>
  numberIn(text) * (own(POUNDS, /[a-z]+$/.exec(String(text).slice(-4))?.[0]) ?? 1);

/** One line, of a length that a name may have with a few words added. */
export const nameFrom = (text: string): string =>
  text
    .replaceAll(/\s+/g, " ")
    .trim()
    .slice(0, LIMITS.name - 10);

/** Paragraphs, of a length that notes may have. */
export const proseFrom = (paragraphs: string[]): string =>
  paragraphs.map(tidy).filter(Boolean).join("\n\n").slice(0, LIMITS.prose);
