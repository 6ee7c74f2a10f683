import { readEncounter } from "../../../referee/reading/encounter.ts";
import { FIRST_ROOM, rawRooms, roomId, storedRooms } from "../../../referee/reading/rooms.ts";
import { unlessRefused } from "../../../rules/reason.ts";
import type { RuleSet } from "../../../rules/rule-set.ts";
import { type Rooms, roomsOfMission } from "../../../rules/rulesets/fort-dole/objectives.ts";
import type { Encounter, Room } from "../../../rules/rulesets/fort-dole/room.ts";
import { own } from "../../../rules/schema.ts";
import type { Situation } from "./form-fields.ts";

/* A mission may span scenes that are not in view. */

export type StoredRoom = Pick<Room, "name" | "title" | "briefing" | "partOf" | "debriefed">;

/** Each scene's room by id, as it is stored. With `inUse`, only of the scenes that store one. */
export function everyRoom(rules: RuleSet, inUse = false): Record<string, StoredRoom> {
  const scenes = game.scenes.filter((scene) => !inUse || !!rawRooms(scene, rules));
  return Object.fromEntries(
    scenes.flatMap((scene) => {
      const room = unlessRefused(() => storedRooms(scene, rules)[FIRST_ROOM]);
      return room ? [[roomId(scene), room as Room]] : [];
    }),
  );
}

/** The encounter with these rooms too. Of a scene that is not in view, a player gets no creatures. */
export function withRooms({ rules, view, encounter }: Situation, ids: string[]): Encounter {
  const named = ids.filter((id) => !own(encounter.rooms, id));
  if (!named.length) return encounter;
  const whole = readEncounter(rules, { named }).encounter as Encounter;
  const { rooms, creatures } = view.encounter(view.gm ? whole : { ...whole, creatures: {} });
  return { ...encounter, rooms: { ...rooms, ...encounter.rooms }, creatures: { ...creatures, ...encounter.creatures } };
}

/** The mission that the room in view belongs to, and an encounter that has all its rooms. */
export function missionAround(here: Situation): { encounter: Encounter; rooms: Rooms } {
  const ids = roomsOfMission(everyRoom(here.rules, true), here.room).map(([id]) => id);
  const encounter = withRooms(here, ids);
  return { encounter, rooms: roomsOfMission(encounter.rooms, here.room) };
}
