import { groupBy } from "es-toolkit";
import type { DiceRecord, DiceValue, GivenDice, Wanted } from "./dice.ts";

/** A scenario's dice: one value serves every roll of its purpose; a list is used in order, and its last repeats. */
export function fixedDice(fixed: Partial<Record<string, DiceValue | DiceValue[]>>): GivenDice {
  const used = new Map<string, number>();
  return {
    strict: true,
    next({ purpose }) {
      const values = fixed[purpose];
      if (!Array.isArray(values)) return values;
      const index = used.get(purpose) ?? 0;
      used.set(purpose, index + 1);
      return values[Math.min(index, values.length - 1)];
    },
  };
}

export interface KnownRoll extends Wanted {
  value: DiceValue;
  /** How each die fell, so that a card which is played again shows the same dice. */
  results?: readonly number[];
}

export function knownRolls(log: readonly DiceRecord[]): KnownRoll[] {
  return log.map((record) => ({
    purpose: record.purpose,
    who: record.who,
    ...("total" in record ? { value: record.total, results: record.results } : { value: record.picked }),
  }));
}

/** The owner of a roll on a card of format 1, which kept none. */
export const ANYONE = "*";

/** Rolls that have been made. Each falls on the creature that it was rolled for, in order by purpose. One that names its `shot` falls only on that shot. */
export class KnownDice implements GivenDice {
  readonly strict: boolean;
  lastResults: KnownRoll["results"];
  readonly #queues: Partial<Record<string, KnownRoll[]>>;

  constructor(rolls: readonly KnownRoll[], { strict }: Pick<GivenDice, "strict">) {
    this.strict = strict;
    this.#queues = groupBy(rolls.toReversed(), keyOf);
  }

  next(wanted: Wanted): DiceValue | undefined {
    const { purpose, who } = wanted;
    const take = (like: Wanted): KnownRoll | undefined => this.#queues[keyOf(like)]?.pop();
    const known = take(wanted) ?? take({ purpose, who }) ?? take({ purpose, who: ANYONE });
    this.lastResults = known?.results;
    return known?.value;
  }

  /** Those that have not been asked for yet. */
  unused(): KnownRoll[] {
    return Object.values(this.#queues).flatMap((queue = []) => queue.toReversed());
  }
}

const keyOf = ({ purpose, who = "", shot }: Wanted): string => `${purpose} ${who} ${shot}`;
