import { Refusal } from "../reason.ts";
import type { Tools } from "../rule-set.ts";
import { toTenths } from "../scale.ts";
import { own } from "../schema.ts";
import { BasePlay, type Known } from "../shared/play.ts";
import { isDead, partState, stateOf } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Edition } from "./edition.ts";
import type { Event, EventOf, Why } from "./events.ts";
import { type Device, type Encounter, isAt, type Place, type Room } from "./room.ts";
import type { Tables } from "./tables.ts";

export type Someone = Known<Creature>;

/** A device, with its id and where it lies. */
export interface Placed extends Place {
  id: string;
  device: Device;
}

type Totals = Omit<EventOf<"result">, "type" | "total">;

function totalsOf(creature: Creature): Totals {
  let limb = -(creature.pool ?? creature.meat ?? 0);
  let fractures = 0;
  let severed = 0;
  for (const part of Object.values(creature.parts)) {
    limb += part.damage;
    if (part.fractured) fractures++;
    if (partState(part) === "severed") severed++;
  }
  const { pain, blood, lightWounds, deepWounds } = creature;
  return { pain, limb, blood, fractures, severed, wounds: lightWounds + deepWounds, state: stateOf(creature) };
}

/** One command being played by an edition's rules, and what it has done to each creature so far. */
export class Play extends BasePlay<Encounter, Event> {
  readonly edition: Edition;
  readonly tables: Tables;
  /** The Skill Points gained, which are told last. */
  readonly lessons: EventOf<"skillPoints">[] = [];
  readonly #sensitivities = new Map<Creature, number>();
  readonly #marked = new Map<string, { creature: Creature; before: Totals; whys: Set<Why> }>();

  constructor(edition: Edition, encounter: Encounter, tools: Tools) {
    super(encounter, tools);
    this.edition = edition;
    this.tables = edition.tables(encounter.house);
  }

  /** The factor for a creature's Pain. What a fracture adds to it counts from the next action on. */
  sensitivity({ creature }: Someone): number {
    const percent =
      this.#sensitivities.get(creature) ??
      creature.painSensitivity + this.tables.fractureCosts(creature).painSensitivity;
    this.#sensitivities.set(creature, percent);
    return percent / 100;
  }

  /** Gives a creature a line on the card, and says why. Call it before changing the creature. */
  mark({ id, creature }: Someone, why: Why, more?: { minor: true }): void {
    const marked = this.#marked.get(id) ?? { creature, before: totalsOf(creature), whys: new Set() };
    this.#marked.set(id, marked);
    if (!marked.whys.has(why)) this.tell({ type: "hit", who: id, why, ...more });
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
        severed: now.severed - before.severed,
        wounds: now.wounds - before.wounds,
        total: now.pain,
        state,
      });
    }
    for (const lesson of this.lessons) this.tell(lesson);
  }

  /** The room whose turns a creature follows, even once it has escaped from it. */
  roomOf(creature: Creature): Room | undefined {
    return own(this.encounter.rooms, creature.room);
  }

  placeOf(creature: Creature): Place {
    if (creature.escaped || !this.roomOf(creature)) throw new Refusal("notInRoom", { name: creature.name });
    return { room: creature.room, side: creature.side };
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
