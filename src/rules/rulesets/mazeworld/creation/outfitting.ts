import { maxBy, sortBy } from "es-toolkit";
import type { Creature } from "../creature.ts";
import { ARMOR_CLASSES, type Item, type ItemOf, type Round, type Weapon } from "../items.ts";
import { isPlate, sharePlace } from "../plates.ts";
import { fits } from "../rounds.ts";
import { readied } from "../readying.ts";
import { needsDetonator } from "../trade/prices.ts";
import type { Design } from "./choices.ts";

export const roundsFor = (weapon: Weapon, items: readonly Item[]): Round[] =>
  items.filter(
    (item): item is Round =>
      (item.type === "ammunition" || item.type === "explosive") && !!weapon.calibre && fits(weapon, item),
  );

/** Of the rounds that fit a weapon, the one that it would come with, or else the most plentiful. */
export function likeliestRound(weapon: Weapon, owner: Creature, items: readonly Item[]): Round | undefined {
  const rounds = roundsFor(weapon, items);
  const [ready, brought] = readied(weapon, owner, rounds);
  const usual = brought ?? (ready as Weapon).loadedWith;
  return rounds.find(({ name }) => name === usual?.name) ?? maxBy(rounds, ({ quantity }) => quantity);
}

/** Guns of one stack share the rounds evenly. */
function load(gun: Weapon, owner: Creature, gear: Item[]): void {
  const enough = gear.filter(({ quantity }) => quantity >= gun.quantity);
  const round = likeliestRound(gun, owner, enough);
  if (!round || !gun.capacity || gun.rounds) return;
  gun.rounds = Math.min(gun.capacity, Math.floor(round.quantity / gun.quantity));
  gun.loadedWith = { ...round, quantity: 1 };
  round.quantity -= gun.rounds * gun.quantity;
}

/** Puts on the best piece for each slot, and returns those. Each is taken off its stack. */
function dress(gear: Item[]): Item[] {
  const classes: readonly string[] = ARMOR_CLASSES;
  const armor = gear.filter((item): item is ItemOf<"armor"> => item.type === "armor");
  const worn: ItemOf<"armor">[] = [];
  for (const piece of sortBy(armor, [
    (each) => Number(isPlate(each)),
    ({ armorClass }) => -classes.indexOf(armorClass),
  ])) {
    piece.worn = false;
    if (worn.some((each) => sharePlace(each, piece))) continue;
    if (isPlate(piece) && !worn.some(({ plateCarrier }) => plateCarrier)) continue;
    piece.quantity--;
    worn.push({ ...piece, quantity: 1, worn: true });
  }
  return worn;
}

/** What was bought, ready for use: guns loaded, armour worn, and a detonator if a charge needs one. */
export function outfitOf({ gear: bought, offer, species }: Design): Item[] {
  const gear = bought.map((item) => ({ ...item }));
  for (const item of gear) if (item.type === "weapon") load(item, species, gear);
  const worn = dress(gear);
  const detonator = gear.some(needsDetonator) && offer.items.find(({ type }) => type === "detonator");
  return [...worn, ...gear, ...(detonator ? [detonator] : [])].filter(({ quantity }) => quantity > 0);
}
