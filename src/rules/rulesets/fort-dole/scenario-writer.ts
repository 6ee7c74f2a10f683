import { pick, pickBy } from "es-toolkit";
import { isEmpty } from "es-toolkit/compat";
import { writeScenario } from "../../shared/export.ts";
import { CreatureFigures } from "./creature.ts";
import { House } from "./house.ts";
import { Item } from "./items.ts";
import { MISSION_FIELDS } from "./mission-figures.ts";
import { type Encounter, RoomFigures } from "./room.ts";

export function scenarioOf(encounter: Encounter, room: string): object {
  return writeScenario(encounter, room, {
    CreatureFigures,
    RoomFigures,
    House,
    Item,
    // Each item says for itself whether it is held.
    creature: ({ role, morale }) => ({ role, holds: "", ...(role === "civilian" && { morale }) }),
    room: ({ walls, levels, barriers, charges, traps, floor, alertFrom, turn: counted, ...rest }, turn) => ({
      walls,
      ...(levels && { levels }),
      barriers,
      charges,
      traps,
      floor,
      ...pickBy(pick(rest, MISSION_FIELDS), (value) => value === true || !isEmpty(value)),
      // The scenario starts at the combat's round, which need not be the room's own count of turns.
      ...(alertFrom && { alertFrom: Math.max(1, turn + alertFrom - counted) }),
    }),
  });
}
