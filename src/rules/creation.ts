import type { Creature, Item } from "./rule-set.ts";

export type Pictured<C extends Creature = Creature> = C & { img: string };

/** What a new character is made from. No two species, and no two items, have one name. */
export interface Offer<C extends Creature = Creature, I extends Item = Item> {
  species: Pictured<C>[];
  items: I[];
}

/** The rules by which a player character is made. */
export interface Creation<C extends Creature = Creature, I extends Item = Item, House = object> {
  isSpecies(this: void, creature: C): boolean;
  isOffered(this: void, item: I): boolean;
  /** A player may make a character while they own fewer than this. */
  mostOwned(house: House): number;
  /** Checks a user's choices, and gives the character. With `force` they may cost more than there is to spend. */
  make(offer: Offer<C, I>, choices: unknown, house: House, force: boolean): Pictured<C>;
}
