import { own } from "../../schema.ts";
import type { Creature } from "./creature.ts";
import type { Weapon } from "./items.ts";

export const LEVELS = ["unskilled", "basic", "skilled", "expert", "master"] as const;
export type Level = (typeof LEVELS)[number];

/** The skills that the rules themselves use. A weapon may name any other. */
export const CORE_SKILLS = ["thrown", "planted", "repairing", "evading"] as const;

const POINTS = [10, 25, 50, 100];

/** The skills whose levels do not start at the usual points. */
export type SkillSteps = Record<string, number[]>;

export const SHIELD_STEPS: SkillSteps = { shields: [50, 100, 200, 400] };
/** The current edition's. Only Healing's first is published. The others are estimates: ten times a combat skill's, as it is. */
export const SKILL_STEPS: SkillSteps = { ...SHIELD_STEPS, healing: [100, 250, 500, 1000] };

/** The Skill Points at which each level above Unskilled starts. */
export function levelSteps(skill: string, steps = SKILL_STEPS): number[] {
  return own(steps, skill) ?? POINTS;
}

export function pointsIn(creature: Creature, skill: string): number {
  return own(creature.skillPoints, skill) ?? 0;
}

/** From 0, Unskilled, to 4, Master. */
export function rankIn(creature: Creature, skill: string, steps = SKILL_STEPS): number {
  const points = pointsIn(creature, skill);
  return levelSteps(skill, steps).filter((step) => points >= step).length;
}

export function levelAt(rank: number): Level {
  return LEVELS[rank] ?? "master";
}

/** A skill's id, from its name however it was typed. It is a key in stored data, so it holds no dots. */
export function skillId(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? ""
  );
}

export function skillOf(weapon: Weapon): string {
  return skillId(weapon.skill) || (weapon.range === "ranged" ? "ranged" : "melee");
}
