import { toTenths } from "../../scale.ts";
import { LIMITS } from "../../schema.ts";
import { assign } from "../../state.ts";
import type { Planner } from "./actions/plan.ts";
import { isDead } from "./body.ts";
import { fromTraits } from "./character-traits.ts";
import { dailyReset } from "./daily-reset.ts";
import type { GmHandler } from "./gm-commands/handler.ts";
import { feed, tellSupplies } from "./meals.ts";
import { outlast, TURNS_AN_HOUR } from "./passing.ts";
import type { Play, Someone } from "./play.ts";
import { inCombat } from "./room.ts";
import { addFatigue, addInebriation } from "./straining.ts";
import { PERIODS, periodsUntil, timeAfter } from "./world.ts";

/* The clock of days. Moving it plays no turns: nobody bleeds or burns, and timers and clouds stand still. */

/** The periods are not equally long, and the hour at which Day begins was not seen. */
const HOURS_A_PERIOD = 24 / PERIODS.length;
const SLEEP_RELIEF = 16;
const SOBERING = 5;

const living = (some: Someone[]): Someone[] => some.filter(({ creature }) => !isDead(creature));

const reliefOf = ({ creature }: Someone): number => toTenths(SLEEP_RELIEF * fromTraits(creature).sleep);

/** Inebriation falls from the second period after the last drink. */
function sober(play: Play, someone: Someone): void {
  if (!someone.creature.justDrank) addInebriation(play, someone, -SOBERING);
  someone.creature.justDrank = false;
}

function tellTime(play: Play): void {
  const { day, period } = play.encounter.world;
  play.tell({ type: "clock", day, period });
}

/**
 * Moves the clock on. Each midnight plays the Daily Reset for the party, of whom the `sleepers` sleep meanwhile.
 * All are awake afterwards.
 */
export function passPeriods(play: Play, party: Someone[], count: number, sleepers: Someone[] = []): void {
  const { world } = play.encounter;
  const resets = count >= periodsUntil(world, "night");
  play.turnTo("");
  for (const sleeper of living(sleepers)) {
    play.mark(sleeper, "asleep");
    play.tell({ type: "slept", who: sleeper.id, count, amount: reliefOf(sleeper) });
  }
  for (const { creature } of party) creature.asleep = false;
  for (let passed = 0; passed < count; passed++) {
    for (const sleeper of living(sleepers)) addFatigue(play, sleeper, -reliefOf(sleeper));
    for (const someone of living(party)) sober(play, someone);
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

/** Those who have lain down sleep through it. */
const passTime = (play: Play, { at, periods }: { at: readonly string[]; periods: number }): void => {
  const party = play.eachOf(at);
  passPeriods(
    play,
    party,
    periods,
    party.filter(({ creature }) => creature.asleep),
  );
};

const newDay: GmHandler<"new-day"> = (play, { at }) =>
  passTime(play, { at, periods: periodsUntil(play.encounter.world, "night") });

const sleep: GmHandler<"sleep"> = (play, { at, awake, periods }) => {
  play.tell({ type: "sleeps", count: periods });
  passPeriods(play, play.eachOf([...at, ...awake]), periods, play.eachOf(at));
};

/** The clock is everyone's, so a player's character only falls asleep, and the GM lets the time pass. */
export const lieDown: Planner<"lie-down"> = (play, { id: by, creature }, { asleep }) => {
  if (asleep && inCombat(play.roomOf(creature))) play.forbid("notInCombat");
  return {
    kind: "free",
    perform() {
      creature.asleep = asleep;
      play.tell({ type: "liesDown", by, asleep });
    },
  };
};

/** No time passes by it. */
const setClock: GmHandler<"set-clock"> = (play, command) => {
  const { world } = play.encounter;
  assign(world, { day: command.day ?? world.day, period: command.period ?? world.period });
  tellTime(play);
};

export const DAY_HANDLERS = { "new-day": newDay, "pass-time": passTime, sleep, "set-clock": setClock, feed };
