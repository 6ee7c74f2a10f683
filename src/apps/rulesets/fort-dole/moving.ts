import { isAwake } from "../../../rules/rulesets/fort-dole/body.ts";
import type { CommandInput } from "../../../rules/rulesets/fort-dole/commands.ts";
import { type Creature, MOST_WAYPOINTS } from "../../../rules/rulesets/fort-dole/creature.ts";
import { isWalledOff, lengthOf, pathAhead } from "../../../rules/rulesets/fort-dole/paths.ts";
import type { Room } from "../../../rules/rulesets/fort-dole/room.ts";
import type { Place } from "../../../rules/place.ts";
import { type Point, pointAt } from "../../../rules/shared/map.ts";
import { roomIn } from "../../actions/fields.ts";
import type { Way } from "../../rule-set-ui.ts";
import type { Situation } from "./form-fields.ts";

/** Adds a point to a path, cutting straight to it from the earliest corner that no wall parts from it. */
function extended(room: Room, path: Point[], to: Point): Point[] {
  const clearFrom = path.findIndex((corner) => !isWalledOff(room, [corner, to]));
  return [...(clearFrom < 0 ? path : path.slice(0, clearFrom + 1)), to];
}

/**
 * Key presses go on from the end of the move that is under way, until a wall or the step's length stops them.
 * If even the first press is stopped, it stays in the path, so that the rules refuse the move and say why.
 */
function pathByKeys(room: Room, creature: Creature, presses: Point[], step: number): Point[] {
  let path = pathAhead(creature);
  const start = creature.position;
  const end = path.at(-1) ?? start;
  const shift = (axis: 0 | 1 | 2, press: Point): number => press[axis] + end[axis] - start[axis];
  for (const [index, press] of presses.entries()) {
    const to = pointAt(shift(0, press), shift(1, press), shift(2, press), press[3] === start[3] ? end[3] : press[3]);
    const blocked = isWalledOff(room, [...path.slice(-1), to]);
    const longer = blocked ? [...path, to] : extended(room, path, to);
    if (blocked || lengthOf(longer) > step) return index ? path : longer;
    path = longer;
  }
  return path;
}

/** In combat a drag is the turn's move. Outside it, it may still cross a trap. An unconscious creature's token moves freely. */
export function drag(here: Situation, to: Place, { via, byKeys }: Way): CommandInput | undefined {
  const { by, creature, encounter } = here;
  const room = roomIn(here);
  if (!creature || !isAwake(creature) || !room) return undefined;
  const points = [...via, to].flatMap(({ position }) => (position ? [position] : []));
  const end = points.at(-1);
  if (!room.fight) {
    const isWalk = end && via.length <= MOST_WAYPOINTS && !isWalledOff(room, [creature.position, ...points]);
    return isWalk ? { do: "walk", by, to: end, via: points.slice(0, -1) } : undefined;
  }
  const path = byKeys ? pathByKeys(room, creature, points, encounter.house.step).slice(1) : points;
  return { do: "move", by, to: path.at(-1), ...(path.length > 1 && { via: path.slice(0, -1) }) };
}
