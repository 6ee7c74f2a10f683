import { pick } from "es-toolkit";
import type { DiceRecord } from "./dice.ts";
import { type KnownRoll, knownRolls } from "./given-dice.ts";

/*
 * A Favor is a luck point that is spent once the dice have been seen. The action is then played again from the start,
 * with its dice and with `Tools.favors`. Favors are no part of a command, so nobody can send one with it.
 */

export interface Favor {
  /** The creature that spends it. */
  by: string;
  /** What it does. */
  for: string;
  /** The attack roll of the action that it bears on, counted from 1. */
  roll?: number | undefined;
}

/** A Favor that could be spent on an action. Its button is `Favor.button.<label or for>`, with `blanks`. */
export interface FavorOption extends Favor {
  label?: string;
  blanks?: Record<string, string | number>;
  /** So many attack rolls, from `roll` on, are rolled afresh with all that came of them. */
  rerolls?: number;
  /** It is allowed, but gains little or nothing that another does not, so it gets no button. */
  idle?: boolean | undefined;
}

/** What a Favor is `for` once the roll that it bettered has been rolled again. It stays spent. */
export const LOST = "lost";

export const isRerolled = ({ roll = 1, rerolls = 0 }: FavorOption, shot = 0): boolean =>
  shot >= roll && shot < roll + rerolls;

/**
 * The Favors and the dice with which to play an action again. Each shot keeps its own dice, so a miss that becomes a
 * hit does not take those of the next hit. A reroll gives back what others spent against the old rolls.
 */
export function withFavor(
  spent: readonly Favor[],
  log: readonly DiceRecord[],
  option: FavorOption,
): { favors: Favor[]; kept: KnownRoll[] } {
  const { by } = option;
  const earlier = spent.flatMap((favor) =>
    !isRerolled(option, favor.roll) ? favor : favor.by === by ? { by, for: LOST } : [],
  );
  const kept = log.filter(({ shot }) => !isRerolled(option, shot));
  return {
    favors: [...earlier, pick(option, ["by", "for", "roll"])],
    kept: knownRolls(kept).map((roll, index) => ({ ...roll, shot: kept[index]?.shot })),
  };
}
