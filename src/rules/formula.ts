import { memoize } from "es-toolkit";
import { InvalidInput } from "./reason.ts";

/** A figure such as `+9`, `1d4` or `2d6+3`: at most one group of dice, and a number to add. */
export interface Formula {
  sign: 1 | -1;
  count: number;
  faces: number;
  add: number;
}

export const FORMULA_LIMITS = { dice: 100, total: 1000 } as const;

const SHAPE = /^(?:(?<lead>[+-]?\d+)(?=[+-]|$))?(?:(?<sign>[+-])?(?<count>\d*)d(?<faces>\d+)(?<add>[+-]\d+)?)?$/;

/** The formula that a text spells, if it spells one within the limits. An empty text is 0. */
export function readFormula(text: string): Formula | undefined {
  const tidy = text
    .trim()
    .toLowerCase()
    .replaceAll(/[−–]/g, "-")
    .replaceAll(/ *([+-]) */g, "$1");
  const found = SHAPE.exec(tidy)?.groups;
  if (!found) return undefined;
  const faces = Number(found.faces ?? 0);
  const count = found.faces ? Number(found.count || 1) : 0;
  const add = Number(found.lead ?? 0) + Number(found.add ?? 0);
  if (found.faces && (faces < 1 || count < 1)) return undefined;
  if (count > FORMULA_LIMITS.dice || count * faces + Math.abs(add) > FORMULA_LIMITS.total) return undefined;
  return { sign: found.sign === "-" ? -1 : 1, count, faces, add };
}

/** Remembered, since one formula is rolled for every piece of shrapnel in every run of the odds. */
export const parseFormula = memoize((text: string): Readonly<Formula> => {
  const formula = readFormula(text);
  if (!formula) throw new InvalidInput("formula", { received: text, ...FORMULA_LIMITS });
  return formula;
});
