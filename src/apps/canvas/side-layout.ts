import { clamp } from "es-toolkit";
import type { Area, Point } from "../../referee/reading/sides.ts";

/** The size of the words on a Side. */
export const textSizeOn = ({ box }: Area): number => Math.round(clamp(Math.min(box.width, box.height) / 14, 14, 34));

/** A Side's devices are listed upwards from its lower left, with room for a blast between them and the walls. */
export function deviceSpot(area: Area, row: number): Point {
  const [{ x, y, height }, size] = [area.box, textSizeOn(area)];
  return { x: x + size * 4.5, y: y + height - size * (3.5 + row * 1.5) };
}
