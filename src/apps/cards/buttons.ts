import { cardOf, stands } from "../../models/card.ts";
import { ruleSet } from "../../rules/registry.ts";
import { onWorldChange } from "../base.ts";
import { uiOf } from "../rule-set-ui.ts";

/* A rule set's own buttons on a card, such as Loot. They are drawn once, and shown only while they serve. */

type Message = ChatMessage.Implementation;

/** A message may be drawn in several places at once. */
const drawn = new WeakMap<Message, HTMLElement[]>();

function serves(message: Message): boolean {
  const card = cardOf(message);
  return !!card && stands(card) && (uiOf(ruleSet(card.rules)).cardButtonsServe?.(card) ?? true);
}

function show(message: Message, shown: boolean): void {
  for (const button of drawn.get(message) ?? []) button.hidden = !shown;
}

/** Takes charge of such buttons in a card that has just been drawn. */
export function showButtons(message: Message, card: ParentNode): void {
  const buttons = card.querySelectorAll<HTMLElement>("[data-card=start]");
  if (!buttons.length) return;
  drawn.set(message, [...(drawn.get(message) ?? []), ...buttons]);
  show(message, serves(message));
}

/** Only the newest card that has them keeps them, so that a long log costs no more than a short one. */
export function watchCardButtons(): void {
  onWorldChange(() => {
    const messages = game.messages.filter((message) => drawn.has(message));
    const newest = messages.findLast((message) => cardOf(message)?.state !== "undone");
    for (const message of messages) show(message, message === newest && serves(message));
  });
}
