import { Dice, type Random } from "./dice.ts";
import { fixedDice } from "./given-dice.ts";
import { attempt, InvalidInput, Refusal } from "./reason.ts";
import type { Encounter, Played, RuleSet, Step } from "./rule-set.ts";
import type { CountingTools } from "./work.ts";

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
