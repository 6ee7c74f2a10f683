import { endRounds, unwind } from "../../../shared/clock.ts";
import { calmRooms, passTurns } from "../passing.ts";
import type { Play } from "../play.ts";
import { inCombat, isDiscovered } from "../room.ts";
import { endTurn } from "../time.ts";
import { note } from "./rooms.ts";
import type { GmHandler } from "./handler.ts";

/** Rooms with no combat take their turns from the scene's first combat only, so two combats never tick them twice. */
function roomsFollowing({ encounter }: Play, fight: string | undefined): string[] {
  const rooms = Object.entries(encounter.rooms);
  const first = rooms.find(([, room]) => room.fight)?.[1].fight?.id;
  return first === fight ? rooms.flatMap(([id, room]) => (room.fight ? [] : [id])) : [];
}

/** The GM who lets time pass in a room that is not discovered is told why nothing comes of it. */
function noteStill(play: Play, rooms: string[]): void {
  if (rooms.some((id) => isDiscovered(play.room(id)))) return;
  for (const id of rooms) note(play, "standsStill", { room: play.room(id).name });
}

/** Ends the turn in the rooms that are named, the others of their fights, and those that follow these. */
const endTurns: GmHandler<"end-turn"> = (play, command) => {
  const all = Object.keys(play.encounter.rooms);
  const named = command.rooms ?? all;
  const fights = new Set(named.flatMap((id) => play.room(id).fight?.id ?? []));
  const rooms = all.filter((id) => named.includes(id) || fights.has(play.room(id).fight?.id ?? ""));
  const following = new Set<string>();
  const ended: string[] = [];
  endRounds(play, { ...command, rooms }, (id, room) => {
    play.turnTo(id, true);
    play.mention({ type: "turnEnds", turn: room.fight?.round ?? room.turn, room: room.name });
    endTurn(play, id);
    ended.push(id);
    for (const { creature } of play.everyone((each) => each.room === id)) creature.declared = "";
    for (const other of roomsFollowing(play, room.fight?.id)) if (!rooms.includes(other)) following.add(other);
  });
  noteStill(play, ended);
  for (const id of following) endTurn(play, id);
};

const unwindTurns: GmHandler<"unwind"> = (play, command) => {
  const ended = Math.max(...command.rooms.map((id) => (play.room(id).ticked[command.fight] ?? 0) - command.round + 1));
  unwind(play, command);
  for (const room of roomsFollowing(play, command.fight).map((id) => play.room(id)))
    if (ended > 0 && isDiscovered(room)) room.turn = Math.max(1, room.turn - ended);
};

/** A single turn always passes, so that the GM can let a death happen. */
const pass: GmHandler<"pass"> = (play, { room, turns }) => {
  const id = play.roomId(room);
  if (inCombat(play.room(id))) play.forbid("notInCombat");
  const rooms = [...new Set([id, ...calmRooms(play)])];
  const told = { type: "timePasses" as const, turns };
  play.tell(told);
  noteStill(play, [id]);
  if (turns > 1) told.turns = passTurns(play, rooms, turns);
  else for (const each of rooms) endTurn(play, each);
};

export const CLOCK_HANDLERS = { "end-turn": endTurns, unwind: unwindTurns, pass };
