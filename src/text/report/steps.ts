import { uniqBy } from "es-toolkit";
import type { DiceRoll } from "../../rules/dice.ts";
import type { GameEvent } from "../../rules/rule-set.ts";
import type { Localizer } from "../localizer.ts";
import type { Telling } from "./reporter.ts";
import type { Working } from "./working.ts";

export type Grade = "critical" | "success" | "partial" | "failure" | "fumble";

export interface Verdict {
  grade: Grade;
  /** A word or two, such as "Hit" or "Dud". */
  text: string;
}

/** One roll. The user may know its dice, its total or its verdict without the others. */
export interface Roll {
  /** The one who rolls, where that is not who the step is about. */
  name?: string | undefined;
  dice: { faces: number; result: number }[];
  /** With what is added to the dice. */
  total?: number | undefined;
  /** What it had to beat, such as "FT 6". */
  against?: string | undefined;
  verdict?: Verdict | undefined;
}

export interface ListRow {
  /** A Font Awesome icon. */
  icon: string;
  text: string;
  /** The creature that it is about. */
  who?: string;
  notes?: string[];
  /** What stands at its end, such as "met" or "12 of 20". */
  figure?: string | undefined;
  /** How full the bar behind its figure is, from 0 to 1. */
  share?: number;
  grade?: Grade | undefined;
  /** Only the GM is shown it. */
  secret?: boolean | undefined;
}

/** A list under a step, such as a debriefing's arrests. */
export interface Listing {
  id: string;
  title: string;
  total?: string;
  rows: ListRow[];
}

/** One sentence of a card, with the rolls that decided it. */
export interface Step {
  event: GameEvent;
  text: string;
  /** Something explodes. */
  blast: boolean;
  /** Where it does, if the sentence does not say. */
  where?: string;
  /** It only says in which room the next steps happen. */
  place?: boolean;
  /** A Font Awesome icon for the card that it opens. */
  icon?: string;
  /** It is good or bad news by itself. */
  grade?: Grade | undefined;
  /** A user's own words, with their line breaks. */
  quote?: string;
  lists?: Listing[];
  rolls: Roll[];
  /** Its rolls are a burst, and this is what they came to together, such as "2 of 3 hit". */
  burst?: Verdict;
  /** It is worked out when it is asked for. A step with no working has no function. */
  working?: () => Working[];
}

export const verdictOf = (localizer: Localizer, grade: Grade, word: string, count = 1): Verdict => ({
  grade,
  text: localizer.say(`Verdict.${word}`, { count }),
});

export const checkVerdict = (localizer: Localizer, passed: boolean): Verdict =>
  passed ? verdictOf(localizer, "success", "success") : verdictOf(localizer, "failure", "failure");

export function burstVerdict(localizer: Localizer, rolls: readonly Roll[]): Verdict {
  const hits = rolls.filter(({ verdict }) => verdict?.grade !== "failure" && verdict?.grade !== "fumble").length;
  if (!hits) return verdictOf(localizer, "failure", "allMiss");
  return { grade: "success", text: localizer.say("Verdict.burst", { hits, shots: rolls.length }) };
}

/** The steps of one action, as its reporter adds them. */
export class Steps {
  readonly all: Step[] = [];
  /** The latest, which a later event may give its total or its verdict. */
  lastRoll: Roll | undefined;
  readonly #telling: Telling;
  readonly #dice: DiceRoll[];
  readonly #workings = new Map<Step, (() => Working[])[]>();
  readonly #nearest = new Map<Step, number>();

  constructor(telling: Telling, dice: readonly DiceRoll[] = []) {
    this.#telling = telling;
    this.#dice = [...dice];
  }

  add(event: GameEvent, blast = false): Step {
    const step = { event, text: this.#telling.text(event), blast, rolls: [] };
    this.all.push(step);
    return step;
  }

  /** On a map, the last explosion is placed by the nearest creature whose distance from it the user may know. */
  blastNear({ who = "" }: GameEvent, away: number, distance: string): void {
    const step = this.all.findLast(({ blast }) => blast);
    if (!step || away >= (this.#nearest.get(step) ?? Infinity)) return;
    this.#nearest.set(step, away);
    step.where = this.#telling.say(away ? "Card.blastNear" : "Card.blastAt", {
      distance,
      name: this.#telling.nameOf(who),
    });
  }

  /** The next of the action's dice that pass the test, if the user may see them. */
  takeDice(test: (record: DiceRoll) => boolean): Pick<Roll, "dice" | "total"> {
    const index = this.#dice.findIndex(test);
    const [record] = index < 0 ? [] : this.#dice.splice(index, 1);
    return { dice: record?.results.map((result) => ({ faces: record.faces, result })) ?? [], total: record?.total };
  }

  roll(roll: Roll, step = this.all.at(-1)): void {
    this.lastRoll = roll;
    step?.rolls.push(roll);
  }

  /** What is the same for each shot of a burst is shown once. */
  work(working: () => Working[], step = this.all.at(-1)): void {
    if (!step) return;
    const parts = [...(this.#workings.get(step) ?? []), working];
    this.#workings.set(step, parts);
    step.working = () =>
      uniqBy(
        parts.flatMap((part) => part()),
        (each) => JSON.stringify(each),
      );
  }
}
