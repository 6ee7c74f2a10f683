import { maxBy, minBy } from "es-toolkit";
import type { Creature } from "./creature.ts";
import type { Item, ItemOf, Round, Weapon } from "./items.ts";
import { carriesDamage, fits, hasNoDamage, loadOf, needsRound } from "./rounds.ts";

/** In how many ways it differs from a plain ball round of the weapon's own calibre. */
function oddityOf(weapon: Weapon, round: ItemOf<"ammunition">): number {
  const { ft, ir, pellets, venom, incendiary, unarmored, armored, calibre } = round;
  const scaled = [unarmored, armored].map(({ pain, limb }) => pain !== 1 || limb !== 1);
  return [ft, ir, pellets, venom, incendiary, ...scaled, calibre !== weapon.calibre].filter(Boolean).length;
}

/** A gun takes plain ammunition. A launcher takes what fragments, or else what hurts most, before smoke or gas. */
function usualRound(weapon: Weapon, stock: readonly Item[]): Round | undefined {
  const rounds = stock.filter(
    (item): item is Round => (item.type === "ammunition" || item.type === "explosive") && fits(weapon, item),
  );
  const ammunition = rounds.filter((round) => round.type === "ammunition");
  const plain = minBy(
    ammunition.filter((round) => carriesDamage(round) || !needsRound(weapon)),
    (round) => oddityOf(weapon, round),
  );
  const worth = (round: Round): number => (round.type === "explosive" ? round.pain * (round.shrapnel ? 10 : 1) : 0);
  return plain ?? (hasNoDamage(weapon) ? maxBy(rounds, worth) : undefined);
}

/** An empty weapon is loaded with what its new owner carries for it, or else its usual round. A bow brings arrows. */
export function readied(item: Item, holder: Creature, stock: readonly Item[]): [Item, ...Item[]] {
  if (item.type !== "weapon" || !item.calibre || item.rounds) return [item];
  const [carried, usual] = [loadOf(holder, item), usualRound(item, stock)];
  if (!item.capacity) return usual && !carried ? [item, usual] : [item];
  // A gun that has plain ammunition is never filled with explosive shells unasked.
  const round = carried && (carried.type === "ammunition" || usual?.type !== "ammunition") ? carried : usual;
  return [round ? { ...item, rounds: item.capacity, loadedWith: { ...round, quantity: 1 } } : item];
}
