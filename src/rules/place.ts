import type { Arrivals, Command } from "./rule-set.ts";
import { PLACE, type Point } from "./shared/map.ts";

/* The fields that a rule set must have for its `Space`. They are the only ones by which generic code finds a creature. */

export interface Place {
  room: string;
  /** On Sides. */
  side?: number;
  /** On Sides: it has left its room, or stands between rooms. */
  escaped?: boolean;
  /** On a map. */
  position?: Point;
  footprint?: readonly number[];
}

/** The fields that a creature's token stands for. `escaped` is stored on the actor, so it is not among them. */
export const PLACE_FIELDS: readonly string[] = [...Object.keys(PLACE), "side" satisfies keyof Place];

export const SIDES = [1, 2, 3, 4] as const;

/** A room on Sides has the ids of the Regions that it stands on: one for all of it, or one for each Side. */
export interface RoomOnSides {
  name: string;
  areas?: Partial<Record<"whole" | (typeof SIDES)[number], string>>;
}

/** One of the GM's commands that put creatures in a room. */
export type Put = Command & Arrivals & { do: "put" | "fill-room" };

export const isPut = (command: Command): command is Put => command.do === "put" || command.do === "fill-room";
