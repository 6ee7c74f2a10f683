import { omit } from "es-toolkit";
import * as v from "valibot";
import type { Sending } from "../models/card.ts";
import { setting } from "../models/settings.ts";
import { Refusal } from "../rules/reason.ts";
import { ruleSet } from "../rules/registry.ts";
import { parse } from "../rules/schema.ts";
import { spendFavor, takeBackFavor } from "./cards/favors.ts";
import { cardsFrom, findCard, type PostedCard } from "./cards/posting.ts";
import { makeCharacter, offerTo } from "./characters.ts";
import { isImport, undoImport } from "./importing/import.ts";
import { isPart, undoParts } from "./importing/parts.ts";
import { isHeldByPause } from "./pause.ts";
import { playBatch } from "./playing/batch.ts";
import { play } from "./playing/play.ts";
import { readTyped } from "./playing/real-dice.ts";
import { applyProposed, redo, takeOffer } from "./cards/replaying.ts";
import { type Reply, Request, type RequestOf } from "./requests.ts";
import { rewind } from "./playing/rewinding.ts";
import { endOverdueRounds, endRounds } from "./playing/rounds.ts";
import { actorOf } from "./reading/placement.ts";
import { withWares } from "./reading/wares.ts";
import { inWriteQueue } from "./writing/write-queue.ts";
import { needUnresolved, undoCard, undoCards } from "./cards/undoing.ts";
import { updateWorld } from "./updating/update.ts";
import { upgradeWorld } from "./upgrading/upgrade.ts";

const DONE: Reply = { status: "done" };

/** Checks that the real sender may send a command, and plays it. */
async function playRequest(id: string, request: RequestOf<"play">, sender: User.Implementation): Promise<Reply> {
  const rules = ruleSet(request.rules);
  const command = await withWares(rules, parse(rules.command, request.command), sender);
  const actors = rules.actorsOf(command).map(actorOf);
  if (actors.includes(undefined)) throw new Refusal("creatureGone");
  if (!sender.isGM) {
    if (!actors.length || request.force || request.now) throw new Refusal("gmOnly");
    if (!actors.every((actor) => actor?.testUserPermission(sender, "OWNER"))) throw new Refusal("notOwner");
    if (request.typed && !setting("realDice")) throw new Refusal("noRealDice");
  }
  if (isHeldByPause(sender, rules, command)) throw new Refusal("paused");
  const { mode, scene, force, drop } = request;
  const typed = request.typed && readTyped(`${sender.id} ${command.by}`, request.typed);
  const anyReal = !!request.typed?.rolls.some(({ value }) => value !== null);
  const sending: Sending = { user: sender.id ?? "", mode, scene, force, drop, typed: anyReal };
  const declare = setting("turns") === "declare" && !request.now;
  // The last round must end before anything happens in this one. If that fails, the GM has already been told.
  await endOverdueRounds().catch(() => undefined);
  return play({ id, rules, command, sending, typed, declare, propose: setting("waitForApply") && actors.length > 0 });
}

async function playManyRequest(
  id: string,
  request: RequestOf<"playMany">,
  sender: User.Implementation,
): Promise<Reply> {
  const rules = ruleSet(request.rules);
  const { mode, scene, force } = request;
  const sending: Sending = { user: sender.id ?? "", mode, scene, force };
  const declare = setting("turns") === "declare" && !request.now;
  const sent = parse(v.array(rules.command), request.commands);
  const commands = await Promise.all(sent.map((command) => withWares(rules, command, sender)));
  const steps = commands.map((command) => {
    const suggested = request.suggested.find(({ by }) => by === command.by);
    return { command, declare, sending: { ...sending, suggested: suggested && omit(suggested, ["by"]) } };
  });
  await endOverdueRounds().catch(() => undefined);
  return playBatch({ id, rules, sending, steps, propose: setting("waitForApply") });
}

async function undo(posted: PostedCard, force: boolean): Promise<void> {
  await (isImport(posted.card) ? undoImport : isPart(posted.card) ? undoParts : undoCard)(posted, force);
}

async function dispatch(id: string, request: Request, sender: User.Implementation): Promise<Reply> {
  if (request.kind === "play") return playRequest(id, request, sender);
  if (request.kind === "favor") return spendFavor(id, request, sender);
  if (request.kind === "creationOffer") return offerTo(sender);
  if (request.kind === "character") return makeCharacter(id, request, sender);
  if (!sender.isGM) throw new Refusal("gmOnly");
  switch (request.kind) {
    case "playMany":
      return playManyRequest(id, request, sender);
    case "apply":
      return applyProposed(request);
    case "redo":
      return redo(id, request, sender.id ?? "");
    case "offer":
      return takeOffer(id, request, sender.id ?? "");
    case "unfavor":
      await takeBackFavor(request);
      return DONE;
    case "undo":
      await inWriteQueue(() => {
        const posted = findCard(request.card);
        if (!request.andLater) needUnresolved(posted.card);
        return request.andLater ? undoCards(cardsFrom(posted), request.force, undo) : undo(posted, request.force);
      });
      return DONE;
    case "tick":
      await endRounds(request);
      return DONE;
    case "rewind":
      await rewind(request);
      await endOverdueRounds();
      return DONE;
    case "update":
      return updateWorld(request);
    case "resume":
      await inWriteQueue(upgradeWorld);
      await endOverdueRounds();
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
