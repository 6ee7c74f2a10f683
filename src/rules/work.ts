import { InvalidInput } from "./reason.ts";
import type { Tools } from "./rule-set.ts";

/*
 * Each list of a scenario has a limit, but playing it multiplies them. So the play is counted too, in units that
 * come out the same on every machine. An event costs the most, since it is kept and told.
 */

export const MOST_WORK = 10_000_000;
export const COSTS = { event: 40, die: 3, creature: 1, copy: 10 } as const;

/** Counts the work of playing a scenario once. */
export class Work {
  done = 0;

  /** Throws `InvalidInput` once it is too much. */
  count(what: keyof typeof COSTS, times = 1): void {
    this.done += COSTS[what] * times;
    if (this.done > MOST_WORK) throw new InvalidInput("tooMuchWork", { events: MOST_WORK / COSTS.event });
  }
}

/** A scenario's tools. At a table, nothing is counted. */
export interface CountingTools extends Tools {
  work?: Work;
}
