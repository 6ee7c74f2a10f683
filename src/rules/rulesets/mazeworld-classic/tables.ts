import { SHIELD_STEPS } from "../mazeworld/skills.ts";
import type { Tables } from "../mazeworld/tables.ts";
import type { Roll } from "../mazeworld/verdicts.ts";
import { fractureCosts } from "./fractures.ts";
import { ARMOR_CLASSES, type ClassicHouse } from "./schemas.ts";

const USUAL_FT = 6;

/** Explosive power, from the least score that gives it. */
const POWER = [
  { band: "direct", from: 11, power: 1 },
  { band: "close", from: 9, power: 0.75 },
  { band: "far", from: 7, power: 0.5 },
  { band: "distant", from: 5, power: 0.25 },
] as const;

const SHRAPNEL_PAIN = { unarmored: 25, light: 24, hardskin: 22, "kevlar-2": 15, "kevlar-3": 12, "kevlar-4": 8, hev: 5 };

function gradeExplosive(roll: number, ft: number, house: ClassicHouse): Roll {
  const score = roll - (ft - USUAL_FT);
  const row = POWER.find(({ from }) => score >= from);
  if (!row) return { verdict: score <= 2 ? "fumble" : "miss", score };
  const { band, power } = row;
  const force = { why: "power", pain: power, limb: house.powerScalesLimbDamage ? power : 1 } as const;
  return { verdict: "hit", score, band, force };
}

/** There are no critical hits, and no inaccurate ones. */
function gradeOther(roll: number, ft: number): Roll {
  if (roll === 2) return { verdict: "fumble" };
  return { verdict: roll > ft ? "hit" : "miss" };
}

export const tablesOf = (house: ClassicHouse): Tables => ({
  armorClasses: ARMOR_CLASSES,
  armorLdv: house.armorLdv,
  limbDie: 6,
  shrapnel: { damageType: "bullet", ldv: "-1", pain: SHRAPNEL_PAIN },
  headPain: house.headPain,
  weakPoint: { pain: 3, ft: 1 },
  wounds: { opening: house.woundOpeningBlood, light: 1, deep: null },
  fireFindsPart: false,
  modes: ["command"],
  pairedWith: "owner",
  gunfights: false,
  skillSteps: SHIELD_STEPS,
  grade: (roll, { ft }, explosive) => (explosive ? gradeExplosive(roll, ft, house) : gradeOther(roll, ft)),
  fractureCosts,
});
