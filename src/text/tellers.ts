import { memoize } from "es-toolkit";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";
import { tellImport } from "./csv/telling.ts";
import { type Voice, voiceOf } from "./voice.ts";
import type { Words } from "./words.ts";

/** Puts one rule set's events into words. Each is the export `teller` of the folder named after its rule set. */
export interface Teller<V extends GameEvent = GameEvent> {
  /** Its sections of `lang/`, its own first. */
  sections: string[];
  tell(event: V, voice: Voice, nameOf: (creature: string) => string): string;
}

const TELLERS = import.meta.glob<Teller>(["./*/index.ts", "!./csv/*"], { eager: true, import: "teller" });

/** An import's card is told alike in every rule set. */
export const tellerOf = memoize((rules: RuleSet): Teller => {
  const own = TELLERS[`./${rules.id}/index.ts`] as Teller;
  return {
    ...own,
    tell: (event, voice, nameOf) =>
      event.type === "imported" ? tellImport(event, voice) : own.tell(event, voice, nameOf),
  };
});

/** Each is kept, since a voice remembers where it found its keys. */
const voicesIn = memoize((words: Words) => memoize((rules: RuleSet) => voiceOf(words, tellerOf(rules).sections)));

export function voiceFor(rules: RuleSet, words: Words): Voice {
  return voicesIn(words)(rules);
}
