import type * as v from "valibot";
import { notify, sharedLocalizer, SYSTEM, translator } from "../../models/system.ts";
import { chosenRollMode } from "../../models/versions.ts";
import { send } from "../../referee/network/transport.ts";
import { isHeldByPause } from "../../referee/pause.ts";
import type { DiceWanted, Reply, RequestInput, TypedRoll } from "../../referee/requests.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Command, RuleSet } from "../../rules/rule-set.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Localizer } from "../../text/localizer.ts";
import { confirm } from "../base.ts";
import { askFields } from "../forms/prompt.ts";
import { unlessPaused } from "../pause.ts";
import { viewedScene } from "./situation.ts";

/** Runs something that a user asked for, and tells them if it is refused. */
export async function reporting<T>(localizer: Localizer, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", localizer.reason(error.reason));
    return undefined;
  }
}

let roundsLastNoted: string | undefined;

/** Only a user's first declaration of a round raises a notice. */
function noteDeclared(localizer: Localizer): void {
  const rounds = game.combats.map(({ id, round }) => `${id} ${round}`).join();
  if (rounds !== roundsLastNoted) notify("info", localizer.say("Notice.declared"));
  roundsLastNoted = rounds;
}

/** Asks the referee, and tells the user of a refusal. A GM is offered to override it. */
export async function request(asked: RequestInput, localizer: Localizer = sharedLocalizer()): Promise<Reply> {
  const reply = await send(asked);
  if (reply.status === "declared" && !reply.card) noteDeclared(localizer);
  if (reply.status !== "refused") return reply;
  const text = localizer.reason(reply.reason);
  const plays = asked.kind === "play" || asked.kind === "playMany";
  const forceable = plays || ["undo", "redo", "rewind", "favor", "unfavor", "character"].includes(asked.kind);
  if (!game.user.isGM || !reply.reason.overridable || !forceable || ("force" in asked && asked.force)) {
    notify("warn", text);
    return reply;
  }
  const insists = await confirm("MW.Override.title", [text], "MW.Override.yes");
  // An override is carried out at once, since a declared action is checked again when its turn comes.
  return insists ? request({ ...asked, force: true, ...(plays && { now: true }) } as RequestInput, localizer) : reply;
}

export interface PlayOptions {
  /** The scene whose tokens to go by. By default, the one in view. */
  scene?: string | undefined;
  drop?: { x: number; y: number };
  /** Ask for the table's real dice in place of rolling. */
  realDice?: boolean;
  /** GM only: override what the rules forbid. */
  force?: boolean;
  /** GM only: act now, although the table declares its actions. */
  now?: boolean;
}

/** The totals that the table has rolled. An empty box is left to the referee. Undefined if the user gives up. */
export async function askDice(
  wanted: DiceWanted[],
  localizer: Localizer,
  { last = false } = {},
): Promise<{ rolls: TypedRoll[]; more: boolean } | undefined> {
  const fields = wanted.map(({ name, count, faces }, index) => ({
    kind: "number" as const,
    name: `roll${index}`,
    label: localizer.say("Dice.label", { name, dice: `${count}d${faces}` }),
    min: count,
    max: count * faces,
  }));
  const title = localizer.say("Dice.title", { purpose: localizer.label("purpose", wanted[0]?.purpose ?? "") });
  const rest = { kind: "flag" as const, name: "rest", label: localizer.say("Dice.rest") };
  const values = await askFields({
    title,
    text: localizer.say("Dice.text"),
    fields: last ? fields : [...fields, rest],
    classes: [SYSTEM, "mw-dice"],
    mayConfirm: unlessPaused,
  });
  if (!values) return undefined;
  const rolls = wanted.map(({ purpose, who }, index) => ({
    purpose,
    who,
    value: values[`roll${index}`] as number | null,
  }));
  return { rolls, more: !values.rest };
}

/**
 * A command that is written out in the code must be the rule set's.
 * One that arrives as data is left to the referee.
 */
type Sendable<R extends RuleSet, Do> = string extends Do ? Command : Extract<v.InferInput<R["command"]>, { do: Do }>;

function howSent<O extends PlayOptions>(rules: RuleSet, options: O) {
  return {
    rules: rules.id,
    mode: chosenRollMode(),
    ...options,
    scene: options.scene ?? viewedScene()?.id ?? undefined,
  };
}

/** Has the referee play a command, and asks for the table's real dice if they are wanted. */
export async function playCommand<R extends RuleSet, Do extends string>(
  rules: R,
  command: { do: Do } & NoInfer<Sendable<R, Do>>,
  { realDice, ...options }: PlayOptions = {},
): Promise<Reply> {
  const localizer = localizerFor(rules, translator());
  if (isHeldByPause(game.user, rules, command) && !unlessPaused())
    return { status: "refused", reason: { code: "paused" } };
  const asked = { kind: "play", command, ...howSent(rules, options) } as const;
  let typed = realDice ? { rolls: [] as TypedRoll[], more: true } : undefined;
  for (;;) {
    const reply = await request({ ...asked, typed }, localizer);
    const next = reply.status === "dice" && (await askDice(reply.wanted, localizer));
    if (!next) return reply;
    typed = { rolls: [...(typed?.rolls ?? []), ...next.rolls], more: next.more };
  }
}

export interface PlayManyOptions extends Pick<PlayOptions, "scene" | "force" | "now"> {
  /**
   * The creatures whose commands are `RuleSet.tactics`' own suggestion, each with the target that it was told to attack,
   * if any. A command of theirs that makes no sense any more when its moment comes is suggested afresh.
   */
  suggested?: { by: string; against?: string | undefined }[];
}

/**
 * GM only. Has the referee play or declare commands in order, as one card with one Undo. One that cannot be played is
 * passed over, and the card says why. If none can be, the reply is the first one's refusal.
 */
export function playCommands(
  rules: RuleSet,
  commands: readonly Command[],
  options: PlayManyOptions = {},
): Promise<Reply> {
  const asked: RequestInput = { kind: "playMany", commands: [...commands], ...howSent(rules, options) };
  return request(asked, localizerFor(rules, translator()));
}
