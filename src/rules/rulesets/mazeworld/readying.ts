import { maxBy } from "es-toolkit";
import type { Creature } from "./creature.ts";
import type { Item, Round, Weapon } from "./items.ts";
import { fits, isLauncher, loadOf } from "./rounds.ts";

/** A gun takes plain ammunition. A launcher takes what fragments, or else what hurts most, before smoke or gas. */
function usualRound(weapon: Weapon, stock: readonly Item[]): Round | undefined {
  const rounds = stock.filter(
    (item): item is Round => (item.type === "ammunition" || item.type === "explosive") && fits(weapon, item),
  );
  const plain = rounds.find(({ type }) => type === "ammunition");
  const worth = (round: Round): number => (round.type === "explosive" ? round.pain * (round.shrapnel ? 10 : 1) : 0);
  return plain ?? (isLauncher(weapon) ? maxBy(rounds, worth) : undefined);
}

/** An empty weapon is loaded with what its new owner carries for it, or else its usual round. A bow brings arrows. */
export function readied(item: Item, holder: Creature, stock: readonly Item[]): [Item, ...Item[]] {
  if (item.type !== "weapon" || !item.calibre || item.rounds) return [item];
  const [carried, usual] = [loadOf(holder, item), usualRound(item, stock)];
  if (!item.capacity) return usual && !carried ? [item, usual] : [item];
  const round = carried ?? usual;
  return [round ? { ...item, rounds: item.capacity, loadedWith: { ...round, quantity: 1 } } : item];
}
