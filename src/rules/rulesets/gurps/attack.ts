import { takeFrom } from "../../shared/inventory.ts";
import { remember } from "../../shared/last-attack.ts";
import { distance, type Point } from "../../shared/map.ts";
import { type Term, termsOf, totalOf } from "../../shared/terms.ts";
import { actor, carriedExplosive, isPoint, type Mark, markOf, needClearWay, needReach, yardsTo } from "./acting.ts";
import type { Attack } from "./commands.ts";
import { asTold, type Damage } from "./damage.ts";
import { dodgeAttack } from "./dodge.ts";
import { damageOf, detonate } from "./explosion.ts";
import type { Creature, Explosive } from "./figures.ts";
import type { Play, Someone } from "./play.ts";
import { bearing, exposedTo, pointOn, travel } from "./reach.ts";
import { whyNotSmother } from "./smother.ts";
import { LEAST_SKILL, successRoll, verdictOf } from "./success.ts";
import { postureAsTarget, rangeModifier } from "./tables.ts";

export const BURNING_PENALTY: Record<Creature["burning"], number> = { none: 0, part: -2, all: -3 };

export interface Aim {
  point: Point;
  yards: number;
  /** The effective skill. A planted charge needs none. */
  terms: Term[] | undefined;
}

/** An attack at a creature or at a point on the ground, which is +4. */
export function aimOf(attacker: Creature, { delivery }: Explosive, mark: Mark, modifier: number): Aim {
  const onGround = isPoint(mark);
  const point = onGround ? mark : pointOn(mark, attacker.position);
  const yards = yardsTo(attacker, mark);
  if (delivery === "planted") return { point, yards, terms: undefined };
  const terms = termsOf({
    [delivery]: attacker.skills[delivery],
    range: rangeModifier(yards),
    ...(onGround ? { ground: 4 } : { size: mark.sm, [mark.posture]: postureAsTarget(mark.posture) }),
    burning: BURNING_PENALTY[attacker.burning],
    situation: modifier,
  });
  return { point, yards, terms };
}

/** How far off a roll that misses by so much lands. */
export const yardsWide = ({ yards }: Aim, margin: number): number =>
  Math.max(1, Math.min(margin, Math.ceil(yards / 2)));

/** A miss or a Dodge leaves it the margin in yards away, at most half the range. Of six directions, 1 is beyond the mark. */
function scatter(play: Play, { id: who, creature }: Someone, aim: Aim, margin: number): Point {
  const wide = yardsWide(aim, margin);
  const direction = play.dice.roll("scatter", 1, 6, who);
  const angle = (bearing(creature.position, aim.point) ?? 0) + ((direction - 1) * Math.PI) / 3;
  const { to, yards } = travel(play.roomOf(creature), aim.point, angle, wide);
  play.tell({ type: "scatters", who, yards: distance(aim.point, to), direction, stopped: yards < wide });
  return to;
}

/** The creature at whose feet a point lies. */
function standingAt(play: Play, { room }: Creature, point: Point): string | undefined {
  return play.everyone((each) => each.room === room && !each.hidden && !distance(each.position, point))[0]?.id;
}

export const burstsOnImpact = ({ delivery }: Explosive): boolean => delivery === "fired" || delivery === "cast";

/** Checks an attack without changing anything. */
export function planAttack(
  play: Play,
  { creature }: Someone,
  command: Attack,
): { item: Explosive; damage: Damage; aim: Aim } {
  play.roomOf(creature);
  const item = carriedExplosive(play, creature, command.with);
  const damage = damageOf(item.damage, command, play.house);
  const mark = markOf(play, creature, command);
  const aim = aimOf(creature, item, mark, command.modifier);
  if (aim.terms) {
    if (item.range && aim.yards > item.range) play.forbid("outOfRange.attack", { item: item.name, most: item.range });
    needClearWay(play, creature, mark);
    if (totalOf(aim.terms) < LEAST_SKILL) play.forbid("hopeless", { name: creature.name, least: LEAST_SKILL });
  } else needReach(play, creature, mark);
  return { item, damage, aim };
}

/** A planted charge that is attacked with is placed and set off at once. */
export function attack(play: Play, command: Attack): void {
  const attacker = actor(play, command.by);
  const { id: who, creature } = attacker;
  const { item, damage, aim } = planAttack(play, attacker, command);
  remember(creature, { with: command.with, at: command.at ?? standingAt(play, creature, aim.point) });
  if (item.delivery !== "cast") takeFrom(item);
  play.tell({ type: "attacks", who, about: command.at, item: item.name, delivery: item.delivery, yards: aim.yards });
  const rolled = aim.terms && successRoll(play.dice, "attack", aim.terms, who);
  if (rolled) {
    play.tell({ type: "verdict", who, verdict: verdictOf(rolled) });
    play.tell({ type: "attackRoll", who, about: command.at, ...rolled });
  }
  const dodgedBy = rolled?.success
    ? dodgeAttack(play, creature, command, rolled, asTold(item.damage, damage))
    : undefined;
  const margin = rolled && !rolled.success ? rolled.roll - rolled.skill : dodgedBy;
  const explosion = {
    damage,
    room: creature.room,
    centre: margin === undefined ? aim.point : scatter(play, attacker, aim, margin),
    struck: margin === undefined ? command.at : undefined,
    airburst: command.airburst,
    impact: burstsOnImpact(item),
  };
  const dodged = dodgedBy === undefined ? undefined : command.at;
  // The dice decide where it lands, so one who was to lie on it and now cannot is no reason to refuse.
  const ready = command.smother === dodged ? undefined : command.smother;
  const able = ready && exposedTo(play.encounter, explosion).find(({ id }) => id === ready);
  detonate(play, {
    ...command,
    ...explosion,
    item: item.name,
    written: item.damage,
    from: creature.position,
    dodged,
    smother: able && !whyNotSmother(explosion, able) ? ready : undefined,
  });
}
