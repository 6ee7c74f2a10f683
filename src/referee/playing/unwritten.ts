import type { Entry } from "../../models/card.ts";
import { changesBetween } from "../../rules/changes.ts";
import { PLACE_FIELDS } from "../../rules/place.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Encounter, GameEvent, Room } from "../../rules/rule-set.ts";
import { withoutChangesToRound } from "../cards/card-clock.ts";
import type { Reading, Unwritten } from "../reading/encounter.ts";
import { type Drops, journalOf, type Outcome } from "../writing/journal.ts";
import type { Resolved } from "./steps.ts";

/** All that a card's commands have changed so far. */
export interface Changed extends Unwritten {
  /** The same creatures, rooms and world as the documents have them. */
  stored: Omit<Unwritten, "moved">;
  drops: Drops;
  events: GameEvent[];
  /** The one journal that writes it all. A field that changed several times is in it once. */
  entries: Entry[];
}

export const NOTHING_CHANGED: Changed = {
  creatures: new Map(),
  moved: new Map(),
  rooms: new Map(),
  stored: { creatures: new Map(), rooms: new Map() },
  drops: {},
  events: [],
  entries: [],
};

function encounterOf({ creatures, rooms, world = {} }: Changed["stored"], house: object): Encounter {
  const existing = [...rooms].flatMap(([id, room]): [string, Room][] => (room ? [[id, room]] : []));
  return { creatures: Object.fromEntries(creatures), rooms: Object.fromEntries(existing), house, world };
}

/** With one more command's changes. Throws a `Refusal` if they could not be written. */
export function withChanges(
  changed: Changed,
  { encounter, placement }: Reading,
  { after, changes, events: told }: Outcome,
  { drops: dropped, late }: Partial<Pick<Resolved, "drops" | "late">> = {},
): Changed {
  const [creatures, moved, rooms] = [new Map(changed.creatures), new Map(changed.moved), new Map(changed.rooms)];
  const stored = {
    creatures: new Map(changed.stored.creatures),
    rooms: new Map(changed.stored.rooms),
    world: changed.stored.world ?? encounter.world,
  };
  const { world } = after;
  for (const { path } of changes) {
    const [group, id = "", field = ""] = path;
    if (group === "world") continue;
    if (group === "rooms") {
      if (!rooms.has(id)) stored.rooms.set(id, encounter.rooms[id]);
      rooms.set(id, after.rooms[id]);
      continue;
    }
    const [was, is] = [encounter.creatures[id], after.creatures[id]];
    if (!was || !is) throw new Refusal("creatureGone");
    if (!creatures.has(id)) stored.creatures.set(id, was);
    creatures.set(id, is);
    if (PLACE_FIELDS.includes(field)) moved.set(id, is);
  }

  const [first, last] = [
    encounterOf(stored, encounter.house),
    encounterOf({ creatures, rooms, world }, encounter.house),
  ];
  const events = [...changed.events, ...told];
  const net = { events, after: last, changes: changesBetween(first, last) };
  const toWrite = late ? withoutChangesToRound(placement.rules, first, net, late.now) : net;
  const drops = { ...changed.drops, ...dropped };
  return {
    creatures,
    moved,
    rooms,
    world,
    stored,
    drops,
    events,
    entries: journalOf({ encounter: first, placement }, toWrite, drops),
  };
}
