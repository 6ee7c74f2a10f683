import { uniqBy } from "es-toolkit";
import { changesBetween } from "../../changes.ts";
import { assign, workingCopy } from "../../state.ts";
import { isDead } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Event, EventOf, Why } from "./events.ts";
import { Play, type Someone } from "./play.ts";
import { inCombat, isDiscovered, type Room } from "./room.ts";
import { elapse, endTurn, keepingTimeIn } from "./time.ts";
import { isRunning } from "./triggers.ts";

/* Many turns at once, outside combat. */

/** What goes on turn after turn. Its working is one line that counts the turns. */
const LASTING = new Set<Why>(["burning", "bleeding", "tear-gas", "chlorine", "masked", "affected", "eases"]);
/** The sums of a single such turn. */
const SUMS = new Set<Event["type"]>(["pain", "eased", "limb", "bled", "poolLoss"]);

/** It says how long something has left, so only the last one is news. */
function isCounting(event: Event): boolean {
  if (event.type === "lasts" || event.type === "filter") return event.turns > 0;
  return event.type === "countdown" || event.type === "cloudThins";
}

interface Turn {
  /** It was played on a copy of the encounter. */
  trial: Play;
  told: [room: string, event: Event][];
}

function tryTurn(play: Play, rooms: string[]): Turn {
  // Its events decide whether time goes on.
  const trial = new Play(play.edition, workingCopy(play.encounter), { ...play.tools, untold: false });
  const told = rooms.flatMap((room) => {
    endTurn(trial, room);
    return trial.events.splice(0).flatMap((event): Turn["told"] => (event.type === "inRoom" ? [] : [[room, event]]));
  });
  return { trial, told };
}

/** Whether a turn tells nothing, and changes nothing but its rooms' counts of turns. */
function isIdle(play: Play, { trial, told }: Turn): boolean {
  if (told.length) return false;
  const changes = changesBetween(play.encounter, trial.encounter);
  return changes.every(({ path: [group, , field] }) => group === "rooms" && field === "turn");
}

/** Says who would die in this turn. Players are not told if that would give a hidden device away. */
function stopsTime(play: Play, { trial, told }: Turn): boolean {
  const dying = trial.everyone(isDead).filter(({ id }) => !isDead(play.someone(id).creature));
  if (!dying.length) return false;
  const hidden = told.some(([, event]) => event.type === "detonated" && play.device(event.device ?? "").device.hidden);
  for (const { id } of dying) play.tell({ type: "timeStops", who: id, hidden });
  return true;
}

function retell(play: Play, [room, event]: Turn["told"][number]): void {
  play.turnTo(room);
  play.tell(event);
}

/** Makes a turn that was tried real. Of what goes on every turn, it only counts the turns. */
function keep(play: Play, { trial, told }: Turn, endured: Map<string, EventOf<"endured">>): void {
  const suffering = new Set<string | undefined>();
  for (const [room, event] of told) {
    const { who = "", minor, due } = event;
    if (event.type === "hit") {
      const { why, still } = event;
      play.mark(play.someone(who), why, { minor, due, still });
      if (!LASTING.has(why)) continue;
      suffering.add(who);
      const turns = (endured.get(`${why} ${who}`)?.turns ?? 0) + 1;
      endured.set(`${why} ${who}`, { type: "endured", who, why, turns });
    } else if (
      !isCounting(event) &&
      !(suffering.has(who) && (SUMS.has(event.type) || event.type === play.edition.reserve?.event))
    )
      retell(play, [room, event]);
  }
  for (const { id, creature } of trial.everyone(() => true))
    assign(play.someone(id).creature, { ...creature, items: { ...creature.items } });
  for (const [id, room] of Object.entries(trial.encounter.rooms)) assign(play.room(id), room);
}

export function hasTimersOrClouds({ devices, sides }: Room): boolean {
  return (
    Object.values(devices).some(isRunning) ||
    Object.values(sides).some(({ clouds }) => Object.values(clouds).some(Boolean))
  );
}

/** The rooms that are in no combat. */
export function calmRooms({ encounter }: Play): string[] {
  return Object.entries(encounter.rooms).flatMap(([id, room]) => (inCombat(room) ? [] : [id]));
}

/** Passes turns in these rooms while `goesOn`, and stops before one in which someone would die. Returns how many passed. */
export function passTurns(play: Play, rooms: string[], turns: number, goesOn = (): boolean => true): number {
  const endured = new Map<string, EventOf<"endured">>();
  let last: Turn["told"] = [];
  let passed = 0;
  while (passed < turns && goesOn()) {
    const turn = tryTurn(play, rooms);
    if (stopsTime(play, turn)) break;
    const idle = isIdle(play, turn);
    keep(play, turn, endured);
    last = turn.told;
    passed++;
    if (!idle) continue;
    // Each turn that is left would be the same.
    for (const room of rooms.map((id) => play.room(id)).filter(isDiscovered)) room.turn += turns - passed;
    passed = turns;
  }
  for (const event of endured.values()) play.tell(event);
  for (const each of last) if (isCounting(each[1])) retell(play, each);
  return passed;
}

/** A turn is about five seconds. */
export const TURNS_AN_HOUR = 720;

export const afflictionsOf = ({ blind, effects }: Creature): number => Number(blind > 0) + effects.length;

/** Runs down what lasts for some turns, for these and for all in the calm rooms. It plays none of the turns. */
export function outlast(play: Play, some: Someone[], turns: number): void {
  const present = calmRooms(play).flatMap((id) => keepingTimeIn(play, id));
  for (const someone of uniqBy([...some, ...present], ({ id }) => id)) {
    const before = afflictionsOf(someone.creature);
    elapse(play, someone, turns);
    if (afflictionsOf(someone.creature) < before) play.mark(someone, "cured");
  }
}
