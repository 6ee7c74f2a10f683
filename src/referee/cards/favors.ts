import { get, set } from "es-toolkit/compat";
import { type Act, type Card, cardOf, onlyDeclares, type Sending, stands } from "../../models/card.ts";
import { creatureOf } from "../../models/figures.ts";
import { FORMAT } from "../../models/migrations.ts";
import { setting } from "../../models/settings.ts";
import type { DiceRoll } from "../../rules/dice.ts";
import { type FavorOption, isRerolled, withFavor } from "../../rules/favors.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import { playBatch } from "../playing/batch.ts";
import { play } from "../playing/play.ts";
import { userOf, type Viewer } from "../reading/knowledge.ts";
import { actorOf } from "../reading/placement.ts";
import type { Reply, RequestOf } from "../requests.ts";
import { isDeclaration } from "../writing/entries.ts";
import { inWriteQueue } from "../writing/write-queue.ts";
import { newsFor } from "./audience.ts";
import { findCard } from "./posting.ts";
import { isInEffect, replayOf, restore, stepOfAct } from "./replaying.ts";
import { undoCard } from "./undoing.ts";

/* A Favor undoes its card, and plays it again as a new one. See `rules/favors.ts`. */

/** One button: an option, and its place on the card. */
export interface CardFavor {
  act: number;
  option: number;
  action: Act;
  favor: FavorOption;
}

const actsOf = (card: Card): Act[] => (card.acts.length ? card.acts : [card]);

/** The Favors of a user's own creatures, in the actions that the user is told of. A button would tell how a roll went. */
export function favorsFor(card: Card, viewer: Viewer): CardFavor[] {
  return actsOf(card).flatMap((action, act) => {
    const own = (action.favorable ?? []).flatMap((favor, option) =>
      viewer.owns(favor.by) ? { act, option, action, favor } : [],
    );
    return own.length && newsFor({ ...card, ...action, acts: [] }, viewer).whole ? own : [];
  });
}

/** A card that waits for Apply has not yet taken the Favors that were spent on it. */
export function favorsLeft(card: Card, id: string): number {
  const actor = actorOf(id);
  const held = (actor && ruleSet(card.rules).favorsOf?.(creatureOf(actor))) ?? 0;
  const waiting = card.state === "proposed" ? actsOf(card).flatMap(({ sending }) => sending.favors ?? []) : [];
  return held - waiting.filter(({ by }) => by === id).length;
}

/** When the last action was played. Declaring or proposing one is not yet playing it, unless it was played once. */
export function lastPlayed(): number {
  return game.messages.reduce((time, message) => {
    const card = cardOf(message);
    const counts = card?.state === "proposed" ? card.sending.replaces?.proposed === false : card?.state !== "undone";
    return card && counts && !onlyDeclares(card) ? Math.max(time, card.played) : time;
  }, 0);
}

/** Whether nothing has been played since a card, and the combat is in the round that it left it in. */
export function takesFavors(card: Card, latest = lastPlayed()): boolean {
  const { version, state, played, clock, acts } = card;
  // A turn that was too large for one card cannot be played again in part.
  if (version !== FORMAT || (clock?.closing && !acts.length)) return false;
  if (clock && game.combats.get(clock.id)?.round !== clock.round + Number(clock.closing)) return false;
  return state === "proposed" || (stands(card) && played >= latest);
}

/** The attack rolls that a Favor would have the table roll again. */
export function diceToReroll({ action, favor }: CardFavor): DiceRoll[] {
  const dropped = action.dice.filter(({ shot }) => isRerolled(favor, shot));
  return dropped.filter((roll): roll is DiceRoll => roll.purpose === dropped[0]?.purpose);
}

/** What was declared for the turn that a card resolved. The creatures may have declared for the next one since. */
function declaredFor({ rules, clock, sending, entries }: Card): NonNullable<Sending["replaces"]>["declared"] {
  if (!clock?.closing) return undefined;
  const found = entries.flatMap(({ uuid, changes }): [string, object][] => {
    const stored = {};
    for (const change of changes) if (isDeclaration(ruleSet(rules), change)) set(stored, change.path, change.before);
    const figures: object | undefined = get(stored, "system");
    return figures ? [[uuid, figures]] : [];
  });
  return sending.replaces?.declared ?? found;
}

/** A turn notes afresh which suggested declarations have come to nothing. */
const isNote = ({ command, untold }: Act): boolean => command.do === "declare" && untold?.why === "passedOver";

export async function spendFavor(id: string, request: RequestOf<"favor">, sender: User.Implementation): Promise<Reply> {
  const { card: old, typed, force } = request;
  if (!sender.isGM) {
    if (force) throw new Refusal("gmOnly");
    if (game.paused) throw new Refusal("paused");
    if (typed.length && !setting("realDice")) throw new Refusal("noRealDice");
  }
  const posted = findCard(old);
  // Apply plays a waiting card afresh, so it is taken as it is now, and must be the same when its turn comes.
  const card = structuredClone(posted.card);
  const chosen = favorsFor(card, userOf(sender)).find(
    ({ act, option }) => act === request.act && option === request.option,
  );
  if (!chosen) throw new Refusal("favorGone");
  const { action, favor } = chosen;
  const { favors, kept } = withFavor(action.sending.favors ?? [], action.dice, favor);
  // No dice give 0, so an empty box is rolled.
  const real = diceToReroll(chosen).map(({ purpose, who, shot }, index) => ({
    purpose,
    who,
    shot,
    value: typed[index] ?? 0,
  }));
  const sending = { ...action.sending, favors, typed: action.sending.typed || typed.some(Boolean) };
  const favored = { ...stepOfAct(action), sending, recorded: [...kept, ...real] };

  const replaces = { card: old, proposed: card.state === "proposed", declared: declaredFor(card) };
  const origin = card.sending.origin ?? old;
  let isUndone = false;
  const first = async (): Promise<void> => {
    if (isUndone) return;
    const now = findCard(old);
    if (now.card.played !== card.played || !takesFavors(now.card)) throw new Refusal("favorGone");
    if (favorsLeft(now.card, favor.by) < 1) throw new Refusal("noFavors", { name: actorOf(favor.by)?.name ?? "" });
    await undoCard(now, force, { keepTraces: true }).catch((error: unknown) => {
      // What is in the way may be the GM's secret.
      throw !sender.isGM && error instanceof Refusal ? new Refusal("favorBlocked") : error;
    });
    isUndone = true;
  };
  const task = { ...replayOf(old), id, first, propose: setting("waitForApply") && !card.clock?.closing };
  try {
    if (!card.acts.length) return await play({ ...task, ...favored, sending: { ...sending, origin, replaces } });
    const steps = card.acts.flatMap((act) => (act === action ? favored : isNote(act) ? [] : stepOfAct(act)));
    return await playBatch({ ...task, steps, sending: { ...card.sending, origin, replaces } });
  } catch (error) {
    if (isUndone) await inWriteQueue(async () => isInEffect(origin) || restore(findCard(old), replaces.proposed));
    throw error;
  }
}

/** Undoes the card that a Favor made, and brings back the one that it replaced. */
export function takeBackFavor({ card, force }: RequestOf<"unfavor">): Promise<void> {
  return inWriteQueue(async () => {
    const posted = findCard(card);
    const { replaces } = posted.card.sending;
    if (!replaces || !takesFavors(posted.card)) throw new Refusal("favorGone");
    const earlier = findCard(replaces.card);
    await undoCard(posted, force, { keepTraces: true });
    await restore(earlier, replaces.proposed);
  });
}
