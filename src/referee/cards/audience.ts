import { chunk, compact, groupBy, takeWhile, uniq, uniqBy } from "es-toolkit";
import { actionsOn, type Card, type CastMember, onlyDeclares } from "../../models/card.ts";
import { translator } from "../../models/system.ts";
import type { DiceRoll } from "../../rules/dice.ts";
import { namedByCommand, namedByEvent } from "../../rules/named.ts";
import { newsOf, withDealer } from "../../rules/news.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Resolution } from "../../rules/resolve.ts";
import type { Command, Encounter, GameEvent } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { type View, viewFor } from "../../rules/view.ts";
import { witness } from "../../rules/witness.ts";
import { plainStory, storyOf, type Told } from "../../text/story.ts";
import { plainTale, taleOf } from "../../text/tale.ts";
import { illustrated } from "./illustrating.ts";
import { ANYONE, screensFor, type Viewer, userOf } from "../reading/knowledge.ts";
import type { Reading } from "../reading/encounter.ts";
import { actorOf } from "../reading/placement.ts";
import { centreOf } from "../reading/sides.ts";

/* Who is shown a card, and how much of it. Each action of a card of several is judged as if it had its own. */

const MOST_LINES = 100;
const MOST_DICE = 1000;
const MOST_DICE_IN_A_ROLL = 500;

/** The creatures that a command and its events name, with their names and pictures as they are now. */
export function castOf({ encounter, placement }: Reading, command: Command, events: GameEvent[]) {
  const { rules } = placement;
  const inEvents = events.flatMap((event) => [
    ...namedByEvent(rules, event),
    ...(event.command ? namedByCommand(rules, event.command) : []),
  ]);
  return uniq([...namedByCommand(rules, command), ...inEvents]).flatMap((id) => {
    const creature = own(encounter.creatures, id);
    const actor = creature && actorOf(id);
    if (!actor) return [];
    const token = placement.tokenOf(actor);
    const spot = token && rules.space.kind !== "map" && { spot: centreOf(token) };
    return [{ id, name: creature.name, img: token?.texture.src ?? actor.img ?? "", ...spot }];
  });
}

/** A card's events and cast, which record what the players could see when it was played. */
export function recordOf(
  reading: Reading,
  command: Command,
  resolution: Resolution,
  proposed?: Encounter,
): Pick<Card, "events" | "cast" | "favorable"> {
  const { rules } = reading.placement;
  const { events, isHidden, noticed, touched } = witness(rules, reading.encounter, command, resolution, {
    screens: screensFor(rules),
    proposed,
  });
  const cast = castOf(reading, command, events).map((member): CastMember => ({
    ...member,
    hidden: isHidden(member.id),
    ...(noticed && member.id === command.by && { noticed }),
    ...(touched.has(member.id) && { touched: true }),
  }));
  const favorable = resolution.favorable?.filter(({ idle }) => !idle) ?? [];
  return { events: illustrated(rules, reading.encounter, resolution.after, events), cast, favorable };
}

/** Whether the roll mode lets a user see the action itself. */
function isLetIn({ sending: { mode, user } }: Card, { id, gm }: Viewer): boolean {
  return mode === "public" || (id === user && mode !== "blind") || (gm && mode !== "self");
}

export function newsFor(card: Card, viewer: Viewer): { view: View; events: GameEvent[]; whole: boolean } {
  const { cast, command } = card;
  const rules = ruleSet(card.rules);
  const events = card.version === 1 ? withDealer(rules, card.events) : card.events;
  const hidden = new Set(cast.flatMap((member) => (member.hidden ? [member.id] : [])));
  const view = viewFor(viewer, rules, (id) => hidden.has(id));
  const touched = cast.flatMap((member) => (member.touched ? [member.id] : []));
  const action = { by: command.by, noticed: cast.some(({ noticed }) => noticed), touched, events };
  return { view, ...newsOf(rules, action, { view, owns: viewer.owns, shutOut: !isLetIn(card, viewer) }) };
}

const diceSeen = ({ dice }: Card, view: View): DiceRoll[] =>
  dice.filter((record): record is DiceRoll => "total" in record && (!record.who || view.sees(record.who)));

/** What a user is told of one action. */
export function toldTo(action: Card, viewer: Viewer): Told {
  const { view, events, whole } = newsFor(action, viewer);
  const names = new Map(action.cast.map(({ id, name }) => [id, name]));
  const nameOf = (id: string): string => (view.sees(id) && names.get(id)) || translator()("MW.Card.someone");
  // A total that was typed in says nothing of how each of its dice fell.
  const asRolled = (roll: DiceRoll): DiceRoll => (action.sending.typed && roll.given ? { ...roll, results: [] } : roll);
  return { events, nameOf, dice: whole ? diceSeen(action, view).map(asRolled) : [] };
}

/** What heads a card of several. It does not count them, since some may be secret. */
export function headingOf(card: Card): string {
  const { clock } = card;
  if (clock?.closing) return translator()("MW.Batch.turn", { round: clock.round });
  return onlyDeclares(card) && clock ? translator()("MW.Batch.declaredFor", { round: clock.round }) : "";
}

/** The dice as Foundry's own rolls, for dice modules: one roll of one term for each purpose and kind of die. */
function rollsOf(dice: readonly DiceRoll[]): Roll.Any[] {
  let count = 0;
  const shown = takeWhile(dice, ({ results }) => (count += results.length) <= MOST_DICE);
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

/** To whom a card goes is settled once, so it does not depend on a setting that may change. */
const viewers = (): Viewer[] => game.users.map((user): Viewer => ({ ...userOf(user), disclosure: "looks" }));
const hasNewsFor = (card: Card, viewer: Viewer): boolean => newsFor(card, viewer).events.length > 0;

/** Whether a private card goes to a player who is to know only what befell their character, or fell due. */
function isOverheard(card: Card): boolean {
  return viewers().some((viewer) => !viewer.gm && !isLetIn(card, viewer) && hasNewsFor(card, viewer));
}

/**
 * The actions that the message's `content`, `speaker` and `rolls` are made from. Foundry shows those to the message's
 * whole audience. So a private card is told in full there, unless it also goes to someone who may know only part of it.
 */
function asAudienceSees(card: Card): Card[] {
  const actions = actionsOn(card);
  const sentAlike = uniqBy(actions, ({ sending }) => `${sending.mode} ${sending.user}`).length === 1;
  if (!sentAlike || actions.some(isOverheard)) return actions;
  return actions.map((action) => ({ ...action, sending: { ...action.sending, mode: "public" } }));
}

/** Those to whisper an action to: by the sender's roll mode, and the players to whom it is news all the same. */
function hearersOf(action: Card): string[] {
  const { mode, user } = action.sending;
  if (mode === "self" && !isOverheard(action)) return [user];
  const hears = (viewer: Viewer): boolean =>
    viewer.gm || (mode === "gm" && viewer.id === user) || hasNewsFor(action, viewer);
  return viewers().flatMap((viewer) => (hears(viewer) ? viewer.id : []));
}

/** Nobody is listed if the card is public. */
function audienceOf(card: Card): string[] {
  const actions = actionsOn(card);
  if (actions.some((action) => action.sending.mode === "public" && hasNewsFor(action, ANYONE))) return [];
  const gms = card.acts.length ? viewers().flatMap(({ id, gm }) => (gm ? id : [])) : [];
  return uniq([...gms, ...actions.flatMap(hearersOf)]);
}

function plainLines(card: Card): string[] {
  const rules = ruleSet(card.rules);
  const told = asAudienceSees(card).map((action) => toldTo(action, ANYONE));
  if (!card.acts.length)
    return told.flatMap(({ events, nameOf }) => plainStory(storyOf(rules, events, translator(), nameOf), translator()));
  const lines = plainTale(taleOf(rules, told, translator()), translator());
  return lines.length ? compact([headingOf(card), ...lines]) : [];
}

/** Plain text that holds nothing hidden, for wherever the card cannot be drawn. */
function contentOf(card: Card): string {
  const lines = plainLines(card);
  const more = lines.splice(MOST_LINES).length;
  if (more) lines.push(translator()("MW.Known.moreLines", { count: more }));
  return (lines.length ? lines : [translator()("MW.Card.secret")])
    .map((line) => `<p>${foundry.utils.escapeHTML(line.trim())}</p>`)
    .join("");
}

function publicDice(action: Card): DiceRoll[] {
  const view = publicNews(action)?.view;
  return view ? diceSeen(action, view) : [];
}

/** Even a whispered roll shows to everyone as a stub, so a secret card carries none. */
export const publicRolls = (card: Card): Roll.Any[] => rollsOf(asAudienceSees(card).flatMap(publicDice));

/** What all users may read of a public card, if they may know of its action at all. */
export function publicNews(card: Card): { view: View; events: GameEvent[] } | undefined {
  const news = newsFor(card, ANYONE);
  return news.whole && news.events.length ? news : undefined;
}

/** Whether the message's whole audience may know who acts. */
export const isOpen = (card: Card): boolean => asAudienceSees(card).every(({ sending }) => sending.mode === "public");

/** The fields of a card's message that say to whom it goes, and what they may all read. */
export function addressOf(card: Card): { content: string; whisper: string[]; blind: boolean } {
  return {
    content: contentOf(card),
    whisper: audienceOf(card),
    blind: isOpen(card) && card.sending.mode === "blind",
  };
}
