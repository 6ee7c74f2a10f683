import * as v from "valibot";
import { seededRandom } from "./dice.ts";
import { writtenOut } from "./like.ts";
import { Refusal } from "./reason.ts";
import { RULE_SETS, ruleSet } from "./registry.ts";
import { countingIds } from "./resolve.ts";
import type { Encounter, GameEvent, RuleSet, Step } from "./rule-set.ts";
import { parse } from "./schema.ts";
import { checkCopies } from "./shared/scenario-size.ts";
import { playStep } from "./step.ts";
import { checkWalls, Work } from "./work.ts";

const Header = v.looseObject({
  rules: v.optional(v.string(), RULE_SETS[0].id),
  seed: v.optional(v.pipe(v.number(), v.integer())),
});

export interface PlayedScenario {
  rules: RuleSet;
  /** The encounter as the last step left it. */
  encounter: Encounter;
  /** The events of each step. */
  steps: GameEvent[][];
  outcome: object;
}

export interface Scenario {
  rules: RuleSet;
  /** Its own, or else a random one. */
  seed: number;
  encounter: Encounter;
  steps: Step[];
}

/** Checks a scenario. Throws `InvalidInput` if it is not one. */
export function loadScenario(input: unknown): Scenario {
  const { rules: id, seed = Math.floor(Math.random() * 2 ** 31), ...given } = parse(Header, input);
  const rules = ruleSet(id);
  const body = writtenOut(rules, given);
  checkCopies(body);
  const { encounter, steps } = rules.scenario.read(body);
  checkWalls(encounter);
  return { rules, seed, encounter, steps };
}

/** Plays a scenario. Throws `InvalidInput` if it is not one, and a `Refusal` for a step that the rules forbid. */
export function playScenario(input: unknown): PlayedScenario {
  const { rules, seed, encounter, steps } = loadScenario(input);
  const random = seededRandom(seed);
  const newId = countingIds();
  const work = new Work(encounter);
  const played = steps.map((step, index) => {
    const result = playStep(rules, encounter, step, { index, random, newId, work });
    if (result instanceof Refusal) throw result;
    return result.events;
  });
  const events = played.flat();
  const outcome = { rules: rules.id, seed, ...rules.scenario.outcome(encounter, events), events };
  return { rules, encounter, steps: played, outcome };
}
