import { sumBy } from "es-toolkit";
import type { Point } from "../shared/map.ts";
import { type Blast, blastRadius, damageFrom, type Rolled, rollDamage, roundDown } from "./damage.ts";
import { ignite, injure, woundFrom } from "./injury.ts";
import type { Play } from "./play.ts";
import { bearing, type Explosion, type Exposure, travel, within } from "./reach.ts";

/** No token is thrown farther, however great the blast. */
const FARTHEST = 100;

const collateral = (damage: number, yards: number): number => roundDown(damage / (3 * yards));

const wallDrOf = ({ house }: Play, { walls }: Exposure): number =>
  sumBy(walls, ({ wall }) => (wall.door ? house.doorDr : house.wallDr));

function reaches(play: Play, blast: Blast, exposure: Exposure): boolean {
  if (!within(exposure.yards, blastRadius(blast))) return false;
  const wallDr = wallDrOf(play, exposure);
  return !wallDr || collateral(damageFrom(blast, blast.count * 6), exposure.yards) > wallDr;
}

/** Whether the creature is within a blast, and not behind walls that the highest roll could not pass. */
export function collateralReaches(play: Play, { damage }: Explosion, exposure: Exposure): boolean {
  return damage.blasts.some((blast) => reaches(play, blast, exposure));
}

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
  const { id: who, creature, struck, yards } = exposure;
  const { type } = blast;
  if (struck) {
    const rolled = rollDamage(play.dice, "damage", blast, who);
    const wound = woundFrom(creature, { damage: rolled.damage, type, location: "torso", divisor: blast.divisor });
    play.tell({ type: "direct", who, ...rolled, ...wound });
    injure(play, exposure, wound, "torso");
    return rolled.damage;
  }
  if (!reaches(play, blast, exposure)) return 0;
  play.mark(exposure, "blast");
  const rolled =
    shared?.get(blast) ?? rollDamage(play.dice, "damage", { ...blast, divisor: 1 }, shared ? undefined : who);
  shared?.set(blast, rolled);
  const wallDr = wallDrOf(play, exposure);
  const wound = woundFrom(creature, {
    damage: collateral(rolled.damage, yards),
    type,
    location: "torso",
    coverDr: wallDr,
  });
  play.tell({ type: "collateral", who, ...rolled, ...wound, rolled: rolled.damage, yards, shared: !!shared, wallDr });
  injure(play, exposure, wound, "torso");
  return Math.max(0, wound.damage - wallDr);
}

/** Every explosion can set an object alight. Clothing needs one that burns or is marked incendiary. */
export function kindle(play: Play, blast: Blast, exposure: Exposure, damage: number): void {
  const fiery = blast.type === "burn" || blast.incendiary;
  if (fiery || (blast.explosive && (exposure.creature.object || play.house.blastLightsClothing))) {
    ignite(play, exposure, damage);
  }
}

/** A yard for each full ST − 2 of crushing damage. With no direction to go in, the GM moves the creature. */
export function knockBack(play: Play, exposure: Exposure, damage: number, from: Point): void {
  const { id: who, creature } = exposure;
  const per = Math.max(1, (creature.st ?? creature.maxHp) - 2);
  const yards = Math.floor(damage / per);
  if (!yards || creature.object) return;
  const angle = play.house.knockbackMoves ? bearing(from, creature.position) : undefined;
  const flight =
    angle === undefined
      ? undefined
      : travel(play.roomOf(creature).walls, creature.position, angle, Math.min(yards, FARTHEST));
  play.mark(exposure, "knockedBack");
  play.tell({ type: "knockback", who, damage, per, yards, moved: flight?.yards ?? 0 });
  if (flight) creature.position = flight.to;
}
