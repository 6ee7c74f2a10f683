import { clamp, sortBy, sumBy } from "es-toolkit";
import * as v from "valibot";
import { storedId } from "../references.ts";
import type { Room, Wall } from "../rule-set.ts";
import { LIMITS, name, own } from "../schema.ts";
import { withTraits } from "../traits.ts";

/** In the rule set's unit. As on a scene, y grows downwards. It names its Level if the map has Levels. */
export type Point = readonly [x: number, y: number, height: number, level?: string];

/** `[x, y]` lies on the ground. A point that names no Level is on the one that its height lies in. */
export type WrittenPoint = readonly [x: number, y: number, height?: number | undefined, level?: string | undefined];

/** What stands in the way on a map, and where its picture starts. */
export type Layout = Pick<Room, "walls" | "levels" | "corner" | "grid">;

/** The point from which users count east and south. */
export const cornerOf = (layout: Layout | undefined): readonly [x: number, y: number] => layout?.corner ?? [0, 0];

export const pointAt = (x: number, y: number, height: number, level?: string): Point =>
  level === undefined ? [x, y, height] : [x, y, height, level];

/** Another spot at a point's height and on its Level. */
export const moved = ([, , height, level]: Point, x: number, y: number): Point => pointAt(x, y, height, level);

const measure = (least: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(LIMITS.figure));
export const coordinate = measure(-LIMITS.figure);

export const Point: v.GenericSchema<WrittenPoint, Point> = v.pipe(
  v.strictTuple([coordinate, coordinate, v.optional(coordinate), v.optional(name)]) as v.GenericSchema<WrittenPoint>,
  v.transform(([x, y, height = 0, level]) => pointAt(x, y, height, level)),
);

/** The figures by which a creature stands on a map. */
export const PLACE = {
  room: withTraits(storedId("room"), "public", "tie"),
  position: withTraits(
    v.optional(Point, (): WrittenPoint => [0, 0, 0]),
    "public",
  ),
  footprint: withTraits(
    v.optional(v.pipe(v.array(measure(0)), v.minLength(1), v.maxLength(2)), () => [0, 0]),
    "public",
  ),
};

export interface Body {
  position: Point;
  /** Its width and depth. One figure alone is the diameter of a round body, such as a token on hexes. */
  footprint: readonly number[];
}

/** Rounded to a millionth, so that a conversion of units cannot put 24 yards just outside 24 yards. */
export function distance(from: Point, to: Point): number {
  return Math.round(Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]) * 1e6) / 1e6;
}

/** The part of a body that lies nearest to a point. */
export function nearestPart({ position, footprint: [width = 0, depth] }: Body, to: Point): Point {
  const [x, y] = position;
  if (depth !== undefined)
    return moved(position, clamp(to[0], x - width / 2, x + width / 2), clamp(to[1], y - depth / 2, y + depth / 2));
  const share = Math.min(1, width / 2 / (Math.hypot(to[0] - x, to[1] - y) || 1));
  return along(position, moved(position, to[0], to[1]), share);
}

export function distanceTo(body: Body, from: Point): number {
  return distance(from, nearestPart(body, from));
}

/** Between the nearest parts of two bodies. */
export function distanceBetween(one: Body, other: Body): number {
  return distanceTo(one, nearestPart(other, one.position));
}

/** The point that lies this share of the way from one point to another. It is on the first one's Level. */
export function along(from: Point, to: Point, share: number): Point {
  const at = (axis: 0 | 1 | 2): number => from[axis] + (to[axis] - from[axis]) * share;
  return pointAt(at(0), at(1), at(2), from[3]);
}

/** The point of a straight way that lies nearest to another point. */
export function nearestAlong(from: Point, to: Point, point: Point): Point {
  const reach = sumBy([0, 1, 2] as const, (axis) => (point[axis] - from[axis]) * (to[axis] - from[axis]));
  const share = clamp(reach / (distance(from, to) ** 2 || 1), 0, 1);
  return share === 1 ? to : along(from, to, share);
}

/** The share of the way at which a path, seen from above, meets a wall. A path that starts or ends on it does not. */
export function crossing(from: Point, to: Point, wall: Pick<Wall, "from" | "to">): number | undefined {
  const [pathX, pathY] = [to[0] - from[0], to[1] - from[1]];
  const [wallX, wallY] = [wall.to[0] - wall.from[0], wall.to[1] - wall.from[1]];
  const [gapX, gapY] = [wall.from[0] - from[0], wall.from[1] - from[1]];
  const slant = pathX * wallY - pathY * wallX;
  const onPath = (gapX * wallY - gapY * wallX) / slant;
  const onWall = (gapX * pathY - gapY * pathX) / slant;
  // A wall's ends count, or a path could slip through the corner where two walls meet.
  const noise = 1e-9;
  return onPath > noise && onPath < 1 - noise && onWall >= -noise && onWall <= 1 + noise ? onPath : undefined;
}

export function openDoor({ walls }: Pick<Room, "walls">, id: string): void {
  if (walls?.[id]) walls[id] = { ...walls[id], open: true };
}

/** The Levels' ids and floors, the lowest first. */
const floorsOf = ({ levels = {} }: Layout): { id: string; floor: number }[] =>
  sortBy(
    Object.entries(levels).map(([id, { floor }]) => ({ id, floor })),
    ["floor"],
  );

/** The Level that a point is on. Nothing, if the map has no Levels. */
export function levelAt(layout: Layout | undefined, [, , height = 0, level]: WrittenPoint): string | undefined {
  if (!layout?.levels) return undefined;
  if (own(layout.levels, level)) return level;
  const floors = floorsOf(layout);
  return (floors.findLast(({ floor }) => floor <= height) ?? floors[0])?.id;
}

/** The height of a Level's floor. With no Level, it is the ground. */
export const floorOf = (layout: Layout | undefined, level: string | undefined): number =>
  own(layout?.levels ?? {}, level)?.floor ?? 0;

export const isOnLevel = ({ levels }: Wall, level: string | undefined): boolean =>
  !levels || level === undefined || levels.includes(level);

/** Whether a wall stands on a point's Level. */
export const standsAt = (layout: Layout | undefined, wall: Wall, point: Point): boolean =>
  isOnLevel(wall, levelAt(layout, point));

/** A wall's middle, at a point's height and on its Level. */
export function middleOf({ from, to }: Wall, like: Point): Point {
  return along(moved(like, ...from), moved(like, ...to), 0.5);
}

/** A wall's middle on the floor of each Level that it stands on. */
export function middlesOf(layout: Layout | undefined, wall: Wall): Point[] {
  const levels = layout?.levels ? (wall.levels ?? Object.keys(layout.levels)) : [undefined];
  return levels.map((level) => middleOf(wall, pointAt(0, 0, floorOf(layout, level), level)));
}

/** Where someone who stands at `from` would reach for a door. It may be on another Level. */
export function doorwayFor(layout: Layout | undefined, wall: Wall, from: Point): Point {
  const [elsewhere] = standsAt(layout, wall, from) ? [] : middlesOf(layout, wall);
  return elsewhere ?? middleOf(wall, from);
}

/** A wall that a path meets. With no `wall` it is a floor, and its id is that of the Level above it. */
export interface Crossed {
  id: string;
  wall?: Wall;
  share: number;
}

export const isFloor = ({ wall }: Crossed): boolean => !wall;

/** The floors that a path passes, in order, each with the Level that the path is on beyond it. */
function floorsBetween(layout: Layout, from: Point, to: Point): { id: string; share: number; beyond: string }[] {
  const floors = floorsOf(layout);
  const [start = 0, end = 0] = [from, to].map((point) => {
    const level = levelAt(layout, point);
    return floors.findIndex(({ id }) => id === level);
  });
  const rise = to[2] - from[2];
  const rising = start < end;
  const passed = floors.slice(Math.min(start, end), Math.max(start, end) + 1);
  const crossed = passed.slice(1).map(({ id, floor }, index) => ({
    id,
    // Heights that disagree with their Levels do not say where the floor is met, so it is met halfway.
    share: (rising ? rise > 0 : rise < 0) ? clamp((floor - from[2]) / rise, 0, 1) : 0.5,
    beyond: rising ? id : (passed[index]?.id ?? id),
  }));
  return rising ? crossed : crossed.toReversed();
}

/** The walls, shut doors and floors that a path meets, nearest first. A wall counts only on its own Levels. */
export function wallsBetween(layout: Layout | undefined, from: Point, to: Point): Crossed[] {
  const walls = layout?.walls;
  const start = levelAt(layout, from);
  const floors = layout && start !== levelAt(layout, to) ? floorsBetween(layout, from, to) : [];
  const met: Crossed[] = floors.map(({ id, share }) => ({ id, share }));
  for (const id in walls) {
    const wall = walls[id] as Wall;
    const share = wall.open ? undefined : crossing(from, to, wall);
    if (share === undefined) continue;
    const level = floors.findLast((floor) => floor.share < share)?.beyond ?? start;
    if (isOnLevel(wall, level)) met.push({ id, wall, share });
  }
  return met.toSorted((one, other) => one.share - other.share);
}
