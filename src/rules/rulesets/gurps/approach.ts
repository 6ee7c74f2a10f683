import { minBy } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { stepsRound } from "../../shared/camps.ts";
import {
  along,
  type Body,
  distance,
  distanceBetween,
  type Layout,
  moved,
  type Point,
  wallsBetween,
} from "../../shared/map.ts";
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

/** A token's place is in whole pixels, so a distance between spaces may be out by this many yards. */
const SLACK = 0.02;

/** The middles of the four spaces around a point. A large creature keeps to the spaces as it now stands on them. */
function spacesAround(grid: NonNullable<Layout["grid"]>, { position, footprint }: Body, near: Point): Point[] {
  const { across, down } = grid;
  const [left, top] = footprint.some(Boolean) ? position : grid.middle;
  const [east, south] = [near[0] - left, near[1] - top];
  const area = across[0] * down[1] - across[1] * down[0];
  const column = Math.floor((east * down[1] - south * down[0]) / area);
  const row = Math.floor((south * across[0] - east * across[1]) / area);
  return [column, column + 1].flatMap((x) =>
    [row, row + 1].map((y) => moved(near, left + x * across[0] + y * down[0], top + x * across[1] + y * down[1])),
  );
}

/**
 * Where a creature gets to in a straight line: short of a wall, of its goal, and of a place where another stands. On a
 * grid it ends on a space, unless it is too slow to reach the next one.
 */
export function planApproach(play: Play, { creature }: Someone, at: string): { to: Point; yards: number } {
  const layout = play.roomOf(creature);
  const goal = play.someone(at).creature;
  if (goal.room !== creature.room) throw new Refusal("targetGone");
  const { position: from, footprint } = creature;
  const angle = bearing(from, goal.position);
  const others = play.everyone((each) => stepsRound(creature, each) && !isDead(each));
  const left = (point: Point): number => distance(point, moved(from, goal.position[0], goal.position[1]));
  const move = moveOf(creature);
  const space = layout.grid ? Math.hypot(...layout.grid.across) : 1;
  const grid = space <= move + SLACK ? layout.grid : undefined;
  const canEndAt = (to: Point): boolean =>
    distance(from, to) <= move + SLACK &&
    left(to) <= left(from) - 0.5 &&
    !wallsBetween(layout, from, along(from, to, 1.01)).length &&
    others.every((other) => distanceBetween({ position: to, footprint }, other.creature) >= Math.max(1, space) - SLACK);
  for (let yards = Math.min(move, Math.floor(left(from) - 1)); angle !== undefined && yards >= 1; yards--) {
    const straight = travel(layout, from, angle, yards).to;
    const to = minBy((grid ? spacesAround(grid, creature, straight) : [straight]).filter(canEndAt), left);
    if (to) return { to, yards: distance(from, to) };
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
