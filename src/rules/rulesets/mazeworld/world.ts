import * as v from "valibot";
import { choice, maybe, whole } from "../../schema.ts";
import type { Assignable } from "../../state.ts";
import { Journey } from "./journey.ts";

/** A day's periods in order. It begins at midnight, with the Daily Reset. */
export const PERIODS = ["night", "morning", "day", "evening"] as const;
export type Period = (typeof PERIODS)[number];

/** The figures that belong to the campaign, and to no scene or creature. */
export const WorldFigures = v.strictObject({
  day: whole(1, 1),
  period: choice(PERIODS, "morning"),
  journey: maybe(Journey),
});

export type World = Assignable<v.InferOutput<typeof WorldFigures>>;

type Time = Pick<World, "day" | "period">;

export function timeAfter({ day, period }: Time, periods: number): Time {
  const index = PERIODS.indexOf(period) + periods;
  return { day: day + Math.floor(index / PERIODS.length), period: PERIODS[index % PERIODS.length] as Period };
}

/** From 1 to 4: how many pass before this period next begins. */
export function periodsUntil({ period }: Time, next: Period): number {
  const ahead = PERIODS.indexOf(next) - PERIODS.indexOf(period);
  return ahead > 0 ? ahead : ahead + PERIODS.length;
}
