import { isOnViewedLevel } from "../../models/levels.ts";
import { cardOf } from "../../models/card.ts";
import { fireballOf } from "./bursts.ts";
import { cuesOf } from "./cards.ts";
import type { Cue } from "./cue.ts";
import { paintScorch } from "./lasting.ts";
import { showLasting } from "./playing.ts";
import type { Lasting } from "./scenery.ts";

/* Scorch marks are read from the applied cards in chat, so Undo takes them away and a reload keeps them. */

/** Only so many of the latest messages are read, and only so many marks shown. */
const MOST = { messages: 200, marks: 24 };

function scorchOf(cue: Cue, key: string): Lasting[] {
  if (!isOnViewedLevel(cue) || (cue.kind !== "blast" && cue.kind !== "fire" && cue.kind !== "cone")) return [];
  const at = cue.kind === "cone" ? cue.from : cue.at;
  const radiusFor = (unit: number): number => (cue.kind === "cone" ? unit : fireballOf(cue, unit) * 0.85);
  return [{ key, at, moves: false, paint: (brush) => paintScorch(brush, at, radiusFor(brush.unit)) }];
}

export function drawScorches(): void {
  let known = new WeakMap<ChatMessage.Implementation, Lasting[]>();
  const marksOf = (message: ChatMessage.Implementation): Lasting[] => {
    const isApplied = (): boolean => cardOf(message)?.state === "applied";
    const marks =
      known.get(message) ??
      (isApplied() ? cuesOf(message) : []).flatMap((cue, index) => scorchOf(cue, `${message.id} ${index}`));
    known.set(message, marks);
    return marks;
  };
  const show = (): void => {
    if (canvas?.ready)
      showLasting("scorches", game.messages.contents.slice(-MOST.messages).flatMap(marksOf).slice(-MOST.marks));
  };
  // A card of several actions is announced once for each.
  const showSoon = foundry.utils.debounce(show, 0);
  const readAgain = (message: ChatMessage.Implementation): void => {
    known.delete(message);
    showSoon();
  };

  Hooks.on("canvasReady", () => {
    known = new WeakMap();
    show();
  });
  Hooks.on("updateChatMessage", readAgain);
  Hooks.on("deleteChatMessage", show);
  // A card whose own update a module vetoes is still announced.
  for (const hook of ["mazeworld.action", "mazeworld.undo"] as const)
    Hooks.on(hook, (_action, message) => readAgain(message));
}
