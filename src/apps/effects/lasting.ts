import { range } from "es-toolkit";
import type { Point } from "../../referee/reading/sides.ts";
import { between, type Brush, cooled, during, easeOut, scatter, towards, TURN, WHITE } from "./brush.ts";
import { isInside } from "./reach.ts";

/* What stays on the map: gas, flames and scorch marks. */

/** A cloud that fills an outline. `density` is from 0 to 1. */
export interface Cloud {
  points: Point[];
  color: number;
  density: number;
}

/** About how many billows a cloud has, whatever its size. */
const BILLOWS = 24;

/** `age` is the time since it was let out at `source`. `time` makes it drift. */
export function paintCloud(brush: Brush, cloud: Cloud, time: number, age: number, source?: Point): void {
  const { points, color, density } = cloud;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const gap = Math.max(1, Math.sqrt((width * height) / BILLOWS));
  const steps = (length: number): number[] => {
    const count = Math.ceil(length / gap);
    return range(count).map((step) => (length * (step + 1)) / (count + 1));
  };
  const homes = steps(width).flatMap((x) => steps(height).map((y) => ({ x: left + x, y: top + y })));
  const random = scatter({ x: left + color, y: top });
  const origin = source && isInside(source, points) ? source : undefined;
  const spread = easeOut(during(age, 0, 1800));
  for (const [index, home] of homes.filter((each) => isInside(each, points)).entries()) {
    const turned = random() * TURN + (time / (2600 + random() * 2600)) * (index % 2 ? 1 : -1);
    const at = towards(between(origin ?? home, home, spread), turned, gap * 0.3);
    // Most of it lies under the tokens, so that they can still be told apart.
    const low = index % 4 > 0;
    brush.dab({
      shape: "mist",
      at,
      size: gap * (2 + random() * 0.6) * (0.4 + spread * 0.6),
      angle: turned * 0.6,
      color,
      alpha: density * during(age, 0, 700) * (low ? 0.8 : 0.4) * (0.8 + 0.2 * Math.sin(turned * 2)),
      low,
    });
  }
}

const TONGUES = 9;

/** A fire of a width, whose tongues rise, cool and shrink. */
export function paintFlames(brush: Brush, at: Point, width: number, time: number, alpha: number): void {
  const random = scatter({ x: width, y: 0 });
  brush.dab({ shape: "glow", at, size: width * 2.8, color: 0xff7a1a, alpha: alpha * 0.75, low: true });
  const tongues = range(TONGUES).map((index) => ({
    across: index / (TONGUES - 1) - 0.5,
    life: (time / (650 + random() * 350) + index * 0.618) % 1,
  }));
  for (const core of [0, 1])
    for (const { across, life } of tongues) {
      const sway = Math.sin(life * 5 + across * 20);
      const size = width * (0.7 - life * 0.42) * (1 - core * 0.45);
      brush.dab({
        shape: "flame",
        at: {
          x: at.x + width * (across * (1 - life * 0.4) + sway * 0.04),
          y: at.y + width * (0.22 - life * 0.9) + core * size * 0.35,
        },
        size,
        length: size * 1.6,
        angle: sway * 0.18 - TURN / 4,
        color: cooled(0.4 - core * 0.3 + life * 0.25),
        alpha: alpha * Math.min(1, life * 8, (1 - life) * 2) * 0.9,
      });
    }
}

export function paintScorch(brush: Brush, at: Point, radius: number): void {
  brush.dab({
    shape: "scorch",
    at,
    size: radius * 2,
    angle: scatter(at)() * TURN,
    color: WHITE,
    alpha: 0.7,
    low: true,
  });
}
