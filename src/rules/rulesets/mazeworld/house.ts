import * as v from "valibot";
import type { Frozen } from "../../state.ts";
import { decimal, group, whole } from "../../schema.ts";
import { CRITICAL_TABLES } from "./critical-tables.ts";
import { MOST_ROOMS } from "./journey.ts";
import { TRADE_HOUSE } from "./trade/figures.ts";

const level = (ft: number, ir: number) => group({ ft: whole(ft, -10, 10), ir: whole(ir, -10, 10) });

/** What a string adds to FT and IR when it is over its free shots, and when it is over twice as many. */
const recoilRow = (ft: number, ir: number, ftTwice: number, irTwice: number) =>
  group({ ft: whole(ft, 0, 10), ir: whole(ir, 0, 10), ftTwice: whole(ftTwice, 0, 10), irTwice: whole(irTwice, 0, 10) });

/** The house figures that only the current edition uses. Classic holds them at their defaults. */
export const CURRENT_HOUSE = {
  recoil7: recoilRow(1, 3, 1, 5),
  recoil8: recoilRow(2, 4, 3, 6),
  fumbles: CRITICAL_TABLES.fumbles,
  venomSensitivity: whole(20, 0, 1000),
  speedTier: whole(1, 0, 100),
  creation: group({
    budget: whole(3000, 0, 1e9),
    mostOwned: whole(1, 0, 100),
    points: whole(12, 0, 1000),
    pointsPerTraitPoint: whole(1, 0, 100),
    skillPointsPerPoint: whole(5, 1, 1000),
    pointsPerLevel: whole(3, 1, 100),
  }),
  routeRooms: group({ safe: whole(30, 1, MOST_ROOMS), fast: whole(25, 1, MOST_ROOMS), deep: whole(35, 1, MOST_ROOMS) }),
  ...TRADE_HOUSE,
};

/** The figures that no source gives, or on which sources differ. */
export const House = v.strictObject({
  criticals: CRITICAL_TABLES.criticals,
  skillLevels: group({
    unskilled: level(0, 0),
    basic: level(0, -1),
    skilled: level(-1, -1),
    expert: level(-1, -2),
    master: level(-2, -2),
  }),
  limbPain: decimal(0.5, 0, 10),
  damagedArmFt: whole(0, 0, 10),
  disabledArmFt: whole(0, 0, 10),
  blindFt: whole(10, 3, 10),
  burningPain: whole(5, 0, 1000),
  smallDamagePain: whole(5, 0, 1000),
  combatRecovery: whole(0, 0, 100),
  toolkitUses: whole(5, 1, 1000),
  chlorineTurns: whole(4, 1, 100),
  chlorineCriticalTurns: whole(8, 1, 100),
  speedPerWeight: decimal(1, 0, 100),
  leastSpeed: whole(1, 1, 100),
  dodgeChecks: whole(2, 0, 10),
  searchScore: whole(8, 0, 100),
  coverChance: whole(50, 0, 100),
  ...CURRENT_HOUSE,
});

export type House = Frozen<v.InferOutput<typeof House>>;
