import { clamp, sumBy } from "es-toolkit";
import { own } from "../../schema.ts";
import { distance, distanceBetween, distanceTo, isFloor, type Point, wallsBetween } from "../../shared/map.ts";
import { offLine } from "./actions/firing.ts";
import { hpOf, isAwake, maxHp, WOUND } from "./body.ts";
import type { Command } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { armorOn } from "./gear.ts";
import type { Hit } from "./injury.ts";
import { type Explosive, fragmentsOf } from "./items.ts";
import type { Play } from "./play.ts";
import { POINT_BLANK, rangeDifficulty, SNIPER_RANGE, stepsIn } from "./ranges.ts";
import { chanceOf } from "./rolls.ts";
import { ratingOf } from "./room.ts";

/* Whom an attack can reach, and the harm to expect of it, which is 1 for all of a creature's HP. */

export const harmLeftIn = (creature: Creature): number => (isAwake(creature) ? hpOf(creature) / maxHp(creature) : 0);

/** A blow that armour stops still wears its wearer down. */
const LEAST_DAMAGE = 0.1;

/** A wound counts for a turn's bleeding. A less-lethal weapon counts for the morale that it takes, if there is any to take. */
export function harmOfHit(creature: Creature, { zone, damage, wound, penetration = 0, morale = 0 }: Hit): number {
  if (!damage && !morale) return 0;
  const armor = armorOn(creature, zone);
  const bleeds = wound === "none" || (armor && penetration <= armor.armorLevel) ? 0 : WOUND[wound].bleeds;
  const lost = Math.max(LEAST_DAMAGE, damage - (armor?.armorAbsorbs ?? 0)) + bleeds;
  return Math.max(lost, creature.role === "officer" ? 0 : morale) / maxHp(creature);
}

/** A grenade that is thrown at a point. A throw that misses lands a step off, which is worth half. */
export function harmOfThrow(play: Play, thrower: Creature, item: Explosive, mark: Point, victims: Creature[]): number {
  const metres = distanceTo(thrower, mark);
  const bonuses = [{ why: "reflexes", by: thrower.attributes.reflexes }];
  const lands =
    metres <= POINT_BLANK ? 1 : chanceOf({ bonuses, difficulty: [{ why: "range", by: rangeDifficulty(metres) }] });
  const fragments = fragmentsOf(item.fragments);
  const harm = sumBy(victims, (victim) => {
    const away = distanceTo(victim, mark);
    const share = item.reach && Math.max(0, 1 - stepsIn(away, play.house) / item.reach);
    const hits = armorOn(victim, "torso") ? 0 : fragments.count * clamp((21 - rangeDifficulty(away)) / 20, 0, 1);
    const lost = (away <= item.blastRadius ? item.blast : 0) + share * (item.wave + hits * fragments.damage);
    return Math.min(harmLeftIn(victim), lost / maxHp(victim));
  });
  return (harm * (1 + lands)) / 2;
}

/** Whether a grenade could touch a creature, if it scattered towards it, and so came round any wall. */
function isInReach(play: Play, item: Explosive, mark: Point, creature: Creature): boolean {
  const { step } = play.house;
  const metres = distanceTo(creature, mark) - step;
  if (metres >= item.reach * step && !(item.blast && metres <= item.blastRadius)) return false;
  const room = play.mapOf(creature);
  const floors = wallsBetween(room, mark, creature.position).filter(isFloor);
  return (
    !floors.length || sumBy(floors, (floor) => ratingOf(room, play.house, floor)) < Math.max(item.blast, item.wave)
  );
}

/** Whether a grenade, a burst or buckshot could reach a creature that it is not meant for. */
export function endangers(play: Play, command: Command, creature: Creature): boolean {
  if (command.do !== "shoot" && command.do !== "throw") return false;
  const { creature: actor } = play.someone(command.by);
  const item = own(actor.items, command.with);
  const mark =
    own(play.encounter.creatures, command.at)?.position ?? (command.do === "throw" ? command.position : undefined);
  if (!mark) return false;
  if (command.do === "throw") return item?.type === "explosive" && isInReach(play, item, mark, creature);
  const spreads = command.shots > 1 || (item?.type === "weapon" && item.buckshot);
  return (
    spreads &&
    distance(actor.position, creature.position) > 0 &&
    offLine(actor.position, mark, creature.position) <= play.house.lineWidth &&
    distanceBetween(actor, creature) < SNIPER_RANGE &&
    !wallsBetween(play.roomOf(actor), actor.position, creature.position).length
  );
}
