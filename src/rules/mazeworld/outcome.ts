import { mapValues, pickBy } from "es-toolkit";
import { accuracyOf } from "./accuracy.ts";
import { partState, stateOf } from "./body.ts";
import type { BodyPart, Creature } from "./creature.ts";
import type { Event } from "./events.ts";
import type { Encounter, Room } from "./room.ts";
import { ROOM, SHIELD } from "./scenario.ts";

function partsThat(creature: Creature, test: (part: BodyPart) => boolean): string[] {
  return Object.keys(pickBy(creature.parts, test));
}

function creatureOutcome(encounter: Encounter, creature: Creature): object {
  const { [SHIELD]: shield, ...items } = creature.items;
  const carries = new Map<string, number>();
  for (const { name, quantity } of Object.values(items)) carries.set(name, (carries.get(name) ?? 0) + quantity);
  const { side, escaped, inCover, stealthed, flying, pain, blood, blind, burning, pool, skillPoints } = creature;
  return {
    side,
    pain,
    state: stateOf(creature),
    ft: accuracyOf(encounter, creature).ft,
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
    carries: Object.fromEntries(carries),
    escaped,
    inCover,
    stealthed,
    flying,
  };
}

/** A device that has left the room is known by the event that took it out. */
const LEFT_AS: Partial<Record<Event["type"], string>> = {
  detonated: "detonated",
  destroyed: "destroyed",
  takes: "taken",
};

export function outcomeOf(encounter: Encounter, events: Event[]): object {
  const room = encounter.rooms[ROOM] as Room;
  const gone = events.flatMap((event) => {
    const state = LEFT_AS[event.type];
    return state && "device" in event && event.device ? [[event.device, { state }] as const] : [];
  });
  return {
    turn: room.turn,
    creatures: mapValues(encounter.creatures, (creature) => creatureOutcome(encounter, creature)),
    sides: mapValues(room.sides, ({ cover, clouds }) => ({ ...(cover && { cover: { hp: cover.hp } }), clouds })),
    devices: {
      ...Object.fromEntries(gone),
      ...mapValues(room.devices, ({ state, side, timer, defusing }) => ({ state, side, timer, defusing })),
    },
  };
}
