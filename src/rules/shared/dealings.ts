import { mapValues } from "es-toolkit";
import { type Damage, type Dealt, sumOfDamage } from "../glimpse.ts";
import type { Creature, Tools } from "../rule-set.ts";
import { own } from "../schema.ts";
import type { Known } from "./play.ts";

interface Dealer<C> {
  encounter: { creatures: Record<string, C> };
  tools: Tools;
}

/** The damage that the players' creatures deal in one command. It may also hold a trap's, a foe's and a fire's. */
export class Dealings<C extends Creature> {
  readonly #play: Dealer<C>;
  readonly #damageTo: (creature: C) => Damage;
  readonly #byVictim = new Map<string, Map<string, Damage>>();

  /** `damageTo` gives figures that rise as a creature is harmed. */
  constructor(play: Dealer<C>, damageTo: (creature: C) => Damage) {
    this.#play = play;
    this.#damageTo = damageTo;
  }

  /** Plays `harm`, and puts what it does to the victim down to the creature `by`. */
  deal(by: string | undefined, { id, creature }: Known<C>, harm: () => void): void {
    const { encounter, tools } = this.#play;
    if (!by || tools.untold || own(encounter.creatures, by)?.npc !== false) return harm();
    const before = this.#damageTo(creature);
    harm();
    const added = mapValues(this.#damageTo(creature), (now, figure) => now - (before[figure] ?? 0));
    const shares = this.#byVictim.get(id) ?? new Map<string, Damage>();
    this.#byVictim.set(id, shares.set(by, sumOfDamage([shares.get(by) ?? {}, added])));
  }

  /** The field of a creature's result that says so. */
  to(victim: string): { dealt?: Dealt[] } {
    const shares = [...(this.#byVictim.get(victim) ?? [])];
    const dealt = shares.flatMap(([by, damage]) => (Object.keys(damage).length ? { by, damage } : []));
    return dealt.length ? { dealt } : {};
  }
}
