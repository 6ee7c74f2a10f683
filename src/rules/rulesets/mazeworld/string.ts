import { type Accuracy, accuracyOf, type Attempt } from "./accuracy.ts";
import type { Strike } from "./actions/plan.ts";
import { type FailureRow, kindOf } from "./critical-tables.ts";
import type { AttackDie } from "./favors.ts";
import { drawRow } from "./force.ts";
import type { Weapon } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { freeShots, withRecoil } from "./recoil.ts";
import { PLAIN_HIT, type Roll } from "./verdicts.ts";

/* A string is the shots, blows or throw of one weapon in one turn. */

interface Die extends AttackDie {
  /** What a critical failure drew from the GM's table. */
  row?: FailureRow | undefined;
  drops?: boolean | undefined;
  /** How the weapon fails on it. Only a gun does, and only on a critical failure. */
  failure?: Weapon["failure"] | undefined;
}

export interface Shot extends Die, Roll {
  accuracy: Accuracy;
}

export const endsString = ({ failure, drops }: Die): boolean => !!drops || failure === "eject" || failure === "feed";

/** Recoil counts neither a round that fails nor those that it cancels. */
export const firedAmong = (dice: readonly Die[]): number => dice.filter(({ failure }) => !failure).length;

function failureOf(play: Play, strike: Strike): Pick<Die, "row" | "drops" | "failure"> {
  const row = drawRow(play, "fumbles", kindOf(strike.attempt));
  const failure = strike.failure && row && row.malfunction !== "own" ? row.malfunction : strike.failure;
  return { row, failure, drops: strike.droppable && row?.drop };
}

/** Rolls all the dice of a string, and grades those that no malfunction cancels. It tells and changes nothing. */
export function rollString(play: Play, actor: Someone, attempt: Attempt, strike: Strike): Shot[] {
  const accuracyWith = (each: Attempt): Accuracy => accuracyOf(play.encounter, actor.creature, each, play.tables);
  const grade = ({ total, favored }: AttackDie, by: Accuracy): Roll =>
    favored ? PLAIN_HIT : play.tables.grade(total, by, !!attempt.explosive);
  const steady = accuracyWith(attempt);
  const dice: Die[] = [];
  for (const rolled of Array.from({ length: strike.shots }, () => play.favors.rollAttack(actor))) {
    const fails = grade(rolled, steady).verdict === "fumble";
    const die = fails ? { ...rolled, ...play.favors.asShot(rolled, () => failureOf(play, strike)) } : rolled;
    dice.push(die);
    if (endsString(die)) break;
  }
  const [recoil, fired] = [strike.recoil ?? 0, firedAmong(dice)];
  const accuracy = fired > freeShots(recoil) ? accuracyWith(withRecoil(attempt, play.house, recoil, fired)) : steady;
  return dice.map((die) => ({ accuracy, kind: kindOf(attempt), ...die, ...grade(die, accuracy) }));
}
