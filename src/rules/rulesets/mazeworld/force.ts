import type { Term } from "../../shared/terms.ts";
import { type AttackKind, isDrawnFor, type Row, type TableName, weightOf } from "./critical-tables.ts";
import type { House } from "./house.ts";
import type { Play } from "./play.ts";
import type { Force } from "./room.ts";
import type { Roll } from "./verdicts.ts";

export const FULL: Force = { why: "full", pain: 1, limb: 1 };
export const HALF: Force = { why: "careful", pain: 0.5, limb: 0.5 };
const INACCURATE: Force = { why: "inaccurate", pain: 0.7, limb: 0.7 };

const PURPOSES = { criticals: "critical", fumbles: "fumble" };

/** What a critical does if the GM's table has rows, but none for its kind of attack. */
const KNOWN_CRITICAL = { pain: 1.5, limb: 1.5 };

/** One of the table's rows for this kind of attack, by weight. */
export function drawRow<T extends TableName>(play: Play, table: T, kind: AttackKind): House[T][number] | undefined {
  const rows: Row[] = play.house[table].filter((row) => isDrawnFor(table, kind, row));
  let roll = rows.length > 1 ? play.dice.roll(PURPOSES[table], 1, weightOf(rows)) : 1;
  return rows.find(({ weight }) => (roll -= weight) <= 0) as House[T][number] | undefined;
}

/** The force of an attack that has hit. A critical draws its effect from the house's table. */
export function forceOf(play: Play, { verdict, force, kind = "ranged" }: Roll): Force {
  if (force) return force;
  if (verdict !== "critical") return verdict === "inaccurate" ? INACCURATE : FULL;
  const row = drawRow(play, "criticals", kind);
  const { pain, limb } = row ?? (play.house.criticals.length ? KNOWN_CRITICAL : FULL);
  play.tell({ type: "criticalEffect", painFactor: pain, limbFactor: limb });
  if (row?.text) play.tell({ type: "criticalRow", text: row.text });
  return { why: "critical", pain, limb, row };
}

/** The factors that change anything, for a working. */
export function factors(...all: Term[]): Term[] {
  return all.filter(({ by }) => by !== 1);
}
