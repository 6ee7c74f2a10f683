import { scale } from "../../scale.ts";
import { fromTraits } from "./character-traits.ts";
import type { Play, Someone } from "./play.ts";
import { addFatigue, addStress } from "./straining.ts";

const ROLLS = {
  combatStress: { purpose: "stress", faces: 4, add: addStress },
  travelFatigue: { purpose: "fatigue", faces: 8, add: addFatigue },
};

/** Rolls `dice` dice × 0.1% × `count` enemies or rooms × what the creature's traits make of it, and adds that. */
export function rollStrain(
  play: Play,
  someone: Someone,
  type: keyof typeof ROLLS,
  dice: number,
  count: number,
  about?: string,
): void {
  if (!count) return;
  const { purpose, faces, add } = ROLLS[type];
  const roll = play.dice.roll(purpose, dice, faces, someone.id);
  const by = fromTraits(someone.creature)[type];
  const amount = scale(roll * count, by) / 10;
  add(play, someone, amount);
  const factors = by === 1 ? [] : [{ why: "traits", by }];
  play.tell({ type, who: someone.id, about, dice: `${dice}d${faces}`, roll, count, factors, amount });
}
