import { type Change, changesBetween } from "./changes.ts";
import { Dice } from "./dice.ts";
import type { Command, Encounter, GameEvent, Played, RuleSet, Tools } from "./rule-set.ts";
import { finishCopy, workingCopy } from "./state.ts";

export interface Resolution<E extends Encounter = Encounter, V extends GameEvent = GameEvent> extends Played<V> {
  after: E;
  changes: Change[];
}

/** What a command does to an encounter, which is left as it was and may share parts with `after`. Throws a `Refusal`. */
export function resolve<E extends Encounter, C extends Command, V extends GameEvent>(
  rules: RuleSet<E, C, V>,
  encounter: E,
  command: C,
  tools: Tools,
): Resolution<E, V> {
  const after = workingCopy(encounter);
  const played = rules.play(after, command, tools);
  finishCopy(after);
  return { ...played, after, changes: changesBetween(encounter, after) };
}

/** Ids for things made away from Foundry. */
export function countingIds(): () => string {
  let made = 0;
  return () => `#${++made}`;
}

/** For planning, which rolls nothing. */
export const planningTools = (): Tools => ({ dice: new Dice((least) => least), newId: countingIds() });
