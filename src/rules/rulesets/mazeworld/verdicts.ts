import { range } from "es-toolkit";
import type { AttackKind } from "./critical-tables.ts";
import type { Force } from "./room.ts";

export type Verdict = "critical" | "hit" | "inaccurate" | "miss" | "fumble";

/** What an attack roll comes to. */
export interface Roll {
  verdict: Verdict;
  /** Which rows of the critical table it draws from. */
  kind?: AttackKind;
  /** Where an edition reads the roll off a table: the score, its band, and how hard that band lands. */
  score?: number;
  band?: string;
  force?: Force;
}

export const PLAIN_HIT: Roll = { verdict: "hit" };

/** Each total that 2d6 can show, with the ways of 36 in which it does. */
export const TWO_DICE = range(2, 13).map((total) => ({ total, ways: 6 - Math.abs(total - 7) }));

export function verdictOf(roll: number, { ft, ir }: { ft: number; ir: number }): Verdict {
  if (roll === 2) return "fumble";
  if (roll === 12) return "critical";
  if (roll <= ft) return "miss";
  return roll <= ft + ir ? "inaccurate" : "hit";
}

export function succeeds(verdict: Verdict): boolean {
  return verdict !== "miss" && verdict !== "fumble";
}
