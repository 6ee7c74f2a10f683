import { writeScenario } from "../../shared/export.ts";
import { CreatureFigures, type Encounter, House, Item, RoomFigures } from "./figures.ts";

export function scenarioOf(encounter: Encounter, room: string): object {
  return writeScenario(encounter, room, {
    CreatureFigures,
    RoomFigures,
    House,
    Item,
    creature: (creature) => ({ hp: creature.hp, maxHp: creature.maxHp }),
    // Hot fragments are due by the room's own count of seconds, not by the combat's round.
    room: ({ walls = {}, levels, charges, turn }) => ({
      walls,
      ...(levels && { levels }),
      charges,
      turn: Math.max(1, turn),
    }),
  });
}
