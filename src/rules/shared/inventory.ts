import { isEqual, omit } from "es-toolkit";
import { klona } from "klona/json";
import { Refusal } from "../reason.ts";
import type { Creature, Encounter, GameEvent, Item } from "../rule-set.ts";
import { LIMITS, own } from "../schema.ts";
import type { BasePlay, Known } from "./play.ts";

/** Some of one thing. A kind of item has only those of the flags that it needs. */
export interface Stack extends Item {
  quantity: number;
  held?: boolean;
  worn?: boolean;
  raised?: boolean;
  /** It is part of its owner's body. */
  natural?: boolean;
}

type Play = Pick<BasePlay<Encounter, GameEvent>, "tools" | "forbid">;

/** The flags that say how an item is carried. They are cleared when it changes hands. */
export const BEARING = ["held", "worn", "raised"] as const;

export function unborne<I extends Stack>(item: I): I {
  for (const flag of BEARING) if (item[flag]) item[flag] = false;
  return item;
}

/** An item that a creature is about to use, which must be of one of these kinds and not used up. */
export function held<I extends Stack, K extends I["type"] = I["type"]>(
  play: Play,
  creature: Creature<I>,
  id: string,
  ...kinds: K[]
): Extract<I, { type: K }> {
  const item = own(creature.items, id);
  if (!item) throw new Refusal("notCarried", { name: creature.name });
  if (kinds.length && !kinds.includes(item.type as K)) throw new Refusal("wrongItem", { item: item.name });
  if (item.quantity < 1) play.forbid("noneLeft", { name: creature.name, item: item.name });
  return item as Extract<I, { type: K }>;
}

/**
 * Takes some off a stack, and never more than it has, so that an override makes nothing.
 * An empty stack stays on the sheet, where hotbar macros still find it.
 */
export function takeFrom<I extends Stack>(stack: I, count = 1): I {
  const quantity = Math.min(count, stack.quantity);
  stack.quantity -= quantity;
  if (!stack.quantity) unborne(stack);
  return unborne({ ...klona(stack), quantity });
}

/** Whether two items are the same thing, whatever their number and picture, and however they are borne. */
export function alike(one: Stack, other: Stack): boolean {
  const essence = (item: Stack): object => omit(item, ["quantity", "img", ...BEARING]);
  return one.name === other.name && isEqual(essence(one), essence(other));
}

/** The id of the stack that an item would join. What is worn or raised takes wear by itself, so nothing joins it. */
export function stackFor(items: Readonly<Record<string, Stack>>, item: Stack): string | undefined {
  const takes = (stack: Stack): boolean =>
    !(stack.quantity && (stack.worn || stack.raised)) && stack.quantity + item.quantity <= LIMITS.figure;
  return Object.entries(items).find(([, stack]) => alike(stack, item) && takes(stack))?.[0];
}

/** Adds an item to an inventory, on a stack of its like if there is one, and returns the stack. */
export function receive<I extends Stack>(play: Play, { items }: Creature<I>, item: I): I {
  const stack = own(items, stackFor(items, item));
  if (!stack) return (items[play.tools.newId()] = item);
  if (!stack.quantity) unborne(stack);
  stack.quantity += item.quantity;
  return stack;
}

/** Leaves `item` a stack of one, so that what happens to it does not happen to the rest. Returns the rest. */
export function singleOut<I extends Stack>(play: Play, creature: Creature<Stack>, item: I): I | undefined {
  if (item.quantity < 2) return undefined;
  const rest = takeFrom(item, item.quantity - 1);
  creature.items[play.tools.newId()] = rest;
  return rest;
}

export const canChangeHands = (item: Stack): boolean => item.quantity > 0 && !item.natural;

export interface Parting<I> {
  name: string;
  count: number;
  take(): I;
}

/** Checks that some of a stack, or all of it, can leave its owner, and returns the way to take them. */
export function parting<I extends Stack>(play: Play, owner: Creature<I>, id: string, count?: number): Parting<I> {
  const stack: I = held(play, owner, id);
  const { name, quantity } = stack;
  if (!canChangeHands(stack)) throw new Refusal("cannotPart", { item: name });
  if (count && count > quantity) throw new Refusal("notThatMany", { name: owner.name, item: name, count: quantity });
  return {
    name,
    count: count ?? quantity,
    take() {
      const item = takeFrom(stack, count ?? quantity);
      if (!stack.quantity) delete owner.items[id];
      return item;
    },
  };
}

export interface Gift {
  by: string;
  at: string;
  item: string;
  count: number;
}

/** Checks a gift, but for reach, which each rule set judges. Returns the way to hand it over, which says what went. */
export function giving<I extends Stack>(
  play: Play,
  giver: Known<Creature<I>>,
  receiver: Known<Creature<I>>,
  what: { with: string; count?: number | undefined },
): () => Gift {
  const gift = parting(play, giver.creature, what.with, what.count);
  if (receiver.id === giver.id) throw new Refusal("noTarget");
  return () => {
    receive(play, receiver.creature, gift.take());
    return { by: giver.id, at: receiver.id, item: gift.name, count: gift.count };
  };
}
