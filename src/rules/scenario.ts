import * as v from "valibot";
import { Dice, seededRandom } from "./dice.ts";
import { fixedDice } from "./given-dice.ts";
import { attempt, InvalidInput, Refusal } from "./reason.ts";
import { RULE_SETS, ruleSet } from "./registry.ts";
import { countingIds } from "./resolve.ts";
import type { Encounter, GameEvent, RuleSet } from "./rule-set.ts";
import { parse } from "./schema.ts";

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

/** Plays a scenario. Throws `InvalidInput` if it is not one, and a `Refusal` for a step that the rules forbid. */
export function playScenario(input: unknown): PlayedScenario {
  const { rules: id, seed = Math.floor(Math.random() * 2 ** 31), ...body } = parse(Header, input);
  const rules = ruleSet(id);
  const { encounter, steps } = rules.scenario.read(body);
  const random = seededRandom(seed);
  const newId = countingIds();
  const played = steps.map(({ command, dice }, index) => {
    const result = attempt(() => rules.play(encounter, command, { dice: new Dice(random, fixedDice(dice)), newId }));
    if (!(result instanceof Refusal)) return result.events;
    result.reason.path = ["steps", index, ...(result instanceof InvalidInput ? ["dice"] : [])];
    throw result;
  });
  const events = played.flat();
  const outcome = { rules: id, seed, ...rules.scenario.outcome(encounter, events), events };
  return { rules, encounter, steps: played, outcome };
}
