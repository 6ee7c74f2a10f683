import { mapValues, pickBy } from "es-toolkit";
import { ROOM } from "../../shared/scenario.ts";
import { accuracyOf } from "./accuracy.ts";
import { partState, stateOf } from "./body.ts";
import type { BodyPart, Creature } from "./creature.ts";
import type { Edition } from "./edition.ts";
import type { Event } from "./events.ts";
import type { Encounter, Room } from "./room.ts";

/** The id of the item that a scenario's `shield` stands for. */
export const SHIELD = "#shield";

function partsThat(creature: Creature, test: (part: BodyPart) => boolean): string[] {
  return Object.keys(pickBy(creature.parts, test));
}

/** How many it has of each of the scenario's items. A stack made in play counts with the one of its name. */
function carriesOf(items: Creature["items"]): Record<string, number> {
  const ids = new Map<string, string>();
  const carries = new Map<string, number>();
  for (const [id, { name, quantity }] of Object.entries(items)) {
    const key = id.startsWith("#") ? (ids.get(name) ?? name) : id;
    ids.set(name, key);
    carries.set(key, (carries.get(key) ?? 0) + quantity);
  }
  return Object.fromEntries(carries);
}

function creatureOutcome(edition: Edition, encounter: Encounter, creature: Creature): object {
  const { [SHIELD]: shield, ...items } = creature.items;
  const { side, escaped, inCover, stealthed, flying, pain, blood, blind, burning, pool, skillPoints } = creature;
  return {
    side,
    pain,
    state: stateOf(creature),
    ft: accuracyOf(encounter, creature, undefined, edition.tables(encounter.house)).ft,
    damage: mapValues(creature.parts, ({ damage }) => damage),
    fractures: partsThat(creature, ({ fractured }) => fractured),
    severed: partsThat(creature, (part) => partState(part) === "severed"),
    wounds: creature.lightWounds + creature.deepWounds,
    blood,
    blind,
    burning,
    ...(shield?.type === "shield" && { shield: { hp: shield.hp } }),
    ...(pool !== null && { pool }),
    skillPoints,
    carries: carriesOf(items),
    escaped,
    inCover,
    stealthed,
    flying,
    ...edition.outcome?.(creature),
  };
}

/** A device that has left the room is known by the event that took it out. */
const LEFT_AS: Partial<Record<Event["type"], string>> = {
  detonated: "detonated",
  destroyed: "destroyed",
  takes: "taken",
};

export function outcomeOf(edition: Edition, encounter: Encounter, events: Event[]): object {
  const room = encounter.rooms[ROOM] as Room;
  const gone = events.flatMap((event) => {
    const state = LEFT_AS[event.type];
    return state && "device" in event && event.device ? [[event.device, { state }] as const] : [];
  });
  return {
    turn: room.turn,
    creatures: mapValues(encounter.creatures, (creature) => creatureOutcome(edition, encounter, creature)),
    sides: mapValues(room.sides, ({ cover, clouds }) => ({ ...(cover && { cover: { hp: cover.hp } }), clouds })),
    devices: {
      ...Object.fromEntries(gone),
      ...mapValues(room.devices, ({ state, side, timer, defusing }) => ({ state, side, timer, defusing })),
    },
  };
}
