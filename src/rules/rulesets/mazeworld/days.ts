import { toTenths } from "../../scale.ts";
import { LIMITS } from "../../schema.ts";
import { assign } from "../../state.ts";
import { isDead } from "./body.ts";
import { fromTraits } from "./character-traits.ts";
import { dailyReset } from "./daily-reset.ts";
import type { GmHandler } from "./gm-commands/handler.ts";
import { feed, tellSupplies } from "./meals.ts";
import { outlast, TURNS_AN_HOUR } from "./passing.ts";
import type { Play, Someone } from "./play.ts";
import { addFatigue } from "./straining.ts";
import { PERIODS, periodsUntil, timeAfter } from "./world.ts";

/* The clock of days. Moving it plays no turns: nobody bleeds or burns, and timers and clouds stand still. */

/** The periods are not equally long, and the hour at which Day begins was not seen. */
const HOURS_A_PERIOD = 24 / PERIODS.length;
const SLEEP_RELIEF = 16;

const living = (some: Someone[]): Someone[] => some.filter(({ creature }) => !isDead(creature));

const reliefOf = ({ creature }: Someone): number => toTenths(SLEEP_RELIEF * fromTraits(creature).sleep);

function tellTime(play: Play): void {
  const { day, period } = play.encounter.world;
  play.tell({ type: "clock", day, period });
}

/** Moves the clock on. Each midnight plays the Daily Reset for the party, of whom the `sleepers` sleep meanwhile. */
export function passPeriods(play: Play, party: Someone[], count: number, sleepers: Someone[] = []): void {
  const { world } = play.encounter;
  const resets = count >= periodsUntil(world, "night");
  play.turnTo("");
  for (let passed = 0; passed < count; passed++) {
    for (const sleeper of living(sleepers)) addFatigue(play, sleeper, -reliefOf(sleeper));
    const { day, period } = timeAfter(world, 1);
    assign(world, { day: Math.min(day, LIMITS.figure), period });
    if (period !== "night") continue;
    play.tell({ type: "newDay", day: world.day });
    for (const someone of living(party)) dailyReset(play, someone);
  }
  if (world.period !== "night") tellTime(play);
  if (resets) tellSupplies(play, living(party));
  outlast(play, living(party), count * HOURS_A_PERIOD * TURNS_AN_HOUR);
}

const newDay: GmHandler<"new-day"> = (play, { at }) =>
  passPeriods(play, play.eachOf(at), periodsUntil(play.encounter.world, "night"));

const passTime: GmHandler<"pass-time"> = (play, { at, periods }) => passPeriods(play, play.eachOf(at), periods);

const sleep: GmHandler<"sleep"> = (play, { at, awake, periods }) => {
  const sleepers = living(play.eachOf(at));
  play.tell({ type: "sleeps", count: periods });
  for (const sleeper of sleepers) {
    play.mark(sleeper, "asleep");
    play.tell({ type: "slept", who: sleeper.id, count: periods, amount: reliefOf(sleeper) });
  }
  passPeriods(play, play.eachOf([...at, ...awake]), periods, sleepers);
};

/** No time passes by it. */
const setClock: GmHandler<"set-clock"> = (play, command) => {
  const { world } = play.encounter;
  assign(world, { day: command.day ?? world.day, period: command.period ?? world.period });
  tellTime(play);
};

export const DAY_HANDLERS = { "new-day": newDay, "pass-time": passTime, sleep, "set-clock": setClock, feed };
