import { mapValues, once, pickBy } from "es-toolkit";
import type { RuleSet, Screens } from "../../rule-set.ts";
import { own } from "../../schema.ts";
import { sightIn } from "../../sight.ts";
import { isOfficer } from "./body.ts";
import type { Event } from "./events.ts";
import type { MissionBeats } from "./mission-events.ts";
import type { Objective, Progress } from "./mission-figures.ts";
import { entryOf, keepRecords, type Sees } from "./record.ts";
import type { Encounter, Room } from "./room.ts";

/* How far each objective has got. It counts only what the team knows, so that a tick gives nothing away. */

export type Rooms = [id: string, room: Room][];

/** The rooms of the mission that this one belongs to, as far as they are known. The first has the briefing. */
export function roomsOfMission<R extends Pick<Room, "partOf">>(rooms: Record<string, R>, id: string): [string, R][] {
  const named = own(rooms, id)?.partOf ?? "";
  const first = own(rooms, named) ? named : id;
  const all = Object.entries(rooms);
  return [
    ...all.filter(([each]) => each === first),
    ...all.filter(([each, room]) => each !== first && room.partOf === first),
  ];
}

export const isPlanned = (rooms: Rooms): boolean =>
  rooms.some(([, { title, briefing, objectives }]) => title || briefing || Object.keys(objectives).length);

/** It is about every suspect, civilian or trap. */
export const isSweeping = ({ at, thing, name }: Objective): boolean => !at && !thing && !name;

export const progressOf = (room: Room, id: string): Progress => own(room.progress, id) ?? "open";

export const isKnown = ({ secret }: Objective, progress: Progress): boolean => !secret || progress === "met";

const WANTED = {
  arrest: { role: "suspect", fate: "arrested" },
  rescue: { role: "civilian", fate: "rescued" },
} as const;

/** How a sweeping objective stands in these rooms. Only the GM may know how many are `left`. */
export function sweepOf({ creatures }: Encounter, rooms: Rooms, { goal }: Objective) {
  if (goal !== "arrest" && goal !== "rescue") {
    const traps = rooms.flatMap(([, room]) => Object.values(room.traps));
    const done = traps.filter(({ state }) => state === "defused").length;
    return { done, left: traps.length - done, lost: traps.some(({ state }) => state === "exploded") };
  }
  const { role, fate } = WANTED[goal];
  const entries = rooms.flatMap(([, room]) => Object.values(room.record));
  const ours = entries.filter((entry) => entry.role === role && !entry.closed);
  const done = ours.filter((entry) => entry.fate === fate).length;
  const recorded = new Set(entries.map(({ who }) => who));
  const free = Object.entries(creatures).filter(
    ([id, each]) => each.role === role && !recorded.has(id) && rooms.some(([room]) => room === each.room),
  );
  return { done, left: ours.length - done + free.length, lost: ours.some((each) => each.fate === "dead" && each.seen) };
}

const plain = (name: string): string => name.trim().toLowerCase();

function isFound({ creatures }: Encounter, room: Room, { at, thing, name }: Objective, sees: Sees): boolean {
  if (thing) return !!own(room.traps, thing)?.found;
  if (at) return !!entryOf(room, at)?.seen || (!!own(creatures, at) && sees(at));
  const isIt = (item: { name: string; quantity: number }): boolean =>
    item.quantity > 0 && plain(item.name) === plain(name);
  return Object.values(creatures).some((each) => isOfficer(each) && Object.values(each.items).some(isIt));
}

function judge(
  encounter: Encounter,
  [id, room]: Rooms[number],
  key: string,
  objective: Objective,
  sees: Sees,
): Progress {
  const { goal, at, thing, ruling } = objective;
  const before = progressOf(room, key);
  if (ruling !== "none") return ruling;
  if (room.debriefed) return before;
  if (goal === "other") return "open";
  if (goal === "find") return before === "met" || isFound(encounter, room, objective, sees) ? "met" : "open";
  // To tick it now would tell the team that there are no more.
  if (isSweeping(objective)) return sweepOf(encounter, [[id, room]], objective).lost ? "failed" : "open";
  if (goal === "defuse") {
    const state = own(room.traps, thing)?.state;
    return state ? ({ armed: "open", defused: "met", exploded: "failed" } as const)[state] : before;
  }
  if (!at) return before;
  const entry = Object.values(encounter.rooms).flatMap((each) => entryOf(each, at) ?? [])[0];
  if (!entry?.seen) return "open";
  return entry.fate === "dead" ? "failed" : entry.fate === WANTED[goal].fate ? "met" : "open";
}

export function setProgress(room: Room, key: string, progress: Progress): void {
  if (progress === "open") delete room.progress[key];
  else room.progress[key] = progress;
}

export function objectiveEvent(
  kind: MissionBeats["objective"]["kind"],
  objective: Objective,
  progress: Progress,
): Event {
  const { goal, name } = objective;
  return { type: "objective", kind, goal, name, progress, ...(!isKnown(objective, progress) && { hidden: true }) };
}

/** Brings records and objectives up to date after a command's `events`, and returns the news of those that changed. */
export function takeStock(encounter: Encounter, sees: Sees, events?: readonly Event[]): Event[] {
  keepRecords(encounter, sees, events);
  return Object.entries(encounter.rooms).flatMap(([id, room]) =>
    Object.entries(room.objectives).flatMap(([key, objective]) => {
      const progress = judge(encounter, [id, room], key, objective, sees);
      if (progress === progressOf(room, key)) return [];
      setProgress(room, key, progress);
      return objectiveEvent(progress, objective, progress);
    }),
  );
}

/** What the team sees of an encounter, as it stands when this is first asked. In a scenario the team is the officers. */
export function teamSight(rules: RuleSet, encounter: Encounter, screens?: Screens): Sees {
  const sight = once(() => {
    const creatures = mapValues(encounter.creatures, (each) =>
      each.npc === undefined ? { ...each, npc: true } : each,
    );
    return sightIn(rules, { ...encounter, creatures }, { screens });
  });
  return (id) => !sight().isHidden(id);
}

export function concealMission(room: Room): void {
  room.objectives = pickBy(room.objectives, (each, key) => isKnown(each, progressOf(room, key))) as Room["objectives"];
  room.progress = pickBy(room.progress, (_, key) => key in room.objectives) as Room["progress"];
  room.record = pickBy(room.record, ({ seen }) => seen) as Room["record"];
}
