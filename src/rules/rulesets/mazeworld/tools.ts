import { tune } from "../../shared/devices.ts";
import { singleOut } from "../../shared/inventory.ts";
import type { Creature } from "./creature.ts";
import { carried } from "./gear.ts";
import type { ItemOf } from "./items.ts";
import type { Play, Someone } from "./play.ts";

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

/** The channel for a charge that a detonator is to fire. */
export function pair(play: Play, holder: Someone, detonator: ItemOf<"detonator">): string {
  return channelOf(play, holder, detonator) || tune(play, holder.creature, detonator);
}
