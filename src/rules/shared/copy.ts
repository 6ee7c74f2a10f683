import { mapValues } from "es-toolkit";
import { klona } from "klona/json";
import type { Command, Creature, Encounter, Room } from "../rule-set.ts";

/*
 * Copying all of an encounter takes several times as long as playing a grenade on it. So a rule set says what it
 * changes in place, and the rest is shared. Its tests play on frozen encounters, where any other change throws.
 */

type CreatureIn<E extends Encounter> = E["creatures"][string];

export interface InPlace<E extends Encounter, C extends Command> {
  /** A copy of a creature, and of those of its lists and groups that are changed in place. Items are seen to here. */
  figures(creature: CreatureIn<E>): CreatureIn<E>;
  /** The ids of the items that a command may change. Nothing, if it may change any. */
  itemsUsed(command: C): (string | undefined)[] | undefined;
  /** Whether a command that does not name it may change it all the same. */
  isInUse(item: CreatureIn<E>["items"][string]): boolean;
}

/** A map may have thousands of walls, of which only a door can change. */
function copyRoom(room: Room): Room {
  if (!room.walls) return klona(room);
  const { walls, ...figures } = room;
  return Object.assign(klona(figures), { walls: mapValues(walls, (wall) => (wall.door ? { ...wall } : wall)) });
}

/** A rule set's `copy`. The lists and groups inside an item are always shared. */
export function copying<E extends Encounter, C extends Command>(inPlace: InPlace<E, C>) {
  return ({ creatures, rooms, house }: E, commands: readonly C[]): E => {
    const uses = commands.map((command) => inPlace.itemsUsed(command));
    const used = uses.includes(undefined) ? undefined : new Set(uses.flat());
    const copyCreature = (creature: Creature): Creature => {
      const copy = inPlace.figures(creature as CreatureIn<E>);
      copy.items = { ...creature.items };
      for (const id in creature.items) {
        const item = creature.items[id] as CreatureIn<E>["items"][string];
        if (!used || used.has(id) || inPlace.isInUse(item)) copy.items[id] = { ...item };
      }
      return copy;
    };
    return { creatures: mapValues(creatures, copyCreature), rooms: mapValues(rooms, copyRoom), house } as E;
  };
}
