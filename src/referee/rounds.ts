import pLimit from "p-limit";
import { Refusal } from "../rules/reason.ts";
import { RULE_SETS } from "../rules/registry.ts";
import type { Command, Encounter, Fight, RuleSet } from "../rules/rule-set.ts";
import { allCards, type Posted } from "./cards.ts";
import { inTurn, play } from "./playing.ts";
import { readEncounter } from "./reading.ts";
import type { RequestOf } from "./requests.ts";
import { Survey } from "./survey.ts";
import { undoCards } from "./undoing.ts";

const MOST_ROUNDS_AT_ONCE = 100;
const oneAtATime = pLimit(1);

interface Field {
  rules: RuleSet;
  rooms: string[];
  encounter: Encounter;
}

/** The rooms whose turns a combat keeps, for each rule set that has creatures in it. */
export function fieldsOf(combat: Combat.Implementation): Field[] {
  return RULE_SETS.flatMap((rules) => {
    const survey = new Survey(rules);
    const rooms = survey.roomsOf(combat).filter((room) => (survey.fightIn(room)?.id ?? combat.id) === combat.id);
    return rooms.length ? [{ rules, rooms, encounter: readEncounter(rules, { about: rooms }).encounter }] : [];
  });
}

function lastEnded({ rooms, encounter }: Field, fight: string): number {
  return Math.max(0, ...rooms.map((room) => encounter.rooms[room]?.ticked[fight] ?? 0));
}

async function playAsGm(rules: RuleSet, command: Command, closing?: Fight): Promise<void> {
  const sending = { user: game.user.id, mode: "public" } as const;
  await play({ id: foundry.utils.randomID(), rules, command, sending, ...(closing && { closing }) });
}

/** Plays what was declared, then ends the turn, for each round that has not ended yet. */
export function endRounds({ combat: id, from, to }: RequestOf<"tick">): Promise<void> {
  return oneAtATime(async () => {
    const combat = game.combats.get(id);
    if (!combat) return;
    for (const field of await inTurn(async () => fieldsOf(combat))) {
      const { rules, rooms } = field;
      const first = Math.max(from, lastEnded(field, id) + 1, to - MOST_ROUNDS_AT_ONCE);
      for (let round = first; round < to; round++) {
        const closing = { id, round };
        const { encounter } = readEncounter(rules, { about: rooms });
        for (const room of rooms) Object.assign(encounter.rooms[room] ?? {}, { fight: closing });
        const declared = rules.turns.declared(encounter, rooms, combat.flags.mazeworld?.ties ?? []);
        for (const command of declared) await playAsGm(rules, command, closing).catch(skipIfGone);
        await playAsGm(rules, rules.turns.end(rooms), closing);
      }
    }
  });
}

function skipIfGone(error: unknown): void {
  if (!(error instanceof Refusal) || error.reason.code !== "creatureGone") throw error;
}

/** The cards that stand between now and the end of a round's actions. */
export function cardsAfter(fight: string, round: number): Posted[] {
  return allCards(
    ({ clock, state }) => state !== "undone" && clock?.id === fight && clock.round + Number(clock.closing) > round,
  );
}

export function rewind({ combat: id, round, force }: RequestOf<"rewind">): Promise<void> {
  return oneAtATime(async () => {
    await inTurn(() => undoCards(cardsAfter(id, round), force));
    const combat = game.combats.get(id);
    for (const { rules, rooms } of combat ? fieldsOf(combat) : [])
      await playAsGm(rules, rules.turns.unwind(rooms, { id, round }));
  });
}
