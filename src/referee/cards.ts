import { chunk, groupBy } from "es-toolkit";
import { type Card, cardOf, type CardState, type CastMember } from "../models/card.ts";
import { words } from "../models/system.ts";
import type { DiceRecord, DiceRoll } from "../rules/dice.ts";
import { Refusal } from "../rules/reason.ts";
import { ruleSet } from "../rules/registry.ts";
import type { GameEvent } from "../rules/rule-set.ts";
import { CARD_TYPE } from "../rules/subtypes.ts";
import { STRANGER, type User, type View, viewFor } from "../rules/view.ts";
import { plainStory, type Story, storyOf } from "../text/story.ts";
import { type Reading, stringsIn, userOf } from "./reading.ts";
import { actorOf } from "./survey.ts";
import { persist } from "./writing.ts";

/** A card, and the message that holds it. */
export interface Posted {
  message: ChatMessage.Implementation;
  card: Readonly<Card>;
  mark(state: CardState): Promise<void>;
}

export function castOf({ encounter, survey }: Reading, about: unknown): CastMember[] {
  return [...new Set(stringsIn(about))].flatMap((id) => {
    const actor = Object.hasOwn(encounter.creatures, id) ? actorOf(id) : undefined;
    const creature = actor && encounter.creatures[id];
    if (!actor || !creature) return [];
    return [
      { id, name: creature.name, img: survey.tokenOf(actor)?.texture.src ?? actor.img ?? "", hidden: creature.hidden },
    ];
  });
}

function cardView(card: Card, user: User): View {
  const hidden = new Set(card.cast.flatMap(({ id, hidden: unseen }) => (unseen ? [id] : [])));
  return viewFor(user, ruleSet(card.rules), (id) => hidden.has(id));
}

/** The events that a user may know of. A hidden creature's action is news only if it touches someone who is seen. */
function newsFor(card: Card, view: View): GameEvent[] {
  const rules = ruleSet(card.rules);
  const events = view.events(card.events);
  const { by } = card.command;
  const counts = ({ type, minor }: GameEvent): boolean =>
    by && !view.sees(by) ? rules.eventRoles[type] === "tag" : !minor;
  return view.gm || events.some(counts) ? events : [];
}

export function storyFor(card: Card, user: User): Story {
  const view = cardView(card, user);
  const names = new Map(card.cast.map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => (view.sees(id) && names.get(id)) || words()("MW.Card.someone");
  return storyOf(ruleSet(card.rules), newsFor(card, view), words(), nameOf);
}

const MOST_DICE_IN_A_ROLL = 500;

/** The dice as Foundry's own rolls, for dice modules: one roll of one term for each purpose and kind of die. */
function rollsOf(dice: readonly DiceRecord[], view: View): Roll.Any[] {
  const shown = dice.filter(
    (record): record is DiceRoll => "total" in record && (!record.who || view.sees(record.who)),
  );
  return Object.values(groupBy(shown, ({ purpose, faces }) => `${purpose} ${faces}`)).flatMap((group) =>
    chunk(
      group.flatMap(({ results }) => results),
      MOST_DICE_IN_A_ROLL,
    ).map((results) => {
      const rolled = results.map((result) => ({ result, active: true }));
      return Roll.fromTerms([
        new foundry.dice.terms.Die({ number: results.length, faces: group[0]?.faces, results: rolled }),
      ]);
    }),
  );
}

const isSecret = (card: Card): boolean => newsFor(card, cardView(card, STRANGER)).length === 0;

/** Those to whisper a card to: by the sender's roll mode, and only the ones to whom it is news if it is secret. */
function audienceOf(card: Card): string[] {
  const { user, mode } = card.sending;
  if (mode === "self") return [user];
  if (mode === "public" && !isSecret(card)) return [];
  const hears = (player: globalThis.User.Implementation): boolean =>
    mode === "public" ? newsFor(card, cardView(card, userOf(player))).length > 0 : mode === "gm" && player.id === user;
  return game.users.filter((each) => each.isGM || hears(each)).map(({ id }) => id);
}

/** Plain text that holds nothing hidden, for wherever the card cannot be drawn. */
function contentOf(card: Card): string {
  const lines = plainStory(storyFor(card, STRANGER), words());
  return (lines.length ? lines : [words()("MW.Card.secret")])
    .map((line) => `<p>${foundry.utils.escapeHTML(line.trim())}</p>`)
    .join("");
}

/** What everyone's client is told beside the card itself. */
function envelopeOf(card: Card) {
  const actor = card.cast.find((member) => member.id === card.command.by && !member.hidden);
  return {
    content: contentOf(card),
    speaker: { alias: actor?.name ?? words()(`MW.${card.rules}.name`) },
    whisper: audienceOf(card),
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
  // Even a whispered roll shows to everyone as a stub, so a secret card carries none.
  const rolls = isSecret(card) ? [] : rollsOf(card.dice, cardView(card, STRANGER));
  const data = {
    _id: id,
    type: CARD_TYPE,
    system: stored(card),
    ...envelopeOf(card),
    blind: card.sending.mode === "blind",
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
