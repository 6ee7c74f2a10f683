import { sumBy } from "es-toolkit";
import { itemsWhere } from "../../carried-items.ts";
import { takeFrom } from "../../shared/inventory.ts";
import type { Creature } from "./creature.ts";
import type { House } from "./house.ts";
import type { Item, Weapon, Zone } from "./items.ts";

export const isShield = (item: Item): boolean => item.type === "armor" && item.shield;
export const isGrenade = (item: Item): boolean => item.type === "explosive" && !item.breaching;
export const roundsIn = ({ loaded, magazine, magazineOut }: Weapon): number => (magazineOut ? 0 : (loaded ?? magazine));

export function inHands(creature: Creature): Item[] {
  return itemsWhere(creature, ({ held, quantity }) => held && quantity > 0);
}

export const isArmed = (creature: Creature): boolean =>
  inHands(creature).some(({ type }) => type === "weapon" || type === "explosive");

/** A two-handed gun can be managed with one hand. A shield takes one, and so does each person that it `holds`. */
export const hasFreeHand = (creature: Creature, holds: number): boolean => inHands(creature).length + holds < 2;

/** Puts away what is in the weapon hand, and takes this instead. A shield goes on the other arm. */
export function takeInHand(creature: Creature, item?: Item): void {
  for (const other of inHands(creature)) if (!item || isShield(other) === isShield(item)) other.held = false;
  if (item) item.held = true;
}

export function loadOf(creature: Creature): number {
  return sumBy(Object.values(creature.items), ({ weight, quantity }) => Math.round(weight * 100) * quantity) / 100;
}

export function loadLimit({ attributes }: Creature, house: House): number {
  return house.baseLoad + house.loadPerPhysical * attributes.physical;
}

export const isOverloaded = (creature: Creature, house: House): boolean =>
  loadOf(creature) > loadLimit(creature, house);

export interface Armor {
  armorLevel: number;
  armorAbsorbs: number;
}

/** Layers do not add up: the best one on the zone counts. */
export function armorOn(creature: Creature, zone: Zone): Armor | undefined {
  let best: Armor | undefined = creature.armor.includes(zone) ? creature : undefined;
  for (const item of itemsWhere(creature, (each) => each.type === "armor")) {
    if (!item.quantity || !(item.shield ? item.held : item.worn)) continue;
    if (!item.zones.includes(zone)) continue;
    if (!best || (item.armorLevel - best.armorLevel || item.armorAbsorbs - best.armorAbsorbs) > 0) best = item;
  }
  return best;
}

/** Takes one off a stack. Only that one was in hand, so the next has to be drawn. */
export function takeOne<I extends Item>(stack: I): I {
  stack.held = false;
  return takeFrom(stack);
}
