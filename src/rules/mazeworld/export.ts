import { isEqual, mapValues, omit, pickBy } from "es-toolkit";
import { parse } from "../schema.ts";
import { type Creature, CreatureFigures } from "./creature.ts";
import { House } from "./house.ts";
import { Item } from "./items.ts";
import { type Encounter, type Room, sideOf } from "./room.ts";

function unlikeDefaults<T extends object>(value: T, defaults: object): Partial<T> {
  return pickBy(value, (field, key) => !isEqual(field, (defaults as Record<PropertyKey, unknown>)[key]));
}

/** Gives each name an id of its own. */
function idMaker(): (called: string) => string {
  const taken = new Set(Object.getOwnPropertyNames(Object.prototype)).add("prototype");
  return (called) => {
    const stem =
      called
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "unnamed";
    let id = stem;
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`;
    taken.add(id);
    return id;
  };
}

export function writeScenario({ creatures, rooms, house }: Encounter, roomId: string): object {
  const room = rooms[roomId] as Room;
  const newId = idMaker();
  const present = pickBy(creatures, (creature) => creature.room === roomId && !creature.escaped) as Record<
    string,
    Creature
  >;
  const ids = mapValues(present, (creature) => newId(creature.name));
  const items: Record<string, object> = {};
  const brief = (item: Item): object => ({
    type: item.type,
    ...unlikeDefaults(
      omit(item, ["img", "quantity", "description", "source", "estimates"]),
      parse(Item, { type: item.type }),
    ),
  });
  const itemId = (item: Item): string => {
    const id = Object.keys(items).find((each) => isEqual(items[each], brief(item))) ?? newId(item.name);
    items[id] = brief(item);
    return id;
  };
  const written = Object.entries(present).map(([id, { items: held, room: _, notes: _notes, ...creature }]) => {
    const carries: Record<string, number> = {};
    for (const item of Object.values(held)) carries[itemId(item)] = (carries[itemId(item)] ?? 0) + item.quantity;
    const timeless = omit(creature, [
      "acted",
      "dodged",
      "freeMove",
      "switchedFlight",
      "switchedGoggles",
      "declared",
      "blame",
      "source",
      "estimates",
    ]);
    const unlike = unlikeDefaults(timeless, { ...parse(CreatureFigures, {}), team: "", hidden: false });
    const body = unlike.parts && { weakPoints: creature.weakPoints };
    return [
      ids[id],
      {
        side: creature.side,
        ...unlike,
        ...body,
        inCover: (creature.inCover && !!sideOf(room, creature.side).cover) || undefined,
        carries,
      },
    ];
  });
  const devices = Object.values(room.devices).map(({ item, target, credit, placed: _placed, ...device }) => [
    newId(item.name),
    {
      ...device,
      item: brief(item),
      target: ids[target] ?? "",
      credit: credit && ids[credit.by] ? { ...credit, by: ids[credit.by] } : null,
    },
  ]);
  return {
    house: unlikeDefaults(house, parse(House, {})),
    items,
    creatures: Object.fromEntries(written),
    cover: pickBy(
      mapValues(room.sides, ({ cover }) => cover),
      Boolean,
    ),
    clouds: pickBy(
      mapValues(room.sides, ({ clouds }) => clouds),
      (clouds) => Object.values(clouds).some(Boolean),
    ),
    devices: Object.fromEntries(devices),
    turn: room.fight?.round || 1,
    steps: [{ do: "end-turn" }],
  };
}
