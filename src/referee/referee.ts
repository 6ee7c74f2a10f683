import type { Sending } from "../models/card.ts";
import { setting } from "../models/settings.ts";
import { knownRolls } from "../rules/given-dice.ts";
import { Refusal } from "../rules/reason.ts";
import { ruleSet } from "../rules/registry.ts";
import { parse } from "../rules/schema.ts";
import { allCards, amendCard, findCard } from "./cards.ts";
import { inTurn, type Job, play } from "./playing.ts";
import { type Reply, Request, type RequestOf } from "./requests.ts";
import { endRounds, rewind } from "./rounds.ts";
import { actorOf } from "./survey.ts";
import { applyCard, undoCard, undoCards } from "./undoing.ts";

const DONE: Reply = { status: "done" };

/** Checks that the real sender may send a command, and plays it. */
function playRequest(id: string, request: RequestOf<"play">, sender: User.Implementation): Promise<Reply> {
  const rules = ruleSet(request.rules);
  const command = parse(rules.command, request.command);
  const actors = rules.actorsOf(command).map(actorOf);
  if (actors.includes(undefined)) throw new Refusal("creatureGone");
  if (!sender.isGM) {
    if (!actors.length || request.force || request.now) throw new Refusal("gmOnly");
    if (!actors.every((actor) => actor?.testUserPermission(sender, "OWNER"))) throw new Refusal("notOwner");
    if (request.typed && !setting("realDice")) throw new Refusal("noRealDice");
  }
  const { mode, scene, force, drop, typed } = request;
  const sending: Sending = { user: sender.id ?? "", mode, scene, force, drop, typed: !!typed?.rolls.length };
  const declare = setting("turns") === "declare" && !request.now;
  return play({ id, rules, command, sending, typed, declare, propose: setting("waitForApply") && actors.length > 0 });
}

/** A card's command, to be played again with the same dice. */
function replayOf(id: string): Job {
  const { rules, command, sending, dice, clock } = findCard(id).card;
  const closing = clock?.closing ? { closing: { id: clock.id, round: clock.round } } : {};
  return { id, rules: ruleSet(rules), command, sending, recorded: knownRolls(dice), ...closing };
}

/** Undoes a card, and plays a changed command with its dice. If that is refused, the card stands. */
async function redo(
  id: string,
  { card, command, force }: RequestOf<"redo">,
  sender: User.Implementation,
): Promise<Reply> {
  const earlier = findCard(card);
  const job = replayOf(card);
  const changed = parse(job.rules.command, command);
  const state = await inTurn(async () => {
    const was = earlier.card.state;
    if (was !== "undone") await undoCard(earlier, force);
    return was;
  });
  const user = job.sending.mode === "public" ? (sender.id ?? "") : job.sending.user;
  try {
    return await play({
      ...job,
      id,
      command: changed,
      sending: { ...job.sending, user, force: force || job.sending.force },
    });
  } catch (error) {
    await inTurn(async () => {
      await amendCard(earlier, { state: state === "applied" ? "applying" : state });
      if (state === "applied") await applyCard(earlier);
    });
    throw error;
  }
}

async function takeOffer(id: string, { card, event }: RequestOf<"offer">, sender: User.Implementation): Promise<Reply> {
  const posted = findCard(card);
  const rules = ruleSet(posted.card.rules);
  const command = parse(rules.command, (posted.card.events[event] as { command?: unknown } | undefined)?.command);
  if (posted.card.state !== "applied" || posted.card.taken.includes(event)) throw new Refusal("offerGone");
  const reply = await play({
    id,
    rules,
    command,
    sending: { ...posted.card.sending, user: sender.id ?? "", drop: undefined, typed: false },
  });
  await amendCard(posted, { taken: [...posted.card.taken, event] });
  return reply;
}

async function dispatch(id: string, request: Request, sender: User.Implementation): Promise<Reply> {
  if (request.kind === "play") return playRequest(id, request, sender);
  if (!sender.isGM) throw new Refusal("gmOnly");
  switch (request.kind) {
    case "apply":
      return play({ ...replayOf(request.card), onto: findCard(request.card) });
    case "redo":
      return redo(id, request, sender);
    case "offer":
      return takeOffer(id, request, sender);
    case "undo":
      await inTurn(() => {
        const posted = findCard(request.card);
        if (!request.andLater) return undoCard(posted, request.force);
        return undoCards(
          allCards().filter(({ message }) => message.timestamp >= posted.message.timestamp),
          request.force,
        );
      });
      return DONE;
    case "tick":
      return endRounds(request).then(() => DONE);
    case "rewind":
      return rewind(request).then(() => DONE);
    case "resume":
      await inTurn(async () => undefined);
      for (const { id: combat, round } of game.combats)
        if (round > 1) await endRounds({ kind: "tick", combat, from: 1, to: round });
      return DONE;
  }
}

/** Carries out a request from `sender`, on the referee's client. It never throws. */
export async function handle(id: string, request: unknown, sender: User.Implementation): Promise<Reply> {
  try {
    return await dispatch(id, parse(Request, request), sender);
  } catch (error) {
    if (error instanceof Refusal) return { status: "refused", reason: error.reason };
    console.error(error);
    return { status: "refused", reason: { code: "failed", data: { cause: String((error as Error).message) } } };
  }
}
