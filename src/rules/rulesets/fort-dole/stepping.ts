import { mapValues, range } from "es-toolkit";
import { inOneCamp, stepsRound } from "../../shared/camps.ts";
import { along, type Body, distance, distanceBetween, moved, type Point, wallsBetween } from "../../shared/map.ts";
import { isDead } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Play } from "./play.ts";
import { POINT_BLANK } from "./ranges.ts";

/* Where a step ends, when the rules choose the place. */

/** A token's place is in whole pixels, so neighbours may seem to overlap by this many metres. */
const SLACK = 0.02;
/** How far from the wanted place another is sought, in metres, and in how many directions. */
const ASIDE = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2];
const DIRECTIONS = 12;

const radiusOf = ({ footprint }: Body): number => (footprint[0] ?? 0) / 2;

function ringAround(centre: Point, radius: number): Point[] {
  return range(DIRECTIONS).map((index) => {
    const angle = (index * 2 * Math.PI) / DIRECTIONS;
    return moved(centre, centre[0] + radius * Math.cos(angle), centre[1] + radius * Math.sin(angle));
  });
}

/** Where the others stand, and where its own camp is moving to. */
function takenFor(play: Play, creature: Creature): Body[] {
  const others = play.everyone((each) => stepsRound(creature, each) && !isDead(each));
  return others.flatMap(({ creature: other }): Body[] => {
    const to = inOneCamp(other, creature) && other.heading?.to;
    return to ? [other, { position: to, footprint: other.footprint }] : [other];
  });
}

/**
 * The wanted place, or if someone is there, the nearest free one that `suits`, lies within a step and is on the same side
 * of every wall and doorway. With no room anywhere, the creature squeezes in.
 */
export function freePlaceBy(play: Play, creature: Creature, wanted: Point, suits: (place: Point) => boolean): Point {
  const radius = radiusOf(creature);
  const taken = takenFor(play, creature);
  const isFree = (place: Point): boolean =>
    taken.every((other) => distance(place, other.position) >= radius + radiusOf(other) - SLACK);
  if (isFree(wanted)) return wanted;

  const room = play.roomOf(creature);
  const shut = { ...room, walls: mapValues(room?.walls ?? {}, (wall) => ({ ...wall, open: false })) };
  const farthest = Math.max(play.house.step, distance(creature.position, wanted));
  const fits = (place: Point): boolean =>
    distance(creature.position, place) <= farthest &&
    isFree(place) &&
    suits(place) &&
    !wallsBetween(room, creature.position, place).length &&
    !wallsBetween(shut, wanted, place).length &&
    ringAround(place, radius - SLACK).every((edge) => !wallsBetween(shut, place, edge).length);
  const nearestFirst = (one: Point, other: Point): number =>
    distance(creature.position, one) - distance(creature.position, other);
  return ASIDE.flatMap((metres) => ringAround(wanted, metres).toSorted(nearestFirst)).find(fits) ?? wanted;
}

/** Where a creature stands once it has come up to something. */
export function stepUpTo(play: Play, creature: Creature, body: Body): Point {
  const gap = Math.max(1, radiusOf(creature) + radiusOf(body));
  const straight = along(body.position, creature.position, gap / distance(body.position, creature.position));
  return freePlaceBy(
    play,
    creature,
    straight,
    (position) =>
      distance(position, body.position) >= gap - SLACK &&
      distanceBetween({ position, footprint: creature.footprint }, body) <= POINT_BLANK - SLACK &&
      !wallsBetween(play.roomOf(creature), position, body.position).length,
  );
}
