import { pickBy, sortBy } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { assign } from "../../state.ts";
import type { CommandOf } from "./commands.ts";
import { GOALS, type Objective } from "./mission-figures.ts";
import {
  isPlanned,
  isSweeping,
  objectiveEvent,
  progressOf,
  type Rooms,
  roomsOfMission,
  setProgress,
} from "./objectives.ts";
import type { Play } from "./play.ts";
import { closeRecord, shortened } from "./record.ts";
import type { Room } from "./room.ts";

/* The GM's commands that plan a mission. */

/** A mission's objectives, in the order in which they are shown. */
export function objectivesIn(rooms: Rooms) {
  const all = rooms.flatMap(([id, room]) =>
    Object.entries(room.objectives).map(([key, objective]) => ({
      id,
      room,
      key,
      objective,
      progress: progressOf(room, key),
    })),
  );
  return sortBy(all, [({ objective }) => GOALS.indexOf(objective.goal)]);
}

/** Leaves nothing of the missions that have ended in these rooms, and keeps those that are yet to be played. */
export function clearEnded(play: Play, rooms: Rooms): void {
  for (const [id, room] of rooms.filter(([, { debriefed }]) => debriefed)) {
    const traps = pickBy(room.traps, ({ state }) => state === "armed") as Room["traps"];
    assign(room, { title: "", briefing: "", objectives: {}, progress: {}, partOf: "", debriefed: false, traps });
    closeRecord(play.encounter, id, room);
  }
}

/** To plan on a scene whose mission has ended is to plan a new one. */
function missionToPlan(play: Play, named: string | undefined): Rooms {
  const id = play.roomId(named);
  clearEnded(play, roomsOfMission(play.encounter.rooms, id));
  return roomsOfMission(play.encounter.rooms, id);
}

function link(play: Play, first: string, others: Rooms, ids: readonly string[]): void {
  for (const [, room] of others) room.partOf = "";
  for (const id of ids.filter((each) => each !== first)) {
    clearEnded(play, roomsOfMission(play.encounter.rooms, id));
    const room = play.room(id);
    if (room.title || room.briefing || roomsOfMission(play.encounter.rooms, id).length > 1)
      throw new Refusal("otherMission", { name: room.name });
    room.partOf = first;
  }
}

/** The room that is to keep an objective, and the name of its target. */
function targetOf(play: Play, rooms: Rooms, objective: Objective): [Room, string] {
  const { goal, at, thing } = objective;
  const [[, first]] = rooms as [Rooms[number]];
  if (at && !thing && goal !== "defuse" && goal !== "other") {
    const { name, role, room } = play.someone(at).creature;
    if (goal === "arrest" && role !== "suspect") throw new Refusal("notSuspect", { name });
    if (goal === "rescue" && role !== "civilian") throw new Refusal("notCivilian", { name });
    return [rooms.find(([id]) => id === room)?.[1] ?? first, name];
  }
  if (thing && !at && (goal === "defuse" || goal === "find")) {
    const [, room] = rooms.find(([, { traps }]) => own(traps, thing)) ?? [];
    if (!room) throw new Refusal("thingGone");
    return [room, room.traps[thing]?.item.name ?? ""];
  }
  const isInWords = goal === "find" || goal === "other";
  if (at || thing || isInWords === isSweeping(objective)) throw new Refusal("noGoal");
  return [first, ""];
}

function add(play: Play, rooms: Rooms, given: Objective): Objective {
  const named = { ...given, name: given.name.trim() };
  const [room, name] = targetOf(play, rooms, named);
  const objective = { ...named, name: named.name || shortened(name) };
  const targetIn = ({ goal, at, thing, name: words }: Objective): string => `${goal} ${at || thing || words}`;
  if (objectivesIn(rooms).some((each) => targetIn(each.objective) === targetIn(objective)))
    throw new Refusal("sameObjective");
  room.objectives[play.tools.newId()] = objective;
  return objective;
}

function brief(play: Play, command: CommandOf<"brief">): void {
  const planned = missionToPlan(play, command.room);
  const [[id, first]] = planned as [Rooms[number]];
  if (command.rooms) link(play, id, planned.slice(1), command.rooms);
  const rooms = roomsOfMission(play.encounter.rooms, id);
  assign(first, {
    title: (command.title ?? first.title).trim(),
    briefing: (command.briefing ?? first.briefing).trim(),
    partOf: "",
  });
  for (const objective of command.objectives) add(play, rooms, objective);
  if (!command.post) return play.tell({ type: "happens", kind: "planned", hidden: true });
  if (!isPlanned(rooms)) throw new Refusal("noBriefing");
  // The team hears it wherever they are, even before they have tokens.
  play.tell({ type: "briefing", title: first.title, text: first.briefing, due: true });
  for (const { objective, progress } of objectivesIn(rooms))
    play.tell({ ...objectiveEvent("listed", objective, progress), due: true });
}

function objectiveNamed(play: Play, command: CommandOf<"mark-objective" | "drop-objective">): [Room, Objective] {
  const room = play.room(play.roomId(command.room));
  const objective = own(room.objectives, command.objective);
  if (!objective) throw new Refusal("objectiveGone");
  return [room, objective];
}

function mark(play: Play, command: CommandOf<"mark-objective">): void {
  const [room, objective] = objectiveNamed(play, command);
  const { ruling = objective.ruling, secret = objective.secret } = command;
  const progress = progressOf(room, command.objective);
  const [wasSecret, wasRuled] = [objective.secret, objective.ruling !== "none"];
  assign(objective, { ruling, secret });
  if (secret !== wasSecret)
    play.tell({
      ...objectiveEvent(secret ? "concealed" : "added", objective, progress),
      ...(secret && { hidden: true }),
    });
  if (!wasRuled || ruling !== "none" || room.debriefed) return;
  // It is judged afresh, as if it were new.
  setProgress(room, command.objective, "open");
  play.tell(objectiveEvent("open", objective, "open"));
}

export const BRIEFING_HANDLERS = {
  brief,
  "add-objective"(play: Play, { do: _do, room, ...objective }: CommandOf<"add-objective">): void {
    play.tell(objectiveEvent("added", add(play, missionToPlan(play, room), objective), "open"));
  },
  "mark-objective": mark,
  "drop-objective"(play: Play, command: CommandOf<"drop-objective">): void {
    const [room, objective] = objectiveNamed(play, command);
    play.tell(objectiveEvent("removed", objective, progressOf(room, command.objective)));
    delete room.objectives[command.objective];
    delete room.progress[command.objective];
  },
};
