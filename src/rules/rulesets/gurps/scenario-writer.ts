import { writeScenario } from "../../shared/export.ts";
import { CreatureFigures, type Encounter, Item, RoomFigures, ScenarioHouse } from "./figures.ts";

export function scenarioOf(encounter: Encounter, room: string): object {
  return writeScenario(encounter, room, {
    CreatureFigures,
    RoomFigures,
    House: ScenarioHouse,
    Item,
    creature: (creature) => ({ hp: creature.hp, maxHp: creature.maxHp }),
    // Hot fragments are due by the room's own count of seconds, not by the combat's round.
    room: ({ walls = {}, levels, grid, charges, turn }) => ({
      walls,
      ...(levels && { levels }),
      ...(grid && { grid }),
      charges,
      turn: Math.max(1, turn),
    }),
  });
}
