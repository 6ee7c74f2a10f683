import { itemsWhere } from "../../carried-items.ts";
import { roundDown } from "./damage.ts";
import type { Creature } from "./figures.ts";
import { type Location, SKULL_DR } from "./tables.ts";

export const STATES = ["ok", "reeling", "down", "dead"] as const;
export type State = (typeof STATES)[number];

/** Death is certain at this many times full HP below zero. */
export const DEADLY_MULTIPLE = 5;

type Health = Pick<Creature, "hp" | "maxHp" | "slain">;

export const isDead = ({ hp, maxHp, slain }: Health): boolean => slain || hp <= -DEADLY_MULTIPLE * maxHp;

export const isReeling = ({ hp, maxHp }: Health): boolean => hp * 3 < maxHp;

export function stateOf(creature: Health): State {
  if (isDead(creature)) return "dead";
  if (creature.hp <= 0) return "down";
  return isReeling(creature) ? "reeling" : "ok";
}

export const multiplesBelowZero = (hp: number, maxHp: number): number => Math.max(0, Math.floor(-hp / maxHp));

/** Why a creature can do nothing, not even defend itself. */
export function helplessness(creature: Creature): "object" | "dead" | "unconscious" | undefined {
  if (creature.object) return "object";
  if (isDead(creature)) return "dead";
  return creature.unconscious ? "unconscious" : undefined;
}

export function drAt(creature: Creature, location: Location): number {
  let dr = creature.dr + (location === "skull" ? SKULL_DR : 0);
  for (const item of itemsWhere(creature, (each) => each.type === "armor")) {
    if (item.worn && item.quantity && item.locations.includes(location)) dr += item.dr;
  }
  return dr;
}

/** Against a divisor below 1, DR 0 counts as 1 and no more. */
export function dividedDr(dr: number, divisor: number): number {
  return dr === 0 && divisor < 1 ? 1 : roundDown(dr / divisor);
}
