import type { Event } from "./events.ts";

export function netOf(earlier: Event, later: Event): Event | undefined {
  if (earlier.type !== "result" || later.type !== "result") return undefined;
  return {
    ...later,
    lost: earlier.lost + later.lost,
    fragments: earlier.fragments + later.fragments,
    wasDown: earlier.wasDown,
    attacked: !!earlier.attacked || !!later.attacked,
  };
}
