import { sumBy } from "es-toolkit";

/** One part of a sum, or one factor of a product, with what it is for. */
export interface Term {
  why: string;
  by: number;
}

export const totalOf = (terms: readonly Term[]): number => sumBy(terms, ({ by }) => by);

/** The terms that a card shows: the first, which is the base, and each other that changes the sum. */
export const worthShowing = (terms: readonly Term[]): Term[] => terms.filter(({ by }, index) => by || !index);

/** The terms worth showing of a sum that is written by their names, such as `{ base: 6, smoke: inSmoke && 2 }`. */
export function termsOf(named: Record<string, number | false | undefined>): Term[] {
  return worthShowing(Object.keys(named).map((why) => ({ why, by: named[why] || 0 })));
}
