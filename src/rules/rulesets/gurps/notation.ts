import * as v from "valibot";
import { attempt, type CodeIn, InvalidInput, Refusal } from "../../reason.ts";
import { name, own } from "../../schema.ts";
import { assign } from "../../state.ts";
import { type Blast, type Damage, DAMAGE_TYPES, type DamageRoll, type DamageType } from "./damage.ts";

export const NOTATION_LIMITS = { dice: 100, add: 10_000, multiplier: 100_000, divisor: 1000, parts: 4 } as const;

const TYPE_WORDS: Record<string, DamageType> = {
  ...Object.fromEntries(DAMAGE_TYPES.map((type) => [type, type])),
  crushing: "cr",
  burning: "burn",
  cutting: "cut",
  corr: "cor",
  corrosion: "cor",
  toxic: "tox",
  impaling: "imp",
  piercing: "pi",
};

/** Radiation and surge are the GM's to judge, and “linked” only says that there are two parts. */
const OTHER_WORDS: Record<string, Partial<Blast>> = {
  ex: { explosive: true },
  exp: { explosive: true },
  explosive: { explosive: true },
  explosion: { explosive: true },
  inc: { incendiary: true },
  incendiary: { incendiary: true },
  dkb: { knockback: 2 },
  nkb: { knockback: 0 },
  rad: {},
  sur: {},
  linked: {},
};

const DICE = /(\d+)(?:d| d(?![a-wyz]))(\d*)/iy;
const FLAT = /\d+/y;
const ADD = /([+\-−–]) *(\d+)(?![\dd])/iy;
const MULTIPLIER = /[x×*¥] *(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)/iy;
const DIVISOR = /\( *(\d*\.?\d+) *\)/y;
const PER_DIE = /\( *([+\-−–]) *(\d+) *(?:per|\/) *die *\)/iy;
const WORD = /(pi(?:\+\+?|-)|[a-z]+)[*.]?/iy;
const PER_ENERGY = /\/ *([1-9]\d{0,2})? *(?:points?|pts?|energy)\b/iy;
const JOIN = /(?<!\d),|,(?!\d)|;|\+(?= *\d+d)|(?:with|and|plus)\b/iy;

class Reader {
  readonly #text: string;
  /** Where the last thing that was read began, and where the next begins. */
  #last = 0;
  #next = 0;

  constructor(text: string) {
    this.#text = text.replaceAll(/\s/g, " ");
  }

  peek(pattern: RegExp): RegExpExecArray | null {
    while (this.#text[this.#next] === " ") this.#next++;
    pattern.lastIndex = this.#next;
    return pattern.exec(this.#text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = this.peek(pattern);
    if (found) [this.#last, this.#next] = [this.#next, pattern.lastIndex];
    return found;
  }

  /** A fault in what comes next, or in what was read last. */
  fault(code: CodeIn<"notation">, place: "next" | "last" = "next"): InvalidInput {
    const at = place === "next" ? this.#next : this.#last;
    const pointed = `${this.#text.slice(0, at)}▸${this.#text.slice(at)}`;
    return new InvalidInput(`notation.${code}`, { pointed, column: at + 1, ...NOTATION_LIMITS });
  }

  within(text: string | undefined, least: number, limit: keyof typeof NOTATION_LIMITS): number {
    const value = Number(text?.replaceAll(",", ""));
    if (value < least || value > NOTATION_LIMITS[limit]) throw this.fault(limit, "last");
    return value;
  }
}

type Figure = Omit<DamageRoll, "type">;

const readAdd = (reader: Reader, [, sign, amount]: RegExpExecArray): number =>
  reader.within(amount, 0, "add") * (sign === "+" ? 1 : -1);

/** `(+1 per die)` is an add for each die that is rolled, so it comes before the multiplier wherever it is written. */
function readPerDie(reader: Reader, figure: Figure): void {
  const found = reader.take(PER_DIE);
  if (!found) return;
  figure.add += readAdd(reader, found) * figure.count;
  if (Math.abs(figure.add) > NOTATION_LIMITS.add) throw reader.fault("add", "last");
}

function readFigure(reader: Reader): Figure {
  const figure = { count: 0, add: 0, multiplier: 1, divisor: 1 };
  const dice = reader.take(DICE);
  if (dice) {
    if (dice[2] && dice[2] !== "6") throw reader.fault("faces", "last");
    figure.count = reader.within(dice[1], 1, "dice");
    const add = reader.take(ADD);
    if (add) figure.add = readAdd(reader, add);
  } else {
    const flat = reader.take(FLAT);
    if (!flat) throw reader.fault("noDice");
    figure.add = reader.within(flat[0], 0, "add");
  }
  // The divisor is written on either side of the multiplier.
  const takeDivisor = (): number | undefined => {
    const found = reader.take(DIVISOR);
    return found ? reader.within(found[1], 0.01, "divisor") : undefined;
  };
  readPerDie(reader, figure);
  const early = takeDivisor();
  const multiplier = reader.take(MULTIPLIER);
  if (multiplier) figure.multiplier = reader.within(multiplier[1], 0.001, "multiplier");
  figure.divisor = early ?? takeDivisor() ?? 1;
  readPerDie(reader, figure);
  return figure;
}

function readWords(reader: Reader, said: Partial<Blast>): Partial<Blast> {
  while (!reader.peek(JOIN)) {
    const word = reader.take(WORD)?.[1]?.toLowerCase();
    if (!word) break;
    const type = own(TYPE_WORDS, word);
    if (type && said.type) throw reader.fault("twoTypes", "last");
    const meaning = type ? { type } : own(OTHER_WORDS, word);
    if (!meaning) throw reader.fault("word", "last");
    assign(said, meaning);
  }
  return said;
}

/** Fragments cut unless they say otherwise. White phosphorus is often written with only its divisor, and burns. */
function readFragments(reader: Reader, alone: boolean): DamageRoll {
  const figure = readFigure(reader);
  const said = readWords(reader, {});
  if (!reader.take(/]/y)) throw reader.fault("bracket");
  if (alone) readWords(reader, said);
  return { ...figure, type: said.type ?? (figure.divisor === 0.2 ? "burn" : "cut") };
}

function readPart(reader: Reader, damage: Damage): void {
  if (reader.take(/\[/y)) {
    damage.fragments.push(readFragments(reader, true));
    return;
  }
  const figure = readFigure(reader);
  const said = readWords(reader, {});
  if (reader.take(/\[/y)) {
    damage.fragments.push(readFragments(reader, false));
    readWords(reader, said);
  }
  const per = reader.take(PER_ENERGY);
  if (per) damage.perEnergy = Number(per[1] ?? 1);
  // Bare dice are a charge, which is a crushing explosion.
  damage.blasts.push({ ...figure, type: "cr", explosive: !said.type, incendiary: false, knockback: 1, ...said });
}

/** Reads damage as people write it, such as `6d×2 cr ex [2d]`. Throws `InvalidInput`, which points at the place. */
export function parseDamage(text: string): Damage {
  const reader = new Reader(text);
  const damage: Damage = { blasts: [], fragments: [], perEnergy: 0 };
  let parts = 0;
  do {
    if (++parts > NOTATION_LIMITS.parts) throw reader.fault("parts");
    readPart(reader, damage);
  } while (reader.take(JOIN));
  if (!reader.peek(/$/y)) throw reader.fault("stray");
  return damage;
}

/** Written damage, as a figure. Its fault is the parser's own refusal. */
export const Notation = v.pipe(
  name,
  v.rawCheck(({ dataset, addIssue }) => {
    const read = dataset.typed && !dataset.issues && attempt(() => parseDamage(dataset.value));
    if (read instanceof Refusal) addIssue({ input: read });
  }),
);
