import { memoize, range } from "es-toolkit";
import type { Place } from "./place.ts";
import type { Creature, Encounter, RuleSet, Screens, Wall } from "./rule-set.ts";
import { own } from "./schema.ts";
import {
  type Body,
  crossing,
  distanceTo,
  isOnLevel,
  type Layout,
  levelAt,
  middleOf,
  moved,
  type Point,
  standsAt,
  type WrittenPoint,
} from "./shared/map.ts";

/** What the player characters can see between them. They tell each other, so it is the same for every player. */
export interface Sight {
  isHidden: (creature: string) => boolean;
  /** Whether they know what goes on in a room, or on a map at this point of it. */
  inSight: (room: string, point?: WrittenPoint) => boolean;
}

const SECTORS = 128;
const SECTOR = (2 * Math.PI) / SECTORS;
const wrapped = (sector: number): number => (sector + 2 * SECTORS) % SECTORS;

/** Whether a point can be seen from `eye`. Walls are sorted by bearing first, so that each look tries only a few. */
function lookFrom(eye: Point, walls: Wall[]): (point: Point) => boolean {
  const sectorOf = (point: readonly [number, number, ...unknown[]]): number =>
    Math.floor(Math.atan2(point[1] - eye[1], point[0] - eye[0]) / SECTOR);
  const sectors = range(SECTORS).map((): Wall[] => []);
  for (const wall of walls) {
    const [one, other] = [sectorOf(wall.from), sectorOf(wall.to)];
    const span = wrapped(other - one);
    // A wall fills at most half the horizon. Near that, sectors are too coarse to say which half.
    const nearHalf = Math.abs(span - SECTORS / 2) <= 1;
    const [first, count] = span < SECTORS / 2 ? [one, span] : [other, SECTORS - span];
    if (nearHalf) for (const sector of sectors) sector.push(wall);
    else for (let step = -1; step <= count + 1; step++) sectors[wrapped(first + step)]?.push(wall);
  }
  return (point) => !sectors[wrapped(sectorOf(point))]?.some((wall) => crossing(eye, point, wall) !== undefined);
}

/**
 * The points at which a body can be seen: its middle, and halfway to each corner. A corner itself may touch a wall,
 * and would show through it.
 */
function pointsOf({ position, footprint: [width = 0, depth = width] }: Body): Point[] {
  const [x, y] = position;
  const signs = width || depth ? [-1, 1] : [];
  const corner = (east: number, south: number): Point =>
    moved(position, x + (east * width) / 4, y + (south * depth) / 4);
  return [position, ...signs.flatMap((east) => signs.map((south) => corner(east, south)))];
}

/** An object that stands in a doorway is the door, and shows on both sides. */
function doorwaysOf(body: Body, layout: Layout | undefined): Point[] {
  return Object.values(layout?.walls ?? {})
    .flatMap((wall) => (wall.door && standsAt(layout, wall, body.position) ? [middleOf(wall, body.position)] : []))
    .filter((middle) => distanceTo(body, middle) <= 1);
}

/** The last of a rule set's states is death. */
export const isDead = (rules: RuleSet, creature: Creature): boolean => rules.stateOf(creature) === rules.states.at(-1);

const isOutside = ({ escaped }: Place): boolean => !!escaped;

/**
 * Walls do not hide those whom the user has `pointedAt`: Foundry has shown the token, and one may fire blind at it.
 * Each answer is worked out when it is first asked for, so the encounter must not change meanwhile.
 */
export function sightIn(
  rules: RuleSet,
  { creatures, rooms }: Encounter,
  { screens, pointedAt = [] }: { screens?: Screens | undefined; pointedAt?: readonly string[] | undefined } = {},
): Sight {
  const onMap = rules.space.kind === "map";
  const isCharacter = (creature: Creature): boolean =>
    !creature.npc || (!creature.hidden && !!rules.isPlayerCharacter?.(creature));
  const charactersIn = memoize((room: string) =>
    Object.values(creatures).filter(
      (creature) => creature.room === room && isCharacter(creature) && !isDead(rules, creature),
    ),
  );
  const eyesIn = memoize((room: string) => {
    const layout = own(rooms, room);
    const walls = layout?.walls ?? {};
    const shut = (screens?.(room, walls) ?? Object.values(walls)).filter(({ open }) => !open);
    return charactersIn(room).map((creature) => {
      const { position } = creature as Creature & Body;
      const level = levelAt(layout, position);
      const around = shut.filter((wall) => isOnLevel(wall, level));
      return { level, sees: lookFrom(position, around) };
    });
  });

  const inSight: Sight["inSight"] = (id, point) => {
    const room = own(rooms, id);
    if (!room || rules.isDiscovered?.(room) === false) return false;
    if (!onMap) return true;
    if (!point) return eyesIn(id).length > 0;
    // Nobody sees through a floor.
    const level = levelAt(room, point);
    return eyesIn(id).some((eye) => eye.level === level && eye.sees([point[0], point[1], 0]));
  };
  const isHidden = memoize((id: string): boolean => {
    const creature = own(creatures, id) as (Creature & Body) | undefined;
    if (!creature) return false;
    if (creature.hidden) return true;
    if (isCharacter(creature)) return false;
    const { room } = creature;
    // Only a character who is outside the room too sees a creature that has left it.
    if (isOutside(creature) && !charactersIn(room).some(isOutside)) return true;
    if (!onMap || pointedAt.includes(id)) return !inSight(room);
    const doorways = rules.turns.inert?.(creature) ? doorwaysOf(creature, own(rooms, room)) : [];
    return ![...pointsOf(creature), ...doorways].some((point) => inSight(room, point));
  });
  return { isHidden, inSight };
}
