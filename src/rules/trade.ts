import type { Command, Creature, Item } from "./rule-set.ts";

/** What generic code needs of a rule set that has prices and shops. */
export interface Trade<C extends Creature = Creature, I extends Item = Item> {
  /** The field in which a command names a shop. A player may name one that is out of sight: the rules refuse any that is not open. */
  shopField: string;
  /** What one of an item is worth. Nothing, if it is not bought and sold. */
  worthOf(item: I, holder: C): number | undefined;
  /** The fields of a `Purchase` that say what is bought. `stock` is the compendium. */
  waresFor(item: I, buyer: C, stock: readonly I[]): { item: I; detonator: I | undefined };
}

/** Buys an item that nobody carries. `source` is that item's UUID, from which the referee reads the wares itself. */
export interface Purchase extends Command {
  do: "buy";
  by: string;
  source?: string | undefined;
}

export const isPurchase = (command: Command): command is Purchase => command.do === "buy";
