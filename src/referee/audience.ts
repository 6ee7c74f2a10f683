import { chunk, groupBy } from "es-toolkit";
import type { Card } from "../models/card.ts";
import type { CastMember } from "../models/cast.ts";
import { words } from "../models/system.ts";
import type { DiceRecord, DiceRoll } from "../rules/dice.ts";
import { ruleSet } from "../rules/registry.ts";
import type { GameEvent } from "../rules/rule-set.ts";
import { STRANGER, type User, type View, viewFor } from "../rules/view.ts";
import { plainStory, type Story, storyOf } from "../text/story.ts";
import { userOf } from "./knowledge.ts";
import { type Reading, stringsIn } from "./reading.ts";
import { actorOf } from "./survey.ts";

/* Who is shown a card, and how much of it. */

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

/** Even a whispered roll shows to everyone as a stub, so a secret card carries none. */
export function publicRolls(card: Card): Roll.Any[] {
  return isSecret(card) ? [] : rollsOf(card.dice, cardView(card, STRANGER));
}

/** The fields of a card's message that say who speaks, to whom, and what everyone may read. */
export function addressOf(card: Card): {
  content: string;
  speaker: { alias: string };
  whisper: string[];
  blind: boolean;
} {
  const actor = card.cast.find((member) => member.id === card.command.by && !member.hidden);
  return {
    content: contentOf(card),
    speaker: { alias: actor?.name ?? words()(`MW.${card.rules}.name`) },
    whisper: audienceOf(card),
    blind: card.sending.mode === "blind",
  };
}
