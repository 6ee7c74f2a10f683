import { sumBy } from "es-toolkit";
import type { Term } from "../../shared/terms.ts";
import type { Play } from "./play.ts";
import type { Force } from "./room.ts";
import type { Roll } from "./verdicts.ts";

export const FULL: Force = { why: "full", pain: 1, limb: 1 };
export const HALF: Force = { why: "careful", pain: 0.5, limb: 0.5 };
const INACCURATE: Force = { why: "inaccurate", pain: 0.7, limb: 0.7 };

const weightOf = (rows: readonly { weight: number }[]): number => sumBy(rows, ({ weight }) => weight);

/** The force of an attack that has hit. A critical draws its effect from the house's table. */
export function forceOf(play: Play, { verdict, force }: Roll): Force {
  if (force) return force;
  if (verdict !== "critical") return verdict === "inaccurate" ? INACCURATE : FULL;
  const rows = play.house.criticals;
  const roll = rows.length > 1 ? play.dice.roll("critical", 1, weightOf(rows)) : 1;
  const { pain, limb } = rows.find((_, index) => roll <= weightOf(rows.slice(0, index + 1))) ?? FULL;
  play.tell({ type: "criticalEffect", painFactor: pain, limbFactor: limb });
  return { why: "critical", pain, limb };
}

/** The factors that change anything, for a working. */
export function factors(...all: Term[]): Term[] {
  return all.filter(({ by }) => by !== 1);
}
