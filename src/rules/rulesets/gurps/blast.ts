import { sumBy } from "es-toolkit";
import { isFloor, type Point } from "../../shared/map.ts";
import { drAt } from "./body.ts";
import { type Blast, blastRadius, damageFrom, greatestDamage, type Rolled, rollDamage, roundDown } from "./damage.ts";
import type { Creature, House } from "./figures.ts";
import { CLOTHING_LIGHTS_AT, ignite, injure, woundFrom } from "./injury.ts";
import type { Play } from "./play.ts";
import { bearing, type Explosion, type Exposure, travel, within } from "./reach.ts";

/** No token is thrown farther, however great the blast. */
const FARTHEST = 100;

const collateral = (damage: number, yards: number): number => roundDown(damage / (3 * yards));

const wallDrOf = (house: House, { walls, bodyDr = 0 }: Exposure): number =>
  bodyDr + sumBy(walls, ({ wall }) => (wall?.door ? house.doorDr : house.wallDr));

/** What the highest roll would leave after distance and walls. */
function worstOf(house: House, blast: Blast, exposure: Exposure): number {
  if (!within(exposure.yards, blastRadius(blast))) return 0;
  return collateral(damageFrom(blast, blast.count * 6), exposure.yards) - wallDrOf(house, exposure);
}

/** Whether any roll could injure the creature, throw it or set it alight. */
export function collateralThreatens(house: House, { damage }: Explosion, exposure: Exposure): boolean {
  const { creature } = exposure;
  return damage.blasts.some((blast) => {
    const worst = worstOf(house, blast, exposure);
    const kindles = worst >= CLOTHING_LIGHTS_AT.part && lightsClothing(house, blast);
    return worst > drAt(creature, "torso") || kindles || pushOf(blast, worst) >= pushPerYard(creature);
  });
}

const lightsClothing = (house: House, { type, incendiary, explosive }: Blast): boolean =>
  type === "burn" || incendiary || (explosive && house.blastLightsClothing);

export const pushOf = ({ type, knockback }: Blast, damage: number): number => (type === "cr" ? damage * knockback : 0);

const pushPerYard = ({ st, maxHp }: Creature): number => Math.max(1, (st ?? maxHp) - 2);

/**
 * Deals one blast to the torso, and returns the damage that arrived, before the creature's own DR.
 * `shared` holds the rolls that serve for everyone, if the GM wants one roll.
 */
export function dealBlast(
  play: Play,
  blast: Blast,
  exposure: Exposure,
  shared: Map<Blast, Rolled> | undefined,
): number {
  const { id: who, creature, struck, yards, bodyDr } = exposure;
  const { type } = blast;
  if (struck) {
    const rolled = exposure.smothers ? greatestDamage(blast) : rollDamage(play.dice, "damage", blast, who);
    const wound = woundFrom(creature, { damage: rolled.damage, type, location: "torso", divisor: blast.divisor });
    play.tell({ type: "direct", who, ...rolled, ...wound });
    injure(play, exposure, wound, "torso");
    return rolled.damage;
  }
  const wallDr = wallDrOf(play.house, exposure);
  // Nothing is rolled against walls that no roll could pass.
  if (wallDr ? worstOf(play.house, blast, exposure) <= 0 : !within(yards, blastRadius(blast))) return 0;
  play.mark(exposure, "blast");
  const rolled =
    shared?.get(blast) ?? rollDamage(play.dice, "damage", { ...blast, divisor: 1 }, shared ? undefined : who);
  shared?.set(blast, rolled);
  const wound = woundFrom(creature, {
    damage: collateral(rolled.damage, yards),
    type,
    location: "torso",
    coverDr: wallDr,
  });
  const floorDr = exposure.walls.filter(isFloor).length * play.house.wallDr;
  const cover = { wallDr, ...(floorDr && { floorDr }), ...(bodyDr && { bodyDr }) };
  play.tell({ type: "collateral", who, ...rolled, ...wound, rolled: rolled.damage, yards, shared: !!shared, ...cover });
  injure(play, exposure, wound, "torso");
  return Math.max(0, wound.damage - wallDr);
}

/** Every explosion can set an object alight. Clothing needs one that burns or is marked incendiary. */
export function kindle(play: Play, blast: Blast, exposure: Exposure, damage: number): void {
  if (lightsClothing(play.house, blast) || (blast.explosive && exposure.creature.object))
    ignite(play, exposure, damage);
}

/** A yard for each full ST − 2 of crushing damage. With no direction to go in, the GM moves the creature. */
export function knockBack(play: Play, exposure: Exposure, damage: number, from: Point): void {
  const { id: who, creature } = exposure;
  const per = pushPerYard(creature);
  const yards = Math.floor(damage / per);
  if (!yards || creature.object) return;
  const angle = play.house.knockbackMoves ? bearing(from, creature.position) : undefined;
  const flight =
    angle === undefined
      ? undefined
      : travel(play.roomOf(creature), creature.position, angle, Math.min(yards, FARTHEST));
  play.mark(exposure, "knockedBack");
  play.tell({ type: "knockback", who, damage, per, yards, moved: flight?.yards ?? 0 });
  if (flight) creature.position = flight.to;
}
