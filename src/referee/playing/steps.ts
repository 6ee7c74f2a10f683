import { isEqual, mapValues } from "es-toolkit";
import type { Card, Sending } from "../../models/card.ts";
import { Dice, seededRandom } from "../../rules/dice.ts";
import { KnownDice, type KnownRoll, knownRolls } from "../../rules/given-dice.ts";
import { Refusal } from "../../rules/reason.ts";
import { type Resolution, resolve } from "../../rules/resolve.ts";
import type { Command, Encounter, Fight, RuleSet } from "../../rules/rule-set.ts";
import type { View } from "../../rules/view.ts";
import { changesMoreThanClocks, fightOf, isPartOfRound, setClock } from "../cards/card-clock.ts";
import { type Answers, asker, poll, type Polled, type Unanswered } from "../network/questions.ts";
import type { Reading } from "../reading/encounter.ts";
import { namesSecret, screensFor, userOf, viewOf } from "../reading/knowledge.ts";
import type { Drops } from "../writing/journal.ts";

/* One command is resolved in the same way, whether it gets a card to itself or shares one. Nothing here writes. */

export interface Step {
  command: Command;
  sending: Sending;
  /** The dice to use again, if it is played again. */
  recorded?: KnownRoll[] | undefined;
  /** Hold it until the turn is resolved, if it is an action that waits. */
  declare?: boolean | undefined;
}

export interface Timing {
  /** The round whose end plays it. */
  closing?: Fight;
  /** The round that it was first played in, if it is played again. With `null`, that was outside combat. */
  firstPlayedIn?: Fight | null;
}

export interface Resolved {
  /** The step's own command, or the one that declares it. */
  command: Command;
  declared: boolean;
  resolution: Resolution;
  /** It needs no card. */
  quiet: boolean;
  /** What its sender may know. */
  view: View;
  drops: Drops;
  /** The round that it belongs to. */
  fight: Fight | null;
  /** It belongs to another round than the one that its combat is in `now`. */
  late: { now: Fight | null } | undefined;
  clock: Card["clock"];
}

/** Dice that give these rolls first. `toRollAgain` has all that they have rolled, and what they have yet to give. */
export function diceFor(rolls: KnownRoll[] = [], strict = false): { dice: Dice; toRollAgain: () => KnownRoll[] } {
  const known = new KnownDice(rolls, { strict });
  const dice = new Dice(seededRandom(crypto.getRandomValues(new Int32Array(1))[0] ?? 0), known);
  return { dice, toRollAgain: () => [...knownRolls(dice.log), ...known.unused()] };
}

/** Puts an encounter's rooms into the round that a command belongs to, which the tracker may have left. */
function enterRound({ closing, firstPlayedIn }: Timing, command: Command, encounter: Encounter) {
  const now = closing ?? fightOf(command, encounter);
  const late = firstPlayedIn !== undefined && !isEqual(firstPlayedIn, now);
  const fight = late ? firstPlayedIn : now;
  if (closing || late) setClock(encounter, now, fight);
  return { fight, late: late ? { now } : undefined };
}

/** The encounter as a command will be played on it. The reading is left as it is. */
export function inRoundOf(timing: Timing, command: Command, { encounter }: Reading): Encounter {
  const copy = { ...encounter, rooms: mapValues(encounter.rooms, (room) => ({ ...room })) };
  enterRound(timing, command, copy);
  return copy;
}

/** Throws a `Refusal`, or `Unanswered` if somebody must be asked first. */
export function resolveStep(timing: Timing, step: Step, reading: Reading, dice: Dice): Resolved {
  const { sending } = step;
  const { encounter, placement } = reading;
  const { rules } = placement;
  const closing = !!timing.closing;
  const { fight, late } = enterRound(timing, step.command, encounter);

  const view = viewOf(userOf(game.users.get(sending.user) ?? game.user), rules, encounter);
  if (namesSecret(rules, step.command, view, encounter)) throw new Refusal("targetGone");

  const declaration = step.declare ? rules.turns.declare(encounter, step.command) : undefined;
  const command = declaration ?? step.command;
  const resolution = resolve(rules, encounter, command, {
    dice,
    newId: () => foundry.utils.randomID(),
    screens: screensFor(rules),
    force: sending.force,
    favors: sending.favors,
    ask: asker(sending.answers ?? []),
  });
  const inRound = fight && (closing || isPartOfRound(rules, command, encounter, resolution));
  return {
    command,
    declared: !!declaration,
    resolution,
    quiet: resolution.quiet && !(closing && changesMoreThanClocks(rules, resolution)),
    view,
    drops: command.by && sending.drop && !declaration ? { [command.by]: sending.drop } : {},
    fight,
    late,
    clock: inRound ? { ...fight, closing } : null,
  };
}

/** Asks the questions that broke a command off. Call it outside the write queue. */
export function answersTo(
  rules: RuleSet,
  { questions }: Unanswered,
  reading: Reading | undefined,
  moreToCome = false,
): Promise<Polled> {
  const asked = questions.map((question) => ({
    ...question,
    name: reading?.encounter.creatures[question.who]?.name ?? "",
  }));
  return poll(rules.id, asked, moreToCome);
}

export function withAnswers(sending: Sending, answers: Answers): Sending {
  return answers.length ? { ...sending, answers: [...(sending.answers ?? []), ...answers] } : sending;
}
