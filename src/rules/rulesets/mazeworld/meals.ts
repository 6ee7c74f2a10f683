import { minBy } from "es-toolkit";
import { Refusal } from "../../reason.ts";
import { held, takeFrom } from "../../shared/inventory.ts";
import type { Planner } from "./actions/plan.ts";
import { canAct, isDead } from "./body.ts";
import type { Creature } from "./creature.ts";
import { carried } from "./gear.ts";
import type { GmHandler } from "./gm-commands/handler.ts";
import {
  addSupply,
  dailyUse,
  daysLeft,
  daysOf,
  type Food,
  FULL_DAYS,
  isFood,
  isPlayerCharacter,
  mainNeedOf,
  type Need,
  NEEDS,
} from "./needs.ts";
import type { Play, Someone } from "./play.ts";
import { addInebriation } from "./straining.ts";

interface Helping {
  eater: Someone;
  owner: Someone;
  food: Food;
  count: number;
}

/** A helping is this share of a day's need, or of all that the eater lacks, so that scarce food goes round. */
const PORTION = 1 / 4;

/** Nobody gets drunk without choosing to. */
const foodFor = (creature: Creature, need: Need): Food | undefined =>
  carried(creature, "item").find(([, item]) => isFood(item) && !item.inebriation && mainNeedOf(item) === need)?.[1];

const lacks = (creature: Creature, need: Need): boolean => daysOf(creature, need) < FULL_DAYS;

/** Whether any of these could eat or drink something that one of them carries, and is not full. */
export function couldEat(party: Creature[]): boolean {
  const isWanted = (need: Need): boolean =>
    party.some((each) => canAct(each) && isPlayerCharacter(each) && lacks(each, need));
  return NEEDS.some((need) => isWanted(need) && party.some((each) => foodFor(each, need)));
}

function swallow({ eater, food, count }: Helping): void {
  takeFrom(food, count);
  for (const need of NEEDS) if (food[need]) addSupply(eater.creature, need, food[need] * count);
}

export function tellSupplies(play: Play, some: Someone[]): void {
  for (const { id: who, creature } of some)
    if (isPlayerCharacter(creature)) play.tell({ type: "supplies", who, ...daysLeft(creature) });
}

function tellMeal(play: Play, helpings: Helping[]): void {
  for (const { eater, owner, food, count } of helpings) {
    const eaten = { item: food.name, count };
    play.tell({
      type: "eats",
      by: eater.id,
      ...(owner !== eater && { at: owner.id }),
      ...eaten,
      need: mainNeedOf(food),
    });
    if (!food.nutrition && !food.hydration) continue;
    play.mark(eater, "fed");
    play.tell({
      type: "meal",
      who: eater.id,
      ...eaten,
      nutrition: food.nutrition * count,
      hydration: food.hydration * count,
    });
  }
  tellSupplies(play, [...new Set(helpings.map(({ eater }) => eater))]);
}

/** The one with the least eats next: from its own pack, or else from a companion's. */
function nextHelping(party: Someone[], need: Need): Helping | undefined {
  const hungry = party.filter(
    ({ creature }) => canAct(creature) && isPlayerCharacter(creature) && lacks(creature, need),
  );
  const eater = minBy(hungry, ({ creature }) => daysOf(creature, need));
  const owner = eater && [eater, ...party].find(({ creature }) => foodFor(creature, need));
  const food = owner && foodFor(owner.creature, need);
  if (!food) return undefined;
  const short = FULL_DAYS - daysOf(eater.creature, need);
  const wanted = Math.min(short, PORTION * Math.max(1, short)) * dailyUse(eater.creature, need);
  return { eater, owner, food, count: Math.min(food.quantity, Math.max(1, Math.floor(wanted / food[need]))) };
}

/** Food comes first, since it may hold water too. */
function eatTheirFill(play: Play, party: Someone[]): void {
  const helpings: Helping[] = [];
  for (const need of NEEDS)
    for (let next = nextHelping(party, need); next; next = nextHelping(party, need)) {
      const { eater, food, count } = next;
      const had = eater.creature[need];
      swallow(next);
      const earlier = helpings.find((each) => each.eater === eater && each.food === food);
      if (earlier) earlier.count += count;
      else helpings.push(next);
      // A giant's two days may be more than the figure can hold.
      if (eater.creature[need] === had) break;
    }
  tellMeal(
    play,
    party.flatMap((someone) => helpings.filter(({ eater }) => eater === someone)),
  );
}

function needAppetite(party: Creature[]): void {
  if (couldEat(party)) return;
  const isFull = party.every((each) => !NEEDS.some((need) => lacks(each, need)));
  throw new Refusal(isFull ? "nobodyHungry" : "nothingToEat");
}

export const eat: Planner<"eat"> = (play, eater, { with: id, count }) => {
  const { creature } = eater;
  if (id === undefined) {
    needAppetite([creature]);
    return { kind: "non-combat", perform: () => eatTheirFill(play, [eater]) };
  }
  const food = held(play, creature, id);
  if (!isFood(food)) throw new Refusal("wrongItem", { item: food.name });
  if (count > food.quantity)
    throw new Refusal("notThatMany", { name: creature.name, item: food.name, count: food.quantity });
  return {
    kind: "non-combat",
    perform() {
      const helping = { eater, owner: eater, food, count };
      swallow(helping);
      addInebriation(play, eater, food.inebriation * count);
      tellMeal(play, [helping]);
    },
  };
};

export const feed: GmHandler<"feed"> = (play, { at }) => {
  const party = play.eachOf(at).filter(({ creature }) => !isDead(creature));
  needAppetite(party.map(({ creature }) => creature));
  play.tell({ type: "feeds" });
  eatTheirFill(play, party);
};
