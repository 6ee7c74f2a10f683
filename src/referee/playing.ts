import type { Card, Sending } from "../models/card.ts";
import { FORMAT } from "../models/migrations.ts";
import { Dice, type DiceRoll, type GivenDice, seededRandom } from "../rules/dice.ts";
import { type KnownRoll, knownRolls, recordedDice, typedDice } from "../rules/given-dice.ts";
import { Refusal } from "../rules/reason.ts";
import { resolve } from "../rules/resolve.ts";
import type { Command, Fight, RuleSet } from "../rules/rule-set.ts";
import { apply, applyWithoutCard } from "./applying.ts";
import { castOf } from "./audience.ts";
import { postCard, type Posted, repostCard } from "./cards.ts";
import { keepRollMode } from "./declared-modes.ts";
import { journalOf } from "./journal.ts";
import { namesSecret, viewOf } from "./knowledge.ts";
import { asker, poll, Unanswered } from "./questions.ts";
import { type Reading, readFor } from "./reading.ts";
import type { DiceWanted, Reply } from "./requests.ts";
import { inTurn, notePlayed, wasPlayed } from "./turn-taking.ts";

/** One command to play, and how. */
export interface Job {
  /** The id that its card will have. */
  id: string;
  rules: RuleSet;
  command: Command;
  sending: Sending;
  /** Dice that were rolled before. */
  recorded?: KnownRoll[] | undefined;
  /** The table's real dice, and whether to ask for those still missing. */
  typed?: { rolls: KnownRoll[]; more: boolean } | undefined;
  /** Hold it until the turn is resolved, if it is an action that waits. */
  declare?: boolean;
  /** Post it for the GM to apply. */
  propose?: boolean;
  /** The proposed card that it now applies. */
  onto?: Posted;
  /** The round whose end plays it. */
  closing?: Fight;
  /** Runs when its turn has come, and refuses it if it has been overtaken. */
  check?: (reading: Reading) => void;
}

export function freshRandom(): ReturnType<typeof seededRandom> {
  return seededRandom(crypto.getRandomValues(new Int32Array(1))[0] ?? 0);
}

function givenDice({ recorded, typed }: Job): GivenDice | undefined {
  if (recorded) return recordedDice(recorded);
  return typed && typedDice(typed.rolls);
}

/** The next purpose that the table has yet to roll for. The dice of creatures that the sender cannot see are ours. */
function diceWanted({ encounter }: Reading, dice: Dice, sees: (creature: string) => boolean): DiceWanted[] {
  const missing = dice.log.filter(
    (roll): roll is DiceRoll => "total" in roll && !roll.given && (!roll.who || sees(roll.who)),
  );
  return missing
    .filter(({ purpose }) => purpose === missing[0]?.purpose)
    .map(({ purpose, who, faces, results }) => ({
      purpose,
      who,
      faces,
      count: results.length,
      name: encounter.creatures[who ?? ""]?.name ?? "",
    }));
}

function clockOf({ closing, command }: Job, { encounter: { creatures, rooms } }: Reading): Card["clock"] {
  if (closing) return { ...closing, closing: true };
  const own = rooms[creatures[command.by ?? ""]?.room ?? ""];
  const fight = own ? own.fight : Object.values(rooms).find((room) => room.fight)?.fight;
  return fight ? { ...fight, closing: false } : null;
}

async function playOnce(job: Job, reading: Reading, dice: Dice): Promise<Reply> {
  const { rules, sending, onto } = job;
  const { encounter } = reading;
  const view = viewOf(game.users.get(sending.user) ?? game.user, rules, encounter);
  if (namesSecret(job.command, view, encounter)) throw new Refusal("targetGone");
  const declaration = job.declare ? rules.turns.declare(encounter, job.command) : undefined;
  const command = declaration ?? job.command;
  const tools = {
    dice,
    newId: () => foundry.utils.randomID(),
    force: sending.force,
    ask: asker(sending.answers ?? []),
  };
  const resolution = resolve(rules, encounter, command, tools);
  const wanted = job.typed?.more ? diceWanted(reading, dice, (id) => view.sees(id)) : [];
  if (wanted.length) return { status: "dice", wanted };

  const entries = journalOf(
    reading,
    resolution,
    sending.drop && !declaration ? { ...sending.drop, by: command.by } : undefined,
  );
  // A rewind can set a clock back with no card to go by, but no other figure.
  const needsCard = !!job.closing && entries.some(({ changes }) => changes.some(({ loose }) => !loose));
  if (resolution.quiet && !onto && !needsCard) {
    if (declaration) await keepRollMode(clockOf(job, reading)?.id, command.by, sending);
    await applyWithoutCard(rules, entries);
    notePlayed({ id: job.id });
    return { status: declaration ? "declared" : "done" };
  }
  const { events } = resolution;
  const played = {
    dice: dice.log,
    events,
    entries,
    cast: castOf(reading, [command, events]),
    clock: clockOf(job, reading),
  };
  const state = job.propose ? "proposed" : "applying";
  if (onto) await repostCard(onto, { ...played, state });
  const posted =
    onto ??
    (await postCard(job.id, { version: FORMAT, state, rules: rules.id, command, sending, taken: [], ...played }));
  if (!job.propose) await apply(posted);
  return { status: "done", card: posted.message.id ?? "" };
}

/** Reads the documents afresh, rolls and writes. Questions are asked outside the queue, so they hold up nobody. */
export async function play(job: Job): Promise<Reply> {
  const { id, rules, command, sending, closing, onto } = job;
  const dice = new Dice(freshRandom(), givenDice(job));
  let reading: Reading | undefined;
  try {
    return await inTurn(async () => {
      if (!onto && wasPlayed(id)) return { status: "done", ...(game.messages.has(id) && { card: id }) };
      reading = readFor(rules, command, sending.scene);
      job.check?.(reading);
      if (onto && onto.card.state !== "proposed") return { status: "done", card: id };
      // The tracker has moved on, but this command belongs to the round that is ending.
      for (const room of Object.values(reading.encounter.rooms))
        if (closing && room.fight?.id === closing.id) room.fight = closing;
      return playOnce(job, reading, dice);
    });
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
    const asked = error.questions.map((question) => ({
      ...question,
      name: reading?.encounter.creatures[question.who]?.name ?? "",
    }));
    const answers = [...(sending.answers ?? []), ...(await poll(rules.id, asked))];
    const typed = job.typed && { ...job.typed, more: false };
    const recorded = [...knownRolls(dice.log), ...unused(job.recorded ?? job.typed?.rolls ?? [], dice)];
    return play({ ...job, sending: { ...sending, answers }, typed, recorded });
  }
}

/** The given rolls that a command had not reached when it broke off. */
function unused(given: KnownRoll[], { log }: Dice): KnownRoll[] {
  const used = log.map(({ purpose }) => purpose);
  return given.filter(({ purpose }) => !used.includes(purpose) || !used.splice(used.indexOf(purpose), 1));
}
