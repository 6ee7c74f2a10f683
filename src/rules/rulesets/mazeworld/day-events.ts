import { having } from "../../shared/events.ts";
import type { Need } from "./needs.ts";
import type { Period } from "./world.ts";

interface Beats {
  newDay: { day: number };
  clock: { day: number; period: Period };
  sleeps: { count: number };
  liesDown: { by: string; asleep: boolean };
  feeds: object;
  /** `at` is the companion whose pack it came from. */
  eats: { by: string; at?: string; item: string; count: number; need: Need };
}

type Healed = { pain: number; blood: number };

interface Workings {
  skillHeals: Healed;
  dayHeals: Healed;
  healingCosts: { nutrition: number; fatigue: number };
  stillBleeds: object;
  upkeep: Record<Need, number>;
  meal: Record<Need, number> & { item: string; count: number };
  favorReturns: { now: number };
  killsRelieve: { kills: number; amount: number };
  slept: { count: number; amount: number };
  /** What it has left, in days' worth. */
  supplies: Record<Need, number>;
}

export type DayEvents = Beats & Workings;

// prettier-ignore
export const DAY_ROLES = having<Workings>("working", {
  skillHeals: 0, dayHeals: 0, healingCosts: 0, stillBleeds: 0, upkeep: 0, meal: 0, favorReturns: 0, killsRelieve: 0,
  slept: 0, supplies: 0,
});
