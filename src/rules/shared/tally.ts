import type { Known } from "./play.ts";

/** A creature's line on the card: why it is there, and what its rule set noted of it before it was changed. */
export type Tally<C, Why, Noted> = Known<C> & { whys: Set<Why> } & Noted;

/** The creatures that one command has touched, in the order in which it first did. */
export class Tallies<C, Why, Noted extends object> {
  readonly #byId = new Map<string, Tally<C, Why, Noted>>();
  readonly #note: (creature: C) => Noted;

  constructor(note: (creature: C) => Noted) {
    this.#note = note;
  }

  /** Begins the creature's tally if need be, so call it before changing the creature. */
  of({ id, creature }: Known<C>): Tally<C, Why, Noted> {
    let tally = this.#byId.get(id);
    if (!tally) {
      tally = { id, creature, whys: new Set(), ...this.#note(creature) };
      this.#byId.set(id, tally);
    }
    return tally;
  }

  /** Adds a reason for the creature's line. Returns whether it is new, and so has yet to be told. */
  add(victim: Known<C>, why: Why): boolean {
    const { whys } = this.of(victim);
    if (whys.has(why)) return false;
    whys.add(why);
    return true;
  }

  find(id: string | undefined): Tally<C, Why, Noted> | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** It also reaches the tallies that are begun on the way. */
  [Symbol.iterator](): Iterator<Tally<C, Why, Noted>> {
    return this.#byId.values();
  }
}
