import { cardOf } from "../../models/card.ts";
import { notesOn } from "../../models/combat-notes.ts";
import { SYSTEM } from "../../models/system.ts";
import { sideBySide } from "../../models/versions.ts";

/* What a card leaves on a combat, outside its journal: its declarations' roll modes, and a move of the tracker. */

export async function moveTrackerFor(card: string, combat: Combat.Implementation, turn: number): Promise<void> {
  const { round, combatant, turns } = combat;
  const earlier = notesOn(combat).moves.filter((move) => move.round === round);
  const move = { card, round, from: combatant?.id ?? "", to: turns[turn]?.id ?? "" };
  await combat.update({ turn, flags: { [SYSTEM]: { moves: [...earlier, move] } } });
}

/** The tracker goes back only if nobody has moved it since. */
async function takeBackFrom(combat: Combat.Implementation, card: string): Promise<void> {
  const { modes, moves } = notesOn(combat);
  if (![...modes, ...moves].some((each) => each.card === card)) return;
  const move = moves.find((each) => each.card === card);
  const stands = move?.round === combat.round && move.to === combat.combatant?.id;
  const turn = stands ? combat.turns.findIndex(({ id }) => id === move.from) : -1;
  const left = { modes: modes.filter((each) => each.card !== card), moves: moves.filter((each) => each !== move) };
  await combat.update({ ...(turn >= 0 && { turn }), flags: { [SYSTEM]: left } });
}

/** A card that a Favor made stands for the first one, whose traces were left in place. */
export function takeBackTraces(message: ChatMessage.Implementation): Promise<void> {
  const sending = cardOf(message)?.sending;
  const id = sending?.replaces ? sending.origin : message.id;
  return sideBySide(game.combats.map((combat) => takeBackFrom(combat, id ?? "")));
}
