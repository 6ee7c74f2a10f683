import { uniq } from "es-toolkit";
import { own } from "../../../schema.ts";
import { CORE_SKILLS, levelSteps, pointsIn, rankIn, skillOf } from "../skills.ts";
import type { Design } from "./choices.ts";

/* Creation points buy Skill Points in a combat skill, and whole levels in any other. */

const OTHER_SKILLS = ["repairing", "healing", "shields"];

export function skillsOffered({ offer }: Design): string[] {
  const ofWeapons = offer.items.flatMap((item) => (item.type === "weapon" ? skillOf(item) : []));
  return uniq([...ofWeapons, "martial-arts", ...CORE_SKILLS, ...OTHER_SKILLS]);
}

export const isCombatSkill = (skill: string): boolean => !OTHER_SKILLS.includes(skill);

export const spentOn = ({ skills }: Design, skill: string): number => own(skills, skill) ?? 0;

/** The Skill Points that a new character has in a skill, with those of its species. */
export function pointsAfter(design: Design, skill: string): number {
  const { species, rates } = design;
  const [spent, inborn] = [spentOn(design, skill), pointsIn(species, skill)];
  if (isCombatSkill(skill)) return inborn + spent * rates.skillPointsPerPoint;
  const rank = rankIn(species, skill) + Math.floor(spent / rates.pointsPerLevel);
  return Math.max(inborn, ...levelSteps(skill).slice(0, rank));
}

/** The creation points that each level takes in all, of those that its species lacks. */
export function levelPrices({ species, rates }: Design, skill: string): number[] {
  const inborn = pointsIn(species, skill);
  return levelSteps(skill)
    .filter((step) => step > inborn)
    .map((step, index) =>
      isCombatSkill(skill)
        ? Math.ceil((step - inborn) / rates.skillPointsPerPoint)
        : (index + 1) * rates.pointsPerLevel,
    );
}
