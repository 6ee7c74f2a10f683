import type { Looks } from "../../rules/glimpse.ts";
import type { GameEvent, RuleSet } from "../../rules/rule-set.ts";
import { formatterOf, localizerFor } from "../formatters.ts";
import type { Localizer } from "../localizer.ts";
import type { Told } from "../story.ts";
import type { Translator } from "../translator.ts";
import type { Gain } from "./index.ts";
import type { Steps } from "./steps.ts";
import type { Condition, Victim } from "./victims.ts";
import type { Working } from "./working.ts";

/** A rule set's words, and the names of creatures as one user knows them. */
export interface Telling extends Localizer, Pick<Told, "nameOf"> {
  /** An event as a sentence. */
  text: (event: GameEvent) => string;
}

/** Lays out one rule set's events for a card. Each is the export `reporter` of `report.ts` in its rule set's folder. */
export interface Reporter<V extends GameEvent = GameEvent> {
  /**
   * Adds an event to the steps, and returns true. Otherwise a beat becomes a step, and a detail a sentence of the last
   * step's working.
   */
  tell(event: V, steps: Steps, telling: Telling): boolean;
  /** How a creature has fared, from the events of its line. A user who may not know its result has its `looks`. */
  conditionOf(events: readonly V[], telling: Telling, looks: Looks | undefined): Condition;
  /** The same events of one action as sums. One that has no sum is a sentence. */
  workingOf(events: readonly V[], telling: Telling): Working[];
  /** Tells of a creature in one of the steps' lists, and returns true. Otherwise it has a line of its own. */
  list?(victim: Victim, steps: Steps, telling: Telling): boolean;
  gainIn?(event: V, telling: Telling): Omit<Gain, "id"> | undefined;
}

const REPORTERS = import.meta.glob<Reporter>("../rulesets/*/report.ts", { eager: true, import: "reporter" });

export const reporterOf = (rules: RuleSet): Reporter => REPORTERS[`../rulesets/${rules.id}/report.ts`] as Reporter;

export function tellingOf(rules: RuleSet, { nameOf }: Told, translator: Translator): Telling {
  const localizer = localizerFor(rules, translator);
  return { ...localizer, nameOf, text: (event) => formatterOf(rules).format(event, localizer, nameOf) };
}
