import { mapValues } from "es-toolkit";
import { runsAt95, runsAt9999 } from "./confidence.ts";
import { type Random, seededRandom } from "./dice.ts";
import { InvalidInput, type Reason, Refusal } from "./reason.ts";
import { countingIds } from "./resolve.ts";
import type { Creature, Encounter, RuleSet, Step } from "./rule-set.ts";
import { playStep } from "./step.ts";
import { workingCopy } from "./state.ts";
import { Work } from "./work.ts";

export interface CreatureOdds {
  /** The share of runs, 0 to 1, that left it in each of the rule set's states. */
  state: Record<string, number>;
  /** Some run changed its state, a bar or a status. Spending a grenade or an action does not count. */
  changed: boolean;
}

/** A step that the rules refused, by its index, with the share of runs and the first reason. */
export interface RefusedStep {
  step: number;
  share: number;
  reason: Reason;
}

interface Tally {
  id: string;
  condition: string;
  changed: boolean;
  counts: Record<string, number>;
}

/** How an encounter is likely to end, found by playing its steps many times. The encounter is left as it was. */
export class Odds {
  readonly #rules: RuleSet;
  readonly #start: Encounter;
  readonly #steps: readonly Step[];
  readonly #random: Random;
  readonly #tallies: Tally[];
  readonly #refused = new Map<number, { runs: number; reason: Reason }>();
  readonly #work: Work | undefined;
  #runs = 0;
  #workDone = 0;

  /** `untold` runs give the same shares sooner. They skip the telling of events, so their work is not counted or limited. */
  constructor(rules: RuleSet, encounter: Encounter, steps: readonly Step[], seed: number, { untold = false } = {}) {
    this.#rules = rules;
    this.#start = JSON.parse(JSON.stringify(encounter));
    this.#steps = steps;
    this.#work = untold ? undefined : new Work(encounter);
    this.#random = seededRandom(seed);
    this.#tallies = Object.entries(encounter.creatures).map(([id, creature]) => ({
      id,
      condition: this.#conditionOf(creature),
      changed: false,
      counts: Object.fromEntries(rules.states.map((state) => [state, 0])),
    }));
  }

  get runs(): number {
    return this.#runs;
  }

  /** The units of work that the runs so far have taken. */
  get work(): number {
    return this.#workDone;
  }

  /** The runs in all that make every share right to 1 point, as far as those so far can tell. At most 40,000. */
  get runsNeeded(): number {
    return this.#mostRuns(runsAt9999);
  }

  /** The same with 95% confidence, where `runsNeeded` has 99.99%. It takes a quarter of the runs. */
  get runsNeededAt95(): number {
    return this.#mostRuns(runsAt95);
  }

  /** Plays so many more runs. Throws `InvalidInput` for a fixed roll that the dice cannot give, or too much work. */
  sample(runs: number): void {
    for (let run = 0; run < runs; run++) {
      const rolled: number[] = [];
      if (this.#work) this.#work.done = 0;
      let played: Encounter | undefined;
      while (!played) played = this.#play(rolled);
      this.#workDone += this.#work?.done ?? 0;
      const { creatures } = played;
      for (const tally of this.#tallies) {
        const creature = creatures[tally.id] as Creature;
        const state = this.#rules.stateOf(creature);
        tally.counts[state] = (tally.counts[state] ?? 0) + 1;
        tally.changed ||= this.#conditionOf(creature) !== tally.condition;
      }
      this.#runs++;
    }
  }

  /** By creature id. */
  shares(): Record<string, CreatureOdds> {
    return Object.fromEntries(
      this.#tallies.map(({ id, counts, changed }) => [
        id,
        { state: mapValues(counts, (count) => count / (this.#runs || 1)), changed },
      ]),
    );
  }

  /** A run goes on without a step that is refused. One with a share of 1 was never played. */
  refused(): RefusedStep[] {
    return [...this.#refused]
      .map(([step, { runs, reason }]) => ({ step, share: runs / this.#runs, reason }))
      .sort((one, other) => one.step - other.step);
  }

  #mostRuns(runsFor: (count: number, runs: number) => number): number {
    const counts = this.#tallies.flatMap((tally) => Object.values(tally.counts));
    return counts.reduce((most, count) => Math.max(most, runsFor(count, this.#runs)), 1);
  }

  #conditionOf(creature: Creature): string {
    const rules = this.#rules;
    let condition = rules.stateOf(creature);
    for (const bar of Object.values(rules.bars)) condition += ` ${bar.read(creature).value}`;
    for (const status of rules.statuses) if (status.holds(creature)) condition += ` ${status.id}`;
    return condition;
  }

  /**
   * A refused step may be half played, so it needs a copy to go back to. Copies are slow, so only a step that has been
   * refused before gets one. The first time that a step is refused, this returns nothing, and the caller plays the run
   * again with the same `rolled`.
   */
  #play(rolled: number[]): Encounter | undefined {
    const work = this.#work;
    let next = 0;
    const random: Random = (least, most) => {
      if (next === rolled.length) rolled.push(this.#random(least, most));
      return rolled[next++] as number;
    };
    const newId = countingIds();
    const refusals: { runs: number }[] = [];
    const copy = (encounter: Encounter): Encounter => {
      work?.count("copy");
      return workingCopy(encounter);
    };
    let encounter = copy(this.#start);
    for (const [index, step] of this.#steps.entries()) {
      const known = this.#refused.get(index);
      const trial = known ? copy(encounter) : encounter;
      const result = playStep(this.#rules, trial, step, { index, random, newId, work, untold: !work });
      if (!(result instanceof Refusal)) encounter = trial;
      else if (result instanceof InvalidInput) throw result;
      else if (known) refusals.push(known);
      else {
        this.#refused.set(index, { runs: 0, reason: result.reason });
        return undefined;
      }
    }
    for (const refusal of refusals) refusal.runs++;
    return encounter;
  }
}
