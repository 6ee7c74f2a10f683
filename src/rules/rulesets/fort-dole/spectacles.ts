import { range } from "es-toolkit";
import { timerSignals } from "../../shared/devices.ts";
import { explosionOf, type Flight, lastExplosion, type Spectacle } from "../../spectacle.ts";
import type { Event } from "./events.ts";

/** Each of these deeds has several manners, such as `shootsBlind` and `throwsAt`. */
const FLIGHTS = { shoots: "shot", bursts: "shot", throws: "throw", strikes: "blow", clubs: "blow" } as const;

/** Every round of a deed, as a miss of its target. */
function flightsOf({ kind: deed, who: by, about, count = 1 }: Event & { type: "does" }): Flight[] | undefined {
  const [, kind] = Object.entries(FLIGHTS).find(([name]) => deed.startsWith(name)) ?? [];
  return kind && range(count).map(() => ({ kind, by, to: { creature: about }, hit: kind === "throw" }));
}

export function spectaclesIn(events: readonly Event[]): Spectacle[] {
  const spectacles: Spectacle[] = [];
  /** The rounds that have hit nobody yet. */
  let flying: Flight[] = [];
  for (const event of events) {
    if (event.type === "does") {
      const flights = flightsOf(event);
      spectacles.push(...(flights ?? []));
      flying = flights ?? flying;
    } else if (event.type === "verdict" && (event.kind === "hit" || event.kind === "hits")) {
      for (const flight of flying.splice(0, event.count ?? 1)) {
        flight.hit = true;
        flight.to = { creature: event.about };
      }
    } else if (event.type === "detonated") {
      const at = { roomId: event.roomId, position: event.position };
      for (const flight of flying.splice(0)) if (flight.kind === "throw") flight.to = at;
      spectacles.push(explosionOf(event, at));
    } else if (event.type === "countdown") {
      spectacles.push(...timerSignals(event.count ?? 0, { roomId: event.roomId, position: event.position }));
    } else if (event.type === "tag" && event.who) {
      if (event.zone) lastExplosion(spectacles)?.hits.push(event.who);
      if (event.kind === "blinded") lastExplosion(spectacles)?.blinded.push(event.who);
    }
  }
  // What is thrown and does not explode would be drawn as a grenade.
  return spectacles.filter((each) => each.kind !== "throw" || each.to.position);
}
