import { compact, uniq, upperFirst } from "es-toolkit";
import type { Spectacle } from "../../rules/spectacle.ts";
import { toneOf, type Victim } from "../../text/report/victims.ts";
import type { Translator } from "../../text/translator.ts";
import type { Tone } from "./cue.ts";

/** A few words over a creature's token. They are the card's own. */
export interface Float {
  creature: string;
  text: string;
  tone: Tone;
}

const TONES = {
  death: "death",
  down: "down",
  harm: "harm",
  heal: "heal",
  daze: "note",
  yield: "note",
  safe: "miss",
} as const;

/** For harm and healing, the figure says more than the state, if the user may know it. */
function floatOver({ id: creature, fate, news, state, brief }: Victim, translator: Translator): Float | undefined {
  const tone = toneOf(news);
  if (tone === "plain") return undefined;
  const word = news === fate ? state : upperFirst(translator(`MW.Fate.${news}`));
  const text = ((tone === "harm" || tone === "heal") && brief) || word;
  return text ? { creature, text, tone: TONES[tone] } : undefined;
}

/** The victims' results, and "Miss" for anyone who was aimed at and has none. */
export function floatsOf(victims: Victim[], spectacles: Spectacle[], translator: Translator): Float[] {
  const results = compact(victims.map((victim) => floatOver(victim, translator)));
  const flights = spectacles.filter((each) => "by" in each);
  const struck = new Set(
    [...results, ...flights.flatMap(({ hit, to }) => (hit ? to : []))].map((each) => each.creature),
  );
  const missed = uniq(compact(flights.map(({ to }) => to.creature))).filter((id) => !struck.has(id));
  // A flashbang's scratch is the lesser news.
  const blinded = spectacles.flatMap((each) => (each.kind === "explosion" ? each.blinded : []));
  const scratched = results.filter(({ creature, tone }) => tone === "harm" && blinded.includes(creature));
  return [
    ...results,
    ...scratched.map(({ creature }): Float => ({
      creature,
      text: upperFirst(translator("MW.Fate.blinded")),
      tone: "note",
    })),
    ...missed.map((creature): Float => ({ creature, text: translator("MW.Verdict.miss"), tone: "miss" })),
  ];
}
