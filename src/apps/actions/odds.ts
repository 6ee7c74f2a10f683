import { setting } from "../../models/settings.ts";
import { oddsKey } from "../../rules/odds-key.ts";
import { Odds } from "../../rules/odds.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Command, Encounter, RuleSet } from "../../rules/rule-set.ts";
import { template } from "../base.ts";
import type { Situation } from "../rule-set-ui.ts";
import type { Draft } from "./draft.ts";

/** The odds are counted in short slices of time, so that the page never freezes. */
const SLICE_MS = 10;
const FIRST_SLICE_MS = 15;
const REDRAW_MS = 250;
const MOST_ROWS = 40;
/** The counts that a dialog keeps, for a user who goes back to an earlier choice. */
const MOST_KEPT = 12;

const isSettled = (odds: Odds): boolean => odds.runs >= odds.runsNeededAt95;

export function seesOdds(): boolean {
  return game.user.isGM || setting("playerOdds");
}

function countForASlice(odds: Odds): void {
  const until = performance.now() + (odds.runs ? SLICE_MS : FIRST_SLICE_MS);
  do odds.sample(1);
  while (performance.now() < until);
}

function chartOf(odds: Odds, { rules, localizer, encounter, view }: Situation): Record<string, unknown> {
  const atRisk = Object.entries(odds.shares()).filter(([, { changed }]) => changed);
  const states = rules.states.map((id, index) => ({
    id,
    label: localizer.label("state", id),
    shade: Math.round((index * 4) / (rules.states.length - 1)),
  }));
  const rows = atRisk.slice(0, MOST_ROWS).map(([id, { state }]) => {
    const shares = states
      .map((each) => ({ ...each, percent: Math.round((state[each.id] ?? 0) * 100) }))
      .filter(({ percent }) => percent > 0);
    const text = localizer.list(
      shares.map(({ label, percent }) => localizer.say("Odds.share", { state: label, percent })),
    );
    return {
      id,
      name: encounter.creatures[id]?.name,
      shares: shares.map((share) => ({ ...share, wide: share.percent >= 9 })),
      text,
    };
  });
  const settled = isSettled(odds);
  const done = Math.floor((100 * odds.runs) / odds.runsNeededAt95);
  const more = atRisk.length - rows.length;
  return {
    states,
    rows,
    settled,
    more: more > 0 && localizer.say("Odds.more", { count: more }),
    accuracy: settled
      ? localizer.say("Odds.settled", { count: odds.runs })
      : localizer.say("Odds.working", { percent: done }),
    guessed: atRisk.some(([id]) => !view.knowsFigures(id)),
  };
}

/** How likely each creature at risk is to end in each state: the real rules, played many times on dice of their own. */
export class OddsChart {
  /** By `oddsKey`, with the last to be shown at the end. */
  readonly #counts = new Map<string, Odds>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Stands for the latest drawing, so that an earlier one which ends later is dropped. */
  #drawing: Promise<string> | undefined;

  /** Draws the odds into `element`, and goes on refining them. A count of the same odds is taken up where it was left. */
  async show(element: HTMLElement | null, { situation, command, refused, playedOn }: Draft): Promise<void> {
    this.stop();
    const { rules, view, redoing } = situation;
    if (!element || command instanceof Refusal || refused || redoing || !seesOdds()) return;
    const odds = this.#countOf(rules, view.guess(playedOn), command);
    let drawnAt = -Infinity;
    const work = async (): Promise<void> => {
      // A dialog can be closed while it is being drawn, and so be shown after it was stopped.
      if (!element.isConnected) return;
      // A browser delays a repeated timer by 4 ms. Setting it first lets that delay pass during the slice.
      this.#timer = setTimeout(work);
      if (!isSettled(odds) && attempt(() => countForASlice(odds))) return this.stop();
      const settled = isSettled(odds);
      if (settled) clearTimeout(this.#timer);
      if (!settled && performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      await this.#draw(element, chartOf(odds, situation));
    };
    await work();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#drawing = undefined;
  }

  #countOf(rules: RuleSet, encounter: Encounter, command: Command): Odds {
    const key = oddsKey(rules, encounter, command);
    const odds =
      this.#counts.get(key) ?? new Odds(rules, encounter, [{ command, dice: {} }], Date.now() | 0, { untold: true });
    this.#counts.delete(key);
    this.#counts.set(key, odds);
    for (const old of [...this.#counts.keys()].slice(0, -MOST_KEPT)) this.#counts.delete(old);
    return odds;
  }

  async #draw(element: HTMLElement, chart: Record<string, unknown>): Promise<void> {
    const drawing = foundry.applications.handlebars.renderTemplate(template("dialogs/odds"), chart);
    this.#drawing = drawing;
    const html = await drawing;
    if (this.#drawing === drawing) element.innerHTML = html;
  }
}
