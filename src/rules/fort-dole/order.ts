import { groupBy } from "es-toolkit";
import { attempt, Refusal } from "../reason.ts";
import { own, parse } from "../schema.ts";
import { turnOf } from "../shared/clock.ts";
import { isAction, isFree, needAction, performAction, planAction } from "./actions/index.ts";
import { needWits } from "./actions/plan.ts";
import { Action, type Command, type CommandOf } from "./commands.ts";
import { type Creature, HALVES } from "./creature.ts";
import { inHands } from "./gear.ts";
import type { Item } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { bonusOf, MOST_TIES, roll } from "./rolls.ts";
import type { Encounter } from "./room.ts";
import { openHalves } from "./turn.ts";

/** Who goes first within a half of the turn. */
const RANK = { waiting: 1, ranged: 2, longMelee: 3, shortMelee: 4, other: 5 };

export function declaredAction(by: string, { declared }: Creature, half: number): Action | undefined {
  const found = declared.find((each) => each.half === half);
  return found && parse(Action, { ...JSON.parse(found.action), by });
}

function rankWith(creature: Creature, item: Item | undefined): number {
  if (creature.waiting) return RANK.waiting;
  if (item?.type !== "weapon") return RANK.other;
  if (item.range === "ranged") return RANK.ranged;
  return item.long ? RANK.longMelee : RANK.shortMelee;
}

/** For the combat tracker: where an attack with what it holds would come. */
export function initiativeOf(creature: Creature): number {
  return Math.min(...[undefined, ...inHands(creature)].map((item) => rankWith(creature, item)));
}

function rankOf({ id, creature }: Someone, half: number): number {
  const action = declaredAction(id, creature, half);
  if (creature.waiting) return RANK.waiting;
  if (action?.do === "shoot" || action?.do === "throw") return RANK.ranged;
  const weapon = action?.do === "melee" ? own(creature.items, action.with) : undefined;
  // A gun that is swung is a short club.
  return weapon?.type === "weapon" && weapon.range === "ranged" ? RANK.shortMelee : rankWith(creature, weapon);
}

/** In combat every action waits for the turn to be resolved. A move, and what is free, do not. */
export function asDeclaration({ creatures, rooms }: Encounter, command: Command): Command | undefined {
  if (!isAction(command) || isFree(command)) return undefined;
  const fighting = turnOf(own(rooms, own(creatures, command.by)?.room));
  return fighting ? { do: "declare", by: command.by, action: command } : undefined;
}

/** A second action may rest on the first, so only the first is checked now. With no action, both are taken back. */
export function declare(play: Play, { by, action }: CommandOf<"declare">): void {
  const { creature } = play.someone(by);
  const { declared } = creature;
  if (!action) return void (creature.declared = []);
  if (isFree(action)) throw new Refusal("needsNoDeclaring");
  needWits(play, creature);
  needAction(play, creature, declared.length);
  const half = openHalves(play.turnOf(creature), creature).find((open) => !declared.some((each) => each.half === open));
  if (!half) throw new Refusal("noActions", { name: creature.name });
  // A cuff may rest on a teammate's hold, in the same action.
  if (!declared.length && action.do !== "cuff") planAction(play, { ...action, by });
  declared.push({ half, action: JSON.stringify({ ...action, by: undefined }) });
}

const declaresIn = (room: string, half: number) => (creature: Creature) =>
  creature.room === room && creature.declared.some((each) => each.half === half);

/** Everyone's first action, then everyone's second. The order within each is rolled when its time comes. */
export function declaredCommands({ creatures }: Encounter, rooms: string[]): Command[] {
  return HALVES.flatMap((half) =>
    rooms.flatMap((room): Command[] => {
      const acting = Object.values(creatures).filter(declaresIn(room, half));
      return acting.length
        ? [{ do: "order", room, half }, ...acting.map(() => ({ do: "next" as const, room, half }))]
        : [];
    }),
  );
}

/** Groups by a number, lowest first. */
function tiers(people: Someone[], numberOf: (someone: Someone) => number): Someone[][] {
  const entries = Object.entries(groupBy(people, numberOf));
  return entries.toSorted(([one], [other]) => Number(one) - Number(other)).map(([, tier]) => tier);
}

function byReflexes(play: Play, equals: Someone[], ties = 0): Someone[] {
  if (equals.length < 2 || ties >= MOST_TIES) return equals;
  const rolled = tiers(equals, (someone) => -roll(play, someone, "duel", [bonusOf(someone, "reflexes")]));
  return rolled.flatMap((tied) => byReflexes(play, tied, ties + 1));
}

export function order(play: Play, { room: named, half }: CommandOf<"order">): void {
  const id = play.roomId(named);
  const acting = play.everyone(declaresIn(id, half));
  const cuffs = ({ id: by, creature }: Someone): boolean => declaredAction(by, creature, half)?.do === "cuff";
  if (acting.length > 1) play.tell({ type: "happens", kind: half === 1 ? "firstActions" : "secondActions" });
  // Ties go on after the holds of the same action.
  const ranked = tiers(acting, (someone) => (cuffs(someone) ? RANK.other + 1 : rankOf(someone, half)));
  const queue = ranked.flatMap((equals) => byReflexes(play, equals));
  play.room(id).queue = queue.map((someone) => someone.id);
  if (acting.length > 1) for (const someone of queue) play.does(someone, "place");
}

/** Officers who go for the same suspect in the same action do it together. */
function joined(play: Play, action: Action, queue: string[], half: number): Action {
  if (action.do !== "arrest") return action;
  const joining = queue.filter((id) => {
    const creature = own(play.encounter.creatures, id);
    const theirs = creature && declaredAction(id, creature, half);
    if (theirs?.do !== "arrest" || theirs.at !== action.at) return false;
    const together = { ...action, dash: action.dash || theirs.dash, helpers: [id] };
    if (attempt(() => planAction(play, together, half)) instanceof Refusal) return false;
    action.dash = together.dash;
    return true;
  });
  return { ...action, helpers: [...action.helpers, ...joining] };
}

/** Plays the next declared action. One that has become impossible is told, and lost. */
export function next(play: Play, { room, half }: CommandOf<"next">): void {
  const { queue } = play.room(play.roomId(room));
  const by = queue.shift() ?? "";
  const creature = own(play.encounter.creatures, by);
  const declared = creature && declaredAction(by, creature, half);
  if (!declared) return;
  const action = joined(play, declared, queue, half);
  const plan = attempt(() => planAction(play, action, half));
  creature.declared = creature.declared.filter((each) => each.half !== half);
  if (!(plan instanceof Refusal)) return performAction(play, action, plan);
  play.does({ id: by, creature }, "cannot");
  const about = "at" in action && typeof action.at === "string" ? action.at : undefined;
  play.tell({ type: "because", who: by, about, reason: plan.reason });
}
