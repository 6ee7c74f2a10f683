import { partition } from "es-toolkit";
import { notesOn } from "../models/combat-notes.ts";
import { notify, sharedVoice, SYSTEM, words } from "../models/system.ts";
import { Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import type { Command, Encounter, Fight, RuleSet } from "../rules/rule-set.ts";
import { voiceFor } from "../text/tellers.ts";
import { floor } from "./floor.ts";
import { rollModeOf } from "./declared-modes.ts";
import { type Job, play } from "./playing.ts";
import { type Reading, readEncounter } from "./reading.ts";
import type { RequestOf } from "./requests.ts";
import { locateRoom } from "./rooms.ts";
import { Survey } from "./survey.ts";
import { inTurn } from "./turn-taking.ts";
import { persist } from "./writing.ts";

const MOST_ROUNDS_AT_ONCE = 100;
/** Refusals that are not about the command. The round's end stops at one, and goes on from there later. */
const INTERRUPTIONS = ["cardFailed", "cardVetoed", "writeFailed", "newerData", "roundChanged"];
export const oneAtATime = floor("rounds");

/** The rooms whose turns a combat keeps, under one rule set. */
interface Field {
  rules: RuleSet;
  rooms: string[];
  /** Other rooms of its combatants, whose turns a later combat keeps. */
  lost: string[];
}

export function fieldsOf(combat: Combat.Implementation): Field[] {
  return RULE_SETS.map((rules) => {
    const survey = new Survey(rules);
    const keeps = (room: string): boolean => (survey.fightIn(room)?.id ?? combat.id) === combat.id;
    const [rooms, lost] = partition(survey.roomsOf(combat), keeps);
    return { rules, rooms, lost };
  });
}

/** A linked actor with tokens on several scenes is taken to be on the one where the fight is. */
const sceneOf = ({ rooms }: Field): string | undefined => locateRoom(rooms[0] ?? "")?.scene.id ?? undefined;

export const readField = (field: Field): Encounter =>
  readEncounter(field.rules, { scene: sceneOf(field), about: field.rooms }).encounter;

export async function playAsGm(field: Field, command: Command, more: Partial<Job> = {}): Promise<void> {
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
    const encounter = readField(field);
    for (const room of rooms) Object.assign(encounter.rooms[room] ?? {}, { fight: closing });
    declared = rules.turns.declared(encounter, rooms, notesOn(game.combats.get(closing.id)).ties);
  } catch (error) {
    passOver(field, error);
  }
  for (const command of declared)
    await playAsGm(field, command, { closing, check }).catch((error) => passOver(field, error));
  await playAsGm(field, rules.turns.end(rooms), { closing, check });
}

export const endedIn = (combat: Combat.Implementation): number => notesOn(combat).ended;

export function noteEnded(combat: Combat.Implementation, round: number): Promise<void> {
  return persist(
    () => combat.setFlag(SYSTEM, "ended", round),
    () => !game.combats.has(combat.id ?? "") || endedIn(combat) === round,
    "combat",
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
        const { rooms } = readField(field);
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
