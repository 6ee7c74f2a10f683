import { clamp } from "es-toolkit";
import { scale, toTenths } from "../../scale.ts";
import { LIMITS } from "../../schema.ts";
import { baseLimbHealth } from "./body-presets.ts";
import { fromTraits } from "./character-traits.ts";
import type { Creature } from "./creature.ts";
import type { Item, ItemOf } from "./items.ts";

/* Food and water. They are counted and shown, and running out has no penalty, since none is published. */

export const NEEDS = ["nutrition", "hydration"] as const;
export type Need = (typeof NEEDS)[number];

const A_DAY_PER_HEALTH = { nutrition: 30, hydration: 10 };

/** The days' worth that a new character has, and that one who eats its fill comes back to. */
export const FULL_DAYS = 2;

/** What each Daily Reset uses. */
export function dailyUse(creature: Creature, need: Need): number {
  return scale(A_DAY_PER_HEALTH[need] * baseLimbHealth(creature), fromTraits(creature).upkeep);
}

/** The points that it has, which may be below 0. */
export function supplyOf(creature: Creature, need: Need): number {
  return creature[need] ?? FULL_DAYS * dailyUse(creature, need);
}

export function addSupply(creature: Creature, need: Need, amount: number): void {
  creature[need] = clamp(toTenths(supplyOf(creature, need) + amount), -LIMITS.figure, LIMITS.figure);
}

/** One that uses none is always full. */
export function daysOf(creature: Creature, need: Need): number {
  const daily = dailyUse(creature, need);
  return daily ? supplyOf(creature, need) / daily : FULL_DAYS;
}

/** Both in days' worth, rounded down to a tenth, so that one who is short never seems to have enough. */
export function daysLeft(creature: Creature): Record<Need, number> {
  const shown = (need: Need): number => Math.floor(daysOf(creature, need) * 10 + 1e-9) / 10;
  return { nutrition: shown("nutrition"), hydration: shown("hydration") };
}

export type Food = ItemOf<"item">;

export const isFood = (item: Item): item is Food =>
  item.type === "item" && item.nutrition + item.hydration + item.inebriation > 0;

/** Whether it is eaten or drunk. */
export const mainNeedOf = ({ nutrition, hydration, inebriation }: Food): Need =>
  inebriation || hydration > nutrition ? "hydration" : "nutrition";

/** Only player characters gather Stress, Fatigue and hunger. In a scenario everyone is one. */
export const isPlayerCharacter = ({ npc, character }: Creature): boolean => character ?? !npc;
