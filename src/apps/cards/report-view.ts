import { compact, sumBy, upperFirst } from "es-toolkit";
import { translator } from "../../models/system.ts";
import type { Outcome, Report } from "../../text/report/index.ts";
import type { Grade, Listing, Roll, Step, Verdict } from "../../text/report/steps.ts";
import type { Fate, Tone, Victim } from "../../text/report/victims.ts";
import { figureOf, type Working } from "../../text/report/working.ts";
import { signed } from "../../text/translator.ts";

/* A report as the card's template takes it. */

/** Colour is never the only signal, so each has a shape. */
const ICONS: Record<Grade | Tone, string> = {
  critical: "star",
  success: "check",
  partial: "circle-half-stroke",
  failure: "xmark",
  fumble: "triangle-exclamation",
  death: "skull",
  down: "moon",
  harm: "droplet",
  daze: "eye-low-vision",
  yield: "flag",
  heal: "square-plus",
  safe: "shield",
  plain: "circle-info",
};
/** Otherwise a bar is drawn only if it moves. */
const BARRED: Tone[] = ["death", "down", "harm", "heal"];
const FATE_ICONS: Partial<Record<Fate, string>> = {
  damaged: "house-crack",
  broken: "house-crack",
  destroyed: "house-crack",
  alight: "fire",
};
const iconOf = ({ fate, tone }: Pick<Victim, "fate" | "tone">): string => FATE_ICONS[fate] ?? ICONS[tone];
const D6 = ["one", "two", "three", "four", "five", "six"];

/** A list that is longer than `over` folds to its `first` few. */
interface Fold {
  over: number;
  first: number;
}
const VICTIMS: Fold = { over: 7, first: 5 };

/** What a tray opens into. It is drawn when it is first opened, since most never are. */
export type Tray = () => { working: ReturnType<typeof workingView> } | { report: ReportView };

export interface Drawing {
  /** Keeps what a tray opens into, and returns the key that its element has. */
  tray: (content: Tray) => string;
  /** Only of a creature that the user may see. */
  pictureOf: (creature: string | undefined) => string | undefined;
  /** It is the reader's own character, so its line tells everything. */
  isReaders: (creature: string) => boolean;
  /** It is never folded away. */
  isOwn: (creature: string | undefined) => boolean;
}

function workingView(working: Working[]) {
  const words = translator();
  return working.map((each) => {
    if (typeof each === "string") return { text: each };
    // A lone row would only repeat the total, so its label joins the total's.
    const rows = each.rows.length > 1 ? each.rows : [];
    return {
      label: each.label,
      from: rows.length ? "" : each.rows[0]?.label,
      total: words.number(each.total) + each.unit,
      rows: rows.map((row, index) => ({ label: row.label, figure: figureOf(words, row, index) })),
    };
  });
}

const trayOf = (drawing: Drawing, working: (() => Working[]) | undefined): string | undefined =>
  working && drawing.tray(() => ({ working: workingView(working()) }));

export const verdictView = (verdict: Verdict | undefined) => verdict && { ...verdict, icon: ICONS[verdict.grade] };

function rollView({ name, dice, total, against, verdict }: Roll) {
  const added = dice.length && total !== undefined ? total - sumBy(dice, ({ result }) => result) : 0;
  return {
    name,
    against,
    added: added && signed(translator(), added),
    total: total === undefined ? "" : translator().number(total),
    verdict: verdictView(verdict),
    dice: dice.map((die) => ({
      result: die.result,
      label: translator()("MW.Card.die", die),
      pips: die.faces === D6.length && D6[die.result - 1],
    })),
  };
}

function listView({ rows, ...heading }: Listing) {
  return {
    ...heading,
    rows: rows.map(({ notes = [], share, ...row }) => ({
      ...row,
      notes: notes.join(" · "),
      filled: share !== undefined && `${Math.round(share * 100)}%`,
    })),
  };
}

function stepView({ event, rolls, burst, working, lists = [], ...words }: Step, drawing: Drawing) {
  const tray = trayOf(drawing, working);
  return {
    ...words,
    type: event.type,
    rolls: rolls.map(rollView),
    burst: verdictView(burst),
    lists: lists.map(listView),
    tray,
  };
}

function barView({ before, now }: NonNullable<Victim["bar"]>) {
  const percent = (share: number): number => Math.round(share * 100);
  return {
    old: percent(Math.min(before, now)),
    reach: percent(Math.max(before, now)),
    healed: now < before,
    label: translator()("MW.Card.bar", { percent: percent(now) }),
  };
}

/** A line that opens shows only the gist, so that a grenade's card fits a small screen. The rest heads its working. */
function victimView(victim: Victim, drawing: Drawing) {
  const { id, name, tone, state, brief, results, notes, gist, bar, prognosis, working } = victim;
  const [result = "", ...others] = results;
  const inFull = (parts: string[]): string => upperFirst(parts.join(" · "));
  const isBrief = !!working && !drawing.isReaders(id);
  const isBarred = bar && (bar.now !== bar.before || (bar.now > 0 && BARRED.includes(tone)));
  return {
    id,
    name,
    tone,
    state,
    prognosis,
    icon: iconOf(victim),
    img: drawing.pictureOf(id),
    bar: isBarred && barView(bar),
    result: upperFirst(brief),
    standing: isBrief ? "" : result.slice(brief.length),
    notes: inFull(isBrief ? gist : [...notes, ...others]),
    tray: trayOf(drawing, working && isBrief ? () => compact([inFull([...results, ...notes]), ...working()]) : working),
  };
}

/** Marks the rows that are folded away, and gives the label of the button that shows them, if there are any. */
export function folded<T extends object>(rows: T[], { over, first }: Fold, stays: (row: T) => boolean, key: string) {
  const marked = rows.map((row, index) => ({ ...row, folded: rows.length > over && index >= first && !stays(row) }));
  return { rows: marked, unfold: marked.some((row) => row.folded) && translator()(key, { count: rows.length }) };
}

export function outcomeView({ headline, victims, gains }: Outcome, drawing: Drawing, isHeaded: boolean) {
  const rows = victims.map((victim) => victimView(victim, drawing));
  return {
    headline: isHeaded ? headline.map((count) => ({ ...count, icon: iconOf(count) })) : [],
    victims: folded(rows, VICTIMS, ({ id }) => drawing.isOwn(id), "MW.Card.showAll"),
    gains,
  };
}

export const openingOf = ({ steps }: Report): Step | undefined => steps.find(({ place }) => !place);

export type ReportView = ReturnType<typeof reportView>;

/** One victim's own line is headline enough. */
export function reportView(report: Report, drawing: Drawing) {
  const opening = openingOf(report);
  const steps = report.steps.map((step) => ({ ...stepView(step, drawing), opens: step === opening }));
  return { steps, ...outcomeView(report, drawing, report.victims.length > 1) };
}
