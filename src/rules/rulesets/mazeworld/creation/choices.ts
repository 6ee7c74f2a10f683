import * as v from "valibot";
import type { Offer as AnyOffer, Pictured } from "../../../creation.ts";
import { Refusal } from "../../../reason.ts";
import { check, integer, list, map, name, text } from "../../../schema.ts";
import type { Creature } from "../creature.ts";
import type { House } from "../house.ts";
import type { Item, ItemOf } from "../items.ts";
import { isWare } from "../trade/prices.ts";

export const MOST_OF_A_WARE = 10_000;

/** Foundry refuses any other ending. */
export const isPicture = (path: string): boolean =>
  !path || /^.{1,1000}\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.{0,1000})?$/i.test(path);

/** All that a user decides. Species, traits and gear go by their names in the offer. */
export const Choices = v.strictObject({
  name: text(),
  /** With none, it has its species' picture. */
  img: v.optional(v.pipe(v.string(), check(isPicture, "notPicture")), ""),
  species: name,
  traits: list(name),
  /** The creation points that go into each skill. */
  skills: map(integer(0, 1000)),
  gear: list(v.strictObject({ name, count: integer(1, MOST_OF_A_WARE) })),
});

export type Choices = v.InferOutput<typeof Choices>;
export type Offer = AnyOffer<Creature, Item>;
export type CharacterTrait = ItemOf<"trait">;
export type Rates = House["creation"];

/** The choices, with each name replaced by what it stands for. */
export interface Design extends Pick<Choices, "name" | "img" | "skills"> {
  species: Pictured<Creature>;
  traits: CharacterTrait[];
  /** Each with the quantity that is bought. */
  gear: Item[];
  offer: Offer;
  rates: Rates;
}

export const isTrait = (item: Item): item is CharacterTrait => item.type === "trait";

function named<T extends { name: string }>(all: T[], wanted: string): T {
  const found = all.find((each) => each.name === wanted);
  if (!found) throw new Refusal("notOffered", { name: wanted });
  return found;
}

export function designOf(offer: Offer, choices: Choices, { creation: rates }: House): Design {
  const traits = offer.items.filter(isTrait);
  const wares = offer.items.filter(isWare);
  // A ware that is named twice is one stack.
  const counts = new Map<string, number>();
  for (const { name, count } of choices.gear) counts.set(name, (counts.get(name) ?? 0) + count);
  return {
    ...choices,
    offer,
    rates,
    species: named(offer.species, choices.species),
    traits: [...new Set(choices.traits)].map((each) => named(traits, each)),
    gear: [...counts].map(([each, count]) => ({ ...named(wares, each), quantity: Math.min(count, MOST_OF_A_WARE) })),
  };
}
