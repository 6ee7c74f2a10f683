import { glanceAt, itemsWhere } from "../../carried-items.ts";
import { own } from "../../schema.ts";
import type { Creature } from "./creature.ts";
import type { ArmorClass, DamageType, Item, ItemOf } from "./items.ts";
import type { Tables } from "./tables.ts";

/** The items of one kind that a creature has at least one of, with their ids. */
export function carried<K extends Item["type"]>(creature: Creature, type: K): [string, ItemOf<K>][] {
  const found: [string, ItemOf<K>][] = [];
  for (const id in creature.items) {
    const item = creature.items[id] as ItemOf<K>;
    if (item.type === type && item.quantity > 0) found.push([id, item]);
  }
  return found;
}

export function isWorn<K extends "armor" | "gear">(item: Item, type: K): item is ItemOf<K> {
  return item.type === type && item.quantity > 0 && (item as ItemOf<"armor" | "gear">).worn;
}

export function worn<K extends "armor" | "gear">(creature: Creature, type: K): ItemOf<K>[] {
  return itemsWhere(creature, (item) => isWorn(item, type));
}

export function armorOn(creature: Creature, part: string): Readonly<ItemOf<"armor">>[] {
  return glanceAt(creature, (item): item is ItemOf<"armor"> => isWorn(item, "armor") && item.covers.includes(part));
}

/** The best of its natural Armor Class there and of all that it wears there. */
export function armorClassOf(creature: Creature, part: string, { armorClasses }: Tables): ArmorClass {
  let best = own(creature.armor, part) ?? creature.armorClass;
  for (const { armorClass } of armorOn(creature, part)) {
    if (armorClasses.indexOf(armorClass) > armorClasses.indexOf(best)) best = armorClass;
  }
  return best;
}

/** The limb damage at which a hit injures. */
export function injuryThreshold(creature: Creature, part: string, type: DamageType): number {
  const armor = armorOn(creature, part);
  if (armor.some(({ proof }) => proof.includes(type))) return 9;
  return armor.some(({ resists }) => resists.includes(type)) ? 5 : 1;
}

export function isFireRetardant(creature: Creature, part: string): boolean {
  return creature.fireRetardant.includes(part) || armorOn(creature, part).some((armor) => armor.fireRetardant);
}

/** The mask that it wears, if the filter still works. */
export function gasMask(creature: Creature): ItemOf<"gear"> | undefined {
  return worn(creature, "gear").find((gear) => gear.gasImmune && gear.uses !== 0);
}

export function isGasImmune(creature: Creature): boolean {
  return creature.gasImmune || !!gasMask(creature);
}

export function hasNightVision(creature: Creature): boolean {
  return creature.nightVision || worn(creature, "gear").some((gear) => gear.nightVision && gear.switchedOn);
}

export function raisedShields(creature: Creature): ItemOf<"shield">[] {
  return itemsWhere(creature, (item) => item.type === "shield").filter(
    ({ quantity, raised, hp }) => quantity > 0 && raised && hp > 0,
  );
}
