import { canAct, isDead } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { isThisTurn } from "../../../rules/rulesets/mazeworld/room.ts";
import { own } from "../../../rules/schema.ts";
import { allegianceOf } from "../../../rules/shared/camps.ts";
import { canChangeHands } from "../../../rules/shared/inventory.ts";
import type { Battle } from "./button-places.ts";

/**
 * The ids of the buttons that the actor most likely wants on a creature's row and can play now, the likeliest first.
 * `chores` get its own guns firing again.
 */
export function likelyFor(
  { creature: actor, encounter, view, reaches }: Battle,
  other: Creature,
  chores: string[],
): unknown[] {
  const takeAway = isDead(other) && "take-away";
  if (!actor || isThisTurn(own(encounter.rooms, actor.room), actor.acted)) return [takeAway];
  const mayLoot = reaches(other.side) && (other.money > 0 || Object.values(other.items).some(canChangeHands));
  const band = allegianceOf(other, view.gm);
  if (!takeAway && band === allegianceOf(actor, view.gm)) return ["extinguish", "firstAid", ...chores];
  if (!canAct(other)) return [mayLoot && "loot", takeAway];
  return band === "others" || other.stealthed ? [] : ["attack", "throw"];
}
