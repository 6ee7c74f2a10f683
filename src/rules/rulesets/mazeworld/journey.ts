import * as v from "valibot";
import type { Dice } from "../../dice.ts";
import { storedId } from "../../references.ts";
import { integer, whole } from "../../schema.ts";

export const ROUTES = ["safe", "fast", "deep"] as const;
export type Route = (typeof ROUTES)[number];

export const MOST_ROOMS = 1000;

/** The party's way between two towns. */
export const Journey = v.strictObject({
  route: v.picklist(ROUTES),
  /** Its length, with the shortcuts and detours so far. */
  rooms: integer(0, MOST_ROOMS),
  passed: whole(0),
  /** The one room of a scene that stands for each of its rooms in turn. */
  room: storedId("room"),
});

export type Journey = v.InferOutput<typeof Journey>;

const WORST_THREAT = { safe: 3, fast: 4, deep: 5 } satisfies Record<Route, number>;

/** From 1d5 creatures at threat level 1, down to one at level 5. */
export const mostInRoom = (threat: number): number => 6 - threat;

/**
 * One of the creatures that a route allows, all equally likely, and how many of it there are. One with no threat level
 * is never met.
 */
export function rollEncounter<T extends { threat: number }>(
  dice: Dice,
  route: Route,
  creatures: readonly T[],
): (T & { count: number }) | undefined {
  const allowed = creatures.filter(({ threat }) => threat > 0 && threat <= WORST_THREAT[route]);
  const met = allowed.length ? allowed[dice.roll("creature", 1, allowed.length) - 1] : undefined;
  return met && { ...met, count: dice.roll("number", 1, mostInRoom(met.threat)) };
}
