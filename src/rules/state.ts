import { mapValues } from "es-toolkit";
import { klona } from "klona/json";
import { copiedOnUse, plainItems } from "./carried-items.ts";
import type { Creature, Encounter, Room } from "./rule-set.ts";

/*
 * The rules play on a copy of the encounter, and whatever then differs from the original is saved, and can be undone.
 * Copying everything would take twice as long as playing a grenade, so the copy shares what its types make read-only:
 *
 * - A rule may assign the fields of a creature, an item or the world, add and delete items, and change anything in a room.
 * - The lists and groups inside those three are replaced whole, and so is a wall. The house never changes.
 */

export type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T;

/** A creature's or an item's figures: each may be assigned, and none changed in place. */
export type Assignable<T> = { [K in keyof T]: Frozen<T[K]> };

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** The fields that are not read-only. */
type Writable<T> = { [K in keyof T as Same<Pick<T, K>, Readonly<Pick<T, K>>> extends true ? never : K]: T[K] };

/** Sets several fields. Use it in place of `Object.assign`, which checks neither names, values nor `readonly`. */
export function assign<T extends object, F extends Partial<T>>(
  target: T,
  fields: F & Record<Exclude<keyof F, keyof Writable<T>>, never>,
): void {
  Object.assign(target, fields);
}

function copyCreature(creature: Creature): Creature {
  return { ...creature, items: copiedOnUse(creature.items) };
}

function copyRoom(room: Room): Room {
  if (!room.walls) return klona(room);
  const { walls, ...figures } = room;
  return { ...klona(figures), walls: { ...walls } };
}

/** A copy that the rules may play on. The original must stay as it is for as long as the copy is used. */
export function workingCopy<E extends Encounter>(encounter: E): E {
  const { creatures, rooms, world } = encounter;
  return {
    ...encounter,
    creatures: mapValues(creatures, copyCreature),
    rooms: mapValues(rooms, copyRoom),
    ...(world && { world: { ...world } }),
  };
}

/** Makes plain data of a working copy on which the play is over. It then shares the items that no rule took out. */
export function finishCopy({ creatures }: Encounter): void {
  for (const creature of Object.values(creatures)) creature.items = plainItems(creature.items);
}
