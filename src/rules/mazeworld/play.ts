import type { Dice } from "../dice.ts";
import { type Reason, Refusal } from "../reason.ts";
import type { Tools } from "../rule-set.ts";
import { toTenths } from "../scale.ts";
import { own } from "../schema.ts";
import { isDead, type State, stateOf } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Event, Why } from "./events.ts";
import type { House } from "./house.ts";
import { type Device, type Encounter, isAt, type Place, type Room } from "./room.ts";

/** A creature, with the id that events and commands know it by. */
export interface Someone {
  id: string;
  creature: Creature;
}

/** A device, with its id and where it lies. */
export interface Placed extends Place {
  id: string;
  device: Device;
}

interface Totals {
  pain: number;
  limb: number;
  blood: number;
  fractures: number;
  wounds: number;
  state: State;
}

function totalsOf(creature: Creature): Totals {
  let limb = -(creature.pool ?? 0);
  let fractures = 0;
  for (const part of Object.values(creature.parts)) {
    limb += part.damage;
    if (part.fractured) fractures++;
  }
  const { pain, blood, lightWounds, deepWounds } = creature;
  return { pain, limb, blood, fractures, wounds: lightWounds + deepWounds, state: stateOf(creature) };
}

/** One command being played: the encounter that it changes, its dice, and the events so far. */
export class Play {
  readonly events: Event[] = [];
  readonly encounter: Encounter;
  readonly house: House;
  readonly dice: Dice;
  readonly tools: Tools;
  /** Whether anything has happened that is worth a card. */
  noteworthy = false;
  readonly #marked = new Map<string, { creature: Creature; before: Totals; whys: Set<Why> }>();

  constructor(encounter: Encounter, tools: Tools) {
    this.encounter = encounter;
    this.house = encounter.house;
    this.dice = tools.dice;
    this.tools = tools;
  }

  tell(event: Event): void {
    this.noteworthy = true;
    this.events.push(event);
  }

  /** Tells what is not worth a card by itself. */
  mention(event: Event): void {
    this.events.push(event);
  }

  /** Gives a creature a line on the card, and says why. Call it before changing the creature. */
  mark({ id, creature }: Someone, why: Why): void {
    const marked = this.#marked.get(id) ?? { creature, before: totalsOf(creature), whys: new Set() };
    this.#marked.set(id, marked);
    if (!marked.whys.has(why)) this.tell({ type: "hit", who: id, why });
    marked.whys.add(why);
  }

  /** Closes each creature's line with what it all came to. */
  sumUp(): void {
    for (const [who, { creature, before }] of this.#marked) {
      const now = totalsOf(creature);
      const { state } = now;
      if (state !== before.state && (state === "dead" || state === "blacked-out")) {
        this.tell({ type: "condition", who, state });
      }
      this.tell({
        type: "result",
        who,
        pain: now.pain - before.pain,
        limb: now.limb - before.limb,
        blood: toTenths(now.blood - before.blood),
        fractures: now.fractures - before.fractures,
        wounds: now.wounds - before.wounds,
        total: now.pain,
        state,
      });
    }
  }

  /** Refuses what the rules forbid, unless the GM has overridden them. */
  forbid(code: string, data?: Reason["data"]): void {
    if (!this.tools.force) throw new Refusal(code, data, { overridable: true });
  }

  someone(id: string): Someone {
    const creature = own(this.encounter.creatures, id);
    if (!creature) throw new Refusal("creatureGone");
    return { id, creature };
  }

  /** The room of this id. A scenario has one room, and need not name it. */
  roomId(id: string | undefined): string {
    const [only, ...others] = Object.keys(this.encounter.rooms);
    const found = id ?? (others.length ? undefined : only);
    if (!found || !own(this.encounter.rooms, found)) throw new Refusal("roomGone");
    return found;
  }

  room(id: string): Room {
    const room = own(this.encounter.rooms, id);
    if (!room) throw new Refusal("roomGone");
    return room;
  }

  /** The room whose turns a creature follows, even once it has escaped from it. */
  roomOf(creature: Creature): Room | undefined {
    return own(this.encounter.rooms, creature.room);
  }

  placeOf(creature: Creature): Place {
    if (creature.escaped || !this.roomOf(creature)) throw new Refusal("notInRoom", { name: creature.name });
    return { room: creature.room, side: creature.side };
  }

  everyone(test: (creature: Creature) => boolean): Someone[] {
    const found: Someone[] = [];
    for (const [id, creature] of Object.entries(this.encounter.creatures))
      if (test(creature)) found.push({ id, creature });
    return found;
  }

  livingAt(place: Place): Someone[] {
    return this.everyone((creature) => isAt(creature, place) && !isDead(creature));
  }

  devicesIn(room: string): Placed[] {
    return Object.entries(this.room(room).devices).map(([id, device]) => ({ id, device, room, side: device.side }));
  }

  devicesAt({ room, side }: Place): Placed[] {
    return this.devicesIn(room).filter((placed) => placed.side === side);
  }

  devices(): Placed[] {
    return Object.keys(this.encounter.rooms).flatMap((room) => this.devicesIn(room));
  }

  device(id: string): Placed {
    const found = this.devices().find((placed) => placed.id === id);
    if (!found) throw new Refusal("deviceGone");
    return found;
  }
}

/** The fields by which an event names a device. */
export function named({ id, device }: Placed): { device: string; item: string; side: number } {
  return { device: id, item: device.item.name, side: device.side };
}
