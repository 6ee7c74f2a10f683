import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { attacksAt } from "../../../rules/rulesets/mazeworld/fire-modes.ts";
import { carried } from "../../../rules/rulesets/mazeworld/gear.ts";
import type { Weapon } from "../../../rules/rulesets/mazeworld/items.ts";
import { carriesDamage, fits } from "../../../rules/rulesets/mazeworld/rounds.ts";
import { rankIn, skillOf } from "../../../rules/rulesets/mazeworld/skills.ts";
import type { Attack } from "../../sheets/item-rows.ts";

/** The most Pain that it deals in a turn. A gun that has nothing left to fire deals none. */
function powerOf(creature: Creature, weapon: Weapon): number {
  const spare = [...carried(creature, "ammunition"), ...carried(creature, "explosive")]
    .map(([, round]) => round)
    .filter((round) => fits(weapon, round));
  if (weapon.calibre && !weapon.rounds && !spare.length) return -1;
  const rounds = weapon.rounds && weapon.loadedWith ? [weapon.loadedWith] : spare;
  const pains = rounds.flatMap((round) => (round.type === "explosive" ? round.pain : Object.values(round.pain)));
  return (
    Math.max(...Object.values(weapon.pain), ...pains) *
    weapon.power *
    attacksAt(weapon, rankIn(creature, skillOf(weapon)))
  );
}

/** Its weapons, and what it can throw or plant. What must be planted first is no attack for this turn, so it comes last. */
export function attacksOf(creature: Creature): Attack[] {
  const weapons = carried(creature, "weapon").map(([id, weapon]) => ({
    id,
    power: powerOf(creature, weapon),
    supply: ["jammed", "capacity"],
    omitted: weapon.capacity ? ["range", "calibre"] : ["range"],
    round: weapon.rounds && weapon.loadedWith && carriesDamage(weapon.loadedWith) ? weapon.loadedWith : undefined,
    needs: weapon.capacity && !weapon.rounds && !weapon.jammed ? "reload" : undefined,
  }));
  const explosives = carried(creature, "explosive")
    .filter(([, { delivery, dud }]) => delivery !== "fired" && !dud)
    .map(([id, { delivery, pain }]) => ({ id, power: delivery === "thrown" ? pain : 0 }));
  return [...weapons, ...explosives];
}
