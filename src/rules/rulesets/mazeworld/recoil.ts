import type { Attempt } from "./accuracy.ts";
import { isFlying } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { House } from "./house.ts";
import type { Round } from "./items.ts";
import { MOST_RECOIL } from "./weapon-figures.ts";

/** By Recoil, the shots that are free of penalty: the wiki's ADT. */
const FREE_SHOTS = [Infinity, 12, 10, 8, 6, 4, 3, 2, 1];

/** The penalty for going over the free shots, and for going over twice as many. The house has the last two rows. */
const PUBLISHED_ROWS: House["recoil7"][] = [
  { ft: 0, ir: 1, ftTwice: 0, irTwice: 1 },
  { ft: 0, ir: 1, ftTwice: 0, irTwice: 2 },
  { ft: 0, ir: 1, ftTwice: 0, irTwice: 3 },
  { ft: 0, ir: 2, ftTwice: 0, irTwice: 3 },
  { ft: 0, ir: 2, ftTwice: 0, irTwice: 4 },
  { ft: 1, ir: 2, ftTwice: 1, irTwice: 4 },
];

export const freeShots = (recoil: number): number => FREE_SHOTS[recoil] ?? Infinity;

export function recoilOf(creature: Creature, round: Round | null): number {
  return round?.recoil ? Math.min(MOST_RECOIL, round.recoil + Number(isFlying(creature))) : 0;
}

/** What firing so many shots adds to the FT and IR of every one of them. */
export function recoilPenalty(house: House, recoil: number, fired: number): { ft: number; ir: number } {
  const free = freeShots(recoil);
  if (fired <= free) return { ft: 0, ir: 0 };
  const row = PUBLISHED_ROWS[recoil - 1] ?? (recoil < MOST_RECOIL ? house.recoil7 : house.recoil8);
  return fired > 2 * free ? { ft: row.ftTwice, ir: row.irTwice } : { ft: row.ft, ir: row.ir };
}

export function withRecoil(attempt: Attempt, house: House, recoil: number, fired: number): Attempt {
  if (!recoil) return attempt;
  const { ft, ir } = recoilPenalty(house, recoil, fired);
  return { ...attempt, more: { ft: { ...attempt.more?.ft, recoil: ft }, ir: { ...attempt.more?.ir, recoil: ir } } };
}
