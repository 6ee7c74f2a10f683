import { scale } from "../../scale.ts";
import { own } from "../../schema.ts";
import { partName } from "./body.ts";
import type { BodyPart, Credit } from "./creature.ts";
import type { HitRow } from "./critical-tables.ts";
import { befall } from "./criticals.ts";
import { factors } from "./force.ts";
import { armorClassOf, injuryThreshold } from "./gear.ts";
import { damageParts, damagePool, fracture, ignite, randomPart, scaleBy, wound } from "./harm.ts";
import { damagePlate, plateOver } from "./plates.ts";
import type { Play, Someone } from "./play.ts";
import { absorb, type Layer } from "./protection.ts";
import type { Force } from "./room.ts";
import type { Missile } from "./tables.ts";

export interface Hit {
  missile: Missile;
  force: Force;
  credit: Credit | null;
  /** A piece of shrapnel, a pellet or a projectile, whose wounds are always Light. */
  piece: boolean;
  aim?: string | undefined;
  /** The layer that takes the hit in the creature's place. */
  layer?: Layer | undefined;
  /** The row of the critical table whose effects it brings. */
  row?: HitRow | undefined;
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

/** What a missile's Pain and limb damage are multiplied by, on something that adds this to its LDV. */
export const boostsOf = ({ against }: Missile, armorLdv: number) => against?.[armorLdv < 0 ? "armored" : "unarmored"];

/** Returns the limb damage that a body part takes. */
export function landHit(play: Play, victim: Someone, hit: Hit): number {
  const { id: who, creature } = victim;
  const { missile, force, layer } = hit;
  const partId = layer ? undefined : struckPart(play, victim, hit.aim);
  const part = own(creature.parts, partId);
  const roll = play.dice.roll(hit.piece ? "piece-limb" : "limb", 1, play.tables.limbDie, who);
  const ldv = play.dice.rollFormula("ldv", missile.ldv, who);
  const factor = force.limb;
  const armorClass = part && partId ? armorClassOf(creature, partId, play.tables) : undefined;
  const armor = armorClass ? (play.tables.armorLdv[armorClass] ?? 0) : (layer?.ldv ?? creature.poolLdv);
  const boosts = boostsOf(missile, armor);
  const boosted = boosts?.limb.length ? boosts.limb : undefined;
  const rolled = Math.max(0, roll + ldv + armor);
  const dealt = boosted ? scale(rolled, factor, ...boosted.map(({ by }) => by)) : scale(rolled, factor);
  const plate = partId && missile.damageType === "bullet" ? plateOver(creature, partId) : undefined;
  const stopped = plate && dealt < plate.passThrough;
  const amount = stopped ? 0 : dealt;
  const limbFactors = stopped ? [...(boosted ?? []), { why: "plate", by: 0 }] : boosted;

  if (!part || !partId || !armorClass) {
    play.tell({ type: "bodilessHit", who, roll, ldv, formula: missile.ldv, armor, factor, limbFactors, amount });
    if (layer) absorb(play, victim, layer, amount);
    else if (creature.pool !== null) damagePool(play, victim, amount);
    if (!layer && missile.damageType === "fire") ignite(play, victim, hit.credit);
    if (!layer && hit.row) befall(play, victim, hit.row, hit.credit);
    return 0;
  }

  const weakPoint = own(creature.weakPoints, hit.aim);
  const base = missile.pain[armorClass] ?? 0;
  const applied = factors(
    { why: "part", by: weakPoint ? play.tables.weakPoint.pain : painFactor(part, play) },
    { why: force.why, by: force.pain },
    { why: "plate", by: stopped ? plate.platePain : 1 },
    play.sensitivity(victim),
  );
  if (boosts) applied.unshift(...boosts.pain);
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
    limbFactors,
    amount,
  });
  if (plate) damagePlate(play, victim, plate, dealt);
  damageParts(play, victim, [[partId, amount]]);
  if (hit.aim && weakPoint?.eye && !weakPoint.destroyed) {
    creature.weakPoints = { ...creature.weakPoints, [hit.aim]: { ...weakPoint, destroyed: true } };
    play.tell({ type: "eyeLost", who, part: struck });
  }
  injure(play, victim, hit, partId, amount);
  if (hit.row) befall(play, victim, hit.row, hit.credit, partId);
  play.edition.wear?.(play, victim, partId, missile.damageType);
  return amount;
}

function injure(play: Play, victim: Someone, hit: Hit, part: string, damage: number): void {
  const type = hit.missile.damageType;
  if (type === "fire") return ignite(play, victim, hit.credit, part);
  if (type === "aqua") victim.creature.burning = false;
  if (type === "aqua" || type === "special" || damage < injuryThreshold(victim.creature, part, type)) return;
  if (type === "blunt") return victim.creature.sturdy ? undefined : fracture(play, victim, part);
  const isFull = !hit.piece && hit.force.why !== "inaccurate";
  const deep = play.tables.wounds.deep !== null && isFull && type !== "sharp";
  const { wounds } = hit.missile;
  for (let left = wounds ? play.dice.rollFormula("wounds", wounds, victim.id) : 1; left > 0; left--)
    wound(play, victim, deep, hit.credit);
}
