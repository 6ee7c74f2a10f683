import { compact, isEqual, uniqBy } from "es-toolkit";
import type { Sending } from "../../models/card.ts";
import { notesOn } from "../../models/combat-notes.ts";
import { SYSTEM } from "../../models/system.ts";
import { sideBySide } from "../../models/versions.ts";
import type { Fight } from "../../rules/rule-set.ts";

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
  const stored = fight && modesIn(fight).find((each) => isFor(fight, by, each));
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
  by: string | undefined;
  sending: Mode;
}

function withMode(stored: ReturnType<typeof modesIn>, fight: Fight, { by = "", sending }: Declared) {
  const { user, mode, drop, suggested } = sending;
  const others = stored.filter((each) => !isFor(fight, by, each));
  const climbs = !!drop && ("elevation" in drop || "level" in drop);
  const kept = { by, round: fight.round, user, mode, ...(climbs && { drop }), ...(suggested && { suggested }) };
  return mode === "public" && !climbs && !suggested ? others : [...others, kept];
}

/** It takes one round trip at most. */
export function keepRollModes(declarations: Declared[]): Promise<void> {
  const fights = uniqBy(compact(declarations.map(({ fight }) => fight)), ({ id }) => id);
  return sideBySide(
    fights.map(async (fight) => {
      const stored = modesIn(fight);
      const here = declarations.filter((each) => each.fight?.id === fight.id);
      const modes = here.reduce((kept, each) => withMode(kept, fight, each), stored);
      if (!isEqual(modes, stored)) await game.combats.get(fight.id)?.setFlag(SYSTEM, "modes", modes);
    }),
  );
}
