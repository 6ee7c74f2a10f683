import { moved, type Point } from "../rules/shared/map.ts";
import type { Localizer } from "../text/localizer.ts";
import type { Pen } from "./canvas/pen.ts";
import type { Marker } from "./rule-set-ui.ts";

/* How the devices of every rule set are shown. */

const COLORS = { live: 0xff9d5c, safe: 0xb8c0c8 };

/** What a timer has left before its device goes off, or before a mine primes. */
export function countdownText(localizer: Localizer, count: number, mode: "timed" | "pressure" = "timed"): string {
  const turns = localizer.say("Count.turns", { count });
  return localizer.say(`Device.${mode}${count ? "In" : "Due"}`, { turns, count });
}

export interface ShownDevice {
  name: string;
  /** What it waits for, such as its countdown. */
  status: string;
  live: boolean;
  hidden: boolean;
}

/** The colour, the fill and the words of a device's marker. */
export function lookOf(
  localizer: Localizer,
  { name, status, live, hidden }: ShownDevice,
): { color: number; fill: number; text: string } {
  return {
    color: live ? COLORS.live : COLORS.safe,
    fill: hidden ? 0.15 : 0.9,
    text: status ? localizer.say("Card.line", { name, text: status }) : name,
  };
}

/**
 * A ring for each device on a map, with its words above it. Sizes are in the map's unit. The words of devices that lie
 * close together are stacked.
 */
export function deviceMarkers(
  pen: Pen,
  localizer: Localizer,
  devices: (ShownDevice & { position: Point })[],
  { radius, size }: { radius: number; size: number },
): Marker[] {
  const written: [x: number, y: number][] = [];
  return devices.flatMap(({ position, ...device }) => {
    const { color, fill, text } = lookOf(localizer, device);
    const [x] = position;
    let y = position[1] - radius - size * 0.8;
    const isTaken = (): boolean =>
      written.some((other) => Math.abs(other[0] - x) < size * 16 && Math.abs(other[1] - y) < size * 1.1);
    while (isTaken()) y -= size * 1.2;
    written.push([x, y]);
    return [
      // It may lie over a token, which must still show.
      pen.circle(position, radius, { color, fill: fill * 0.4, line: radius / 8 }),
      pen.text(moved(position, x, y), text, { size, color }),
    ];
  });
}
