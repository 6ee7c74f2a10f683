import type { CardDrawing } from "../../documents/message.ts";
import { canBeTold, type Card, cardOf, stands } from "../../models/card.ts";
import { FORMAT } from "../../models/migrations.ts";
import { SYSTEM, translator } from "../../models/system.ts";
import { allCards } from "../../referee/cards/posting.ts";
import { userOf } from "../../referee/reading/knowledge.ts";
import { ruleSet } from "../../rules/registry.ts";
import { localizerFor } from "../../text/formatters.ts";
import { startIntent } from "../actions/buttons.ts";
import { request } from "../actions/sending.ts";
import { startNamedAction } from "../actions/start.ts";
import { confirm, template } from "../base.ts";
import { copyCard, copyTurnOf, openCopy } from "../copying/copy.ts";
import { actionsOf, uiOf } from "../rule-set-ui.ts";
import { showButtons } from "./buttons.ts";
import { viewOfCard } from "./card-view.ts";
import { favorsView, showFavors, spendFavor } from "./favors.ts";
import { listenToFolds } from "./folds.ts";
import type { Tray } from "./report-view.ts";

type Handler = (id: string, card: Readonly<Card>, button: HTMLElement) => Promise<unknown>;

const localizerOfCard = (card: Card) => localizerFor(ruleSet(card.rules), translator());

const BUTTONS: Record<string, Handler> = {
  copy: copyCard,
  copyTurn: copyTurnOf,
  copyAs: openCopy,
  apply: (id, card) => request({ kind: "apply", card: id }, localizerOfCard(card)),
  undo: (id, card) => request({ kind: "undo", card: id }, localizerOfCard(card)),
  async undoToHere(id, card) {
    const since = game.messages.get(id)?.timestamp ?? 0;
    const count = allCards(({ state }) => state !== "undone").filter(
      ({ message }) => message.timestamp >= since,
    ).length;
    const text = translator()("MW.Card.undoMany", { count });
    if (!(await confirm("MW.Card.undoToHere", [text], "MW.Card.undo", { no: "MW.Button.keep" }))) return;
    await request({ kind: "undo", card: id, andLater: true }, localizerOfCard(card));
  },
  redo: (id, { rules, command }) =>
    startNamedAction({ rules: ruleSet(rules), id: command.do, by: command.by, preset: { ...command }, redo: id }),
  favor: spendFavor,
  unfavor: (id, card) => request({ kind: "unfavor", card: id }, localizerOfCard(card)),
  start: (_id, _card, button) => startIntent(button.dataset.intent ?? "{}"),
  offer: (id, card, button) =>
    request({ kind: "offer", card: id, event: Number(button.dataset.event) }, localizerOfCard(card)),
};

function contextOf(card: Readonly<Card>, trays: Tray[]): Record<string, unknown> {
  const { state, sending, command, taken } = card;
  const { offers, ...story } = viewOfCard(card, userOf(game.user), trays);
  const gm = game.user.isGM && (card.version === FORMAT || state === "proposed");
  const rolled = card.dice.length > 0;
  // A card that is applying is drawn with the buttons that it will have, and its style hides them.
  const applied = stands(card);
  return {
    state,
    stateLabel: state === "applied" ? "" : translator()(`MW.Card.state.${state}`),
    ...story,
    inTurn: !!card.clock,
    typed: sending.typed,
    forced: sending.force,
    left: game.user.isGM && card.left && translator()("MW.Notice.vetoed", { what: card.left }),
    offers: gm && applied ? offers.filter(({ index }) => !taken.includes(index)) : [],
    favors: state === "undone" ? [] : favorsView(card),
    canUnfavor: gm && state !== "undone" && !!sending.replaces,
    buttons: applied && uiOf(ruleSet(card.rules)).cardButtons?.(card),
    canApply: gm && state === "proposed",
    canUndo: gm && applied,
    canRedo:
      gm && rolled && (applied || state === "undone") && Object.hasOwn(actionsOf(ruleSet(card.rules)), command.do),
  };
}

function listenTo(button: HTMLButtonElement, id: string, card: Readonly<Card>): void {
  button.addEventListener("click", ({ detail }) => {
    // Ignore a double click's second click: the card may have been redrawn with another button here.
    if (detail > 1) return;
    button.disabled = true;
    void BUTTONS[button.dataset.card ?? ""]?.(id, card, button).finally(() => (button.disabled = false));
  });
}

/** The paragraphs of a message's stored content. A library module's listener may have added others even before ours. */
function plainContent(message: ChatMessage.Implementation, content: Element): Element[] {
  const stored = new DOMParser().parseFromString(message.content, "text/html").body;
  const paragraphs = [...content.querySelectorAll(":scope > p")];
  const first = paragraphs.findIndex(({ textContent }) => textContent === stored.firstElementChild?.textContent);
  return paragraphs.splice(Math.max(0, first), stored.childElementCount);
}

let cardTemplate: ((context: object) => string) | undefined;
/** A message's drawings that say "Applying…". It may be in the log, a pop-up and a window of its own at once. */
const applying = new WeakMap<ChatMessage.Implementation, HTMLElement[]>();

/** Draws a card for this user, in place of its plain content. One from a later release keeps that. */
function drawCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const card = cardOf(message);
  const content = html.querySelector(".message-content");
  if (!card || !canBeTold(card)) return;
  if (!cardTemplate || !content || !message.isContentVisible || content.querySelector(".mw-card")) return;
  const trays: Tray[] = [];
  const drawn = document.createRange().createContextualFragment(cardTemplate(contextOf(card, trays)));
  listenToFolds(drawn.firstElementChild as HTMLElement, (key) => cardTemplate?.({ opened: trays[key]?.() }) ?? "");
  for (const button of drawn.querySelectorAll<HTMLButtonElement>("[data-card]"))
    listenTo(button, message.id ?? "", card);
  showFavors(message, drawn);
  showButtons(message, drawn);
  applying.set(message, [...(applying.get(message) ?? []), ...drawn.querySelectorAll<HTMLElement>(".mw-applying")]);
  const plain = plainContent(message, content);
  content.insertBefore(drawn, plain[0] ?? content.firstChild);
  for (const paragraph of plain) paragraph.remove();
  content.classList.add(SYSTEM);
}

export const cardDrawing: CardDrawing = {
  async prepare() {
    cardTemplate ??= await foundry.applications.handlebars.getTemplate(template("card"));
  },

  showApplied(message) {
    for (const drawn of applying.get(message) ?? []) {
      drawn.classList.replace("mw-applying", "mw-applied");
      drawn.dataset.state = "applied";
      drawn.querySelector(".mw-state")?.remove();
    }
    applying.delete(message);
  },
};

/** Call it as the script loads, so that modules' listeners come later and find the card in place. */
export function drawCards(): void {
  Hooks.on("renderChatMessageHTML", drawCard);
}
