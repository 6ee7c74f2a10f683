import * as v from "valibot";
import { ROLL_MODES } from "./card.ts";
import { Drop } from "./drop.ts";

/** A creature whose commands the GM left as they were suggested, and the target that it was given. */
export const Suggested = v.object({ against: v.optional(v.string()) });

const Mode = v.object({
  by: v.string(),
  round: v.optional(v.number()),
  user: v.string(),
  mode: v.picklist(ROLL_MODES),
  drop: v.optional(Drop),
  suggested: v.optional(Suggested),
  /** The card that declared it, whose Undo brings back the mode before this one. */
  card: v.optional(v.string()),
});

/** The tracker was moved on, from one combatant to another, because this card played the first. */
const TrackerMove = v.object({ card: v.string(), round: v.number(), from: v.string(), to: v.string() });

const Notes = v.object({
  ended: v.fallback(v.number(), 0),
  ties: v.fallback(v.array(v.string()), []),
  modes: v.fallback(v.array(Mode), []),
  moves: v.fallback(v.array(TrackerMove), []),
  /** By rule set, what its `afterFight` noted of each combatant at the start. */
  opening: v.fallback(v.record(v.string(), v.array(v.looseObject({}))), {}),
});

export type CombatNotes = v.InferOutput<typeof Notes>;

/** What the referee keeps on a combat. A note that cannot be read counts as none, so that the round still ends. */
export function notesOn(combat: Combat.Implementation | undefined): CombatNotes {
  return v.parse(Notes, { ...combat?.flags.mazeworld });
}
