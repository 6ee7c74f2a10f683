import { isEmptyObject, isEqual, mapValues, omit, pickBy } from "es-toolkit";
import type * as v from "valibot";
import { type Reference, type ReferenceKind, replaceReferences } from "../references.ts";
import type { Creature, Encounter, Figures, Item } from "../rule-set.ts";
import { optionFor } from "../schema-node.ts";
import { own, parse } from "../schema.ts";
import { fieldsWith } from "../traits.ts";

/* Writes a room, as it stands, as a scenario. */

type Fields = Record<string, unknown>;

const KEPT: ReferenceKind[] = ["channel", "wall", "thing"];

function unlikeDefaults(value: object, defaults: Fields): Fields {
  return pickBy(value as Fields, (field, key) => !isEqual(field, defaults[key]));
}

/** Gives each name an id of its own. */
export function idMaker(): (called: string) => string {
  const taken = new Set(Object.getOwnPropertyNames(Object.prototype)).add("prototype");
  return (called) => {
    const words = called.toLowerCase().match(/[\p{L}\p{N}]+/gu);
    const stem = words?.join("-").slice(0, 60) ?? "unnamed";
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  };
}

/** The figures that are worth writing: those that are exported, and are not the defaults. */
function brief(schema: Figures, value: object, defaults: Fields): Fields {
  return unlikeDefaults(omit(value as Fields, fieldsWith("unexported", schema)), defaults);
}

function briefItem(kinds: v.GenericSchema<unknown, Fields>, item: Item): Fields {
  const { type, name } = item;
  return { type, name, ...brief(optionFor(kinds, { type }) as Figures, item, parse(kinds, { type })) };
}

/** A scenario's `items`, filled as `carries` is asked what each creature holds. Like items share an entry. */
function itemList(kinds: v.GenericSchema<unknown, Fields>, newId: (called: string) => string) {
  const items: Record<string, object> = {};
  const carries = (held: Record<string, Item>): Record<string, number> => {
    const counts: Record<string, number> = {};
    for (const item of Object.values(held)) {
      const { quantity = 1, ...entry } = briefItem(kinds, item);
      const id = Object.keys(items).find((each) => isEqual(items[each], entry)) ?? newId(item.name);
      items[id] = entry;
      counts[id] = (counts[id] ?? 0) + Number(quantity);
    }
    return counts;
  };
  return { items, carries };
}

interface Writer<E extends Encounter> {
  CreatureFigures: Figures;
  RoomFigures: Figures;
  House: Figures;
  World?: Figures;
  Item: v.GenericSchema<unknown, Fields>;
  /** Whether a creature of the room is left out. */
  isAbsent?(creature: E["creatures"][string]): boolean;
  /** What must be said of a creature beside `written`, its figures that are not the defaults. */
  creature(creature: E["creatures"][string], written: Fields): object;
  /** The scenario's fields that describe the room. Its references already have the scenario's ids. */
  room(room: E["rooms"][string], turn: number, newId: (called: string) => string): object;
}

export function writeScenario<E extends Encounter>(encounter: E, roomId: string, writer: Writer<E>): object {
  const { CreatureFigures, RoomFigures, House, World, Item } = writer;
  const newId = idMaker();
  const present = Object.entries(encounter.creatures as Record<string, Creature & E["creatures"][string]>).filter(
    ([, creature]) => creature.room === roomId && !writer.isAbsent?.(creature),
  );
  const ids = Object.fromEntries(present.map(([id, { name }]) => [id, newId(name)]));
  // Rooms, turns and absent creatures mean nothing in the scenario. Channels, walls and things keep their ids.
  const rename = ({ id, kinds }: Reference): string | undefined =>
    own(ids, id) ?? (kinds.some((kind) => KEPT.includes(kind)) ? id : undefined);

  const { items, carries } = itemList(Item, newId);
  const defaults = { ...parse(CreatureFigures, {}), team: "", hidden: false };
  const creatures = present.map(([id, creature]) => {
    const figures = replaceReferences(CreatureFigures, omit(creature, ["items", "npc", "character"]), rename);
    const written = brief(CreatureFigures, figures, defaults);
    return [ids[id], { ...written, ...writer.creature(creature, written), carries: carries(creature.items) }];
  });

  const room = replaceReferences(RoomFigures, encounter.rooms[roomId] as E["rooms"][string], rename);
  for (const field of fieldsWith("things", RoomFigures)) {
    const things: Record<string, { item: Item }> = Reflect.get(room as object, field);
    Reflect.set(
      room,
      field,
      mapValues(things, (thing) => ({ ...thing, item: briefItem(Item, thing.item) })),
    );
  }
  const turn = room.fight?.round || 1;
  const world = World ? unlikeDefaults(encounter.world ?? {}, parse(World, {})) : {};
  return {
    house: unlikeDefaults(encounter.house, parse(House, {})),
    ...(!isEmptyObject(world) && { world }),
    items,
    creatures: Object.fromEntries(creatures),
    turn,
    ...writer.room(room, turn, newId),
    steps: [{ do: "end-turn" }],
  };
}
