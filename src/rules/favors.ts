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

/** A Favor that could be spent on an action. Its button is `Favor.button.<for>`, with `blanks`. */
export interface FavorOption extends Favor {
  blanks?: Record<string, string | number>;
  /** The action's dice are rolled afresh from this place in their log. */
  rerollsFrom?: number;
  /** It is allowed, but gains little or nothing that another does not, so it gets no button. */
  idle?: boolean;
}

/** What a Favor is `for` once the roll that it bettered has been rolled again. It stays spent. */
export const LOST = "lost";

/**
 * The Favors and the dice with which to play an action again. Each shot keeps its own dice, so a miss that becomes a
 * hit does not take those of the next hit. A reroll gives back what others spent against the old rolls.
 */
export function withFavor(
  spent: readonly Favor[],
  log: readonly DiceRecord[],
  option: FavorOption,
): { favors: Favor[]; kept: KnownRoll[] } {
  const { by, rerollsFrom } = option;
  const stillSpent = (favor: Favor): Favor[] => (favor.by === by ? [favor.roll ? { by, for: LOST } : favor] : []);
  return {
    favors: [...(rerollsFrom === undefined ? spent : spent.flatMap(stillSpent)), pick(option, ["by", "for", "roll"])],
    kept: knownRolls(log.slice(0, rerollsFrom)).map((roll, index) => ({ ...roll, shot: log[index]?.shot })),
  };
}
