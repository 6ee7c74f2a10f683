import { Dice, type Random } from "./dice.ts";
import { type Favor, withFavor } from "./favors.ts";
import { fixedDice, KnownDice } from "./given-dice.ts";
import { attempt, InvalidInput, Refusal } from "./reason.ts";
import { countingIds, resolve } from "./resolve.ts";
import type { Encounter, Played, RuleSet, Step } from "./rule-set.ts";
import type { CountingTools } from "./work.ts";

interface StepTools extends Pick<CountingTools, "newId" | "work" | "untold"> {
  index: number;
  random: Random;
}

/** The step is played on a copy before each Favor, as a card is played before its player sees it. */
export function afterFavors(
  rules: RuleSet,
  encounter: Encounter,
  step: Step,
  random: Random,
  work?: CountingTools["work"],
) {
  let given = fixedDice(step.dice);
  let favors: Favor[] | undefined;
  for (const { for: use, by, roll, dice: fixed } of step.favors ?? []) {
    work?.count("copy");
    const tools = { dice: new Dice(random, given), newId: countingIds(), favors, work };
    const { favorable = [] } = resolve(rules, encounter, step.command, tools);
    const option = favorable.find(
      (each) => each.for === use && each.by === (by ?? each.by) && each.roll === (roll ?? each.roll),
    );
    if (!option) throw new Refusal("favorUseless", { use });
    const next = withFavor(favors ?? [], tools.dice.log, option);
    const [kept, fresh] = [new KnownDice(next.kept, { strict: false }), fixedDice(fixed)];
    given = { strict: true, next: (wanted) => kept.next(wanted) ?? fresh.next(wanted) };
    favors = next.favors;
  }
  return { dice: new Dice(random, given), favors };
}

/** Plays the step at `index` in place. A refusal is handed back, with the step as its place. */
export function playStep(
  rules: RuleSet,
  encounter: Encounter,
  step: Step,
  { index, random, newId, work, untold }: StepTools,
): Played | Refusal {
  const counted: Random = (least, most) => {
    work?.count("die");
    return random(least, most);
  };
  const result = attempt(() => {
    work?.count("step");
    const { dice, favors } = afterFavors(rules, encounter, step, counted, work);
    const tools: CountingTools = { dice, favors, newId, work, untold };
    return rules.play(encounter, step.command, tools);
  });
  if (result instanceof Refusal) {
    const inDice = result instanceof InvalidInput && result.reason.code !== "tooMuchWork";
    result.reason.path = ["steps", index, ...(inDice ? ["dice"] : [])];
  }
  return result;
}
