import { scale } from "../../scale.ts";
import { own } from "../../schema.ts";
import { partName } from "./body.ts";
import type { BodyPart, Credit } from "./creature.ts";
import { factors } from "./force.ts";
import { armorClassOf, injuryThreshold } from "./gear.ts";
import { damageParts, damagePool, fracture, ignite, randomPart, scaleBy, wound } from "./harm.ts";
import type { Play, Someone } from "./play.ts";
import { absorb, type Layer } from "./protection.ts";
import type { Force } from "./room.ts";
import type { Missile } from "./tables.ts";

export interface Hit {
  missile: Missile;
  force: Force;
  credit: Credit | null;
  /** A piece of shrapnel or a projectile, whose wounds are always Light. */
  piece: boolean;
  aim?: string | undefined;
  /** The layer that takes the hit in the creature's place. */
  layer?: Layer | undefined;
}

export function painFactor({ group }: BodyPart, { house, tables }: Play): number {
  if (group === "head") return tables.headPain;
  if (group === "limb") return house.limbPain;
  return group === "extremity" ? 0.5 : 1;
}

/** The part that is struck: the one aimed at, an aimed weak point's host, or else a random one. */
export function struckPart(play: Play, victim: Someone, aim: string | undefined): string | undefined {
  const aimed = own(victim.creature.weakPoints, aim)?.on ?? aim;
  return victim.creature.pool === null && own(victim.creature.parts, aimed) ? aimed : randomPart(play, victim);
}

export function landHit(play: Play, victim: Someone, hit: Hit): void {
  const { id: who, creature } = victim;
  const { missile, force, layer } = hit;
  const partId = layer ? undefined : struckPart(play, victim, hit.aim);
  const part = own(creature.parts, partId);
  const roll = play.dice.roll(hit.piece ? "piece-limb" : "limb", 1, play.tables.limbDie, who);
  const ldv = play.dice.rollFormula("ldv", missile.ldv, who);
  const factor = force.limb;
  const armorClass = part && partId ? armorClassOf(creature, partId, play.tables) : undefined;
  const armor = armorClass ? (play.tables.armorLdv[armorClass] ?? 0) : (layer?.ldv ?? creature.poolLdv);
  const amount = scale(Math.max(0, roll + ldv + armor), factor);

  if (!part || !partId || !armorClass) {
    play.tell({ type: "bodilessHit", who, roll, ldv, formula: missile.ldv, armor, factor, amount });
    if (layer) return absorb(play, victim, layer, amount);
    if (creature.pool !== null) damagePool(play, victim, amount);
    if (missile.damageType === "fire") ignite(play, victim, hit.credit);
    return;
  }

  const weakPoint = own(creature.weakPoints, hit.aim);
  const base = missile.pain[armorClass] ?? 0;
  const applied = factors(
    { why: "part", by: weakPoint ? play.tables.weakPoint.pain : painFactor(part, play) },
    { why: force.why, by: force.pain },
    play.sensitivity(victim),
  );
  const pain = scaleBy(base, applied);
  const struck = partName(creature, weakPoint && hit.aim ? hit.aim : partId);
  creature.pain += pain;
  play.tell({
    type: "piece",
    who,
    part: struck,
    armorClass,
    base,
    factors: applied,
    pain,
    roll,
    ldv,
    formula: missile.ldv,
    armor,
    factor,
    amount,
  });
  damageParts(play, victim, [[partId, amount]]);
  if (hit.aim && weakPoint?.eye && !weakPoint.destroyed) {
    creature.weakPoints = { ...creature.weakPoints, [hit.aim]: { ...weakPoint, destroyed: true } };
    play.tell({ type: "eyeLost", who, part: struck });
  }
  injure(play, victim, hit, partId, amount);
  play.edition.wear?.(play, victim, partId, missile.damageType);
}

function injure(play: Play, victim: Someone, hit: Hit, part: string, damage: number): void {
  const type = hit.missile.damageType;
  if (type === "fire") return ignite(play, victim, hit.credit, part);
  if (type === "aqua") victim.creature.burning = false;
  if (type === "aqua" || type === "special" || damage < injuryThreshold(victim.creature, part, type)) return;
  const deep = play.tables.wounds.deep !== null && !hit.piece && hit.force.why !== "inaccurate";
  if (type !== "blunt") return wound(play, victim, deep, hit.credit);
  if (!victim.creature.sturdy) fracture(play, victim, part);
}
