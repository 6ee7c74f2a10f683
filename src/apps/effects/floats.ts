import { compact, uniq } from "es-toolkit";
import type { Spectacle } from "../../rules/spectacle.ts";
import type { Victim } from "../../text/report/victims.ts";
import type { Translator } from "../../text/translator.ts";
import type { Tone } from "./cue.ts";

/** A few words over a creature's token. They are the card's own. */
export interface Float {
  creature: string;
  text: string;
  tone: Tone;
}

/** A figure says more than a state, unless the state is what matters. */
function floatsOver({ id: creature, tone, state, brief }: Victim): Float[] {
  const float = (text: string, as: Tone): Float | undefined => (text ? { creature, text, tone: as } : undefined);
  if (tone === "death") return compact([float(state, tone)]);
  if (tone === "down") return compact([float(state, tone), float(brief, "harm")]);
  if (tone === "harm" || tone === "heal") return compact([float(brief || state, tone)]);
  return tone === "plain" ? [] : compact([float(state, tone === "safe" ? "miss" : "note")]);
}

/** The victims' results, and "Miss" for anyone who was aimed at and has none. */
export function floatsOf(victims: Victim[], spectacles: Spectacle[], translator: Translator): Float[] {
  const results = victims.flatMap(floatsOver);
  const flights = spectacles.filter((each) => "by" in each);
  const struck = new Set(
    [...results, ...flights.flatMap(({ hit, to }) => (hit ? to : []))].map((each) => each.creature),
  );
  const missed = uniq(compact(flights.map(({ to }) => to.creature))).filter((id) => !struck.has(id));
  const text = translator("MW.Verdict.miss");
  return [...results, ...missed.map((creature): Float => ({ creature, text, tone: "miss" }))];
}
