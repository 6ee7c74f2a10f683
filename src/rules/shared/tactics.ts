import { compact, maxBy, sortBy } from "es-toolkit";
import type { Command, Encounter } from "../rule-set.ts";
import { own } from "../schema.ts";
import type { Motive, Suggestion, Tactics, UsualAttack } from "../tactics.ts";
import type { LastAttack } from "./last-attack.ts";

/* How a creature chooses, in every rule set. A rule set says only what it sees, and what each attack would come to. */

/** Someone whom a creature can see, and could be told to attack. */
export interface Seen {
  id: string;
  /** It would attack this one unbidden. */
  foe: boolean;
  /** The harm that would take this one out of the fight. With none left, it is down. */
  left: number;
}

/** What one creature knows, and what it could do. */
export interface Mind<C extends Command> {
  /** Why it does nothing at all, if so. */
  idle: Motive | undefined;
  last: LastAttack | null;
  seen: Seen[];
  /** If only so many foes are to be weighed, those are the first in `seen`. */
  mostWeighed?: number;
  /** Why it would have no foe in sight. */
  unseeing: Motive;
  /** Why it would have no attack on a foe in sight, if there is more to say than that it has none. */
  thwarted?: Motive | undefined;
  /** The ids of the items that it could attack with. Bare hands are "". */
  arms: string[];
  /** An attack, or the steps towards one. It is `unsafe` if it could hurt someone who is no foe. */
  attack(item: string, at: string, shots?: number): Suggestion<C> | "unsafe" | undefined;
  /** A move towards one of these foes, if it cannot attack them from where it is. */
  approach?(among: string[]): Suggestion<C>[];
  /** How good an item is with no foe to weigh it against. One that cannot be used as it is has 0. */
  power(item: string): number;
  /** Whether a command would be played, and safely. */
  accepts(command: C): boolean;
  /** What comes before attacking. */
  urgent: Suggestion<C>[];
  /** What is worth doing with nobody to attack. */
  chores(): Suggestion<C>[];
  /** The commands with which it lets its turn go by. */
  waiting: C[];
}

type Aimed = Command & { with?: string | undefined; shots?: number | undefined };

export interface Tactician<E extends Encounter, C extends Aimed> {
  /** The kinds of command that are attacks. */
  attacks: readonly C["do"][];
  hasYetToAct(encounter: E, creature: E["creatures"][string]): boolean;
  declaredBy(id: string, creature: E["creatures"][string]): C[];
  /** A creature's figures when it has declared nothing. */
  undeclared: Partial<E["creatures"][string]>;
  /** `planned` is what the others of its side are about to do. */
  mindOf(encounter: E, id: string, planned: readonly C[]): Mind<C>;
  /** What a mind is told of it as `left`. */
  harmLeftIn(creature: E["creatures"][string]): number;
  areAllies(one: E["creatures"][string], other: E["creatures"][string]): boolean;
}

/** A foe who is as good as dealt with is still better than none. */
const LEAST_WORTH = 0.05;

/** By id, the harm that is on its way to each creature. */
type Promised = Map<string, number>;

/** The foes who stand, or with none of those, the ones who are down. */
function targetsOf({ seen }: Mind<Command>): Seen[] {
  const foes = seen.filter(({ foe }) => foe);
  const standing = foes.filter(({ left }) => left > 0);
  return standing.length ? standing : foes;
}

function isWorthAttacking(mind: Mind<Command>, at: unknown): boolean {
  return [...mind.seen.filter(({ left }) => left > 0), ...targetsOf(mind)].some(({ id }) => id === at);
}

/** Each item's attack on its best target, the best first. An item that was used last keeps its target and shots. */
function attacksOf<C extends Command>(mind: Mind<C>, promised: Promised, told: string | undefined, arms = mind.arms) {
  const { last } = mind;
  const ordered = mind.seen.filter(({ id }) => id === told);
  const targets = ordered.length ? ordered : targetsOf(mind).slice(0, mind.mostWeighed);
  let unsafe = false;
  const weigh = (item: string, { id, left }: Seen) => {
    const found = mind.attack(item, id, item === last?.with ? last.shots : undefined);
    unsafe ||= found === "unsafe";
    if (!found || found === "unsafe" || found.harm <= 0) return [];
    const open = left > 0 ? 1 - (promised.get(id) ?? 0) / left : 1;
    return [{ found, worth: found.harm * Math.max(LEAST_WORTH, open) }];
  };
  const former = ordered.length ? [] : mind.seen.filter(({ id }) => id === last?.at && isWorthAttacking(mind, id));
  const best = (item: string, among: Seen[]) =>
    maxBy(
      among.flatMap((target) => weigh(item, target)),
      ({ worth }) => worth,
    );
  const weighed = compact(arms.map((item) => (item === last?.with && best(item, former)) || best(item, targets)));
  const isHabit = ({ with: item, why }: Suggestion): boolean => why === "best" && item === last?.with;
  const ranked = sortBy(weighed, [({ found }) => Number(!isHabit(found)), ({ worth }) => -worth]);
  const motive = (found: Suggestion, place: number): Motive => {
    if (found.why !== "best") return found.why;
    if (place) return "other";
    if (ordered.length) return "told";
    if (!isHabit(found)) return "best";
    return found.at === last?.at ? "again" : "newTarget";
  };
  const attacks = ranked.map(({ found }, place) => ({ ...found, why: motive(found, place) }));
  return { attacks, unsafe, obeys: ordered.length > 0 };
}

function choicesOf<C extends Command>(
  mind: Mind<C>,
  hidden: boolean,
  promised: Promised,
  at?: string,
): Suggestion<C>[] {
  const nothing = (why: Motive, commands: C[] = []): Suggestion<C> => ({ commands, why, harm: 0 });
  if (mind.idle) return [nothing(mind.idle)];
  const { attacks, unsafe, obeys } = attacksOf(mind, promised, at);
  const goals = (obeys ? mind.seen.filter(({ id }) => id === at) : targetsOf(mind)).filter(({ left }) => left > 0);
  const moves = attacks.length || unsafe ? [] : (mind.approach?.(goals.map(({ id }) => id)) ?? []);
  if (obeys && !attacks.length) return [...moves, ...choicesOf(mind, hidden, promised)];
  const chores = mind
    .chores()
    .filter((chore) => !attacks.some((each) => each.why === chore.why && each.with === chore.with));
  const all = [...(obeys ? [...attacks, ...mind.urgent] : [...mind.urgent, ...attacks]), ...moves, ...chores];
  const stuck = unsafe ? "endangersOwn" : targetsOf(mind).length ? (mind.thwarted ?? "noAttack") : mind.unseeing;
  // It is for the GM to spring an ambush.
  const lurking = hidden && !obeys && !mind.last && !mind.urgent.length ? [nothing("hidden")] : [];
  // It is also for the GM to finish off the helpless.
  const spares = !obeys && attacks.length > 0 && !mind.urgent.length && !targetsOf(mind).some(({ left }) => left > 0);
  if (spares) return [nothing("foesDown", mind.waiting), ...all];
  return [...lurking, ...all, nothing(all.length ? "waits" : stuck, mind.waiting)];
}

function usualOf(mind: Mind<Command>, items: readonly string[], at: string | undefined): UsualAttack {
  const { last } = mind;
  const { attacks } = attacksOf(mind, new Map(), at, [...items]);
  const isReady = (item: string): boolean => mind.power(item) > 0;
  const item =
    items.find((each) => each === last?.with && isReady(each)) ??
    attacks.find((each) => isReady(each.with ?? ""))?.with ??
    maxBy(items, (each) => mind.power(each));
  const found = attacks.find((each) => each.with === item);
  const same = last && item === last.with;
  const former = last && isWorthAttacking(mind, last.at) ? last.at : undefined;
  const tried = (id: string) => mind.attack(item ?? "", id);
  const withFormer = former && !same ? tried(former) : undefined;
  const keepsOn = same || (typeof withFormer === "object" && withFormer.why === "best");
  // Where every blast would be unsafe, the choice is left to the user.
  const target = (keepsOn && former) || found?.at || targetsOf(mind).find(({ id }) => tried(id) !== "unsafe")?.id;
  return { with: item, at: at ?? target, shots: same ? last.shots : found?.shots };
}

export function tacticsOf<E extends Encounter, C extends Aimed>(tactician: Tactician<E, C>): Tactics<E, C> {
  type Creature = E["creatures"][string];
  const creatureIn = (encounter: E, id = "") => own(encounter.creatures, id) as Creature | undefined;
  const isAttack = (command: C): command is C & { at: string } =>
    tactician.attacks.includes(command.do) && typeof command.at === "string";

  /** A command that is going to be played, as if it had been suggested. */
  function asSuggested(encounter: E, command: C): Suggestion<C> {
    const { by = "" } = command;
    const aimed =
      isAttack(command) && creatureIn(encounter, by) && creatureIn(encounter, command.at) ? command : undefined;
    const found = aimed && mindAfresh(encounter, by).attack(aimed.with ?? "", aimed.at, aimed.shots);
    const harm = typeof found === "object" ? found.harm / found.commands.length : 0;
    return { commands: [command], why: "told", at: aimed?.at, harm };
  }

  function declaredIn(encounter: E, ids = Object.keys(encounter.creatures)): Suggestion<C>[] {
    return ids
      .flatMap((id) => tactician.declaredBy(id, creatureIn(encounter, id) as Creature))
      .map((command) => asSuggested(encounter, command));
  }

  function hasYetToAct(encounter: E, id: string): boolean {
    const creature = creatureIn(encounter, id);
    return !!creature && tactician.hasYetToAct(encounter, creature);
  }

  function isAllyInRoom(encounter: E, id: string, other: string | undefined): boolean {
    const [creature, ally] = [creatureIn(encounter, id), creatureIn(encounter, other)];
    return !!creature && !!ally && other !== id && ally.room === creature.room && tactician.areAllies(creature, ally);
  }

  function declaredAround(encounter: E, id: string): Suggestion<C>[] {
    const allies = Object.keys(encounter.creatures).filter((other) => isAllyInRoom(encounter, id, other));
    return hasYetToAct(encounter, id) ? declaredIn(encounter, allies) : [];
  }

  /** Its mind as if it had declared nothing. */
  function mindAfresh(encounter: E, id: string): Mind<C> {
    const creatures = { ...encounter.creatures, [id]: { ...creatureIn(encounter, id), ...tactician.undeclared } };
    return tactician.mindOf({ ...encounter, creatures }, id, []);
  }

  /** What its allies have in hand. It knows nothing of the other side's plans. */
  function briefing(encounter: E, id: string, plans: Suggestion<C>[]): { planned: C[]; promised: Promised } {
    const promised: Promised = new Map();
    const known = plans.filter(({ commands: [first] }) => isAllyInRoom(encounter, id, first?.by));
    for (const { at = "", harm } of known) promised.set(at, (promised.get(at) ?? 0) + harm);
    return { planned: known.flatMap(({ commands }) => commands), promised };
  }

  function choicesAmong(encounter: E, id: string, plans: Suggestion<C>[], at?: string): Suggestion<C>[] {
    const creature = creatureIn(encounter, id);
    if (!creature) return [{ commands: [], why: "cannotAct", harm: 0 }];
    const { planned, promised } = briefing(encounter, id, plans);
    return choicesOf(tactician.mindOf(encounter, id, planned), creature.hidden, promised, at);
  }

  const planAmong: (...given: Parameters<typeof choicesAmong>) => Suggestion<C> = (...given) =>
    choicesAmong(...given)[0] as Suggestion<C>;

  return {
    hasYetToAct,
    plan: (encounter, id, at) => planAmong(encounter, id, declaredAround(encounter, id), at),
    planAll(encounter, ids, at = {}, settled = []) {
      const plans = [...declaredIn(encounter), ...settled.map((command) => asSuggested(encounter, command))];
      // Those who have been told go first, so that the rest plan around them.
      const found = sortBy(
        ids.map((id) => ({ id, told: own(at, id) })),
        [({ told }) => Number(!told)],
      ).map(({ id, told }) => {
        const plan = planAmong(encounter, id, plans, told);
        plans.push(plan);
        return [id, plan] as const;
      });
      return Object.fromEntries(sortBy(found, [([id]) => ids.indexOf(id)]));
    },
    choices: (encounter, id, at) => choicesAmong(encounter, id, declaredAround(encounter, id), at),
    isSensible(encounter, command) {
      if (!command.by || !creatureIn(encounter, command.by)) return false;
      const aimed = isAttack(command) && !!creatureIn(encounter, command.at);
      const stands = ({ id, left }: Seen): boolean => id === command.at && left > 0;
      const suits = (mind: Mind<C>): boolean =>
        !mind.idle && (!aimed || mind.seen.some(stands)) && mind.accepts(command);
      // It may rest on what the creature has declared before it, as a shot rests on a draw.
      return suits(mindAfresh(encounter, command.by)) || suits(tactician.mindOf(encounter, command.by, []));
    },
    isDown: (creature) => tactician.harmLeftIn(creature) <= 0,
    usual: (encounter, id, items, at) =>
      creatureIn(encounter, id) ? usualOf(tactician.mindOf(encounter, id, []), items, at) : {},
  };
}
