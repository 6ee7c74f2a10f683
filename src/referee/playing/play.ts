import { actionsOn, type Card, type Entry, type Sending } from "../../models/card.ts";
import { FORMAT } from "../../models/migrations.ts";
import type { Dice } from "../../rules/dice.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { apply, applyWithoutCard } from "../writing/applying.ts";
import { recordOf } from "../cards/audience.ts";
import { withoutChangesToRound } from "../cards/card-clock.ts";
import { takeBackTraces } from "../cards/combat-traces.ts";
import { postCard, type PostedCard, repostCard } from "../cards/posting.ts";
import { afterDice, expectDice, isAwaited } from "../cards/rolling-dice.ts";
import { declarationOf, keepRollModes } from "./declared-modes.ts";
import { journalOf } from "../writing/journal.ts";
import { withNewcomers } from "./newcomers.ts";
import { Unanswered } from "../network/questions.ts";
import { type Reading, readFor } from "../reading/encounter.ts";
import { diceWanted, type Typed } from "./real-dice.ts";
import type { Reply } from "../requests.ts";
import { answersTo, diceFor, resolveStep, type Step, type Timing, withAnswers } from "./steps.ts";
import { inWriteQueue, notePlayed, wasPlayed } from "../writing/write-queue.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** In the referee's tab, for each action of a card of several, or of one that has waited, just before it is written. */
      "mazeworld.released": (card: Readonly<Card>) => void;
    }
  }
}

/** What is to become a card. */
export interface CardTask extends Timing {
  /** The id that its card will have. */
  id: string;
  rules: RuleSet;
  sending: Sending;
  /** Post it for the GM to apply. */
  propose?: boolean;
  /** The proposed card that it now applies. */
  proposedCard?: PostedCard;
  /** Runs in the write queue before anything is read, so nothing else is played between the two. */
  first?: () => Promise<void>;
  /** Runs in the write queue, just before the command. It throws a `Refusal` if the command is no longer wanted. */
  check?: () => void;
}

/** One command to play, and how. */
export interface PlayTask extends CardTask, Step {
  typed?: Typed | undefined;
}

/** What a card records of the playing of its commands. */
type PlayRecord = Pick<Card, "command" | "sending" | "dice" | "entries" | "events" | "cast" | "acts" | "clock">;

/**
 * Posts a card, or fills in the proposed one afresh, and applies it unless it is to wait for the GM. It waits for
 * `beside`, another write that has been sent already, before it changes anything.
 */
export async function postAndApply(task: CardTask, record: PlayRecord, beside?: Promise<void>): Promise<string> {
  const { id, rules, proposedCard, propose } = task;
  const state = propose ? "proposed" : "applying";
  const post = async (): Promise<PostedCard> => {
    if (proposedCard) await repostCard(proposedCard, { ...record, state });
    const card = { version: FORMAT, state, rules: rules.id, ...record } as const;
    return proposedCard ?? postCard(id, { ...card, taken: [] }, propose || expectDice(id));
  };
  const posting = post();
  await Promise.allSettled([posting, beside]);
  const posted = await posting;
  if (!propose)
    await afterDice(posted.message, async () => {
      await beside?.catch((error) => posted.mark("undone").then(() => withdrawCard(posted, error)));
      if (proposedCard || record.acts.length || isAwaited(posted.message))
        for (const action of actionsOn(posted.card)) Hooks.callAll("mazeworld.released", action);
      return apply(posted).catch((error) => withdrawCard(posted, error));
    });
  return posted.message.id ?? "";
}

/** `made` are the entries of the creatures that were created for this command. */
async function playOnce(task: PlayTask, reading: Reading, dice: Dice, made: Entry[]): Promise<Reply> {
  const { rules, sending } = task;
  const { encounter } = reading;
  const { command, declared, resolution, quiet, view, drops, fight, late, clock } = resolveStep(
    task,
    task,
    reading,
    dice,
  );
  const wanted = task.typed?.more ? diceWanted(task.typed, dice, encounter, view) : [];
  if (wanted.length) return { status: "dice", wanted };

  const toWrite = late ? withoutChangesToRound(rules, encounter, resolution, late.now) : resolution;
  const entries = [...made, ...journalOf(reading, toWrite, drops)];

  if (quiet && !task.proposedCard && !made.length) {
    if (declared) await keepRollModes([declarationOf(rules, { command, fight, resolution }, sending)]);
    await applyWithoutCard(rules, entries);
    notePlayed({ id: task.id });
    return { status: declared ? "declared" : "done" };
  }

  const record = recordOf(reading, command, resolution, task.propose ? encounter : undefined);
  const card = await postAndApply(task, { command, sending, dice: dice.log, ...record, acts: [], entries, clock });
  return { status: "done", card };
}

/** An action that was taken back because it could not be written leaves no card. */
async function withdrawCard({ card, message }: PostedCard, error: unknown): Promise<never> {
  if (card.state === "undone") await Promise.allSettled([takeBackTraces(message), message.delete()]);
  throw error;
}

/** The reply to a request that has come again. */
export function replyIfPlayed({ id, proposedCard }: CardTask): Reply | undefined {
  const played = proposedCard ? !["proposed", "undone"].includes(proposedCard.card.state) : wasPlayed(id);
  return played ? { status: "done", ...(game.messages.has(id) && { card: id }) } : undefined;
}

/** Reads the documents afresh, rolls and writes. Questions are asked outside the queue, so they hold up nobody. */
export async function play(task: PlayTask): Promise<Reply> {
  const { rules, sending } = task;
  const { dice, toRollAgain } = diceFor(task.recorded ?? task.typed?.rolls, !task.recorded);
  let reading: Reading | undefined;
  try {
    return await inWriteQueue(async () => {
      const played = replyIfPlayed(task);
      if (played) return played;
      await task.first?.();
      return withNewcomers(rules, task.command, async (command, made): Promise<Reply> => {
        reading = readFor(rules, command, sending.scene);
        task.check?.();
        return playOnce({ ...task, command }, reading, dice, made);
      });
    });
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const typed = task.typed && { ...task.typed, more: false };
    return play({
      ...task,
      sending: withAnswers(sending, (await answersTo(rules, error, reading)).all),
      typed,
      recorded: toRollAgain(),
    });
  }
}
