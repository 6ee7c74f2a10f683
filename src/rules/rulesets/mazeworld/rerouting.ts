import { clamp } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { type Journey, MOST_ROOMS } from "./journey.ts";
import type { Play } from "./play.ts";

export function needJourney({ encounter: { world } }: Play): Journey {
  if (!world.journey) throw new Refusal("noJourney");
  return world.journey;
}

/** Adds rooms to the journey, or takes them off. */
export function reroute(play: Play, by: number): void {
  const journey = needJourney(play);
  const rooms = clamp(journey.rooms + by, Math.min(journey.passed, journey.rooms), MOST_ROOMS);
  play.encounter.world.journey = { ...journey, rooms };
  const [count, left] = [Math.abs(rooms - journey.rooms), Math.max(0, rooms - journey.passed)];
  play.tell({ type: by < 0 ? "shortcut" : "detour", count, left });
}
