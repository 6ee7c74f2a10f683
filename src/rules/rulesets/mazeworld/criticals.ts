import { hasBody } from "./body.ts";
import type { Credit } from "./creature.ts";
import type { Row } from "./critical-tables.ts";
import { addEffect, blind, dealPain, fracture, ignite, randomPart, wound } from "./harm.ts";
import type { Play, Someone } from "./play.ts";

/* What a row of a critical table does, beside its factors. */

/** `part` is the one that was struck. Without it, a fracture finds a random one. */
export function befall(play: Play, victim: Someone, row: Row, credit: Credit | null, part?: string): void {
  const { creature } = victim;
  const { effect } = row;
  if (hasBody(creature)) {
    if (row.extraPain || row.wound !== "none" || row.fracture) play.mark(victim, "mishap");
    dealPain(play, victim, row.extraPain, play.sensitivity(victim));
    if (row.wound !== "none") wound(play, victim, row.wound === "deep", credit);
    if (row.fracture && !creature.sturdy) fracture(play, victim, part ?? randomPart(play, victim, "fracture"));
  }
  if (row.burning) ignite(play, victim, credit, part);
  if (row.blind) blind(play, victim, row.blind);
  // Effects of one name are joined, so a row with no name for its own lends it its words.
  if (effect.turns) addEffect(play, victim, { ...effect, name: effect.name || row.text.slice(0, 60) || "critical" });
}
