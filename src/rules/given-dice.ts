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
}

export function knownRolls(log: readonly DiceRecord[]): KnownRoll[] {
  return log.map((record) => ({
    purpose: record.purpose,
    who: record.who,
    value: "total" in record ? record.total : record.picked,
  }));
}

function queued(rolls: readonly KnownRoll[], keyOf: (wanted: Wanted) => string, strict: boolean): GivenDice {
  const queues = new Map<string, DiceValue[]>();
  for (const roll of rolls.toReversed()) {
    const queue = queues.get(keyOf(roll));
    if (queue) queue.push(roll.value);
    else queues.set(keyOf(roll), [roll.value]);
  }
  return { strict, next: (wanted) => queues.get(keyOf(wanted))?.pop() };
}

/** An earlier action's dice, in order by purpose, whoever they now fall on. */
export function recordedDice(rolls: readonly KnownRoll[]): GivenDice {
  return queued(rolls, ({ purpose }) => purpose, false);
}

/** The table's real dice, each rolled for one creature. */
export function typedDice(rolls: readonly KnownRoll[]): GivenDice {
  return queued(rolls, ({ purpose, who }) => `${purpose} ${who ?? ""}`, true);
}
