import { timerSignals } from "../../shared/devices.ts";
import { explosionOf, type Flight, lastExplosion, type Spectacle } from "../../spectacle.ts";
import type { Event } from "./events.ts";

const FLIGHTS = { thrown: "throw", fired: "shell", cast: "shell", planted: undefined } as const;

/** An attack always ends in an explosion, so it flies to where that is. */
export function spectaclesIn(events: readonly Event[]): Spectacle[] {
  const spectacles: Spectacle[] = [];
  let launched: Pick<Flight, "kind" | "by"> | undefined;
  for (const event of events) {
    if (event.type === "attacks") {
      const kind = FLIGHTS[event.delivery];
      launched = kind && { kind, by: event.who };
    } else if (event.type === "detonated") {
      const at = { roomId: event.roomId, position: event.position };
      if (launched) spectacles.push({ ...launched, to: at, hit: true });
      spectacles.push(explosionOf(event, at));
      launched = undefined;
    } else if (event.type === "countdown") spectacles.push(...timerSignals(event.count, { roomId: event.roomId }));
    else if (event.type === "hit" && event.why === "fragments" && event.who)
      lastExplosion(spectacles)?.hits.push(event.who);
  }
  return spectacles;
}
