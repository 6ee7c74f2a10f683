import { having } from "../../shared/events.ts";
import type { Term } from "../../shared/terms.ts";
import type { Route } from "./journey.ts";

interface Beats {
  /** `count` is the turns that it took. */
  fightEnds: { count: number };
  /** It was taken away before the fight ended, so only its name is left. */
  leftEarly: { name: string };
  /** `count` is the bodies that have something to take. */
  lootLies: { count: number };
  lootsAll: { count: number };
  spoils: { at: string; items: { item: string; count: number }[]; money: number };
  setsOut: { route: Route; count: number };
  /** `count` is the rooms that it saves or adds. */
  shortcut: { count: number; left: number };
  detour: { count: number; left: number };
  nextRoom: { passed: number; rooms: number };
  filled: { threat: number; most: number; count: number };
  arrives: { count: number };
  skipsTrip: object;
}

/** `dice` gave `roll`, which is multiplied by `count` enemies or rooms. */
export interface StrainRoll {
  dice: string;
  roll: number;
  count: number;
  factors: Term[];
  amount: number;
}

interface Workings {
  combatStress: StrainRoll;
  travelFatigue: StrainRoll;
}

interface Details {
  /** It is taken away with the room that the party has left. */
  leftBehind: object;
}

export type AftermathEvents = Beats & Details & Workings;

export const AFTERMATH_ROLES = {
  ...having<Details>("detail", { leftBehind: 0 }),
  ...having<Workings>("working", { combatStress: 0, travelFatigue: 0 }),
};
