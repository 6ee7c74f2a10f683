import { remove } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { Dealings } from "../../shared/dealings.ts";
import { BasePlay, type Known } from "../../shared/play.ts";
import { Tallies } from "../../shared/tally.ts";
import { termsOf } from "../../shared/terms.ts";
import { type State, stateOf } from "./body.ts";
import type { Event, Test, Why } from "./events.ts";
import type { Creature, Encounter, Room } from "./figures.ts";
import { successRoll } from "./success.ts";

export type Someone = Known<Creature>;

interface Noted {
  hpBefore: number;
  /** Its HP as the latest second began. Shock is felt only from what it has lost since. */
  hpLately: number;
  stateBefore: State;
  /** The fragments that have hit it. */
  fragments: number;
}

// prettier-ignore
const ATTACKS: Why[] = [
  "struck", "blast", "fragments", "missed", "walled", "floored", "covered", "burning", "hot", "harmed",
  "dodges", "smothers", "shielded",
];

/** Of several seconds, only how they ended is told. */
const OUTDATES: Partial<Record<Why, Why[]>> = { faints: ["awake", "stunned", "recovers"], recovers: ["stunned"] };

export class Play extends BasePlay<Encounter, Event> {
  readonly tallies = new Tallies<Creature, Why, Noted>((creature) => ({
    hpBefore: creature.hp,
    hpLately: creature.hp,
    stateBefore: stateOf(creature),
    fragments: 0,
  }));

  readonly dealings = new Dealings<Creature>(this, ({ hp }) => ({ hp: -hp }));

  /** Gives a creature a line on the card, and says why. Call it before changing the creature. */
  mark(victim: Someone, why: Why): void {
    if (this.tools.untold) this.tallies.of(victim);
    else if (this.tallies.add(victim, why)) this.tell({ type: "hit", who: victim.id, why });
  }

  nextSecond(): void {
    for (const tally of this.tallies) tally.hpLately = tally.creature.hp;
  }

  /** Closes each creature's line with what it all came to. */
  sumUp(): void {
    if (this.tools.untold) return;
    const isOutdated = (event: Event): boolean =>
      event.type === "hit" &&
      [...(this.tallies.find(event.who)?.whys ?? [])].some((later) => OUTDATES[later]?.includes(event.why));
    remove(this.events, isOutdated);
    for (const { id: who, creature, hpBefore, stateBefore, whys, fragments } of this.tallies) {
      const { hp, maxHp, object } = creature;
      const state = stateOf(creature);
      if (state !== stateBefore && (state === "dead" || (state === "down" && object))) {
        this.tell({ type: "condition", who, state, object });
      }
      const attacked = ATTACKS.some((why) => whys.has(why));
      this.tell({
        type: "result",
        who,
        lost: hpBefore - hp,
        hp,
        maxHp,
        fragments,
        state,
        object,
        ...this.dealings.to(who),
        attacked,
        ...(stateBefore === "down" && { wasDown: true }),
      });
    }
  }

  /** A success roll that goes on the creature's line. */
  test({ id }: Someone, test: Test, terms: Record<string, number>): boolean {
    const rolled = successRoll(this.dice, test, termsOf(terms), id);
    this.tell({ type: "test", who: id, test, ...rolled });
    return rolled.success;
  }

  roomOf({ room, name }: Creature): Room {
    const found = own(this.encounter.rooms, room);
    if (!found) throw new Refusal("notInRoom", { name });
    return found;
  }
}
