/** Dice, for formulas that add and subtract plain dice and numbers. */
import { delay, range, sum, sumBy } from "es-toolkit";
import type { Data } from "../shared/protocol.ts";
import { CONFIG } from "./config.ts";
import { strictInstances, track, violation } from "./session.ts";

interface DieData {
  number?: number;
  faces?: number;
  results?: { result: number; active?: boolean }[];
  options?: Data;
}

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly options: Data;
  results: { result: number; active?: boolean }[];

  constructor({ number = 1, faces = 6, results = [], options = {} }: DieData = {}) {
    this.number = number;
    this.faces = faces;
    this.results = results;
    this.options = options;
  }

  get formula(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this.results.length > 0 ? sum(this.values) : undefined;
  }
}

/** A die, or a signed number. */
type Term = Die | number;

function parse(formula: string): Term[] {
  return (formula.replace(/\s/g, "").match(/[+-]?[^+-]+/g) ?? []).map((text) => {
    const [, number, faces] = /^\+?(\d*)d(\d+)$/.exec(text) ?? [];
    if (faces) return new Die({ number: Number(number || 1), faces: Number(faces) });
    return Number.isFinite(Number(text)) ? Number(text) : violation(`The formula "${formula}" is not modelled.`);
  });
}

export class Roll {
  _terms: Term[];
  _evaluated = false;

  constructor(
    readonly formula: string,
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    this._terms = parse(formula);
  }

  /** Several terms need operators, which have broken this in Foundry (foundryvtt#12080). */
  static fromTerms(terms: Die[], options: Data = {}): Roll {
    const [die] = terms;
    if (!(die instanceof Die) || terms.length > 1) return violation("Roll.fromTerms is modelled for one Die only.");
    return Object.assign(new this(die.formula, {}, options), { _terms: [die], _evaluated: die.results.length > 0 });
  }

  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class) as typeof Roll | undefined;
    if (!Class) return violation(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    const _terms = (data.terms as (DieData | number)[]).map((term) =>
      typeof term === "number" ? term : new Die(term),
    );
    return Object.assign(new Class(String(data.formula), {}, data.options as Data), {
      _terms,
      _evaluated: data.evaluated,
    });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get dice(): Die[] {
    return this._terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this._evaluated ? sumBy(this._terms, (term) => (term instanceof Die ? (term.total ?? 0) : term)) : undefined;
  }

  async evaluate(): Promise<this> {
    if (this._evaluated) throw new Error("A roll evaluates only once.");
    await track(delay(0));
    for (const die of this.dice) {
      const roll = (): number => Math.ceil((1 - CONFIG.Dice.randomUniform()) * die.faces);
      die.results = range(die.number).map(() => ({ result: roll(), active: true }));
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { formula, options, total, _terms: terms, _evaluated: evaluated } = this;
    return { class: this.constructor.name, formula, options, terms, total, evaluated };
  }
}
strictInstances(Die);
strictInstances(Roll);
CONFIG.Dice.rolls.push(Roll);
