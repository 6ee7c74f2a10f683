import { clamp, inRange } from "es-toolkit";
import { levelOf, levelsOf, levelsUnder, wallsOn } from "../../models/levels.ts";
import { translator } from "../../models/system.ts";
import { Refusal } from "../../rules/reason.ts";
import type { MapSpace, Wall } from "../../rules/rule-set.ts";
import {
  along,
  type Body,
  type Layout,
  levelAt,
  moved,
  type Point as MapPoint,
  pointAt,
  wallsBetween,
  type WrittenPoint,
} from "../../rules/shared/map.ts";
import { exactCentre, onHexes, spanOfMiddles } from "./hexes.ts";
import { centreOf, type Point, type Spot } from "./sides.ts";

const PLAIN_DOOR = 1;
export const DOOR_CLOSED = 0;
export const DOOR_OPEN = 1;
const DOOR_LOCKED = 2;

const METRES = { m: 1, km: 1000, cm: 0.01, ft: 0.3048, yd: 0.9144, in: 0.0254, mi: 1609.344 };

/** A scene's unit is free text. With none, it is taken to be the rule set's own. */
function metresIn(scene: Scene.Implementation): number | undefined {
  const typed = scene.grid.units.trim().toLowerCase().replace(/\.$/, "");
  if (!typed) return undefined;
  const found = Object.entries(METRES).find(([unit]) =>
    translator()(`MW.UnitNames.${unit}`).split(" ").includes(typed),
  );
  if (!found) throw new Refusal("unknownUnit", { scene: scene.name, unit: scene.grid.units });
  return found[1];
}

/** Converts between a scene's pixels and a rule set's unit of distance. */
export class MapScale {
  readonly #scene: Scene.Implementation;
  /** The rule set's units in one of the scene's. */
  readonly #units: number;
  readonly #bySpaces: boolean;
  readonly #keepsOnPicture: boolean;
  /** By id, the lowest first. Nothing, if all of the scene is on the ground. */
  readonly #levels: Layout["levels"];
  readonly pixelsPerUnit: number;

  constructor(scene: Scene.Implementation, { metresPerUnit, bySpaces = false, keepsOnPicture = false }: MapSpace) {
    this.#scene = scene;
    this.#bySpaces = bySpaces;
    this.#keepsOnPicture = keepsOnPicture;
    this.#units = (metresIn(scene) ?? metresPerUnit) / metresPerUnit;
    this.pixelsPerUnit = scene.grid.size / scene.grid.distance / this.#units;
    const levels = levelsOf(scene);
    const byId = levels.map(({ id, name, floor }) => [id, { name, floor: this.#heightOf(floor) }] as const);
    this.#levels = levels.length > 1 || levels[0]?.floor ? Object.fromEntries(byId) : undefined;
  }

  /** Hexes need more decimals, or a distance along a slant could be out by the millionth that the rules count. */
  #rounded(value: number): number {
    const parts = this.#scene.grid.isHexagonal ? 1e9 : 1e6;
    return Math.round(value * parts) / parts;
  }

  #heightOf(elevation: number): number {
    return this.#rounded(elevation * this.#units);
  }

  toUnits({ x, y }: Point): [number, number] {
    return [this.#rounded(x / this.pixelsPerUnit), this.#rounded(y / this.pixelsPerUnit)];
  }

  toPixels([x, y]: WrittenPoint): Point {
    return { x: x * this.pixelsPerUnit, y: y * this.pixelsPerUnit };
  }

  /** The Level that a point is on, if the scene's Levels matter. */
  levelAt(point: WrittenPoint): string | undefined {
    return this.#levels && levelAt({ levels: this.#levels }, point);
  }

  placeOf(token: TokenDocument.Implementation, spot: Spot = token._source): Body {
    const { grid } = this.#scene;
    const { elevation = token._source.elevation, level = levelOf(token) } = spot;
    const centre = centreOf(token, spot);
    const [x, y] = this.toUnits(grid.isHexagonal ? exactCentre(grid, centre) : centre);
    const height = this.#heightOf(elevation);
    return {
      position: pointAt(x, y, height, this.levelAt([x, y, height, level])),
      footprint: this.#footprintOf(token),
    };
  }

  /** On hexes, a token that is as wide as it is deep is round. */
  #footprintOf(token: TokenDocument.Implementation): number[] {
    const { width, height } = token._source;
    const { size, sizeX, sizeY, isHexagonal } = this.#scene.grid;
    if (isHexagonal && width === height)
      return [this.#rounded(((this.#bySpaces ? spanOfMiddles(width) : width) * size) / this.pixelsPerUnit)];
    const pixels = token.getSize({ width, height });
    const inset = Number(this.#bySpaces);
    return this.toUnits({
      x: Math.max(0, pixels.width - inset * sizeX),
      y: Math.max(0, pixels.height - inset * sizeY),
    });
  }

  /** The token's fields that put its centre at a position, or as near to it as the scene goes. */
  fieldsFor(token: TokenDocument.Implementation, position: MapPoint): Spot {
    const { x, y, elevation } = token._source;
    const [centre, wanted] = [centreOf(token), this.toPixels(position)];
    const corner = this.#keptOnScene(token, { x: x + wanted.x - centre.x, y: y + wanted.y - centre.y });
    const now = this.placeOf(token).position;
    const level = this.levelAt(position);
    return {
      ...this.#snapped(token, corner, position),
      elevation: position[2] === now[2] ? elevation : this.#rounded(position[2] / this.#units),
      ...(level && level !== now[3] && { level }),
    };
  }

  /** A token on the picture is not thrown off it. One that walks, or is in the padding already, may go there. */
  #keptOnScene(token: TokenDocument.Implementation, { x, y }: Point): Point {
    const { grid, dimensions } = this.#scene;
    const { rect, sceneRect } = dimensions;
    const centre = centreOf(token);
    const onPicture =
      inRange(centre.x - sceneRect.x, sceneRect.width) && inRange(centre.y - sceneRect.y, sceneRect.height);
    const area = onPicture && this.#keepsOnPicture ? sceneRect : rect;
    const { width, height } = token.getSize({ width: token._source.width, height: token._source.height });
    // The hexes along an edge hang over it.
    const [spareX, spareY] = grid.isHexagonal ? [grid.sizeX / 2, grid.sizeY / 2] : [0, 0];
    return {
      x: Math.round(clamp(x, area.x - spareX, area.x + area.width - width + spareX)),
      y: Math.round(clamp(y, area.y - spareY, area.y + area.height - height + spareY)),
    };
  }

  /** Where creatures stand by spaces, a token that was on its hexes goes to the nearest ones, but not past a wall. */
  #snapped(token: TokenDocument.Implementation, corner: Point, position: MapPoint): Point {
    if (!this.#bySpaces || !this.#scene.grid.isHexagonal) return corner;
    const [before, snapped] = [onHexes(token, token._source), onHexes(token, corner)];
    if (Math.hypot(before.x - token._source.x, before.y - token._source.y) > 2) return corner;
    const at = (spot: Point): MapPoint => moved(position, ...this.toUnits(centreOf(token, spot)));
    // The line runs a little past the hex's middle, since a wall may be drawn right through it.
    return wallsBetween(this.layout(), at(corner), along(at(corner), at(snapped), 1.1)).length ? corner : snapped;
  }

  wallOf(wall: WallDocument.Implementation): Wall {
    const {
      c: [x0, y0, x1, y1],
      door,
      ds,
    } = wall;
    const levels = levelsUnder(wall).filter((id) => this.#levels?.[id]);
    return {
      from: this.toUnits({ x: x0, y: y0 }),
      to: this.toUnits({ x: x1, y: y1 }),
      // A secret door passes for a wall until the GM opens it.
      door: door === PLAIN_DOOR,
      locked: ds === DOOR_LOCKED,
      open: !!door && ds === DOOR_OPEN,
      ...(levels.length > 0 && { levels }),
    };
  }

  #grid(): Layout["grid"] {
    const { grid } = this.#scene;
    if (!this.#bySpaces || grid.isGridless) return undefined;
    const first = grid.getCenterPoint({ i: 0, j: 0 });
    const stepTo = ({ x, y }: Point): [number, number] => this.toUnits({ x: x - first.x, y: y - first.y });
    const [across, down] = [grid.getCenterPoint({ i: 0, j: 1 }), grid.getCenterPoint({ i: 1, j: 0 })];
    return { middle: this.toUnits(first), across: stepTo(across), down: stepTo(down) };
  }

  /** The Levels, the grid, the picture's corner and the walls that stop movement. The scene need not be in view. */
  layout(): Layout {
    const solid = wallsOn(this.#scene).filter((wall) => !!wall.move);
    const walls = Object.fromEntries(solid.map((wall) => [wall.id ?? "", this.wallOf(wall)]));
    const corner = this.toUnits(this.#scene.dimensions.sceneRect);
    const [levels, grid] = [this.#levels, this.#grid()];
    return { walls, ...(levels && { levels }), ...(grid && { grid }), ...(corner.some(Boolean) && { corner }) };
  }
}
