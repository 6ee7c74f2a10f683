import { cardOf } from "../models/card.ts";

/** The log holds only its latest pages, and an update would post any other message at its foot. */
const drawn = new WeakSet<ChatMessage.Implementation>();

export function redrawMessage(message: ChatMessage.Implementation): void {
  // The types leave out this documented method. It would post a message that is hidden from this user (#14429).
  const log = ui.chat as { updateMessage?(message: object): Promise<void> } | undefined;
  if (message.visible) void log?.updateMessage?.(message);
}

/** For when this user may know more than before, or less. A GM knows all either way. */
export function redrawCards(): void {
  if (game.user.isGM) return;
  for (const message of game.messages) if (drawn.has(message) && cardOf(message)) redrawMessage(message);
}

export function watchChatLog(): void {
  Hooks.on("renderChatMessageHTML", (message) => void drawn.add(message));
}
