import { sumBy } from "es-toolkit";
import * as v from "valibot";
import { choice, decimal, flag, group, list, text, whole } from "../../schema.ts";
import type { Frozen } from "../../state.ts";
import type { Attempt } from "./accuracy.ts";

/* The game's critical tables are not published, so a GM who has them enters them as house figures. */

export const ATTACK_KINDS = ["ranged", "melee", "explosive"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

export const kindOf = ({ explosive, melee }: Attempt): AttackKind =>
  explosive ? "explosive" : melee ? "melee" : "ranged";

export const LONGEST_ROW = 1000;

/** A row's effects befall the target of a hit, or the one who fails. */
const ROW = {
  weight: whole(1, 1, 1000),
  text: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_ROW)), ""),
  attack: choice(["any", ...ATTACK_KINDS], "any"),
  extraPain: whole(0, 0, 1000),
  wound: choice(["none", "light", "deep"], "none"),
  blind: whole(0, 0, 1000),
  fracture: flag(),
  burning: flag(),
  /** With no turns there is none. */
  effect: group({ name: text(), turns: whole(0, 0, 1000), ft: whole(0, -10, 10), pain: whole(0, 0, 1000) }),
};

const HitRow = v.strictObject({ ...ROW, pain: decimal(1.5, 0, 10), limb: decimal(1.5, 0, 10) });
const FailureRow = v.strictObject({
  drop: flag(),
  /** In place of the gun's own. */
  malfunction: choice(["own", "fire", "eject", "feed"], "own"),
  ...ROW,
});

export const CRITICAL_ROWS = { criticals: HitRow, fumbles: FailureRow };
export const CRITICAL_TABLES = { criticals: list(HitRow, [{}]), fumbles: list(FailureRow) };

export type TableName = keyof typeof CRITICAL_TABLES;
export type HitRow = Frozen<v.InferOutput<typeof HitRow>>;
export type FailureRow = Frozen<v.InferOutput<typeof FailureRow>>;
export type Row = HitRow | FailureRow;

/** A grenade's critical failure is published, so only a row that is meant for explosives adds to it. */
export function isDrawnFor(table: TableName, kind: AttackKind, { attack }: Pick<Row, "attack">): boolean {
  return attack === kind || (attack === "any" && (table === "criticals" || kind !== "explosive"));
}

export const weightOf = (rows: readonly Row[]): number => sumBy(rows, ({ weight }) => weight);
