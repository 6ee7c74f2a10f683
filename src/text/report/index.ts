import type { GameEvent, RuleSet } from "../../rules/rule-set.ts";
import { roleOf } from "../../rules/view.ts";
import type { Story, Told } from "../story.ts";
import type { Translator } from "../translator.ts";
import { reporterOf, tellingOf } from "./reporter.ts";
import { type Step, Steps } from "./steps.ts";
import { type Count, headlineOf, type Victim, victimsOf } from "./victims.ts";

/* An action as its card shows it. `story.ts` tells the same events as plain sentences. */

/** Something that a creature has learnt. */
export interface Gain {
  id: string;
  text: string;
  /** It is a new level. */
  great: boolean;
  /** A Font Awesome icon, for what is no progress. */
  icon?: string;
}

/** What one or several actions came to. */
export interface Outcome {
  /** Such as "2 dead", "1 down" and "3 hurt". */
  headline: Count[];
  /** The worst first. */
  victims: Victim[];
  gains: Gain[];
}

export interface Report extends Outcome, Pick<Story, "offers"> {
  /** The picture of the first item that it names. Older cards have none. */
  img: string | undefined;
  /** The first says who did what. */
  steps: Step[];
}

const isOnLine = (rules: RuleSet, event: GameEvent): boolean =>
  ["tag", "working", "result"].includes(roleOf(rules, event));

/** Each creature is there once, with its results added up. */
export function outcomeOf(rules: RuleSet, actions: readonly Told[], translator: Translator): Outcome {
  const reporter = reporterOf(rules);
  const gains: Gain[] = [];
  const parts = actions.map((action) => {
    const telling = tellingOf(rules, action, translator);
    const events = action.events.filter((event) => {
      const gain = reporter.gainIn?.(event, telling);
      if (gain) gains.push({ id: event.who ?? "", ...gain });
      return !gain && isOnLine(rules, event);
    });
    return { telling, events };
  });
  const victims = victimsOf(rules, parts);
  return { headline: headlineOf(victims, translator), victims, gains };
}

export function reportOf(rules: RuleSet, told: Told, translator: Translator): Report {
  const telling = tellingOf(rules, told, translator);
  const steps = new Steps(telling, told.dice);
  const offers: Report["offers"] = [];
  for (const [index, event] of told.events.entries()) {
    const role = roleOf(rules, event);
    if (role === "offer") offers.push({ text: telling.text(event), index });
    else if (reporterOf(rules).tell(event, steps, telling)) continue;
    else if (role === "beat") steps.add(event);
    else if (role === "detail") steps.work(() => [telling.text(event)]);
  }
  const img = told.events.find((event) => event.img)?.img;
  const { victims: all, gains } = outcomeOf(rules, [told], translator);
  const victims = all.filter((victim) => !reporterOf(rules).list?.(victim, steps, telling));
  return { img, steps: steps.all, headline: headlineOf(victims, translator), victims, gains, offers };
}
