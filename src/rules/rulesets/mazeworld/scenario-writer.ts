import { isEmptyObject, mapKeys, mapValues, omit, pickBy } from "es-toolkit";
import { writeScenario } from "../../shared/export.ts";
import type { Edition } from "./edition.ts";
import { isPlayerCharacter } from "./needs.ts";
import { type Encounter, type Room, sideOf } from "./room.ts";

function writeRoom({ sides, devices, dropped, notes }: Room, _turn: number, newId: (called: string) => string): object {
  const covers = mapValues(sides, ({ cover }) => cover);
  const clouds = mapValues(sides, (side) => side.clouds);
  return {
    cover: pickBy(covers, Boolean),
    clouds: pickBy(clouds, (gases) => Object.values(gases).some(Boolean)),
    devices: Object.fromEntries(
      Object.values(devices).map((device) => [newId(device.item.name), omit(device, ["placed"])]),
    ),
    ...(!isEmptyObject(dropped) && { dropped: mapKeys(dropped, ({ item }) => newId(item.name)) }),
    ...(notes && { notes }),
  };
}

export function scenarioOf({ schemas }: Edition, encounter: Encounter, room: string): object {
  return writeScenario(encounter, room, {
    ...schemas,
    isAbsent: ({ escaped }) => escaped,
    creature: (creature, { parts }) => ({
      side: creature.side,
      ...(!!parts && { weakPoints: creature.weakPoints }),
      ...(!isPlayerCharacter(creature) && { character: false }),
      inCover: (creature.inCover && !!sideOf(encounter.rooms[room] as Room, creature.side).cover) || undefined,
    }),
    room: writeRoom,
  });
}
