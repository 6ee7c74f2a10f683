import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { parseFormula } from "./formula.ts";
import { InvalidInput, type RefusalCode } from "./reason.ts";

/** What the rules want rolled. `who` is the creature that the roll is about. */
export interface Wanted {
  purpose: string;
  who?: string | undefined;
  /** The attack roll of the action that it comes of. */
  shot?: number | undefined;
}

export interface DiceRoll extends Wanted {
  faces: number;
  results: number[];
  total: number;
  /** The total came from outside: a scenario, an earlier card or the table's real dice. */
  given?: true;
}

export interface DicePick extends Wanted {
  picked: string;
}

export type DiceRecord = DiceRoll | DicePick;
export type DiceValue = number | string;

/** Results that are settled beforehand. */
export interface GivenDice {
  next(wanted: Wanted): DiceValue | undefined;
  /** How the dice fell for the value that `next` last gave, if they were rolled here. */
  lastResults?: readonly number[] | undefined;
  /** A value that the dice cannot give is an error, where otherwise it is rolled again. */
  strict: boolean;
}

export type Random = (least: number, most: number) => number;

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The generator's first numbers follow the seed closely, so neighbouring seeds would open alike.
  generator.jump();
  return (least, most) => uniformInt(generator, least, most);
}

/** The dice of one action. Every roll has a purpose, and is logged. */
export class Dice {
  readonly log: DiceRecord[] = [];
  /** What is rolled while this is set comes of that attack roll. */
  shot: number | undefined;
  readonly #random: Random;
  readonly #given: GivenDice | undefined;

  constructor(random: Random, given?: GivenDice) {
    this.#random = random;
    this.#given = given;
  }

  roll(purpose: string, count: number, faces: number, who?: string): number {
    const { shot } = this;
    const value = this.#given?.next({ purpose, who, shot });
    if (typeof value === "number" && Number.isInteger(value) && value >= count && value <= count * faces) {
      const fell = this.#given?.lastResults;
      const fits = fell?.length === count && fell.every((result) => result <= faces);
      const results = fits ? [...fell] : facesFor(value, count);
      this.log.push({ purpose, who, shot, faces, results, total: value, given: true });
      return value;
    }
    if (value !== undefined) this.#reject(value, "impossibleRoll", { purpose, dice: `${count}d${faces}` });
    // A list that is pushed to reserves room for seventeen entries, and a crowd's log holds thousands of these.
    const results: number[] = count === 1 ? [0] : [];
    let total = 0;
    for (let die = 0; die < count; die++) {
      const result = this.#random(1, faces);
      results[die] = result;
      total += result;
    }
    this.log.push({ purpose, who, shot, faces, results, total });
    return total;
  }

  rollFormula(purpose: string, text: string, who?: string): number {
    const { sign, count, faces, add } = parseFormula(text);
    return count ? sign * this.roll(purpose, count, faces, who) + add : add;
  }

  /** One of `options`, all equally likely. */
  pick<T extends string>(purpose: string, options: readonly T[], who?: string): T {
    const { shot } = this;
    const value = this.#given?.next({ purpose, who, shot });
    let picked = value === undefined ? undefined : options.find((option) => option === value);
    if (picked === undefined) {
      if (value !== undefined) this.#reject(value, "impossiblePick", { purpose, options: options.join(", ") });
      picked = options[this.#random(0, options.length - 1)] as T;
    }
    this.log.push({ purpose, who, shot, picked });
    return picked;
  }

  #reject(value: DiceValue, code: RefusalCode, data: Record<string, string>): void {
    if (this.#given?.strict) throw new InvalidInput(code, { ...data, received: value });
  }
}

/** Faces that add up to a total that was given without them. */
function facesFor(total: number, count: number): number[] {
  return Array.from({ length: count }, (_, die) => Math.floor((total + die) / count));
}
