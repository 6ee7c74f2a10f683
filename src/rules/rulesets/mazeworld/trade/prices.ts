import { sumBy } from "es-toolkit";
import type { Creature } from "../creature.ts";
import type { Item } from "../items.ts";
import { loadOf } from "../rounds.ts";

/** What one of an item is worth, with the rounds that are in it. Its `holder` says what typed-in rounds are. */
export function worthOf(item: Item, holder?: Creature): number {
  if (item.type !== "weapon") return item.value;
  const round = holder ? loadOf(holder, item) : item.loadedWith;
  return item.value + item.rounds * (round?.value ?? 0);
}

/** Whether it is bought and sold at all. What has no Value is not, nor is a detonator or a part of a body. */
export function isWare(item: Item): boolean {
  const isOwnPower = ("natural" in item && item.natural) || (item.type === "shield" && item.kind === "special");
  return worthOf(item) > 0 && !isOwnPower && item.type !== "detonator" && item.type !== "cover";
}

/** What all of a creature's wares are worth. */
export function worthOfGear(creature: Creature): number {
  return sumBy(Object.values(creature.items).filter(isWare), (item) => worthOf(item, creature) * item.quantity);
}

/** A shop gives a detonator with it, to a buyer who has none. */
export const needsDetonator = (item: Item): boolean =>
  item.type === "explosive" && item.delivery === "planted" && item.modes.includes("command");

/** A percentage of a sum. It is worked in hundredths, so that float noise does not tip the rounding. */
const share = (sum: number, percent: number): number => (Math.round(sum * 100) * percent) / 10_000;

/** What a shop asks for goods of this worth. It rounds up, and `offerFor` down, so that splitting a deal gains nothing. */
export const priceFor = (worth: number, markup: number): number => Math.ceil(share(worth, 100 + markup));

export const offerFor = (worth: number, pays: number): number => Math.floor(share(worth, pays));
