import { clamp } from "es-toolkit";
import { SIDES } from "../../../place.ts";
import { own } from "../../../schema.ts";
import { assign } from "../../../state.ts";
import { isDead } from "../body.ts";
import { passPeriods } from "../days.ts";
import { MOST_ROOMS, mostInRoom } from "../journey.ts";
import { isPlayerCharacter } from "../needs.ts";
import type { Play } from "../play.ts";
import { leaveCover, removeCover } from "../protection.ts";
import { needJourney, reroute } from "../rerouting.ts";
import { inCombat, isDiscovered } from "../room.ts";
import { rollStrain } from "../strain-rolls.ts";
import { CREATURE_HANDLERS, NOWHERE } from "./creatures.ts";
import type { GmHandler } from "./handler.ts";
import { PREPARING_HANDLERS } from "./preparing.ts";
import { clearRoom, ROOM_HANDLERS } from "./rooms.ts";

/** A trip that is skipped tires as this many rooms do. */
const SKIPPED_ROOMS = 30;

function needCalm(play: Play, at: readonly string[], room?: string): void {
  const rooms = [room, ...play.eachOf(at).map(({ creature }) => creature.room)];
  if (rooms.some((id) => inCombat(own(play.encounter.rooms, id)))) play.forbid("notInCombat");
}

/** On a journey, it corrects that one. */
const setOut: GmHandler<"set-out"> = (play, { route, rooms = play.house.routeRooms[route], passed = 0 }) => {
  const { world } = play.encounter;
  world.journey = { route, rooms, passed, room: world.journey?.room ?? "" };
  play.tell({ type: "setsOut", route, count: rooms });
  if (passed) play.tell({ type: "nextRoom", passed, rooms });
};

const detour: GmHandler<"detour"> = (play, { rooms }) => reroute(play, rooms);

/** Makes a room into the next: empty and undiscovered, with the travellers at its door. */
function renew(play: Play, id: string, travellers: readonly string[]): void {
  for (const { id: who, creature } of play.everyone(({ room }) => room === id)) {
    leaveCover(creature);
    if (travellers.includes(who) && !isDead(creature)) {
      creature.escaped = true;
      continue;
    }
    play.tell({ type: "leftBehind", who, hidden: play.isOffStage(creature) });
    assign(creature, NOWHERE);
  }
  clearRoom(play.room(id));
  for (const side of SIDES) removeCover(play, { room: id, side });
  assign(play.room(id), { preparing: false, unknown: true, lurking: [] });
}

const nextRoom: GmHandler<"next-room"> = (play, { room, name, at }) => {
  const journey = needJourney(play);
  needCalm(play, at, room);
  if (journey.passed >= journey.rooms) play.forbid("journeyOver");
  const passed = journey.passed + 1;
  const rooms = clamp(passed, journey.rooms, MOST_ROOMS);
  play.encounter.world.journey = { ...journey, passed, rooms, room: room ?? journey.room };
  play.tell({ type: "nextRoom", passed, rooms });
  if (room === undefined) return;
  if (own(play.encounter.rooms, room)) renew(play, room, at);
  else ROOM_HANDLERS["edit-room"](play, { do: "edit-room", room, name, reveal: false });
};

const fillRoom: GmHandler<"fill-room"> = (play, { threat, hidden, ...put }) => {
  const room = play.room(put.room);
  play.tell({ type: "filled", threat, most: mostInRoom(threat), count: put.at.length, hidden: true });
  CREATURE_HANDLERS.put(play, { ...put, do: "put" });
  if (hidden && !isDiscovered(room)) room.lurking = [...room.lurking, ...put.at];
};

/** A party that stops short is tired by the rooms that it has passed. */
const arrive: GmHandler<"arrive"> = (play, { at, skip, room }) => {
  const count = skip ? SKIPPED_ROOMS : needJourney(play).passed;
  needCalm(play, at);
  const living = () => play.eachOf(at).filter(({ creature }) => !isDead(creature) && isPlayerCharacter(creature));
  play.encounter.world.journey = null;
  play.tell(skip ? { type: "skipsTrip" } : { type: "arrives", count });
  const waiting = play.everyone((each) => each.room === room && each.escaped).map(({ id }) => id);
  if (room !== undefined && waiting.length)
    PREPARING_HANDLERS["move-party"](play, { do: "move-party", at: waiting, room });
  if (skip) passPeriods(play, play.eachOf(at), 1);
  for (const someone of living()) rollStrain(play, someone, "travelFatigue", 1, count);
};

export const TRAVEL_HANDLERS = { "set-out": setOut, detour, "next-room": nextRoom, "fill-room": fillRoom, arrive };
