import { remove } from "es-toolkit";
import type { CommandOf } from "./commands.ts";
import type { Event, EventOf } from "./events.ts";
import type { Play } from "./play.ts";
import { couldDie, livingIn, passSecond } from "./time.ts";

type Repeats = Map<string, EventOf<"repeated">>;

/** Counts a roll that comes back each second into its creature's total, and returns what is left to tell of it. */
function folded(repeats: Repeats, event: Event): Event[] {
  const what = event.type === "test" ? event.test : event.type;
  if (what !== "flames" && what !== "burns" && what !== "consciousness" && what !== "recovery") return [event];
  const key = `${what} ${event.who}`;
  const known = repeats.get(key);
  const total = known ?? { type: "repeated", who: event.who, what, count: 0, injury: 0, successes: 0 };
  repeats.set(key, total);
  total.count++;
  if ("injury" in event) total.injury += event.injury;
  if ("success" in event && event.success) total.successes++;
  return known ? [] : [total];
}

/**
 * Passes seconds outside combat, and tells their rolls as totals. It stops after an explosion, and before a second in
 * which someone could die of fire. A single second always passes, so that the GM can let that happen.
 */
export function pass(play: Play, { room, seconds }: CommandOf<"pass">): void {
  const id = play.roomId(room);
  if (play.room(id).fight) play.forbid("notInCombat");
  const passes = { type: "timePasses" as const, count: 1 };
  play.tell(passes);
  if (seconds === 1) return passSecond(play, id);

  const repeats: Repeats = new Map();
  for (passes.count = 0; passes.count < seconds;) {
    const dying = livingIn(play, id).filter(({ creature }) => couldDie(creature, play.room(id).turn + 1));
    for (const { id: who } of dying) play.tell({ type: "timeStops", who });
    if (dying.length) return;
    remove(play.events, ({ type }) => type === "countdown");
    const told = play.events.length;
    play.nextSecond();
    passSecond(play, id);
    passes.count++;
    const second = play.events.splice(told);
    for (const event of second) play.events.push(...folded(repeats, event));
    if (second.some(({ type }) => type === "fuseEnds")) return;
  }
}
