import { compact, maxBy, memoize, sumBy } from "es-toolkit";
import { unlessRefused } from "../../reason.ts";
import { planningTools } from "../../resolve.ts";
import { own } from "../../schema.ts";
import { areFoes, inOneCamp, isNeutral } from "../../shared/camps.ts";
import { planWith } from "../../shared/dispatch.ts";
import { type Mind, tacticsOf } from "../../shared/tactics.ts";
import type { Motive, Suggestion, Tactics } from "../../tactics.ts";
import type { Plan, Strike } from "./actions/plan.ts";
import { canAct, isBlind, isDead } from "./body.ts";
import { type Action, type Command, type CommandOf, isAction } from "./commands.ts";
import type { Creature } from "./creature.ts";
import { declaredAction } from "./declaring.ts";
import type { Edition } from "./edition.ts";
import { mostAttacks } from "./fire-modes.ts";
import { carried } from "./gear.ts";
import type { Explosive, Round, Weapon } from "./items.ts";
import { blowOf } from "./missiles.ts";
import { Play, type Someone } from "./play.ts";
import { type Encounter, isThisTurn } from "./room.ts";
import { fits, hasNoDamage, loadOf } from "./rounds.ts";
import { harmLeftIn, harmOfBlast, harmOfBlow, meanForce } from "./tactics-harm.ts";
import { type Safety, safetyOf } from "./tactics-safety.ts";
import { bestString, usefulHarm } from "./tactics-shots.ts";

/** An attack that must wait a turn for a reload is worth this much of one that need not. */
const NEXT_TURN = 0.5;
/** Enough to settle a tie, and no more. */
const TIE = 1e-6;

function idleness(encounter: Encounter, creature: Creature): Motive | undefined {
  const room = own(encounter.rooms, creature.room);
  if (!canAct(creature) || creature.escaped || !room) return "cannotAct";
  return creature.declared || isThisTurn(room, creature.acted) ? "done" : undefined;
}

/** One creature's look at its room. */
class Outlook {
  readonly #play: Play;
  readonly #actor: Someone;
  readonly #safety: Safety;
  /** Smoke spoils an aim, but hides nobody. */
  readonly seen: Someone[];

  constructor(play: Play, actor: Someone, planned: readonly Command[]) {
    const { creature } = actor;
    this.#play = play;
    this.#actor = actor;
    this.#safety = safetyOf(play, actor, planned);
    const isInSight = (each: Creature): boolean =>
      each.room === creature.room && !each.escaped && !each.hidden && !each.stealthed && !isDead(each);
    this.seen = isBlind(creature) ? [] : play.everyone((each) => !inOneCamp(creature, each) && isInSight(each));
  }

  /** The plan, whatever is left of the creature's turn. It may be for the creature as it is `after` a reload. */
  planOf(action: Action, after = this.#actor): Plan | undefined {
    return unlessRefused(() => planWith<Play, Someone, Plan>(this.#play.edition.actions, this.#play, after, action));
  }

  isSafe({ explosive, attempt }: Strike, target: Someone): boolean {
    if (explosive) return this.#safety.mayBlast(explosive, target);
    return !attempt.melee || this.#safety.mayGoTo(target.creature.side);
  }

  readonly #splashOf = memoize((explosive: Explosive) =>
    memoize((victim: Someone) => harmOfBlast(this.#play, victim, explosive, false)),
  );

  harmOf(strike: Strike, target: Someone): number {
    const { explosive, missile, attempt, shots } = strike;
    const force = shots * meanForce(this.#play, this.#actor.creature, target.creature, strike);
    if (!explosive) {
      const harm = missile ? force * harmOfBlow(this.#play, target, missile, !!attempt.melee) : 0;
      return this.#play.tables.gunfights && shots > 1 ? usefulHarm(harm) : harm;
    }
    const near = this.seen.filter(({ id, creature }) => id !== target.id && creature.side === target.creature.side);
    const splash = sumBy(near, (each) => Math.min(harmLeftIn(each.creature), this.#splashOf(explosive)(each)));
    return force * (harmOfBlast(this.#play, target, explosive, true) + splash);
  }

  #roundsFor(weapon: Weapon): [string, Round][] {
    const { creature } = this.#actor;
    return [...carried(creature, "ammunition"), ...carried(creature, "explosive")].filter(
      ([, round]) => fits(weapon, round) && !(round.type === "explosive" && round.dud),
    );
  }

  /** The ways to attack with an item: one for each kind of round that it could fire from the inventory. */
  #waysWith(id: string, at: string, shots: number | undefined, after: Someone): CommandOf<"attack" | "throw">[] {
    const item = own(after.creature.items, id);
    const command = { by: after.id, with: id, at, modifier: 0 };
    if (item?.type !== "weapon")
      return item?.type === "explosive" && item.delivery === "thrown" ? [{ do: "throw", ...command }] : [];
    const most = mostAttacks(after.creature, item, this.#play.tables);
    const firing = (round: Round | null): CommandOf<"attack"> => {
      const isSparing = round?.type === "explosive" && hasNoDamage(item);
      return { do: "attack", ...command, shots: Math.min(shots ?? (isSparing ? 1 : most), most) };
    };
    if (item.capacity || !item.calibre) return [firing(item.capacity ? loadOf(after.creature, item) : null)];
    return this.#roundsFor(item).map(([ammo, round]) => ({ ...firing(round), ammo }));
  }

  #attackAs(
    after: Someone,
    id: string,
    target: Someone,
    shots?: number,
    safely = true,
  ): Suggestion<Action> | "unsafe" | undefined {
    const strikes = this.#waysWith(id, target.id, shots, after).flatMap((command) => {
      const strike = this.planOf(command, after)?.strike;
      return strike ? [{ command, strike }] : [];
    });
    const weighed = strikes
      .filter(({ strike }) => !safely || this.isSafe(strike, target))
      .map(({ command, strike: longest }): Suggestion<Action> => {
        const harmOf = (each: Strike): number => this.harmOf(each, target);
        const strike = shots ? longest : bestString(longest, harmOf, harmLeftIn(target.creature));
        const commands = [command.do === "attack" ? { ...command, shots: strike.shots } : command];
        return {
          commands,
          why: "best",
          with: id,
          at: target.id,
          shots: strike.shots,
          harm: harmOf(strike),
        };
      });
    return maxBy(weighed, ({ harm }) => harm) ?? (strikes.length ? "unsafe" : undefined);
  }

  /** The ammunition that would do most to a foe in sight. It keeps to the last kind if that explodes or is as good. */
  #worthOfLoading(weapon: Weapon, round: Round): number {
    const isLast = round.name === weapon.loadedWith?.name;
    if (round.type === "explosive") return isLast ? Infinity : 0;
    const { creature } = this.#actor;
    const foe = this.seen.find((each) => areFoes(creature, each.creature) && canAct(each.creature));
    const blow = blowOf(creature, weapon, round, this.#play.tables);
    const harm = foe && this.#play.tables.gunfights ? harmOfBlow(this.#play, foe, blow, false) : 0;
    return harm + (isLast ? TIE : 0);
  }

  /** What would make an empty or jammed weapon fire again, and the creature as it would then be. */
  readonly mendingOf = memoize((id: string): { chore: Suggestion<Action>; after: Someone } | undefined => {
    const { id: by, creature } = this.#actor;
    const weapon = own(creature.items, id);
    if (weapon?.type !== "weapon" || !(weapon.jammed || (weapon.capacity && !weapon.rounds))) return undefined;
    const empty = weapon.capacity > 0 && !weapon.rounds;
    const rounds = empty && weapon.calibre ? this.#roundsFor(weapon) : [];
    const [ammo, round] = maxBy(rounds, ([, each]) => this.#worthOfLoading(weapon, each)) ?? [];
    const command: Action = empty
      ? { do: "reload", by, with: id, ...(ammo && { ammo }) }
      : { do: "clear-jam", by, with: id };
    if (!this.planOf(command)) return undefined;
    const loaded = empty && {
      rounds: Math.min(weapon.capacity, round?.quantity ?? Infinity),
      loadedWith: round ?? weapon.loadedWith,
    };
    const items = { ...creature.items, [id]: { ...weapon, jammed: false, ...loaded } };
    const chore = {
      commands: [command],
      why: empty ? ("reloads" as const) : ("clearsJam" as const),
      with: id,
      harm: 0,
    };
    return { chore, after: { id: by, creature: { ...creature, items } } };
  });

  attack(id: string, at: string, shots?: number): Suggestion<Action> | "unsafe" | undefined {
    const target = this.#play.someone(at);
    const mending = this.mendingOf(id);
    const found = this.#attackAs(mending?.after ?? this.#actor, id, target, shots);
    return mending && typeof found === "object" ? { ...mending.chore, harm: found.harm * NEXT_TURN } : found;
  }

  /** With nobody on another Side, an item is weighed against its holder. One that only flashes can still be used. */
  power(id: string): number {
    const { items, side } = this.#actor.creature;
    const item = own(items, id);
    if (item?.type === "explosive" && item.delivery === "planted")
      return item.quantity && !item.dud ? Number.EPSILON : 0;
    const target = this.seen.find(({ creature }) => creature.side !== side) ?? this.#actor;
    const found = this.#attackAs(this.#actor, id, target, undefined, false);
    return typeof found === "object" ? found.harm + Number.EPSILON : 0;
  }
}

function mindOf(edition: Edition, encounter: Encounter, by: string, planned: readonly Command[]): Mind<Command> {
  const play = new Play(edition, encounter, planningTools());
  const actor = play.someone(by);
  const { creature } = actor;
  const outlook = new Outlook(play, actor, planned);
  const weapons = carried(creature, "weapon").map(([id]) => id);
  return {
    idle: idleness(encounter, creature),
    last: creature.lastAttack,
    seen: outlook.seen.map(({ id, creature: other }) => ({
      id,
      foe: areFoes(creature, other),
      left: harmLeftIn(other),
    })),
    unseeing: isBlind(creature) ? "blind" : isNeutral(creature) ? "bystander" : "seesNobody",
    arms: [...weapons, ...carried(creature, "explosive").map(([id]) => id)],
    attack: (item, at, shots) => (own(encounter.creatures, at) ? outlook.attack(item, at, shots) : undefined),
    power: (item) => outlook.power(item),
    accepts(command) {
      const plan = isAction(command) ? outlook.planOf(command) : undefined;
      const target = "at" in command && outlook.seen.find(({ id }) => id === command.at);
      return !!plan && (!plan.strike || !target || outlook.isSafe(plan.strike, target));
    },
    urgent: creature.burning ? [{ commands: [{ do: "extinguish", by }], why: "putsOut", harm: 0 }] : [],
    chores: () => compact(weapons.map((id) => outlook.mendingOf(id)?.chore)),
    waiting: [{ do: "wait", by }],
  };
}

export const tacticsFor = (edition: Edition): Tactics<Encounter, Command> =>
  tacticsOf<Encounter, Command>({
    attacks: ["attack", "throw"],
    hasYetToAct: (encounter, creature) => !idleness(encounter, creature),
    harmLeftIn,
    declaredBy: (id, creature) => compact([declaredAction(id, creature)]),
    undeclared: { declared: "" },
    mindOf: (encounter, id, planned) => mindOf(edition, encounter, id, planned),
    areAllies: inOneCamp,
  });
