import type { Gauge } from "../../rule-set.ts";
import { addWayToDie } from "../mazeworld/body.ts";
import { shareOf } from "../mazeworld/body-presets.ts";
import type { Creature } from "../mazeworld/creature.ts";
import type { Reserve } from "../mazeworld/edition.ts";
import { lossOf } from "../mazeworld/events.ts";
import { refilled } from "../mazeworld/healing.ts";
import type { ClassicCreature } from "./schemas.ts";

/* A non-human takes its limb damage on its meat worth, and dies when none is left. */

/** Null for a human, and for any creature of another edition. */
export const meatOf = (creature: Creature): number | null => (creature as Partial<ClassicCreature>).meat ?? null;

addWayToDie((creature) => meatOf(creature) === 0);

export const MEAT: Reserve = {
  left: meatOf,
  take(play, victim, amount) {
    const creature = victim.creature as ClassicCreature;
    creature.maxMeat ||= creature.meat ?? 0;
    const loss = lossOf(creature.meat ?? 0, amount);
    creature.meat = loss.left;
    play.tell({ type: "meatLoss", who: victim.id, ...loss });
  },
  refill(creature: ClassicCreature, by) {
    if (creature.meat !== null) creature.meat = refilled(creature.meat, creature.maxMeat, by);
  },
  sized({ meat, maxMeat }: ClassicCreature, most) {
    const old = maxMeat || (meat ?? 0);
    return { maxMeat: most(old), meat: most(old) ? shareOf(meat ?? old, old, most(old)) : null };
  },
  event: "meatLoss",
};

export const MEAT_BAR: Gauge<ClassicCreature> = {
  read: ({ meat, maxMeat }) => ({ value: meat ?? 0, max: maxMeat || (meat ?? 0) }),
  set: ({ meat, maxMeat }, value) => (meat === null ? {} : { meat: value, maxMeat: maxMeat || meat }),
};
