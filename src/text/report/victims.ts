import { clamp, compact, countBy, groupBy, sortBy, uniq, upperFirst } from "es-toolkit";
import { isGlimpse, type Looks } from "../../rules/glimpse.ts";
import type { GameEvent, RuleSet } from "../../rules/rule-set.ts";
import { roleOf } from "../../rules/view.ts";
import { dealtTexts, signTexts } from "../glimpse.ts";
import type { Localizer } from "../localizer.ts";
import { netted } from "../netting.ts";
import { prognosisText } from "../prognosis.ts";
import { labelList, type Translator } from "../translator.ts";
import { reporterOf, type Telling } from "./reporter.ts";
import type { Working } from "./working.ts";

/** What can become of a creature, the worst first, and how each looks. `hit` is for harm that the user cannot judge. */
const TONES = {
  dead: "death",
  destroyed: "death",
  down: "down",
  broken: "down",
  hurt: "harm",
  alight: "harm",
  damaged: "harm",
  hit: "harm",
  blinded: "daze",
  stunned: "daze",
  surrendered: "yield",
  healed: "heal",
  treated: "heal",
  unhurt: "safe",
  other: "plain",
} as const;

export type Fate = keyof typeof TONES;
export type Tone = (typeof TONES)[Fate];

export const toneOf = (fate: Fate): Tone => TONES[fate];

const FATES = Object.keys(TONES) as Fate[];

export const worstOf = (fates: readonly (Fate | false | undefined)[]): Fate =>
  FATES.find((fate) => fates.includes(fate)) ?? "other";

/** What a creature's looks say of its fate. One that was hit and looks no worse is unhurt. */
export function fateByLooks({ change }: Pick<Looks, "change">, wasHit: boolean): Fate | undefined {
  if (change === "none") return wasHit ? "unhurt" : undefined;
  return change === "harmed" ? "hurt" : "healed";
}

const MOST_IN_GIST = 2;

/** Such as "Torso, Head and 2 more". */
function fewOf(localizer: Localizer, places: readonly string[], most: number): string {
  const named = uniq(places);
  const more = named.length > most ? named.splice(Math.max(1, most - 1)).length : 0;
  const where = labelList(localizer.translator, named);
  return more ? localizer.say("Card.andMore", { where, more }) : where;
}

/** Such as "Shrapnel: Torso, Left leg". */
export function placed(localizer: Localizer, what: string, places: readonly string[], most = 3): string {
  return places.length ? localizer.say("Card.placed", { what, where: fewOf(localizer, places, most) }) : what;
}

/** The first place alone, such as "Torso and 2 more" or "Broken: Torso". With no places, nothing. */
export function placedBriefly(localizer: Localizer, places: readonly string[], what?: string): string {
  return what && places.length ? placed(localizer, what, places, 1) : fewOf(localizer, places, 1);
}

export interface Condition {
  fate: Fate;
  /** What these events did to it. One who was down already and only bled has the fate `down`, and the news `hurt`. */
  news: Fate;
  /** Such as "Agonizing", where the rule set has a better word than the fate's own. */
  state?: string | undefined;
  /** The changes to its figures, the chief one first, such as "+73% Pain". */
  results: string[];
  /** What hit it and where, and what else befell it. */
  notes: string[];
  /** The few words of that which matter most, the chief ones first. */
  gist: string[];
}

export interface Victim extends Condition {
  id: string;
  name: string;
  tone: Tone;
  state: string;
  /** Its chief result without the total that follows it in brackets, such as "−6 HP". */
  brief: string;
  /** How far it was and is from whole (0) to dead or down (1), if the user may know. */
  bar: { before: number; now: number } | undefined;
  /** What will become of a player's character, such as "Bleeds to death in 3 turns". */
  prognosis: string;
  /** It is worked out when it is asked for. A victim with no working has no function. */
  working: (() => Working[]) | undefined;
}

export interface Count {
  fate: Fate;
  tone: Tone;
  text: string;
}

/** The events of one action that are on creatures' lines. */
interface Part {
  events: readonly GameEvent[];
  telling: Telling;
}

/** A result without the total that follows it in brackets. */
export const briefly = (result: string): string => result.replace(/ \(.*\)$/, "");

function barOf(events: readonly GameEvent[], tone: Tone): Victim["bar"] {
  const readings = events.flatMap(({ health }) => health ?? []);
  const [first, last] = [readings[0], readings.at(-1)];
  if (!first || !last?.max) return undefined;
  const lost = (value: number): number => clamp(1 - value / last.max, 0, 1);
  return { before: lost(first.before), now: tone === "death" ? 1 : lost(last.now) };
}

function victimOf(rules: RuleSet, id: string, parts: readonly Part[], telling: Telling): Victim {
  const reporter = reporterOf(rules);
  const events = parts.flatMap((part) => part.events);
  const net = netted(rules, parts).flat();
  const glimpse = net.findLast(isGlimpse);
  const { fate, news, state, ...known } = reporter.conditionOf(net, telling, glimpse);
  const results = compact([...known.results, ...(glimpse ? dealtTexts(glimpse, telling) : [])]);
  const signs = glimpse ? signTexts(glimpse, telling) : [];
  // "Bleeding badly" leaves no need for "Bleeding".
  const isSaid = (note: string): boolean => signs.some((sign) => sign.toLowerCase().includes(note.toLowerCase()));
  const named = upperFirst(state ?? (fate === "other" ? "" : telling.say(`Fate.${fate}`)));
  const withSigns = (notes: string[]): string[] =>
    uniq([...compact(notes).filter((note) => !isSaid(note) && upperFirst(note) !== named), ...signs]);
  const prognosis = events.findLast((event) => roleOf(rules, event) === "result")?.prognosis;
  const isWorked = events.some((event) => roleOf(rules, event) === "working");
  return {
    id,
    name: telling.nameOf(id),
    fate,
    news,
    tone: TONES[fate],
    state: named,
    results,
    brief: briefly(results[0] ?? ""),
    notes: withSigns(known.notes),
    gist: withSigns(known.gist).slice(0, TONES[fate] === "death" ? 1 : MOST_IN_GIST),
    bar: barOf(events, TONES[fate]),
    prognosis: prognosis ? prognosisText(telling, prognosis) : "",
    working: isWorked ? () => parts.flatMap((part) => reporter.workingOf(part.events, part.telling)) : undefined,
  };
}

/** Those whose figures the user may not know keep the order of the events. */
export function victimsOf(rules: RuleSet, actions: readonly Part[]): Victim[] {
  const byCreature = new Map<string, Part[]>();
  for (const { events, telling } of actions)
    for (const [id, own] of Object.entries(groupBy(events, ({ who = "" }) => who)))
      byCreature.set(id, [...(byCreature.get(id) ?? []), { events: own, telling }]);
  const victims = [...byCreature].flatMap(([id, parts]) =>
    parts[0] ? victimOf(rules, id, parts, parts[0].telling) : [],
  );
  return sortBy(victims, [({ fate }) => FATES.indexOf(fate), ({ bar }) => -(bar?.now ?? 0)]);
}

export function headlineOf(victims: readonly Victim[], translator: Translator): Count[] {
  const counts = countBy(victims, ({ news }) => news);
  const met = FATES.filter((fate) => fate !== "other" && counts[fate]);
  // Those who are unhurt are news only if nobody else is.
  return met
    .filter((fate) => fate !== "unhurt" || met.length === 1)
    .map((fate) => ({
      fate,
      tone: TONES[fate],
      text: translator(`MW.Headline.${fate}`, { count: counts[fate] }),
    }));
}
