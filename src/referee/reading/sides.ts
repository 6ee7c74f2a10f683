import { minBy, range, sortBy } from "es-toolkit";
import { initialLevelOf, levelOf, levelsOf, levelsUnder } from "../../models/levels.ts";
import { type RoomOnSides, SIDES } from "../../rules/place.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { onHexes } from "./hexes.ts";
import { FIRST_ROOM, roomId, storedRooms } from "./rooms.ts";

export interface Point {
  x: number;
  y: number;
}

/** Where a token's top-left corner is put. What is left out stays as the token has it. */
export interface Spot extends Point {
  elevation?: number;
  level?: string;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The part of a map that is one Side of one room: a box, or as much of it as lies in a Region. */
export interface Area {
  room: string;
  side: number;
  box: Box;
  region?: RegionDocument.Implementation | undefined;
  /** The Region is all its own, and not shared with the other Sides. */
  own?: boolean;
  /** It is one of the scene's own quadrants, which stretch past the map's edge. */
  open?: boolean;
  /** On a scene with several Levels, the one that it lies on. */
  level?: string | undefined;
}

/** Sides 1 and 2 are the upper quadrants, 3 and 4 the lower. */
function quadrant({ x, y, width, height }: Box, side: number): Box {
  return {
    x: x + (side % 2 ? 0 : width / 2),
    y: y + (side > 2 ? height / 2 : 0),
    width: width / 2,
    height: height / 2,
  };
}

/** From its polygons, since `bounds` is documented on the Region document only from v14. */
function boxOf({ polygons }: RegionDocument.Implementation): Box {
  const along = (axis: number): number[] =>
    polygons.length ? polygons.flatMap(({ points }) => points.filter((_, index) => index % 2 === axis)) : [0];
  const [xs, ys] = [along(0), along(1)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * The one Level that a Region's Sides lie on, since a Side has no floor through it. Of the Region's Levels, it is
 * the first whose floor is within the Region's heights. The Level that the scene opens on is tried first.
 */
function levelFor(scene: Scene.Implementation, region?: RegionDocument.Implementation): string | undefined {
  const levels = levelsOf(scene);
  if (levels.length < 2) return undefined;
  const ids = region ? levelsUnder(region) : [];
  const { bottom, top } = region?.elevation ?? {};
  const isWithin = (floor: number): boolean => floor >= (bottom ?? -Infinity) && floor < (top ?? Infinity);
  const [best] = sortBy(levels, [
    ({ id }) => Number(ids.length > 0 && !ids.includes(id)),
    ({ floor }) => Number(!isWithin(floor)),
    ({ id }) => Number(id !== initialLevelOf(scene)),
  ]);
  return best?.id;
}

/** Marked Regions come first. A first room with none has the quadrants of the Level that the scene opens on. */
export function areasOf(scene: Scene.Implementation, rules: RuleSet): Area[] {
  const marked = Object.entries(storedRooms(scene, rules)).flatMap(([key, room]) => {
    const { areas: ids = {} }: RoomOnSides = room;
    const whole = scene.regions.get(ids.whole ?? "");
    return SIDES.flatMap((side): Area[] => {
      const own = scene.regions.get(ids[side] ?? "");
      const region = own ?? whole;
      if (!region) return [];
      const area = { room: roomId(scene, key), side, region, level: levelFor(scene, region) };
      return [own ? { ...area, box: boxOf(own), own: true } : { ...area, box: quadrant(boxOf(region), side) }];
    });
  });
  const first = roomId(scene, FIRST_ROOM);
  if (marked.some(({ room }) => room === first)) return marked;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
  const level = levelFor(scene);
  return [
    ...marked,
    ...SIDES.map((side) => ({ room: first, side, box: quadrant({ x, y, width, height }, side), open: true, level })),
  ];
}

/** An area's edges, as polygons. */
export function outline({ box: { x, y, width, height }, region, own }: Area): Point[][] {
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  if (!region || !own) return [corners];
  return region.polygons.map(({ points }) =>
    points.flatMap((at, index) => (index % 2 ? [] : [{ x: at, y: points[index + 1] ?? 0 }])),
  );
}

function contains({ box, region, side, open }: Area, { x, y }: Point, elevation: number): boolean {
  const [isLeft, isUpper] = [side % 2 === 1, side <= 2];
  const left = open && isLeft ? -Infinity : box.x;
  const right = open && !isLeft ? Infinity : box.x + box.width;
  const top = open && isUpper ? -Infinity : box.y;
  const bottom = open && !isUpper ? Infinity : box.y + box.height;
  return x >= left && x < right && y >= top && y < bottom && (!region || region.testPoint({ x, y, elevation }));
}

/** A token's centre if its corner were at `corner`. The stored position is used, since the shown one lags. */
export function centreOf(token: TokenDocument.Implementation, corner: Point = token._source): Point {
  return token.getCenterPoint({ x: corner.x, y: corner.y });
}

export function areaAt(
  areas: Area[],
  token: TokenDocument.Implementation,
  spot: Spot = token._source,
): Area | undefined {
  const centre = centreOf(token, spot);
  const { elevation = token._source.elevation, level = levelOf(token) } = spot;
  return areas.find((area) => (!area.level || area.level === level) && contains(area, centre, elevation));
}

/** How many grid spaces from an area's middle a free spot is sought. */
const REACH = 12;

/** The corners near a point at which a token stands on whole grid spaces. A gridless scene is taken for squares. */
function cornersAround(token: TokenDocument.Implementation, grid: Scene.Implementation["grid"], at: Point) {
  const { size, isHexagonal } = grid;
  const onGrid = ({ x, y }: Point): Point =>
    isHexagonal ? onHexes(token, { x, y }) : { x: Math.floor(x / size) * size, y: Math.floor(y / size) * size };
  // Rows of hexes lie closer than a grid size, so shorter steps are needed to miss none.
  const step = isHexagonal ? size * 0.7 : size;
  const steps = range(-REACH, REACH + 1).map((count) => count * step);
  const corners = steps.flatMap((down) => steps.map((across) => onGrid({ x: at.x + across, y: at.y + down })));
  return { middle: onGrid(at), corners };
}

/** What takes a token to an area's Level, if it is on another. */
function wayTo(area: Area, token: TokenDocument.Implementation, scene: Scene.Implementation): Omit<Spot, keyof Point> {
  const level = levelsOf(scene).find(({ id }) => id === area.level && id !== levelOf(token));
  if (!level) return {};
  return { level: level.id, elevation: Math.max(level.floor, area.region?.elevation.bottom ?? -Infinity) };
}

/** Where a token stands or is about to, and its size in grid spaces. */
export type Taken = Spot & { width: number; height: number };

/** The spot that puts a token on the free grid spaces nearest to an area's middle. */
export function freeSpot(
  areas: Area[],
  area: Area,
  token: TokenDocument.Implementation,
  taken: Taken[],
): Spot | undefined {
  const scene = token.parent as Scene.Implementation;
  const { size, isHexagonal } = scene.grid;
  const { box } = area;
  const { middle, corners } = cornersAround(token, scene.grid, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const others = taken
    .filter(({ level }) => !area.level || !level || level === area.level)
    .map(({ x, y, width, height }) => ({
      centre: token.getCenterPoint({ x, y, width, height }),
      leastAcross: ((width + token._source.width) * size) / 2,
      leastDown: ((height + token._source.height) * size) / 2,
    }));
  const isTaken = (spot: Point): boolean => {
    const { x, y } = centreOf(token, spot);
    return others.some(({ centre, leastAcross, leastDown }) => {
      const [across, down] = [Math.abs(centre.x - x) / leastAcross, Math.abs(centre.y - y) / leastDown];
      // Corners are whole pixels, so neighbours on hexes can be a little nearer than their sizes allow.
      return isHexagonal ? Math.hypot(across, down) < 0.9 : across < 1 && down < 1;
    });
  };
  const way = wayTo(area, token, scene);
  return minBy(
    corners.map((corner) => ({ ...corner, ...way })).filter((spot) => areaAt(areas, token, spot) === area),
    (spot) => Math.hypot(spot.x - middle.x, spot.y - middle.y) + (isTaken(spot) ? 1e9 : 0),
  );
}
