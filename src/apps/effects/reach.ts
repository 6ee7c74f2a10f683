import type { Point } from "../../referee/reading/sides.ts";
import { angleTo, type Brush, during, easeOut, lengthTo, shares, swell, towards, TURN, WHITE } from "./brush.ts";
import type { Reach } from "./cue.ts";

const RAYS = 72;

/** How far along a ray it meets each side of a polygon. */
function crossings(at: Point, angle: number, points: Point[]): number[] {
  const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
  return points.flatMap((from, index) => {
    const to = points.at(index - 1) ?? from;
    const [x0, y0, x1, y1] = [from.x - at.x, from.y - at.y, to.x - at.x, to.y - at.y];
    if (dx * y0 - dy * x0 > 0 === dx * y1 - dy * x1 > 0) return [];
    const length = (x0 * y1 - y0 * x1) / (dx * (y1 - y0) - dy * (x1 - x0));
    return length > 0 ? length : [];
  });
}

export const isInside = (point: Point, outline: Point[]): boolean => crossings(point, 0, outline).length % 2 === 1;

/** How far something reaches in one direction. */
export const reachAlong = (at: Point, reach: Reach, angle: number): number =>
  "radius" in reach ? reach.radius : Math.max(0, ...reach.outlines.flatMap((points) => crossings(at, angle, points)));

export const farthest = (at: Point, reach: Reach): number =>
  "radius" in reach ? reach.radius : Math.max(0, ...reach.outlines.flat().map((corner) => lengthTo(at, corner)));

/** A ring that has spread so far. On a Side it stops at the edges, and so grows into the Side's own shape. */
function front(at: Point, reach: Reach, spread: number): Point[] {
  const corners = "radius" in reach ? [] : reach.outlines.flat().map((corner) => angleTo(at, corner));
  return shares(RAYS)
    .map((share) => (share - 0.5) * TURN)
    .concat(corners.flatMap((angle) => [angle - 1e-4, angle + 1e-4]))
    .sort((one, other) => one - other)
    .map((angle) => towards(at, angle, Math.min(spread, reachAlong(at, reach, angle))));
}

const SPREADS = 520;

/** The shock ring. It stays a moment where it stops, so that the reach can be read. */
export function paintRing(brush: Brush, at: Point, reach: Reach, age: number, color: number): void {
  const arrived = age >= SPREADS && "outlines" in reach;
  const spread = farthest(at, reach) * easeOut(during(age, -60, SPREADS));
  const strength = swell(age, 40, 750, 1400);
  const fresh = 1 - during(age, 0, SPREADS * 1.5);
  const width = brush.unit * (0.05 + fresh * 0.06);
  for (const points of arrived ? reach.outlines : [front(at, reach, spread)]) {
    brush.outline({ points, color, width: width * 5, alpha: strength * 0.16, fill: strength * (0.1 + fresh * 0.14) });
    brush.outline({ points, color, width: width * 2.2, alpha: strength * 0.5, fill: 0 });
    brush.outline({ points, color: brush.flashes ? WHITE : color, width: width * 0.7, alpha: strength * 0.9, fill: 0 });
  }
}
