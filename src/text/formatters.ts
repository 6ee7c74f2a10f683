import { memoize, upperFirst } from "es-toolkit";
import { isGlimpse } from "../rules/glimpse.ts";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";
import { formatImport } from "./csv/import-card.ts";
import { formatGlimpse } from "./glimpse.ts";
import { type Localizer, localizerOf } from "./localizer.ts";
import type { Translator } from "./translator.ts";
import { formatUpdate } from "./updating.ts";

/** Puts one rule set's events into words. Each is the export `formatter` of the folder named after its rule set. */
export interface EventFormatter<V extends GameEvent = GameEvent> {
  /** Its sections of `lang/`, its own first. */
  sections: string[];
  format(event: V, localizer: Localizer, nameOf: (creature: string) => string): string;
}

const FORMATTERS = import.meta.glob<EventFormatter>("./rulesets/*/index.ts", { eager: true, import: "formatter" });

/** An unseen creature is "someone", which is no name, and so has a capital only where it begins a sentence. */
export function withCapitals(text: string, translator: Translator): string {
  return text.replaceAll(translator("MW.Card.someone"), (word, at: number) =>
    /(^|[.!?] )$/.test(text.slice(0, at)) ? upperFirst(word) : word,
  );
}

/** An import's card, an update's and a glimpse are told alike in every rule set. */
export const formatterOf = memoize((rules: RuleSet): EventFormatter => {
  const own = FORMATTERS[`./rulesets/${rules.id}/index.ts`] as EventFormatter;
  return {
    ...own,
    format(event, localizer, nameOf) {
      if (isGlimpse(event)) return formatGlimpse(event, localizer);
      if (event.type === "imported") return formatImport(event, localizer);
      if (event.type === "updated") return formatUpdate(event, localizer);
      return withCapitals(own.format(event, localizer, nameOf), localizer.translator);
    },
  };
});

/** Each is kept, since a localizer remembers where it found its keys. */
const localizersIn = memoize((translator: Translator) =>
  memoize((rules: RuleSet) => localizerOf(translator, formatterOf(rules).sections)),
);

export function localizerFor(rules: RuleSet, translator: Translator): Localizer {
  return localizersIn(translator)(rules);
}
