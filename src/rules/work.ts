import { sumBy } from "es-toolkit";
import { InvalidInput } from "./reason.ts";
import type { Encounter, Tools } from "./rule-set.ts";

/*
 * Each list of a scenario has a limit, but playing it multiplies them. So the play is counted too, in units that
 * come out the same on every machine. An event costs the most, since it is kept and told.
 */

const MOST_WORK = 10_000_000;
const MOST_CROSSINGS = 1_000_000;
const EVENT = 40;

type Task = "event" | "die" | "creature" | "step" | "copy";

const sizeOf = (value: unknown): number => (typeof value === "object" && value ? Object.keys(value).length : 0);

/** A Level's floor counts as a wall. */
const wallsIn = ({ rooms }: Encounter): number =>
  sumBy(Object.values(rooms), (room) => sizeOf(room.walls) + sizeOf(room.levels));

/** One blast keeps every wall that stands before each creature. */
export function checkWalls(encounter: Encounter): void {
  if (wallsIn(encounter) * sizeOf(encounter.creatures) > MOST_CROSSINGS)
    throw new InvalidInput("tooManyWalls", { most: MOST_CROSSINGS }, { path: ["walls"] });
}

/** Counts the work of playing a scenario once. */
export class Work {
  /** In this run. */
  done = 0;
  readonly #costs: Record<Task, number>;

  constructor(encounter: Encounter) {
    const { creatures, rooms } = encounter;
    const items = sumBy(Object.values(creatures), (creature) => sizeOf(creature.items));
    const walls = wallsIn(encounter);
    const inRooms = sumBy(Object.values(rooms), (room) => sumBy(Object.values(room), sizeOf)) - walls;
    const count = sizeOf(creatures);
    this.#costs = {
      event: EVENT,
      die: 3,
      // Looking a creature over may mean going through its items.
      creature: 4 + items / (count || 1) / 16,
      // A blast traces a line to each creature through every wall.
      step: 200 + 4 * (count + inRooms) + (count * walls) / 2,
      copy: 10 * (count + items + inRooms) + walls,
    };
  }

  /** Throws `InvalidInput` once it is too much. */
  count(what: Task, times = 1): void {
    this.done += this.#costs[what] * times;
    if (this.done > MOST_WORK) throw new InvalidInput("tooMuchWork", { events: MOST_WORK / EVENT });
  }
}

/** A scenario's tools. At a table, nothing is counted. */
export interface CountingTools extends Tools {
  work?: Work | undefined;
}
