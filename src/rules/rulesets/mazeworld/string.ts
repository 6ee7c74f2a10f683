import { type Accuracy, accuracyOf, type Attempt } from "./accuracy.ts";
import type { Strike } from "./actions/plan.ts";
import type { Weapon } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { freeShots, withRecoil } from "./recoil.ts";
import type { Roll } from "./verdicts.ts";

/* A string is the shots, blows or throw of one weapon in one turn. */

interface Die {
  /** The total of its 2d6. */
  total: number;
  /** How the weapon fails on it. Only a gun does, and only on a critical failure. */
  failure?: Weapon["failure"] | undefined;
}

export interface Shot extends Die, Roll {
  accuracy: Accuracy;
}

export const endsString = ({ failure }: Pick<Die, "failure">): boolean => failure === "eject" || failure === "feed";

/** Recoil counts neither a round that fails nor those that it cancels. */
export const firedAmong = (dice: readonly Die[]): number => dice.filter(({ failure }) => !failure).length;

/** Rolls all the dice of a string, and grades those that no malfunction cancels. It tells and changes nothing. */
export function rollString(play: Play, { id, creature }: Someone, attempt: Attempt, strike: Strike): Shot[] {
  const accuracyWith = (each: Attempt): Accuracy => accuracyOf(play.encounter, creature, each, play.tables);
  const grade = (total: number, by: Accuracy): Roll => play.tables.grade(total, by, !!attempt.explosive);
  const steady = accuracyWith(attempt);
  const rolled = Array.from({ length: strike.shots }, (): Die => {
    const total = play.dice.roll("attack", 2, 6, id);
    return { total, failure: grade(total, steady).verdict === "fumble" ? strike.failure : undefined };
  });
  const dice = rolled.slice(0, rolled.findIndex(endsString) + 1 || undefined);
  const [recoil, fired] = [strike.recoil ?? 0, firedAmong(dice)];
  const accuracy = fired > freeShots(recoil) ? accuracyWith(withRecoil(attempt, play.house, recoil, fired)) : steady;
  return dice.map((die) => ({ ...die, accuracy, ...grade(die.total, accuracy) }));
}
