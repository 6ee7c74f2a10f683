import { attacksAt, shotsOfMode } from "../../../rules/rulesets/mazeworld/fire-modes.ts";
import type { ItemOf, Weapon } from "../../../rules/rulesets/mazeworld/items.ts";
import { carriesDamage, hasNoDamage } from "../../../rules/rulesets/mazeworld/rounds.ts";
import { LEVELS } from "../../../rules/rulesets/mazeworld/skills.ts";
import type { FactMaker, Field, MaybeFact } from "./items.ts";

/* What an inventory says of a weapon or a round, and which fields a weapon's sheet shows. */

type Ammunition = ItemOf<"ammunition">;

const GUN_ONLY: Field[] = ["calibre", "alsoFires", "capacity", "fireMode", "failure", "jammed"];

function damageFacts({ pain }: Weapon | Ammunition, { fact, labelled }: FactMaker): MaybeFact[] {
  return [labelled("damageType"), fact("pain", "weaponPain", { pain: Math.max(...Object.values(pain)) }), fact("ldv")];
}

export function weaponFacts(weapon: Weapon, maker: FactMaker): MaybeFact[] {
  const { fact, labelled } = maker;
  const [attacks, most] = [attacksAt(weapon, 0), attacksAt(weapon, LEVELS.length - 1)];
  return [
    fact("jammed"),
    labelled("range"),
    ...(hasNoDamage(weapon) ? [] : damageFacts(weapon, maker)),
    weapon.power !== 1 && fact("power"),
    fact("venom", "addsVenom"),
    weapon.range === "ranged" && weapon.fireMode !== "none" && labelled("fireMode"),
    most > 1 && fact("attacks", most > attacks ? "attacksBySkill" : "attacks", { attacks, most }),
    fact("capacity", weapon.rounds && weapon.loadedWith ? "loadedWith" : "capacity", {
      round: weapon.loadedWith?.name ?? "",
    }),
    !weapon.capacity && fact("calibre"),
  ];
}

export function roundFacts(round: Ammunition, maker: FactMaker): MaybeFact[] {
  const { fact } = maker;
  return [
    ...(carriesDamage(round) ? damageFacts(round, maker) : []),
    fact("pellets"),
    fact("recoil"),
    fact("incendiary"),
    fact("venom", "addsVenom"),
    fact("calibre"),
  ];
}

export function weaponShows(weapon: Weapon, field: Field): boolean {
  if (field === "rounds" || field === "singleUse") return weapon.capacity > 0;
  if (field === "attacks") return shotsOfMode(weapon) === null;
  return (weapon.range === "ranged" && !weapon.natural) || !GUN_ONLY.includes(field);
}
