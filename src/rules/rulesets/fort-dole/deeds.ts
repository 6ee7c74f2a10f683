import type { Deed } from "../../deed.ts";
import type { Event } from "./events.ts";

/** Each of these has several manners, such as `shootsBlind` and `throwsAt`. */
const USES = ["shoots", "bursts", "throws", "strikes", "clubs", "plants"];
/** These events are no actions of the creature's own: they tell its place in the turn order, its therapy, or a mishap. */
const NO_DEEDS = ["place", "therapy", "tripsTrap"];

export function deedIn(event: Event): Deed | undefined {
  if (event.type !== "does" || !event.who || NO_DEEDS.includes(event.kind)) return undefined;
  const isUse = USES.some((use) => event.kind.startsWith(use));
  return { by: event.who, item: isUse ? event.item : undefined, at: event.about };
}
