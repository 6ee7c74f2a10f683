import { type Act, actionsOn } from "../../models/card.ts";
import { type KnownRoll, knownRolls } from "../../rules/given-dice.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Command } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { apply } from "../writing/applying.ts";
import { allCards, findCard, noteTaken, type PostedCard } from "./posting.ts";
import { playBatch } from "../playing/batch.ts";
import { type PlayTask, play } from "../playing/play.ts";
import type { Step } from "../playing/steps.ts";
import { hasPassed, withoutDeclarations } from "../writing/entries.ts";
import type { Reply, RequestOf } from "../requests.ts";
import { inWriteQueue, wasPlayed } from "../writing/write-queue.ts";
import { needThisFormat, undoCard } from "./undoing.ts";

/* The buttons of a card that play a command: Apply, Redo and its offers. */

/** A card's command, to be played again with the same dice. */
export function replayOf(id: string): PlayTask {
  const { card } = findCard(id);
  const { rules, command, sending, dice, clock } = card;
  needThisFormat(card);
  const fight = clock && { id: clock.id, round: clock.round };
  const when = fight && clock.closing ? { closing: fight } : { firstPlayedIn: fight };
  return { id, rules: ruleSet(rules), command, sending, recorded: knownRolls(dice), ...when };
}

/** Likewise, one of a card's several commands. */
export function stepOfAct({ command, sending, dice, untold }: Act): Step {
  return { command, sending, recorded: knownRolls(dice), declare: untold?.why === "declared" };
}

/** Brings back a card that was undone to be played again. What has been declared for a later round stays. */
export async function restore(posted: PostedCard, proposed: boolean): Promise<void> {
  await posted.mark(proposed ? "proposed" : "applying");
  const { card } = posted;
  const entries = hasPassed(card.clock) ? withoutDeclarations(ruleSet(card.rules), card.entries) : card.entries;
  if (proposed) return;
  await apply({
    ...posted,
    get card() {
      return { ...posted.card, entries };
    },
  });
}

/** Each creature keeps its dice. A new target also gets those of the old one, after any of its own. */
function retargeted({ command, recorded = [] }: PlayTask, changed: Command): KnownRoll[] {
  const [oldTarget, newTarget] = [command, changed].map(({ at }) => (typeof at === "string" ? at : undefined));
  const passed = oldTarget && newTarget !== oldTarget ? recorded.filter(({ who }) => who === oldTarget) : [];
  return [...recorded, ...passed.map((roll) => ({ ...roll, who: newTarget }))];
}

export function applyProposed({ card }: RequestOf<"apply">): Promise<Reply> {
  const check = (): void => {
    if (findCard(card).card.state === "undone") throw new Refusal("alreadyUndone");
  };
  const proposedCard = findCard(card);
  const task = { ...replayOf(card), proposedCard, check };
  const steps = proposedCard.card.acts.map(stepOfAct);
  return steps.length ? playBatch({ ...task, steps }) : play(task);
}

/**
 * Whether this card, or one that has it as its `origin`, is not undone. It is read from the chat, so it survives a
 * reload.
 */
export function isInEffect(origin: string): boolean {
  return allCards(({ state }) => state !== "undone").some(
    ({ message, card }) => message.id === origin || card.sending.origin === origin,
  );
}

/** Undoes a card, and plays a changed command with its dice. If that is refused, the card stands. */
export async function redo(id: string, { card, command, force }: RequestOf<"redo">, sender: string): Promise<Reply> {
  const task = replayOf(card);
  const changed = parse(task.rules.command, command);
  // A card and all its redoings share an origin, and at most one of them is in effect.
  const origin = task.sending.origin ?? card;
  const stateBefore = await inWriteQueue(async () => {
    const earlier = findCard(card);
    const { state } = earlier.card;
    if (state !== "undone" && !wasPlayed(id)) await undoCard(earlier, force);
    return state;
  });
  const user = task.sending.mode === "public" ? sender : task.sending.user;
  const check = (): void => {
    if (isInEffect(origin)) throw new Refusal("alreadyRedone");
  };
  try {
    const sending = { ...task.sending, user, origin, replaces: undefined, force: force || task.sending.force };
    return await play({ ...task, id, command: changed, recorded: retargeted(task, changed), sending, check });
  } catch (error) {
    await inWriteQueue(async () => {
      if (stateBefore !== "undone" && !isInEffect(origin)) await restore(findCard(card), stateBefore === "proposed");
    });
    throw error;
  }
}

export async function takeOffer(id: string, { card, event }: RequestOf<"offer">, sender: string): Promise<Reply> {
  const posted = findCard(card);
  const offers = actionsOn(posted.card).flatMap(({ events, sending }) => events.map((each) => ({ ...each, sending })));
  const { mode, scene } = (offers[event] ?? posted.card).sending;
  const rules = ruleSet(posted.card.rules);
  const command = parse(rules.command, offers[event]?.command);
  const origin = `${card} ${event}`;
  const check = (): void => {
    const { state, taken } = findCard(card).card;
    if (state !== "applied" || taken.includes(event) || isInEffect(origin)) throw new Refusal("offerGone");
  };
  const reply = await play({ id, rules, command, sending: { user: sender, mode, scene, origin }, check });
  // This only takes the button away. The card that came of it is what keeps it from being taken twice.
  await inWriteQueue(() => noteTaken(posted, event)).catch(() => undefined);
  return reply;
}
