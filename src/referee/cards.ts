import { type Card, cardOf, type CardState } from "../models/card.ts";
import { Refusal } from "../rules/reason.ts";
import { CARD_TYPE } from "../rules/subtypes.ts";
import { addressOf, publicRolls } from "./audience.ts";
import { persist } from "./writing.ts";

/** A card, and the message that holds it. */
export interface Posted {
  message: ChatMessage.Implementation;
  card: Readonly<Card>;
  mark(state: CardState): Promise<void>;
}

/** What everyone's client is told beside the card itself. */
function envelopeOf(card: Card) {
  return {
    ...addressOf(card),
    // Cards are undone in the order of their timestamps, so no two may share one, whatever the GMs' clocks say.
    timestamp: Math.max(Date.now(), (allCards().at(-1)?.message.timestamp ?? 0) + 1),
  };
}

/** Dice are played again by their purpose alone, and saying whose each was would take a seventh of the card. */
function stored(fields: Partial<Card>): object {
  const dice = fields.dice?.map((record) => ({ ...record, who: undefined }));
  return JSON.parse(JSON.stringify({ ...fields, dice }));
}

export async function postCard(id: string, card: Card): Promise<Posted> {
  const rolls = publicRolls(card);
  const data = {
    _id: id,
    type: CARD_TYPE,
    system: stored(card),
    ...envelopeOf(card),
    rolls,
    sound: rolls.length ? CONFIG.sounds.dice : null,
  } as const;
  const message = await ChatMessage.create(data, { keepId: true }).catch(() => game.messages.get(id));
  if (!message) throw new Refusal("cardFailed");
  return findCard(id);
}

/** A card that has been deleted meanwhile has nothing to record. */
export function amendCard({ message }: Posted, fields: Partial<Card>, envelope = {}): Promise<void> {
  const system = stored(fields);
  const { state, taken } = fields;
  return persist(
    () => message.update({ ...envelope, system: structuredClone(system) }),
    () => {
      const now = cardOf(game.messages.get(message.id ?? ""));
      return !now || (state ? now.state === state : now.taken.length === taken?.length);
    },
  );
}

/** A proposed card is played afresh when it is applied, and takes its place in the order then. */
export function repostCard(posted: Posted, fields: Partial<Card>): Promise<void> {
  return amendCard(posted, fields, envelopeOf({ ...posted.card, ...fields }));
}

export function findCard(id: string): Posted {
  const message = game.messages.get(id);
  if (!message || !cardOf(message)) throw new Refusal("cardGone");
  const posted: Posted = {
    message,
    get card() {
      return cardOf(message) as Card;
    },
    mark: (state) => amendCard(posted, { state }),
  };
  return posted;
}

/** This card and all later ones, oldest first. */
export function cardsFrom({ message: { timestamp } }: Posted): Posted[] {
  return allCards().filter(({ message }) => message.timestamp >= timestamp);
}

/** Oldest first. */
export function allCards(test: (card: Readonly<Card>) => boolean = () => true): Posted[] {
  const messages = game.messages.filter((message) => {
    const card = cardOf(message);
    return !!card && test(card);
  });
  return messages.sort((one, other) => one.timestamp - other.timestamp).map(({ id }) => findCard(id));
}
