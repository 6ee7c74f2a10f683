import { Refusal } from "../../reason.ts";
import { distanceTo, type Point } from "../../shared/map.ts";
import { actor } from "./acting.ts";
import { isDead, isReeling } from "./body.ts";
import type { CommandOf } from "./commands.ts";
import type { Creature } from "./figures.ts";
import type { Play, Someone } from "./play.ts";
import { bearing, travel } from "./reach.ts";
import type { Posture } from "./tables.ts";

const LEGS: Creature["crippled"] = ["left-leg", "right-leg", "foot"];

const THIRDS_OF_MOVE: Record<Posture, number> = {
  standing: 3,
  crouching: 2,
  kneeling: 1,
  crawling: 1,
  sitting: 0,
  prone: 0,
};

/** The yards that it covers in a second: Basic Speed without its fraction, less for reeling and posture, but at least 1. */
function moveOf(creature: Creature): number {
  const basic = Math.floor(creature.speed);
  const move = isReeling(creature) ? Math.ceil(basic / 2) : basic;
  const thirds = creature.crippled.some((location) => LEGS.includes(location)) ? 0 : THIRDS_OF_MOVE[creature.posture];
  return Math.min(basic, Math.max(1, Math.floor((move * thirds) / 3)));
}

/** Where a creature gets to in a straight line: short of a wall, of its goal, and of a place where another stands. */
export function planApproach(play: Play, { creature }: Someone, at: string): { to: Point; yards: number } {
  const layout = play.roomOf(creature);
  const goal = play.someone(at).creature;
  if (goal.room !== creature.room) throw new Refusal("targetGone");
  const angle = bearing(creature.position, goal.position);
  const others = play.everyone(
    (each) => each !== creature && each.room === creature.room && !each.hidden && !isDead(each),
  );
  const [east, south] = goal.position;
  const apart = distanceTo(creature, [east, south, creature.position[2]]);
  const most = Math.min(moveOf(creature), Math.floor(apart - 1));
  for (let yards = most; angle !== undefined && yards >= 1; yards--) {
    const way = travel(layout, creature.position, angle, yards);
    if (way.yards >= 0.5 && others.every((other) => distanceTo(other.creature, way.to) >= 1)) return way;
  }
  throw new Refusal("noNearer", { name: creature.name });
}

/** A creature spends its turn moving towards another. */
export function approach(play: Play, { by, at }: CommandOf<"approach">): void {
  const mover = actor(play, by);
  const { to, yards } = planApproach(play, mover, at);
  mover.creature.position = to;
  play.tell({ type: "approaches", who: by, about: at, yards });
}
