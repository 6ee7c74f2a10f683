import { armorOn, worn } from "../mazeworld/gear.ts";
import { singleOut } from "../../shared/inventory.ts";
import type { DamageType } from "../mazeworld/items.ts";
import type { Play, Someone } from "../mazeworld/play.ts";
import { toTenths } from "../../scale.ts";
import type { ClassicHouse, Clothing } from "./schemas.ts";

const RESISTED_WEAR = 0.1;

/** The share of an explosion's limb damage that reaches these parts: less, if all are in explosion-proof clothing. */
export function shareThroughClothes(play: Play, { creature }: Someone, parts: string[]): number {
  const proof = (part: string): boolean =>
    (armorOn(creature, part) as Readonly<Clothing>[]).some((each) => each.explosionProof);
  return parts.length && parts.every(proof) ? (play.house as ClassicHouse).explosionProofShare : 1;
}

function wear(play: Play, { id, creature }: Someone, clothing: Clothing, amount: number): void {
  if (!clothing.condition) return;
  // Only the one that is worn suffers, not the spares on its stack.
  const spares = singleOut(play, creature, clothing);
  if (spares) spares.worn = false;
  clothing.condition = Math.max(0, toTenths(clothing.condition - amount));
  play.tell({ type: "clothingDamage", who: id, item: clothing.name, amount, left: clothing.condition });
}

export function wearByExplosion(play: Play, victim: Someone): void {
  for (const clothing of worn(victim.creature, "armor") as Clothing[]) {
    if (!clothing.explosionProof) wear(play, victim, clothing, 1);
  }
}

export function wearByHit(play: Play, victim: Someone, part: string, type: DamageType): void {
  for (const clothing of worn(victim.creature, "armor") as Clothing[]) {
    if (clothing.covers.includes(part) && !clothing.proof.includes(type))
      wear(play, victim, clothing, clothing.resists.includes(type) ? RESISTED_WEAR : 1);
  }
}

/** Ruined clothing protects until the action that ruined it is over. */
export function shedRuinedClothing(play: Play): void {
  for (const creature of Object.values(play.encounter.creatures)) {
    for (const clothing of worn(creature, "armor") as Clothing[]) clothing.worn = clothing.condition > 0;
  }
}
