import { compact, uniqBy } from "es-toolkit";
import { actionsOn, canBeTold, cardOf, stands } from "../../models/card.ts";
import { rulesInPlay } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { headingOf, toldTo } from "../../referee/cards/audience.ts";
import { allCards } from "../../referee/cards/posting.ts";
import { everyPlayer, userOf, type Viewer } from "../../referee/reading/knowledge.ts";
import { unlessRefused } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Fight } from "../../rules/rule-set.ts";
import { actionsInMarkdown } from "../../text/markdown/actions.ts";
import { headed, line, type Paragraph, piecesOf } from "../../text/markdown/lines.ts";
import { roomInMarkdown } from "../../text/markdown/room.ts";
import { roomIn } from "../actions/fields.ts";
import { situationOf } from "../actions/situation.ts";
import { uiOf } from "../rule-set-ui.ts";

/* What can be copied as text. */

export interface Manner {
  /** With all that the GM knows. It counts only for a GM. */
  full?: boolean;
  working?: boolean;
}

export interface Subject {
  id: string;
  label: string;
  /** It has no working to show. */
  plain?: boolean;
  paragraphs(viewer: Viewer, working: boolean): Paragraph[];
}

const MOST_TURNS_OFFERED = 10;

export function piecesFor(subject: Subject, { full = false, working = false }: Manner = {}): string[] {
  return piecesOf(subject.paragraphs(full && game.user.isGM ? userOf(game.user) : everyPlayer(), working));
}

/** Foundry lets the GM make any message private afterwards, which its card does not record. */
function reaches(viewer: Viewer, message: ChatMessage.Implementation): boolean {
  const whisper: unknown[] = message.whisper;
  const isForAll = !whisper.length || game.users.contents.every(({ isGM, id }) => isGM || whisper.includes(id));
  return message.visible && (viewer.gm || isForAll);
}

function told(messages: ChatMessage.Implementation[], viewer: Viewer, working: boolean): Paragraph[] {
  const cards = compact(messages.filter((message) => reaches(viewer, message)).map(cardOf)).filter(canBeTold);
  return uniqBy(cards, ({ rules }) => rules).flatMap(({ rules }) => {
    const actions = cards.filter((card) => card.rules === rules).flatMap(actionsOn);
    const tellings = actions.map((action) => toldTo(action, viewer));
    return actionsInMarkdown(ruleSet(rules), tellings, translator(), working);
  });
}

export function cardSubject(id: string): Subject {
  return {
    id: `card ${id}`,
    label: translator()("MW.Copy.card"),
    paragraphs(viewer, working) {
      const message = game.messages.get(id);
      const card = cardOf(message);
      if (!message || !card) return [];
      const state = !stands(card) && translator()(`MW.Card.state.${card.state}`);
      return headed([line("title", headingOf(card)), line("small", state)], told([message], viewer, working));
    },
  };
}

/** All of a round's cards that stand, in the order in which they were played. */
export function turnSubject({ id, round }: Fight): Subject {
  const label = translator()("MW.Batch.turn", { round });
  return {
    id: `turn ${id} ${round}`,
    label,
    paragraphs(viewer, working) {
      const cards = allCards(stands).filter(({ card: { clock } }) => clock?.id === id && clock.round === round);
      const messages = cards.map(({ message }) => message);
      return headed([line("title", label)], told(messages, viewer, working));
    },
  };
}

/** The latest turns of a combat that have a card for this user, the last first. */
export function turnSubjects(combat: string | null | undefined): Subject[] {
  const clocks = allCards(stands).flatMap(({ card: { clock }, message }) =>
    clock && clock.id === combat && message.visible ? clock : [],
  );
  const rounds = uniqBy(clocks, ({ round }) => round).toSorted((a, b) => b.round - a.round);
  return rounds.slice(0, MOST_TURNS_OFFERED).map(turnSubject);
}

/** Without an id, the room of the user's character, or else the first on the scene in view. */
export function roomSubject(id?: string): Subject | undefined {
  const rules = rulesInPlay();
  const mine = unlessRefused(() => situationOf(rules, { room: id, by: id ? undefined : game.user.character?.uuid }));
  const shown = mine && roomIn(mine);
  if (!mine || !shown) return undefined;
  return {
    id: `room ${mine.room}`,
    label: shown.name || translator()("MW.Copy.room"),
    plain: true,
    paragraphs(viewer) {
      const here = unlessRefused(() => situationOf(rules, { room: mine.room, viewer }));
      const room = here && roomIn(here);
      if (!here || !room) return [];
      const turn = room.fight?.round && translator()("MW.Batch.turn", { round: room.fight.round });
      const title = compact([room.name || translator()("MW.Copy.room"), turn]).join(" · ");
      return roomInMarkdown(title, uiOf(rules).listRoom(here), translator());
    },
  };
}
