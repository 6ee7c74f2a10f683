import { isEqual } from "es-toolkit";
import { klona } from "klona/json";
import { Refusal } from "../reason.ts";
import { own } from "../schema.ts";
import type { Creature } from "./creature.ts";
import { carried } from "./gear.ts";
import type { Item, ItemOf } from "./items.ts";
import type { Play, Someone } from "./play.ts";

/** An item that a creature is about to use, which must be of one of these kinds and not used up. */
export function held<K extends Item["type"]>(play: Play, creature: Creature, id: string, ...kinds: K[]): ItemOf<K> {
  const item = own(creature.items, id);
  if (!item) throw new Refusal("notCarried", { name: creature.name });
  if (kinds.length && !kinds.includes(item.type as K)) throw new Refusal("wrongItem", { item: item.name });
  if (item.quantity < 1) play.forbid("noneLeft", { name: creature.name, item: item.name });
  return item as ItemOf<K>;
}

/** Takes some off a stack. An empty stack stays on the sheet, where hotbar macros still find it. */
export function takeFrom<I extends Item>(stack: I, count = 1): I {
  stack.quantity = Math.max(0, stack.quantity - count);
  return { ...klona(stack), quantity: count };
}

/** Adds an item to an inventory, on a stack of its like if there is one. */
export function receive(play: Play, creature: Creature, item: Item): void {
  const like = Object.values(creature.items).find((stack) => isEqual({ ...stack, quantity: item.quantity }, item));
  if (like) like.quantity += item.quantity;
  else creature.items[play.tools.newId()] = item;
}

/** Leaves `item` a stack of one, so that what happens to it does not happen to the rest. Returns the rest. */
export function singleOut<I extends Item>(play: Play, creature: Creature, item: I): I | undefined {
  if (item.quantity < 2) return undefined;
  const rest = takeFrom(item, item.quantity - 1);
  creature.items[play.tools.newId()] = rest;
  return rest;
}

/** Checks that a creature has a toolkit that is not used up, and returns the way to spend one use. */
export function toolkitUse(play: Play, creature: Creature): () => void {
  const [, toolkit] = carried(creature, "toolkit").find(([, each]) => each.uses !== 0) ?? [];
  if (!toolkit) play.forbid("noToolkit", { name: creature.name });
  return () => {
    if (!toolkit) return;
    singleOut(play, creature, toolkit);
    toolkit.uses = (toolkit.uses ?? play.house.toolkitUses) - 1;
  };
}

/** The channel on which a detonator fires, in this creature's hands. */
export function channelOf(play: Play, holder: Someone, detonator: ItemOf<"detonator">): string {
  return play.tables.pairedWith === "owner" ? holder.id : detonator.channel;
}

/** The channel for a charge that a detonator is to fire. A detonator gets one with its first charge. */
export function pair(play: Play, holder: Someone, detonator: ItemOf<"detonator">): string {
  if (!channelOf(play, holder, detonator)) {
    singleOut(play, holder.creature, detonator);
    detonator.channel = play.tools.newId();
  }
  return channelOf(play, holder, detonator);
}
