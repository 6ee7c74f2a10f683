import type { Term } from "../../rules/shared/terms.ts";
import type { Localizer } from "../localizer.ts";
import { signed } from "../translator.ts";

/** One thing done to a running figure, which starts at 0. */
export interface Row {
  label: string;
  op: "+" | "×" | "÷";
  value: number;
}

/** Its rows, taken in order, give its total. */
export interface Sum {
  rows: Row[];
  label: string;
  total: number;
  unit: string;
}

export type Working = Sum | string;

/** A row's figure as it is shown, such as "−2" or "× 0.7". The first has no plus sign. */
export function figureOf(words: Pick<Localizer, "number">, { op, value }: Row, index: number): string {
  if (op !== "+") return `${op} ${words.number(value)}`;
  return index ? signed(words, value) : words.number(value);
}

/** Floats leave 45 × 0.7 a hair short of 31.5. */
const tidy = (value: number): number => Math.round(value * 1e9) / 1e9;

/** Writes a sum row by row. After the first, a row that would change nothing is left out. */
export class Adding {
  readonly #localizer: Localizer;
  readonly #rows: Row[] = [];
  #running = 0;

  constructor(localizer: Localizer) {
    this.#localizer = localizer;
  }

  #row(row: Row, running: number): this {
    if (!this.#rows.length || tidy(running) !== this.#running) this.#rows.push(row);
    this.#running = tidy(running);
    return this;
  }

  plus(label: string, value: number): this {
    return this.#row({ label, op: "+", value: tidy(value) }, this.#running + value);
  }

  times(label: string, value: number): this {
    return this.#row({ label, op: "×", value }, this.#running * value);
  }

  over(label: string, value: number): this {
    return this.#row({ label, op: "÷", value }, this.#running / value);
  }

  terms(terms: readonly Term[]): this {
    for (const { why, by } of terms) this.plus(this.#localizer.label("term", why), by);
    return this;
  }

  /** Down, unless the rules have rounded it `to` another figure. */
  rounded(to = Math.floor(this.#running + 1e-6)): this {
    return this.plus(this.#localizer.say("Work.rounded", { exact: this.#running }), to - this.#running);
  }

  atLeast(least: number): this {
    return this.plus(this.#localizer.say("Work.atLeast", { least }), Math.max(0, least - this.#running));
  }

  atMost(label: string, most: number): this {
    return this.plus(label, Math.min(0, most - this.#running));
  }

  /** `total` is the rules' own figure, so that a test can hold the rows against it. */
  gives(label: string, total: number, unit = ""): Sum {
    return { rows: this.#rows, label, total, unit };
  }
}

/** The last sum of a creature's working: what several hits came to. One alone needs none. */
export function inAll(
  localizer: Localizer,
  parts: [label: string, value: number][],
  ...end: Parameters<Adding["gives"]>
): Sum[] {
  const counted = parts.filter(([, value]) => value);
  const sum = new Adding(localizer);
  for (const [label, value] of counted) sum.plus(label, value);
  return counted.length > 1 ? [sum.gives(...end)] : [];
}
