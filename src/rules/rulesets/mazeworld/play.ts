import { sumBy } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import type { Tools } from "../../rule-set.ts";
import { toTenths } from "../../scale.ts";
import { own } from "../../schema.ts";
import { Dealings } from "../../shared/dealings.ts";
import { BasePlay, type Known } from "../../shared/play.ts";
import { Tallies } from "../../shared/tally.ts";
import type { Term } from "../../shared/terms.ts";
import { assign } from "../../state.ts";
import { bleedingSeen } from "./appearances.ts";
import { isDead, partState, stateOf } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Edition } from "./edition.ts";
import { type Event, EVENT_ROLES, type EventOf, type Why } from "./events.ts";
import { Favors } from "./favors.ts";
import { type Device, type Encounter, isAt, isDiscovered, type Place, type Room } from "./room.ts";
import { sensitivityIn } from "./stats.ts";
import { bandOf, readStrains, type Shift, shiftsSince } from "./strains.ts";
import type { Tables } from "./tables.ts";

export type Someone = Known<Creature>;

/** A device, with its id and where it lies. */
export interface Placed extends Place {
  id: string;
  device: Device;
}

type Totals = Omit<EventOf<"result">, "type" | "total" | "whys" | "shifts">;

/** All the limb damage that it has taken, counted from no particular start. */
function limbOf({ reserve }: Edition, creature: Creature): number {
  const left = creature.pool ?? reserve?.left(creature) ?? 0;
  return sumBy(Object.values(creature.parts), ({ damage }) => damage) - left;
}

function totalsOf(edition: Edition, creature: Creature): Totals {
  const limb = limbOf(edition, creature);
  let fractures = 0;
  let severed = 0;
  for (const part of Object.values(creature.parts)) {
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
  readonly dealings = new Dealings<Creature>(this, (creature) => ({
    pain: creature.pain,
    limb: limbOf(this.edition, creature),
  }));
  readonly favors = new Favors(this);
  readonly #sensitivities = new Map<Creature, number>();
  readonly #tallies = new Tallies<Creature, Why, { before: Totals; strains: Shift[]; due: boolean }>((creature) => ({
    before: totalsOf(this.edition, creature),
    strains: readStrains(creature),
    due: false,
  }));
  /** The room that is being told of, and whether what happens there is kept from the players. */
  #stage: { room: Room; secret: boolean } | undefined;
  /** The room that the story named last, and the heading that did so. */
  #named: { room: Room; heading?: Event } | undefined;
  #due = false;

  constructor(edition: Edition, encounter: Encounter, tools: Tools) {
    super(encounter, tools);
    this.edition = edition;
    this.tables = edition.tables(encounter.house);
  }

  /**
   * The events that follow happen in this room. If the room is undiscovered, they are hidden from players, unless a
   * player character is in it. While the GM is `settingUp` an undiscovered room, they are always hidden.
   */
  turnTo(id: string, settingUp = false): void {
    const room = own(this.encounter.rooms, id);
    this.#stage = room && { room, secret: !isDiscovered(room) && (settingUp || !this.holdsPlayer(id)) };
  }

  /** Plays what happens by itself, whoever's action it interrupts. */
  fallDue(work: () => void): void {
    const before = this.#due;
    this.#due = true;
    work();
    this.#due = before;
  }

  override tell(event: Event): void {
    if (!this.tools.untold) super.tell(this.#staged(event));
  }

  override mention(event: Event): void {
    super.mention(this.#staged(event));
  }

  #staged(event: Event): Event {
    const creature = own(this.encounter.creatures, event.who ?? ("by" in event ? event.by : undefined));
    if (creature ? this.isOffStage(creature) : this.#stage?.secret) event.hidden = true;
    if (this.#due) event.due = true;
    if (this.#stage && !event.who && !EVENT_ROLES[event.type]) this.#nameRoom(this.#stage.room, event);
    return event;
  }

  /** Where there are several rooms, a heading says which. Players get it if they know of several. */
  #nameRoom(room: Room, event: Event): void {
    const rooms = Object.values(this.encounter.rooms);
    if (rooms.length < 2) return;
    if ("room" in event) this.#named = { room };
    else if (this.#named?.room !== room) {
      this.#named = { room, heading: { type: "inRoom", room: room.name, minor: true, hidden: true } };
      this.events.push(this.#named.heading as Event);
    }
    if (this.#named.heading && !event.hidden && rooms.filter(isDiscovered).length > 1)
      assign(this.#named.heading, { hidden: false, due: event.due });
  }

  holdsPlayer(room: string): boolean {
    return this.everyone((each) => each.room === room && !each.escaped && !each.npc).length > 0;
  }

  /** Whether it is one of the GM's creatures, in a room that the players have not discovered. */
  isOffStage(creature: Creature): boolean {
    const room = creature.npc && this.roomOf(creature);
    return !!room && !isDiscovered(room);
  }

  /** The factor for a creature's Pain. What a fracture adds to it counts from the next action on, and Venom from the next hit. */
  sensitivity({ creature }: Someone): Term {
    const percent =
      this.#sensitivities.get(creature) ??
      creature.painSensitivity + this.tables.fractureCosts(creature).painSensitivity;
    this.#sensitivities.set(creature, percent);
    const venom = sensitivityIn(bandOf(creature, "venom"), this.house);
    return { why: venom ? "venomSensitivity" : "sensitivity", by: (percent + venom) / 100 };
  }

  /** Gives a creature a line on the card, and says why. Call it before changing the creature. */
  mark(victim: Someone, why: Why, more?: Pick<EventOf<"hit">, "minor" | "due" | "still">): void {
    if (this.tools.untold) return;
    if (this.#tallies.add(victim, why)) this.tell({ type: "hit", who: victim.id, why, ...more });
    this.#tallies.of(victim).due ||= this.#due || !!more?.due;
  }

  /** Closes each creature's line with what it all came to. */
  sumUp(): void {
    for (const { id: who, creature, before, strains, whys, due } of this.#tallies) {
      const now = totalsOf(this.edition, creature);
      const { state } = now;
      const bleeding = bleedingSeen(creature);
      const shifts = shiftsSince(strains, creature);
      const of = { who, ...(due && { due }) };
      if (state !== before.state && (state === "dead" || state === "blacked-out")) {
        this.tell({ type: "condition", ...of, state });
      }
      this.tell({
        type: "result",
        ...of,
        whys: [...whys],
        pain: now.pain - before.pain,
        limb: now.limb - before.limb,
        blood: toTenths(now.blood - before.blood),
        fractures: now.fractures - before.fractures,
        severed: now.severed - before.severed,
        wounds: now.wounds - before.wounds,
        total: now.pain,
        state,
        ...(bleeding && { bleeding }),
        ...(shifts.length > 0 && { shifts }),
        ...this.dealings.to(who),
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

/** The fields by which an event names a device. All that is told of a hidden device is hidden. */
export function named({ id, device, room }: Placed): {
  device: string;
  item: string;
  side: number;
  roomId: string;
  hidden: boolean;
} {
  return { device: id, item: device.item.name, side: device.side, roomId: room, hidden: device.hidden };
}
