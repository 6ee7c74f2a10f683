import { compact, isEqual, uniqBy } from "es-toolkit";
import { ROLL_MODES, type Sending } from "../../models/card.ts";
import { type CombatNotes, notesOn } from "../../models/combat-notes.ts";
import { SYSTEM } from "../../models/system.ts";
import { sideBySide } from "../../models/versions.ts";
import type { Fight, RuleSet } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import type { Resolved } from "./steps.ts";

/*
 * A declared action is played later, by the GM's client. Its combat keeps the roll mode of any that is not public,
 * the end of a drag that changes height or Level, and whether it was only a suggestion.
 */

type Mode = Pick<Sending, "user" | "mode" | "drop" | "suggested">;

const modesIn = (fight: Fight) => notesOn(game.combats.get(fight.id)).modes;

/** A mode that format 1 stored has no round, and counts for any. */
function isFor(fight: Fight, by: string | undefined, stored: { by: string; round?: number | undefined }): boolean {
  return stored.by === by && (stored.round ?? fight.round) === fight.round;
}

export function rollModeOf(fight: Fight | undefined, by: string | undefined): Mode {
  const stored = fight && modesIn(fight).findLast((each) => isFor(fight, by, each));
  return {
    user: stored?.user ?? game.user.id,
    mode: stored?.mode ?? "public",
    drop: stored?.drop,
    suggested: stored?.suggested,
  };
}

/** One creature's declaration in a combat, and how it was sent. */
export interface Declared {
  fight: Fight | null;
  by: string;
  sending: Mode;
  /** It comes on top of another action of the same turn. */
  adds: boolean;
}

export function declarationOf(
  rules: RuleSet,
  { command: { by = "" }, fight, resolution }: Pick<Resolved, "command" | "fight" | "resolution">,
  sending: Mode,
): Declared {
  const creature = own(resolution.after.creatures, by);
  return { fight, by, sending, adds: !!creature && rules.turns.declaredBy(by, creature).length > 1 };
}

/** A creature's actions share one mode, so it is the more secret of the two. They are a suggestion only if both are. */
function joined(earlier: Mode | undefined, later: Mode): Mode {
  const isMoreSecret = earlier && ROLL_MODES.indexOf(earlier.mode) > ROLL_MODES.indexOf(later.mode);
  const { user, mode } = isMoreSecret ? earlier : later;
  return { ...later, user, mode, suggested: earlier?.suggested && later.suggested };
}

/** A card's mode lies over the earlier ones, which its Undo uncovers. */
function withMode(stored: CombatNotes["modes"], fight: Fight, { by, sending, adds }: Declared, card?: string) {
  const isOwn = (each: CombatNotes["modes"][number]): boolean => isFor(fight, by, each);
  const { user, mode, drop, suggested } = adds ? joined(stored.findLast(isOwn), sending) : sending;
  const rest = stored.filter((each) => !isOwn(each) || (card && each.card !== card));
  const climbs = !!drop && ("elevation" in drop || "level" in drop);
  if (mode === "public" && !climbs && !suggested && !rest.some(isOwn)) return rest;
  const extras = { ...(climbs && { drop }), ...(suggested && { suggested }), ...(card && { card }) };
  return [...rest, { by, round: fight.round, user, mode, ...extras }];
}

/** It takes one round trip at most. */
export function keepRollModes(declarations: Declared[], card?: string): Promise<void> {
  const fights = uniqBy(compact(declarations.map(({ fight }) => fight)), ({ id }) => id);
  return sideBySide(
    fights.map(async (fight) => {
      const stored = modesIn(fight);
      const here = declarations.filter((each) => each.fight?.id === fight.id);
      const modes = here.reduce((kept, each) => withMode(kept, fight, each, card), stored);
      if (!isEqual(modes, stored)) await game.combats.get(fight.id)?.setFlag(SYSTEM, "modes", modes);
    }),
  );
}
