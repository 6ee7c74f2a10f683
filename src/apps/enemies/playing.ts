import { cardOf } from "../../models/card.ts";
import { moveTrackerFor } from "../../referee/cards/combat-traces.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import { playCommands } from "../actions/sending.ts";
import type { Situation } from "../rule-set-ui.ts";
import { isDeclaring } from "../turns.ts";
import { interleaved } from "./action-order.ts";
import { charactersIn, combatIn } from "./roster.ts";
import { isPlayed, type Row } from "./rows.ts";

/** Whether the rows' commands would wait until the turn is resolved. */
export function wouldDeclare({ rules, encounter }: Situation, rows: Row[]): boolean {
  return isDeclaring() && rows.some(({ commands }) => commands.some((each) => rules.turns.declare(encounter, each)));
}

/** If the tracker stands on one who is being played, moves it to the next who is left: a character, or one left out. */
function moveTracker(here: Situation, rows: Row[], card: string): void {
  const combat = combatIn(here);
  const ids = combat?.turns.map(({ actor }) => actor?.uuid ?? "") ?? [];
  const from = combat?.turn ?? 0;
  if (!rows.some((row) => isPlayed(row) && row.id === ids[from])) return;
  const left = [...charactersIn(here), ...rows.filter(({ included, held }) => !included && !held).map(({ id }) => id)];
  const next = [...ids.slice(from), ...ids].find((id) => left.includes(id));
  if (combat && next) void moveTrackerFor(card, combat, ids.indexOf(next));
}

/** Plays or declares the rows that are in. Returns their card, unless all were refused. */
export async function playRows(here: Situation, rows: Row[]): Promise<string | undefined> {
  const played = rows.filter(isPlayed);
  const suggested = played.filter(({ why }) => why).map(({ id: by, against }) => ({ by, against }));
  const scene = locateRoom(here.room)?.scene.id ?? undefined;
  // The tracker moves once the card is posted, beside the referee's own writes, so that it adds no wait.
  const posting = Hooks.on("createChatMessage", (message) => {
    const isOurs = cardOf(message)?.sending.user === game.user.id;
    if (isOurs && !wouldDeclare(here, played)) moveTracker(here, rows, message.id ?? "");
  });
  try {
    const commands = interleaved(here, played);
    const reply = await playCommands(here.rules, commands, { scene, suggested });
    return "card" in reply ? reply.card : undefined;
  } finally {
    Hooks.off("createChatMessage", posting);
  }
}
