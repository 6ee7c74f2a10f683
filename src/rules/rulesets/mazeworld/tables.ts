import type { Term } from "../../shared/terms.ts";
import type { Creature } from "./creature.ts";
import { ARMOR_CLASSES, type ArmorClass, type DamageType, type Mode, MODES, type PainTable } from "./items.ts";
import { SKILL_STEPS, type SkillSteps } from "./skills.ts";
import { type Roll, verdictOf } from "./verdicts.ts";

/** What strikes: a weapon, a piece of shrapnel or a mine's projectile. */
export interface Missile {
  damageType: DamageType;
  ldv: string;
  pain: PainTable;
  /** The wounds that it opens, where that is not one. */
  wounds?: string;
  /** What its Pain and limb damage are multiplied by, beside the force of the hit. */
  against?: Record<"unarmored" | "armored", Record<"pain" | "limb", Term[]>>;
}

/** The figures and look-ups on which the editions differ. */
export interface Tables {
  /** From the weakest. */
  armorClasses: readonly ArmorClass[];
  armorLdv: Record<ArmorClass, number>;
  /** The faces of the die for limb damage. */
  limbDie: number;
  shrapnel: Missile;
  headPain: number;
  weakPoint: { pain: number; ft: number };
  /** The Blood that a wound takes as it opens, and the tenths that it drains each turn. Not every edition has deep ones. */
  wounds: { opening: number; light: number; deep: number | null };
  /** Whether an explosion's fire must find a part that is not fire-retardant. */
  fireFindsPart: boolean;
  modes: readonly Mode[];
  /** What a command charge answers to: one detonator in any hands, or any detonator in its owner's. */
  pairedWith: "detonator" | "owner";
  /** Whether a string's dice are rolled together, and it has Strength, dual wielding and reloading within a string. */
  gunfights: boolean;
  skillSteps: SkillSteps;
  grade(roll: number, accuracy: { ft: number; ir: number }, explosive: boolean): Roll;
  /** What a creature's fractures add to its FT and its Pain Sensitivity. */
  fractureCosts(creature: Creature): { ft: number; painSensitivity: number };
}

/** The current edition's. */
export const TABLES: Tables = {
  armorClasses: ARMOR_CLASSES,
  armorLdv: { C1: 0, C2: 0, A1: -1, A2: -2, A3: -3, A4: -4, A5: -5 },
  limbDie: 8,
  shrapnel: { damageType: "bullet", ldv: "-1", pain: { C1: 25, C2: 23, A1: 20, A2: 16, A3: 13, A4: 6, A5: 2 } },
  headPain: 1.5,
  weakPoint: { pain: 2, ft: 2 },
  wounds: { opening: 0, light: 3, deep: 12 },
  fireFindsPart: true,
  modes: MODES,
  pairedWith: "detonator",
  gunfights: true,
  skillSteps: SKILL_STEPS,
  grade: (roll, accuracy) => ({ verdict: verdictOf(roll, accuracy) }),
  fractureCosts: () => ({ ft: 0, painSensitivity: 0 }),
};
