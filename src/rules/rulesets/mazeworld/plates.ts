import { itemsWhere } from "../../carried-items.ts";
import { singleOut } from "../../shared/inventory.ts";
import type { Creature } from "./creature.ts";
import { isWorn, worn } from "./gear.ts";
import type { Item, ItemOf } from "./items.ts";
import type { Play, Someone } from "./play.ts";

/* Trauma plates. One lies in a worn plate carrier, and acts on Bullet hits to the torso. */

type Plate = ItemOf<"armor">;

export const isPlate = (item: Item): boolean => item.type === "armor" && item.passThrough > 0;

export const wearsCarrier = (creature: Creature): boolean =>
  worn(creature, "armor").some(({ plateCarrier }) => plateCarrier);

/** Only one thing is worn in a slot, and only one plate in a carrier. */
export const sharePlace = (one: ItemOf<"armor" | "gear">, other: ItemOf<"armor" | "gear">): boolean =>
  (one.slot !== "none" && one.slot === other.slot) || (isPlate(one) && isPlate(other));

/** The unbroken plate that lies over this part. */
export function plateOver(creature: Creature, part: string): Plate | undefined {
  const group = creature.parts[part]?.group;
  if (group !== "upper-body" && group !== "body") return undefined;
  const [plate] = itemsWhere(
    creature,
    (item): item is Plate => isWorn(item, "armor") && isPlate(item) && item.plateHp > 0,
  );
  return plate && wearsCarrier(creature) ? plate : undefined;
}

/** A plate takes the limb damage whether or not it stops the hit. */
export function damagePlate(play: Play, { id: who, creature }: Someone, plate: Plate, amount: number): void {
  const spares = amount ? singleOut(play, creature, plate) : undefined;
  if (spares) spares.worn = false;
  plate.plateHp = Math.max(0, plate.plateHp - amount);
  play.tell({ type: "absorbed", who, layer: plate.name, amount, left: plate.plateHp });
}
