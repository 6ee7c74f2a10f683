import * as v from "valibot";
import { Dice, type Random, seededRandom } from "./dice.ts";
import { fixedDice } from "./given-dice.ts";
import { attempt, InvalidInput, Refusal } from "./reason.ts";
import { RULE_SETS, ruleSet } from "./registry.ts";
import { countingIds } from "./resolve.ts";
import type { Encounter, GameEvent, Played, RuleSet, Step } from "./rule-set.ts";
import { parse } from "./schema.ts";
import { checkCopies } from "./shared/scenario-size.ts";
import { checkWalls, type CountingTools, Work } from "./work.ts";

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
  const { rules: id, seed = Math.floor(Math.random() * 2 ** 31), ...body } = parse(Header, input);
  const rules = ruleSet(id);
  checkCopies(body);
  const { encounter, steps } = rules.scenario.read(body);
  checkWalls(encounter);
  return { rules, seed, encounter, steps };
}

interface StepTools extends Pick<CountingTools, "newId" | "work" | "untold"> {
  index: number;
  random: Random;
}

/** Plays the step at `index` in place. A refusal is handed back, with the step as its place. */
export function playStep(
  rules: RuleSet,
  encounter: Encounter,
  { command, dice }: Step,
  { index, random, newId, work, untold }: StepTools,
): Played | Refusal {
  const counted: Random = (least, most) => {
    work?.count("die");
    return random(least, most);
  };
  const tools: CountingTools = { dice: new Dice(counted, fixedDice(dice)), newId, work, untold };
  const result = attempt(() => {
    work?.count("step");
    return rules.play(encounter, command, tools);
  });
  if (result instanceof Refusal) {
    const inDice = result instanceof InvalidInput && result.reason.code !== "tooMuchWork";
    result.reason.path = ["steps", index, ...(inDice ? ["dice"] : [])];
  }
  return result;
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
