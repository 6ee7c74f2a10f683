import { partition } from "es-toolkit";
import type { Entry } from "../models/card.ts";
import { notify, sharedVoice, SYSTEM, words } from "../models/system.ts";
import { Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import type { Command, Encounter, Fight, RuleSet } from "../rules/rule-set.ts";
import { voiceFor } from "../text/tellers.ts";
import { applyWithoutCard } from "./applying.ts";
import { allCards, type Posted } from "./cards.ts";
import { floor } from "./floor.ts";
import { rollModeOf } from "./declared-modes.ts";
import { type Job, play } from "./playing.ts";
import { type Reading, readEncounter } from "./reading.ts";
import type { RequestOf } from "./requests.ts";
import { locateRoom } from "./rooms.ts";
import { actorOf, Survey } from "./survey.ts";
import { resetting } from "./ties.ts";
import { inTurn } from "./turn-taking.ts";
import { checkUndo, undoCards } from "./undoing.ts";
import { persist } from "./writing.ts";

const MOST_ROUNDS_AT_ONCE = 100;
/** Refusals that are not about the command. The round's end stops at one, and goes on from there later. */
const INTERRUPTIONS = ["cardFailed", "writeFailed", "newerData", "roundChanged"];
const oneAtATime = floor("rounds");

/** The rooms whose turns a combat keeps, under one rule set. */
interface Field {
  rules: RuleSet;
  rooms: string[];
  /** Other rooms of its combatants, whose turns a later combat keeps. */
  lost: string[];
}

function fieldsOf(combat: Combat.Implementation): Field[] {
  return RULE_SETS.map((rules) => {
    const survey = new Survey(rules);
    const keeps = (room: string): boolean => (survey.fightIn(room)?.id ?? combat.id) === combat.id;
    const [rooms, lost] = partition(survey.roomsOf(combat), keeps);
    return { rules, rooms, lost };
  });
}

/** A linked actor with tokens on several scenes is taken to be on the one where the fight is. */
const sceneOf = ({ rooms }: Field): string | undefined => locateRoom(rooms[0] ?? "")?.scene.id ?? undefined;

const read = (field: Field): Encounter =>
  readEncounter(field.rules, { scene: sceneOf(field), about: field.rooms }).encounter;

async function playAsGm(field: Field, command: Command, more: Partial<Job> = {}): Promise<void> {
  const sending = { ...rollModeOf(more.closing, command.by), scene: sceneOf(field) };
  await play({ id: foundry.utils.randomID(), rules: field.rules, command, sending, ...more });
}

/** One creature's action that cannot be played is no reason for the round never to end. */
function passOver({ rules }: Field, error: unknown): void {
  const { code = "failed", ...reason } = error instanceof Refusal ? error.reason : { data: { cause: String(error) } };
  if (INTERRUPTIONS.includes(code)) throw error;
  if (code === "creatureGone") return;
  const cause = voiceFor(rules, words()).reason({ code, ...reason });
  notify("warn", sharedVoice().say("Notice.passedOver", { cause }));
}

async function endRound(field: Field, closing: Fight): Promise<void> {
  const { rules, rooms } = field;
  const check = ({ encounter }: Reading): void => {
    const fights = Object.values(encounter.rooms).map(({ fight }) => fight);
    if (!fights.some((fight) => fight?.id === closing.id && fight.round > closing.round))
      throw new Refusal("roundChanged");
  };
  let declared: Command[] = [];
  try {
    const encounter = read(field);
    for (const room of rooms) Object.assign(encounter.rooms[room] ?? {}, { fight: closing });
    declared = rules.turns.declared(encounter, rooms, game.combats.get(closing.id)?.flags.mazeworld?.ties ?? []);
  } catch (error) {
    passOver(field, error);
  }
  for (const command of declared)
    await playAsGm(field, command, { closing, check }).catch((error) => passOver(field, error));
  await playAsGm(field, rules.turns.end(rooms), { closing, check });
}

export const endedIn = (combat: Combat.Implementation): number => combat.flags.mazeworld?.ended ?? 0;

function noteEnded(combat: Combat.Implementation, round: number): Promise<void> {
  return persist(
    () => combat.setFlag(SYSTEM, "ended", round),
    () => !game.combats.has(combat.id ?? "") || endedIn(combat) === round,
  );
}

/** Plays what was declared, then ends the turn, for each round that a combat has left and that has not ended yet. */
export function endRounds({ combat: id, from }: Pick<RequestOf<"tick">, "combat" | "from">): Promise<void> {
  return oneAtATime(async () => {
    const combat = await inTurn(async () => game.combats.get(id));
    if (!combat) return;
    const to = combat.round;
    const first = Math.max(1, Math.min(from, endedIn(combat) + 1), to - MOST_ROUNDS_AT_ONCE);
    try {
      for (const field of first < to ? fieldsOf(combat) : []) {
        if (field.lost.length && to - 1 > endedIn(combat)) notify("warn", sharedVoice().say("Notice.otherCombat"));
        if (!field.rooms.length) continue;
        const { rooms } = read(field);
        const last = Math.max(...field.rooms.map((room) => rooms[room]?.ticked[id] ?? 0));
        for (let round = Math.max(first, last + 1); round < to; round++) await endRound(field, { id, round });
      }
      await noteEnded(combat, Math.max(endedIn(combat), to - 1));
    } catch (error) {
      // The GM has stepped back or ended the combat meanwhile, and needs no telling.
      if (!(error instanceof Refusal) || error.reason.code !== "roundChanged") throw error;
    }
  });
}

/** Ends the rounds that were cut off, or that passed with no GM there. A combat that fails holds up no other. */
export async function endOverdueRounds(): Promise<void> {
  const overdue = game.combats.filter((combat) => combat.round - 1 > endedIn(combat));
  const results = await Promise.allSettled(overdue.map(({ id, round }) => endRounds({ combat: id, from: round })));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

/** The cards that stand between now and the end of a round's actions. */
export function cardsAfter(fight: string, round: number): Posted[] {
  return allCards(
    ({ clock, state }) => state !== "undone" && clock?.id === fight && clock.round + Number(clock.closing) > round,
  );
}

/** The entries that take back all that is declared in a combat's rooms. */
export function declarationsIn(combat: Combat.Implementation): { rules: RuleSet; entries: Entry[] }[] {
  return fieldsOf(combat).flatMap((field) => {
    const present = field.rooms.length ? Object.keys(read(field).creatures) : [];
    const entries = resetting(
      "declared",
      present.flatMap((id) => actorOf(id) ?? []),
    );
    return entries.length ? [{ rules: field.rules, entries }] : [];
  });
}

async function withdrawDeclared(combat: Combat.Implementation): Promise<void> {
  for (const { rules, entries } of declarationsIn(combat)) await applyWithoutCard(rules, entries);
}

export function rewind({ combat: id, round, force }: RequestOf<"rewind">): Promise<void> {
  return oneAtATime(async () => {
    const combat = await inTurn(async () => game.combats.get(id));
    if (combat) await noteEnded(combat, Math.min(endedIn(combat), Math.max(0, round - 1)));
    await inTurn(async () => {
      const cards = cardsAfter(id, round);
      const newest = cards.at(-1);
      if (newest) checkUndo(newest, force);
      // What has been declared since belongs to a later round. Undoing brings back what was declared for this one.
      if (combat) await withdrawDeclared(combat);
      await undoCards(cards, force);
    });
    for (const field of combat ? fieldsOf(combat) : [])
      if (field.rooms.length) await playAsGm(field, field.rules.turns.unwind(field.rooms, { id, round }));
  });
}
