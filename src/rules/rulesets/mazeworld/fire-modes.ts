import type { Creature } from "./creature.ts";
import type { Weapon } from "./items.ts";
import { rankIn, skillOf } from "./skills.ts";
import type { Tables } from "./tables.ts";
import { FIRE_MODES } from "./weapon-figures.ts";

/** The rounds that a single-shot weapon can fire in a turn, by being reloaded between them. */
export const RELOADED_SHOTS = 3;
/** The most that a command can ask for. */
const MOST_ATTACKS = 100;

/** The limit that its fire mode sets, if it has one that does. */
export const shotsOfMode = ({ range, fireMode }: Weapon): number | null =>
  range === "ranged" ? FIRE_MODES[fireMode] : null;

/** A weapon that holds one round is single shot unless it names another mode. */
export function reloadsInString(weapon: Weapon, { gunfights }: Tables): boolean {
  const { range, fireMode, capacity, singleUse, natural } = weapon;
  const isSingleShot = fireMode === "single-shot" || (fireMode === "none" && capacity === 1);
  return gunfights && isSingleShot && range === "ranged" && !singleUse && !natural;
}

/** The attacks that a weapon allows in a turn with no reloading, at this level of its skill. */
export function attacksAt(weapon: Weapon, rank: number): number {
  const attacks = (shotsOfMode(weapon) ?? weapon.attacks) + weapon.attacksPerLevel * rank;
  return Math.min(MOST_ATTACKS, attacks * weapon.multiplier);
}

export function mostAttacks(creature: Creature, weapon: Weapon, tables: Tables): number {
  const attacks = attacksAt(weapon, rankIn(creature, skillOf(weapon)));
  // A bow reloads as often as its archer may shoot.
  if (!reloadsInString(weapon, tables) || weapon.attacksPerLevel) return attacks;
  return Math.max(RELOADED_SHOTS, weapon.multiplier);
}
