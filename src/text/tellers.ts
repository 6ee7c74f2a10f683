import { memoize } from "es-toolkit";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";
import { type Voice, voiceOf } from "./voice.ts";
import type { Words } from "./words.ts";

/** Puts one rule set's events into words. Each is the export `teller` of the folder named after its rule set. */
export interface Teller<V extends GameEvent = GameEvent> {
  /** Its sections of `lang/`, its own first. */
  sections: string[];
  tell(event: V, voice: Voice, nameOf: (creature: string) => string): string;
}

const TELLERS = import.meta.glob<Teller>(["./*/index.ts", "!./csv/*"], { eager: true, import: "teller" });

export function tellerOf(rules: RuleSet): Teller {
  return TELLERS[`./${rules.id}/index.ts`] as Teller;
}

/** Each is kept, since a voice remembers where it found its keys. */
const voicesIn = memoize((words: Words) => memoize((rules: RuleSet) => voiceOf(words, tellerOf(rules).sections)));

export function voiceFor(rules: RuleSet, words: Words): Voice {
  return voicesIn(words)(rules);
}
