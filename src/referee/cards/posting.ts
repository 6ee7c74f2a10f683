import { sortBy } from "es-toolkit";
import { type Card, cardOf, type CardState } from "../../models/card.ts";
import { keepStateApart, statesKeptApart } from "../../models/marks.ts";
import { FORMAT } from "../../models/migrations.ts";
import { pack } from "../../models/packing.ts";
import { Refusal } from "../../rules/reason.ts";
import { CARD_TYPE } from "../../rules/subtypes.ts";
import { addressOf, publicRolls } from "./audience.ts";
import { speakerOf } from "./speaker.ts";
import { persist } from "../writing/write.ts";

/** A card, and the message that holds it. */
export interface PostedCard {
  message: ChatMessage.Implementation;
  card: Readonly<Card>;
  /** Stores its state. `left` says in words what a veto kept it from changing. */
  mark(state: CardState, left?: string): Promise<void>;
}

/** In bytes of JSON. */
const LARGEST_CARD = 495_000;

/** Later than every card, whatever the GMs' clocks say. */
function nextTime(): number {
  const latest = game.messages.reduce((time, each) => Math.max(time, each.timestamp, cardOf(each)?.played ?? 0), 0);
  return Math.max(Date.now(), latest + 1);
}

function withinLimit<T>(data: T): T {
  if (new Blob([JSON.stringify(data)]).size > LARGEST_CARD) throw new Refusal("cardTooLarge");
  return data;
}

type NewCard = Omit<Card, "played" | "left" | "acts"> & Partial<Pick<Card, "acts">>;

/** Without `withRolls`, dice modules are given no dice to show. The card still tells every roll. */
export async function postCard(id: string, card: NewCard, withRolls = true): Promise<PostedCard> {
  const whole = { acts: [], ...card, played: nextTime(), left: "" };
  const rolls = publicRolls(whole);
  const data = withinLimit({
    _id: id,
    type: CARD_TYPE,
    system: pack(whole),
    ...addressOf(whole),
    ...speakerOf(whole),
    timestamp: whole.played,
    rolls: withRolls ? rolls : [],
    sound: rolls.length ? CONFIG.sounds.dice : null,
  } as const);
  const message = await ChatMessage.create(data, { keepId: true }).catch(() => {
    if (!game.messages.has(id)) throw new Refusal("cardFailed");
    return true;
  });
  if (!message) throw new Refusal("cardVetoed");
  return findCard(id);
}

/** Stores a new state, or a newly taken offer, with any other fields. A card that has been deleted counts as done. */
function amend({ message }: PostedCard, fields: Partial<Card>, address = {}): Promise<void> {
  const update = withinLimit({ ...address, system: pack(fields) });
  const { state, taken } = fields;
  return persist(
    () => message.update(structuredClone(update)),
    () => {
      const now = game.messages.get(message.id ?? "")?._source.system as Card | undefined;
      return !now || (state ? now.state === state : now.taken.length === taken?.length);
    },
  );
}

/** If a module vetoes the card's update, its state goes into a world setting (see `models/marks.ts`). */
async function mark(posted: PostedCard, state: CardState, left?: string): Promise<void> {
  const id = posted.message.id ?? "";
  const apart = await amend(posted, { state, left }).then(
    () => undefined,
    () => state,
  );
  await persist(
    () => keepStateApart(id, apart),
    () => statesKeptApart()[id] === apart,
  );
}

export function noteTaken(posted: PostedCard, offer: number): Promise<void> {
  return amend(posted, { taken: [...posted.card.taken, offer] });
}

/** A proposed card is played afresh when it is applied. It keeps its place in the chat. */
export function repostCard(posted: PostedCard, fields: Partial<Card>): Promise<void> {
  const card = { ...posted.card, ...fields };
  return amend(posted, { ...fields, version: FORMAT, played: nextTime() }, { ...addressOf(card), ...speakerOf(card) });
}

export function findCard(id: string): PostedCard {
  const message = game.messages.get(id);
  if (!message || !cardOf(message)) throw new Refusal("cardGone");
  const posted: PostedCard = {
    message,
    get card() {
      return cardOf(message) as Card;
    },
    mark: (state, left) => mark(posted, state, left),
  };
  return posted;
}

/** This card and all below it in the chat, in the order in which they were played. */
export function cardsFrom({ message: { timestamp } }: PostedCard): PostedCard[] {
  return allCards().filter(({ message }) => message.timestamp >= timestamp);
}

/** In the order in which they were played. */
export function allCards(test: (card: Readonly<Card>) => boolean = () => true): PostedCard[] {
  const messages = game.messages.filter((message) => {
    const card = cardOf(message);
    return !!card && test(card);
  });
  return sortBy(messages, [(message) => cardOf(message)?.played, "timestamp"]).map(({ id }) => findCard(id));
}
