import { groupBy } from "es-toolkit";
import { attempt, Refusal } from "../../reason.ts";
import { own } from "../../schema.ts";
import { performAction, planAction } from "./actions/index.ts";
import type { Action, Command, CommandOf } from "./commands.ts";
import { type Creature, HALVES } from "./creature.ts";
import { declaredAction } from "./declarations.ts";
import { inHands, isGrenade } from "./gear.ts";
import type { Item } from "./items.ts";
import type { Play, Someone } from "./play.ts";
import { bonusOf, MOST_TIES, roll } from "./rolls.ts";
import type { Encounter } from "./room.ts";

/** Who goes first within a half of the turn. */
const RANK = { waiting: 1, ranged: 2, longMelee: 3, shortMelee: 4, other: 5, cuffs: 6 };

function rankWith(creature: Creature, item: Item | undefined): number {
  if (creature.waiting) return RANK.waiting;
  if (item && isGrenade(item)) return RANK.ranged;
  if (item?.type !== "weapon") return RANK.other;
  if (item.range === "ranged") return RANK.ranged;
  return item.long ? RANK.longMelee : RANK.shortMelee;
}

/** For the combat tracker: where an attack with what it holds would come. */
export function initiativeOf(creature: Creature): number {
  return Math.min(...[undefined, ...inHands(creature)].map((item) => rankWith(creature, item)));
}

/** Where an action comes within its half of the turn. Cuffs come last, so that they can follow a hold. */
export function rankOf(creature: Creature, action: { do: string; with?: string | undefined } | undefined): number {
  if (action?.do === "cuff") return RANK.cuffs;
  if (creature.waiting) return RANK.waiting;
  if (action?.do === "shoot" || action?.do === "throw") return RANK.ranged;
  const weapon = action?.do === "melee" ? own(creature.items, action.with) : undefined;
  // A gun that is swung is a short club.
  return weapon?.type === "weapon" && weapon.range === "ranged" ? RANK.shortMelee : rankWith(creature, weapon);
}

const declaresIn = (room: string, half: number) => (creature: Creature) =>
  creature.room === room && creature.declared.some((each) => each.half === half);

/** Everyone's first action, then everyone's second. The order within each is rolled when its time comes. */
export function declaredCommands({ creatures }: Encounter, rooms: string[]): Command[] {
  return HALVES.flatMap((half) =>
    rooms.flatMap((room): Command[] => {
      const acting = Object.values(creatures).filter(declaresIn(room, half));
      return acting.length
        ? [{ do: "order", room, half }, ...acting.map((_, place) => ({ do: "next" as const, room, half, place }))]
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
  if (acting.length > 1) play.mention({ type: "happens", kind: half === 1 ? "firstActions" : "secondActions" });
  const ranked = tiers(acting, ({ id: by, creature }) => rankOf(creature, declaredAction(by, creature, half)));
  const queue = ranked.flatMap((equals) => byReflexes(play, equals));
  play.room(id).queue = queue.map((someone) => someone.id);
  if (acting.length > 1) for (const someone of queue) play.does(someone, "place");
}

/** Officers who go for the same suspect in the same action do it together. */
export function joined(play: Play, action: Action, queue: string[], half: number): Action {
  if (action.do !== "arrest") return action;
  let { dash, helpers } = action;
  for (const id of queue) {
    const creature = own(play.encounter.creatures, id);
    const theirs = creature && declaredAction(id, creature, half);
    if (theirs?.do !== "arrest" || theirs.at !== action.at) continue;
    const together = { ...action, dash: dash || theirs.dash, helpers: [id] };
    if (attempt(() => planAction(play, together, half)) instanceof Refusal) continue;
    dash = together.dash;
    helpers = [...helpers, id];
  }
  return { ...action, dash, helpers };
}

/** Plays the declared action at one place in the order. One that is unreadable or has become impossible is told, and lost. */
export function next(play: Play, { room, half, place }: CommandOf<"next">): void {
  const [by = "", ...later] = play.room(play.roomId(room)).queue.slice(place);
  const creature = own(play.encounter.creatures, by);
  if (!creature?.declared.some((each) => each.half === half)) return;
  const declared = declaredAction(by, creature, half);
  const action = declared && joined(play, declared, later, half);
  const plan = action
    ? attempt(() => planAction(play, action, half))
    : new Refusal("unreadable", { name: creature.name });
  creature.declared = creature.declared.filter((each) => each.half !== half);
  play.inOrder = true;
  if (!(plan instanceof Refusal)) return performAction(play, action as Action, plan);
  play.does({ id: by, creature }, "cannot");
  const about = action && "at" in action && typeof action.at === "string" ? action.at : undefined;
  play.tell({ type: "because", who: by, about, reason: plan.reason });
}
