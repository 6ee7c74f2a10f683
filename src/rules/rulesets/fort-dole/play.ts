import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { turnOf } from "../../shared/clock.ts";
import { Dealings } from "../../shared/dealings.ts";
import { openDoor, type Point } from "../../shared/map.ts";
import { BasePlay, type Known } from "../../shared/play.ts";
import { Tallies } from "../../shared/tally.ts";
import { bleeding, type Custody, custodyOf, hpOf, type State, stateOf } from "./body.ts";
import type { Creature } from "./creature.ts";
import type { Event, Figures, Told } from "./events.ts";
import type { Explosion } from "./explosion.ts";
import { takeStock } from "./objectives.ts";
import type { Sees } from "./record.ts";
import type { Encounter, Room } from "./room.ts";
import type { Trap } from "./trap.ts";

export type Someone = Known<Creature>;
type More = Omit<Told, "kind">;

export interface Standing {
  hp: number;
  morale: number;
  stress: number;
  bleeding: number;
  wounds: number;
  state: State;
  custody: Custody | undefined;
}

export function standingOf(creature: Creature): Standing {
  return {
    hp: hpOf(creature),
    morale: creature.morale,
    stress: creature.stress,
    bleeding: bleeding(creature),
    wounds: creature.wounds.length,
    state: stateOf(creature),
    custody: custodyOf(creature),
  };
}

/** The way that a creature has gone. A path of one point is an arrival there. */
export interface Walk {
  creature: Creature;
  path: readonly Point[];
  /** The trap that it has stepped up to with care. */
  towards?: Trap;
}

export class Play extends BasePlay<Encounter, Event> {
  /** The half of the turn in which the command falls. */
  half = 1;
  /** The turn is being played in the text's order, so the halves before this one are over for everyone. */
  inOrder = false;
  /** Those whom the command has touched, as they stood before it. */
  readonly tallies = new Tallies<Creature, string, { before: Standing }>((creature) => ({
    before: standingOf(creature),
  }));

  readonly dealings = new Dealings<Creature>(this, ({ damage }) => ({ hp: damage }));

  /** What may have set a trap off. `springTraps` plays it. */
  readonly walks: Walk[] = [];
  readonly opened: { room: string; door: string }[] = [];
  readonly blasts: Explosion[] = [];

  /** Looks at what the team can see now. */
  look: () => Sees = () => () => true;

  /** Brings the mission's record and objectives up to date, and returns their news. */
  takeStock(): Event[] {
    return takeStock(this.encounter, this.look(), this.events);
  }

  /** Takes a creature through some waypoints, to the last. */
  walk(creature: Creature, points: readonly Point[]): void {
    if (points.length) this.walks.push({ creature, path: [creature.position, ...points] });
    creature.position = points.at(-1) ?? creature.position;
  }

  breakOpen(room: string, door: string): void {
    openDoor(this.room(room), door);
    this.doorOpened(room, door);
  }

  /** However a door opens, that clears its barricade away. */
  doorOpened(room: string, door: string): void {
    const barrier = own(this.room(room).barriers, door);
    if (barrier) barrier.barricade = 0;
    this.opened.push({ room, door });
  }

  /** Gives a creature a line on the card, with a tag that anyone may read. Call it before changing the creature. */
  mark(someone: Someone, kind?: string, more?: More): void {
    this.tallies.of(someone);
    if (!kind || this.tools.untold) return;
    const tag = more ? `${kind} ${more.zone} ${more.severity}` : kind;
    if (this.tallies.add(someone, tag)) this.tell({ type: "tag", who: someone.id, kind, ...more });
  }

  work({ id }: Someone, kind: string, more?: More & Figures): void {
    if (!this.tools.untold) this.tell({ type: "work", who: id, kind, ...more });
  }

  does({ id }: Someone, kind: string, other?: Someone, more?: More): void {
    this.tell({ type: "does", who: id, about: other?.id, kind, ...more });
  }

  verdict({ id }: Someone, kind: string, other?: Someone, more?: More): void {
    this.tell({ type: "verdict", who: id, about: other?.id, kind, ...more });
  }

  roomOf(creature: Creature): Room | undefined {
    return own(this.encounter.rooms, creature.room);
  }

  /** The room of a creature that has to be on a map. */
  mapOf(creature: Creature): Room {
    const room = this.roomOf(creature);
    if (!room) throw new Refusal("notInRoom", { name: creature.name });
    return room;
  }

  turnOf(creature: Creature): string {
    return turnOf(this.roomOf(creature));
  }
}
