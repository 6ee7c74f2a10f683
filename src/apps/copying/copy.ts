import { compact, uniqBy } from "es-toolkit";
import { cardOf } from "../../models/card.ts";
import { notify, translator } from "../../models/system.ts";
import { putOnClipboard } from "./clipboard.ts";
import { cardSubject, piecesFor, roomSubject, type Subject, turnSubject, turnSubjects } from "./subjects.ts";
import { CopyWindow } from "./window.ts";

/* The buttons that copy text. Each copies at once, as players may see it. */

/** These first, and then the others that the window offers. */
function withOthers(first: (Subject | null | undefined)[], combat = game.combat?.id): Subject[] {
  return uniqBy(compact([...first, ...turnSubjects(combat), roomSubject()]), ({ id }) => id);
}

/** The window opens if there is more to do: further pieces, a copy by hand, or for the GM a secret to copy in full. */
async function copy(subject: Subject, offered: () => Subject[], alwaysShow = false): Promise<void> {
  const pieces = piecesFor(subject);
  const [first] = pieces;
  if (first && !(await putOnClipboard(first))) return CopyWindow.open(offered());
  if (alwaysShow || pieces.length > 1 || (!first && game.user.isGM)) return CopyWindow.open(offered(), pieces);
  notify(first ? "info" : "warn", translator()(first ? "MW.Copy.copied" : "MW.Copy.nothingForAll"));
}

function subjectsOfCard(id: string): Subject[] {
  const clock = cardOf(game.messages.get(id))?.clock;
  return withOthers([cardSubject(id), clock && turnSubject(clock)], clock?.id);
}

export const copyCard = (id: string): Promise<void> => copy(cardSubject(id), () => subjectsOfCard(id));

export async function copyTurnOf(id: string): Promise<void> {
  const clock = cardOf(game.messages.get(id))?.clock;
  if (!clock) return;
  const turn = turnSubject(clock);
  await copy(turn, () => withOthers([turn, cardSubject(id)], clock.id));
}

/** Opens the window on a card, and copies nothing yet. */
export const openCopy = (id: string): Promise<void> => CopyWindow.open(subjectsOfCard(id));

/** A room has no menu, so its button also shows the window. */
export async function copyRoom(id?: string): Promise<void> {
  const room = roomSubject(id);
  await (room ? copy(room, () => withOthers([room]), true) : CopyWindow.open(withOthers([])));
}
