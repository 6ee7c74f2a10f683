import { clamp } from "es-toolkit";
import { type Term, totalOf, worthShowing } from "../../shared/terms.ts";
import type { Attribute } from "./creature.ts";
import type { Play, Someone } from "./play.ts";

/** Fixed dice could tie for ever. */
export const MOST_TIES = 20;

export function bonusOf({ creature }: Someone, attribute: Attribute): Term {
  return { why: attribute, by: creature.attributes[attribute] };
}

/** A d20 and its bonuses, told under the last beat. */
export function roll(play: Play, who: Someone, purpose: string, terms: Term[], about?: Someone): number {
  const die = play.dice.roll(purpose, 1, 20, who.id);
  const total = die + totalOf(terms);
  play.tell({ type: "roll", who: who.id, about: about?.id, die, terms: worthShowing(terms), total });
  return total;
}

export interface Check {
  purpose?: string;
  bonuses: Term[];
  difficulty: Term[];
  modifier?: number;
  against?: Someone | undefined;
  /** Who may know the difficulty, if not the one who rolls: the other creature, or only the GM. */
  secret?: "theirs" | "gm";
}

/** What a check adds to its d20, less its difficulty. */
export function edgeOf({ bonuses, difficulty, modifier = 0 }: Check): number {
  return totalOf(bonuses) - totalOf(difficulty) - modifier;
}

/** The chance, 0 to 1, that a check is passed. */
export const chanceOf = (check: Check): number => clamp((21 + edgeOf(check)) / 20, 0, 1);

/** How far a check is above its difficulty. A tie is 0. */
export function marginOf(play: Play, who: Someone, check: Check): number {
  const { purpose = "check", bonuses, modifier = 0, against, secret } = check;
  const rolled = roll(play, who, purpose, bonuses, against);
  const terms = worthShowing([...check.difficulty, { why: "situation", by: modifier }]);
  const total = totalOf(terms);
  const [knower, other] = secret === "theirs" && against ? [against, who] : [who, against];
  play.tell({ type: "difficulty", who: knower.id, about: other?.id, hidden: secret === "gm", terms, total });
  return rolled - total;
}

export const passes = (play: Play, who: Someone, check: Check): boolean => marginOf(play, who, check) >= 0;

/** A check that is forced on a creature, told in its own line. */
export function saves(play: Play, who: Someone, save: string, attribute: Attribute, needed: number): boolean {
  const die = play.dice.roll(save, 1, 20, who.id);
  const bonus = who.creature.attributes[attribute];
  const passed = die + bonus >= needed;
  play.tell({ type: "save", who: who.id, save, attribute, die, bonus, needed, passed });
  return passed;
}

/** Whether the challenger rolls higher. A tie is rolled again. */
export function winsDuel(play: Play, challenger: [Someone, Term[]], defender: [Someone, Term[]]): boolean {
  for (let ties = 0; ties < MOST_TIES; ties++) {
    const lead = roll(play, challenger[0], "duel", challenger[1]) - roll(play, defender[0], "duel", defender[1]);
    if (lead) return lead > 0;
  }
  return false;
}
