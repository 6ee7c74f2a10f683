import { sum } from "es-toolkit";
import type { Dice } from "../../dice.ts";
import { type Term, totalOf } from "../../shared/terms.ts";

export interface SuccessRoll {
  roll: number;
  skill: number;
  terms: Term[];
  success: boolean;
}

/** Below this effective skill, only a defence may be rolled. */
export const LEAST_SKILL = 3;

/** 3 and 4 always succeed, and 17 and 18 always fail. */
export const succeeds = (roll: number, skill: number): boolean => roll <= 4 || (roll <= skill && roll < 17);

/** The ways that 3d can fall for each total from 3 to 18. */
const WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

/** The chance of success, from 0 to 1. */
export const chanceAt = (skill: number): number =>
  sum(WAYS.filter((_, index) => succeeds(index + 3, skill))) / sum(WAYS);

export function successRoll(dice: Dice, purpose: string, terms: Term[], who: string): SuccessRoll {
  const roll = dice.roll(purpose, 3, 6, who);
  const skill = totalOf(terms);
  return { roll, skill, terms, success: succeeds(roll, skill) };
}

export type Verdict = "critical" | "hit" | "miss" | "fumble";

/** A ranged attack that misses by 10 is no critical failure. */
export function verdictOf({ roll, skill, success }: SuccessRoll): Verdict {
  if (success) return roll <= 4 || (roll <= 6 && skill >= roll + 10) ? "critical" : "hit";
  return roll === 18 || (roll === 17 && skill <= 15) ? "fumble" : "miss";
}
