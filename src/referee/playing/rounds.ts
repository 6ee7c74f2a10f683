import { partition } from "es-toolkit";
import { notesOn } from "../../models/combat-notes.ts";
import { notify, sharedLocalizer, SYSTEM } from "../../models/system.ts";
import { sideBySide } from "../../models/versions.ts";
import { Refusal } from "../../rules/reason.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import type { Command, Encounter, Fight, RuleSet } from "../../rules/rule-set.ts";
import { tabLock } from "../network/tab-lock.ts";
import { rollModeOf } from "./declared-modes.ts";
import { passOver, playBatch } from "./batch.ts";
import { play } from "./play.ts";
import type { Step } from "./steps.ts";
import { readEncounter } from "../reading/encounter.ts";
import type { RequestOf } from "../requests.ts";
import { locateRoom } from "../reading/rooms.ts";
import { Placement } from "../reading/placement.ts";
import { inWriteQueue } from "../writing/write-queue.ts";
import { persist } from "../writing/write.ts";

const MOST_ROUNDS_AT_ONCE = 100;
export const inRoundQueue = tabLock("rounds");

/** The rooms whose turns a combat keeps, under one rule set. */
interface CombatRooms {
  rules: RuleSet;
  rooms: string[];
  /** Other rooms of its combatants, whose turns a later combat keeps. */
  inOtherCombat: string[];
}

export function combatRoomsOf(combat: Combat.Implementation): CombatRooms[] {
  return RULE_SETS.map((rules) => {
    const placement = new Placement(rules);
    const keeps = (room: string): boolean => (placement.fightIn(room)?.id ?? combat.id) === combat.id;
    const [rooms, inOtherCombat] = partition(placement.roomsOf(combat), keeps);
    return { rules, rooms, inOtherCombat };
  });
}

/** A linked actor with tokens on several scenes is taken to be on the one where the fight is. */
const sceneOf = ({ rooms }: CombatRooms): string | undefined => locateRoom(rooms[0] ?? "")?.scene.id ?? undefined;

export const readRoomsOf = (combatRooms: CombatRooms): Encounter =>
  readEncounter(combatRooms.rules, { scene: sceneOf(combatRooms), named: combatRooms.rooms }).encounter;

/** A command of the GM's, or a declared action as it was sent. */
function stepOf(combatRooms: CombatRooms, command: Command, closing?: Fight): Step {
  return { command, sending: { ...rollModeOf(closing, command.by), scene: sceneOf(combatRooms) } };
}

export async function playAsGm(combatRooms: CombatRooms, command: Command): Promise<void> {
  await play({ id: foundry.utils.randomID(), rules: combatRooms.rules, ...stepOf(combatRooms, command) });
}

/** What was declared and the turn's end are one card. */
async function endRound(combatRooms: CombatRooms, closing: Fight): Promise<void> {
  const { rules, rooms } = combatRooms;
  const check = (): void => {
    const fights = Object.values(readRoomsOf(combatRooms).rooms).map(({ fight }) => fight);
    if (!fights.some((fight) => fight?.id === closing.id && fight.round > closing.round))
      throw new Refusal("roundChanged");
  };
  let declared: Command[] = [];
  try {
    const encounter = readRoomsOf(combatRooms);
    for (const room of rooms) Object.assign(encounter.rooms[room] ?? {}, { fight: closing });
    declared = rules.turns.declared(encounter, rooms, notesOn(game.combats.get(closing.id)).ties);
  } catch (error) {
    passOver(combatRooms, error);
  }
  const end = stepOf(combatRooms, rules.turns.end(rooms));
  const steps = [...declared.map((command) => stepOf(combatRooms, command, closing)), end];
  await playBatch({ id: foundry.utils.randomID(), rules, sending: end.sending, steps, closing, check });
}

/** The last round of a combat that the referee has ended. */
export const endedIn = (combat: Combat.Implementation): number => notesOn(combat).ended;

export function noteEnded(combat: Combat.Implementation, round: number): Promise<void> {
  return persist(
    () => combat.setFlag(SYSTEM, "ended", round),
    () => !game.combats.has(combat.id ?? "") || endedIn(combat) === round,
    "combat",
  );
}

/** Ends the rounds from `first` up to, but not including, `current`. A room skips those that it has already ended. */
async function endRoundsIn(combatRooms: CombatRooms, combat: string, first: number, current: number): Promise<void> {
  const { rooms } = readRoomsOf(combatRooms);
  const lastEnded = Math.max(...combatRooms.rooms.map((room) => rooms[room]?.ticked[combat] ?? 0));
  for (let round = Math.max(first, lastEnded + 1); round < current; round++)
    await endRound(combatRooms, { id: combat, round });
}

/** Plays what was declared, then ends the turn, for each round that a combat has left and that has not ended yet. */
export function endRounds({ combat: id, from }: Pick<RequestOf<"tick">, "combat" | "from">): Promise<void> {
  return inRoundQueue(async () => {
    const combat = await inWriteQueue(async () => game.combats.get(id));
    if (!combat) return;
    const to = combat.round;
    const first = Math.max(1, Math.min(from, endedIn(combat) + 1), to - MOST_ROUNDS_AT_ONCE);
    try {
      for (const combatRooms of first < to ? combatRoomsOf(combat) : []) {
        if (combatRooms.inOtherCombat.length && to - 1 > endedIn(combat))
          notify("warn", sharedLocalizer().say("Notice.otherCombat"));
        if (combatRooms.rooms.length) await endRoundsIn(combatRooms, id, first, to);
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
  await sideBySide(overdue.map(({ id, round }) => endRounds({ combat: id, from: round })));
}
