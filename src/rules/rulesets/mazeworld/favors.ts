import { type Favor, type FavorOption, LOST } from "../../favors.ts";
import { isPlayerCharacter } from "./needs.ts";
import type { Play, Someone } from "./play.ts";
import type { Verdict } from "./verdicts.ts";

export type FavorUse = "reroll" | "hit" | "dodge" | "rag" | "kit" | typeof LOST;

/** One attack roll of an action. */
export interface AttackDie {
  /** The total of its 2d6. */
  total: number;
  /** Its place among the action's attack rolls, counted from 1. */
  nth: number;
  /** A Favor makes it a full hit. */
  favored: boolean;
}

/** An attack roll, and what came of it. */
export interface Judged extends AttackDie {
  verdict: Verdict;
  dodged?: boolean;
}

/** What could still be gained from a string. */
interface Prospects {
  /** Its target is past needing more. */
  settled?: boolean;
  /** An inaccurate hit does less than a full one. */
  graded?: boolean;
  /** Its hits roll for pellets or shrapnel. */
  pieces?: boolean;
}

/** The Favors that have been spent on one command, and those that could be. See `rules/favors.ts`. */
export class Favors {
  readonly options: FavorOption[] = [];
  readonly #play: Play;
  /** Those that have had their effect, each with the total that it bettered. */
  readonly #used = new Map<Favor, number>();
  #rolls = 0;

  constructor(play: Play) {
    this.#play = play;
  }

  /** Whether a creature has spent a Favor on this. If it has not, it is offered to. */
  spentOn(someone: Someone, use: FavorUse, roll?: number): boolean {
    const isSpent = this.#use(someone, use, roll);
    if (!isSpent) this.#offer(someone, { for: use, roll });
    return isSpent;
  }

  rollAttack(actor: Someone): AttackDie {
    const nth = ++this.#rolls;
    const total = this.asShot({ nth }, () => this.#play.dice.roll("attack", 2, 6, actor.id));
    return { total, nth, favored: this.#use(actor, "hit", nth, total) };
  }

  /** The dice that `work` rolls stay with this attack roll when a Favor changes another. */
  asShot<T>({ nth }: Pick<AttackDie, "nth">, work: () => T): T {
    this.#play.dice.shot = nth;
    const result = work();
    this.#play.dice.shot = undefined;
    return result;
  }

  /** Call it once a string has landed. Of several rolls with one verdict, only the first gets a button. */
  offerOn(actor: Someone, shots: readonly Judged[], { settled, graded, pieces }: Prospects = {}): void {
    const first = shots[0]?.nth;
    if (!first) return;
    const second = first > 1 ? "Second" : "";
    const isPoor = ({ verdict }: Judged): boolean =>
      verdict === "miss" || verdict === "fumble" || (verdict === "inaccurate" && !!graded);
    const couldGain = !settled && (!!pieces || shots.some((shot) => shot.dodged || isPoor(shot)));
    const rerolls = this.#rolls - first + 1;
    this.#offer(actor, { for: "reroll", roll: first, rerolls, label: `reroll${second}`, idle: !couldGain });
    const seen = new Set<Verdict>();
    for (const verdict of ["fumble", "miss", "inaccurate"] as const) {
      for (const shot of shots.filter((each) => each.verdict === verdict)) {
        const idle = (settled && verdict !== "fumble") || shot.dodged || !isPoor(shot) || seen.has(verdict);
        this.#offer(actor, { for: "hit", roll: shot.nth, label: `hit${second}`, blanks: { total: shot.total }, idle });
        if (!idle) seen.add(verdict);
      }
    }
  }

  /** Takes the Favors from those who spent them. One whose moment never came is kept. */
  settle(): void {
    const play = this.#play;
    for (const favor of play.tools.favors ?? []) {
      if (!this.#used.has(favor) && favor.for !== "reroll" && favor.for !== LOST) continue;
      const { id: who, creature } = play.someone(favor.by);
      if (!creature.favors) play.forbid("noFavors", { name: creature.name });
      creature.favors = Math.max(0, creature.favors - 1);
      play.tell({ type: "favor", who, use: favor.for as FavorUse, total: this.#used.get(favor) ?? 0 });
    }
  }

  #use({ id }: Someone, use: FavorUse, roll: number | undefined, total = 0): boolean {
    const favor = this.#play.tools.favors?.find((each) => each.by === id && each.for === use && each.roll === roll);
    if (favor) this.#used.set(favor, total);
    return !!favor;
  }

  #offer({ id: by, creature }: Someone, option: Omit<FavorOption, "by">): void {
    const { edition, tools } = this.#play;
    if (edition.hasFavors && !tools.untold && isPlayerCharacter(creature)) this.options.push({ by, ...option });
  }
}
