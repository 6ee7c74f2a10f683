import { timerSignals } from "../../shared/devices.ts";
import { explosionOf, type Flight, lastExplosion, type Site, type Spectacle } from "../../spectacle.ts";
import type { Event, EventOf } from "./events.ts";

type Aiming = EventOf<"throws" | "attacks">;

function siteOf(event: Event & { side: number; at?: string | undefined; device?: string | undefined }): Site {
  return { roomId: event.roomId, side: event.side, creature: event.at, device: event.device };
}

/** Reads one action's events in order. A roll belongs to the throw or attack that was told last. */
class Reader {
  readonly spectacles: Spectacle[] = [];
  #aiming: Aiming | undefined;
  /** What was thrown or fired last, until something has come of it. */
  #flight: Flight | undefined;

  read(event: Event): void {
    if ("by" in event && event.type !== "moves" && event.type !== "race") this.#aiming = this.#flight = undefined;
    switch (event.type) {
      case "throws":
      case "attacks":
        this.#aiming = event;
        return;
      case "noRoll":
        return this.#fly(true);
      case "verdict":
        return this.#fly(event.verdict !== "miss" && event.verdict !== "fumble");
      case "dodged":
        return this.#miss();
      case "malfunction":
        if (this.#flight) this.spectacles.pop();
        return;
      case "placed":
      case "harmless":
        return void this.#land(event);
      case "dud":
        return void this.spectacles.push({ kind: "fizzle", at: this.#land(event) });
      case "destroyed":
        return void this.spectacles.push({ kind: "fizzle", at: siteOf(event) });
      case "countdown":
        if (event.mode === "timed") this.spectacles.push(...timerSignals(event.turns, siteOf(event)));
        return;
      case "detonated":
        return this.#detonate(event);
      case "cloud":
        return this.#release(event);
      case "pieces":
      case "hit":
        return this.#catch(event);
      case "blindness":
        return void lastExplosion(this.spectacles)?.blinded.push(event.who ?? "");
      default:
    }
  }

  #fly(hit: boolean): void {
    const aiming = this.#aiming;
    if (!aiming) return;
    const kind = aiming.type === "throws" ? "throw" : (aiming.flight ?? "shot");
    this.#flight = { kind, by: aiming.by, to: siteOf(aiming), hit };
    this.spectacles.push(this.#flight);
    if (!hit) this.#miss();
  }

  #miss(): void {
    if (!this.#flight) return;
    this.#flight.hit = false;
    this.#flight.to.astray = true;
  }

  /** A device comes down where it will lie. */
  #land(event: EventOf<"placed" | "harmless" | "dud">): Site {
    const site = { ...this.#flight?.to, ...siteOf(event), creature: this.#flight?.to.creature };
    if (this.#flight) this.#flight.to = site;
    return site;
  }

  #detonate(event: EventOf<"detonated">): void {
    const { roomId, facing, at, localized } = event;
    const site = siteOf({ ...event, at: facing ? undefined : at });
    if (this.#flight && event.cause === "shot") this.#flight.to = site;
    if (event.harmless) return void this.spectacles.push({ kind: "fizzle", at: site });
    const towards = facing ? { roomId, side: facing, creature: at } : undefined;
    this.spectacles.push({ ...explosionOf(event, (!event.device && this.#flight?.to) || site), localized, towards });
  }

  /** A cloud comes of a miss too, with no detonation. */
  #release(event: EventOf<"cloud">): void {
    if (this.#flight && !this.#flight.hit) {
      const item = (this.#aiming?.type === "attacks" && this.#aiming.round) || (this.#aiming?.item ?? "");
      this.spectacles.push(explosionOf({ item, effects: ["gas"] }, this.#flight.to));
    }
    const source = lastExplosion(this.spectacles);
    if (source) source.gas = event.gas;
  }

  /** A creature's tag is told once. Only one who may read its working learns of each later link's pieces. */
  #catch(event: EventOf<"pieces" | "hit">): void {
    const isHit = event.type === "pieces" ? event.count > 0 : ["shrapnel", "projectiles"].includes(event.why);
    const source = lastExplosion(this.spectacles);
    if (isHit && event.who && !source?.hits.includes(event.who)) source?.hits.push(event.who);
  }
}

export function spectaclesIn(events: readonly Event[]): Spectacle[] {
  const reader = new Reader();
  for (const event of events) reader.read(event);
  // An explosive that misses comes to nothing, unless a dud or a cloud follows it.
  return reader.spectacles.flatMap((each, index, all): Spectacle[] => {
    const isLost = (each.kind === "throw" || each.kind === "shell") && !each.hit && "by" in (all[index + 1] ?? each);
    return isLost ? [each, { kind: "fizzle", at: each.to }] : [each];
  });
}
