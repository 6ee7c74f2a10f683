import type { Creature, Credit } from "./creature.ts";
import { factors, forceOf } from "./force.ts";
import { ignite } from "./harm.ts";
import { landHit } from "./hit.ts";
import type { ItemOf, Weapon } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { markProtected, Moment } from "./protection.ts";
import { carriesDamage } from "./rounds.ts";
import { strengthOf } from "./stats.ts";
import { envenom } from "./straining.ts";
import type { Missile, Tables } from "./tables.ts";
import type { Roll } from "./verdicts.ts";

/** What one hit of a weapon delivers, with all that its round and its wielder add. */
export interface Blow extends Missile {
  pellets: string;
  venom: number;
  incendiary: boolean;
}

export const usesStrength = (weapon: Weapon): boolean => weapon.usesStrength ?? weapon.range !== "ranged";

export function blowOf(
  creature: Creature,
  weapon: Weapon,
  round: ItemOf<"ammunition"> | undefined,
  tables: Tables,
): Blow {
  const { damageType, ldv, pain } = round && carriesDamage(round) ? round : weapon;
  const wielded = [
    { why: "weaponPower", by: weapon.power },
    { why: "strength", by: tables.gunfights && usesStrength(weapon) ? strengthOf(creature) / 100 : 1 },
  ];
  const against = (kind = { pain: 1, limb: 1 }) => ({
    pain: factors(...wielded, { why: "round", by: kind.pain }),
    limb: factors(...wielded, { why: "round", by: kind.limb }),
  });
  return {
    damageType,
    ldv,
    pain,
    wounds: weapon.wounds.trim(),
    against: { unarmored: against(round?.unarmored), armored: against(round?.armored) },
    pellets: round?.pellets.trim() ?? "",
    venom: weapon.venom + (round?.venom ?? 0),
    incendiary: !!round?.incendiary,
  };
}

function rollPellets(play: Play, { id: who }: Someone, formula: string): number {
  const count = Math.max(0, play.dice.rollFormula("pieces", formula, who));
  play.tell({ type: "pellets", who, count, formula });
  return count;
}

/** One hit on a creature. Its pellets all land at once, each with the hit's force. */
export function landBlow(
  play: Play,
  victim: Someone,
  blow: Blow,
  roll: Roll,
  { credit, aim, melee }: { credit: Credit; aim: string | undefined; melee: boolean },
): void {
  const moment = new Moment(play);
  moment.meet([victim]);
  const layer = moment.layers(victim).find(({ kind }) => kind !== "cover" || !melee);
  const hit = { missile: blow, force: forceOf(play, roll), credit, piece: !!blow.pellets, aim, layer };
  if (layer) markProtected(play, victim, layer);
  else play.mark(victim, "struck");
  play.dealings.deal(credit.by, victim, () => {
    let damage = 0;
    // A critical's effects come once, with the last pellet.
    for (let left = blow.pellets ? rollPellets(play, victim, blow.pellets) : 1; left > 0; left--)
      damage += landHit(play, victim, left > 1 ? hit : { ...hit, row: hit.force.row });
    if (damage && blow.venom) envenom(play, victim, blow.venom);
    if (blow.incendiary && !layer) ignite(play, victim, credit);
  });
  moment.credit(victim, credit);
  moment.end();
}
