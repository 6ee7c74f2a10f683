import { Refusal } from "../reason.ts";
import { own } from "../schema.ts";
import { BasePlay, type Known } from "../shared/play.ts";
import { type State, stateOf } from "./body.ts";
import type { Event, Test, Why } from "./events.ts";
import type { Creature, Encounter, Room } from "./figures.ts";
import { successRoll, type Term } from "./success.ts";

export type Someone = Known<Creature>;

/** What a command has done to one creature so far. */
export interface Tally {
  victim: Someone;
  hpBefore: number;
  stateBefore: State;
  whys: Set<Why>;
  fragments: number;
}

export class Play extends BasePlay<Encounter, Event> {
  readonly #tallies = new Map<string, Tally>();

  tally(victim: Someone): Tally {
    let tally = this.#tallies.get(victim.id);
    if (!tally) {
      tally = {
        victim,
        hpBefore: victim.creature.hp,
        stateBefore: stateOf(victim.creature),
        whys: new Set(),
        fragments: 0,
      };
      this.#tallies.set(victim.id, tally);
    }
    return tally;
  }

  /** Gives a creature a line on the card, and says why. Call it before changing the creature. */
  mark(victim: Someone, why: Why, hidden?: true): void {
    const { whys } = this.tally(victim);
    if (!whys.has(why)) this.tell({ type: "hit", who: victim.id, why, ...(hidden && { hidden }) });
    whys.add(why);
  }

  marked(): Someone[] {
    return [...this.#tallies.values()].map(({ victim }) => victim);
  }

  /** Closes each creature's line with what it all came to. */
  sumUp(): void {
    for (const [who, { victim, hpBefore, stateBefore, fragments }] of this.#tallies) {
      const { hp, maxHp, object } = victim.creature;
      const state = stateOf(victim.creature);
      if (state !== stateBefore && (state === "dead" || (state === "down" && object))) {
        this.tell({ type: "condition", who, state, object });
      }
      this.tell({ type: "result", who, lost: hpBefore - hp, hp, maxHp, fragments, state, object });
    }
  }

  /** A success roll that goes on the creature's line. */
  test({ id }: Someone, test: Test, terms: Term[]): boolean {
    const rolled = successRoll(this.dice, test, terms, id);
    this.tell({ type: "test", who: id, test, ...rolled });
    return rolled.success;
  }

  roomOf({ room, name }: Creature): Room {
    const found = own(this.encounter.rooms, room);
    if (!found) throw new Refusal("notInRoom", { name });
    return found;
  }
}
