import { rollAgility } from "../accuracy.ts";
import { isBlind } from "../body.ts";
import { inCombat } from "../room.ts";
import type { Planner } from "./plan.ts";

/**
 * One Agility check finds all that is hidden in the room. Whatever lies there, the same dice are rolled, and a failure
 * is told in the words of an empty room.
 */
export const search: Planner<"search"> = (play, actor) => {
  const { id: by, creature } = actor;
  const { room: id } = play.placeOf(creature);
  const room = play.room(id);
  const now = `${id} ${room.turn}`;
  if (isBlind(creature)) play.forbid("searchBlind", { name: creature.name });
  // Outside combat an action costs nothing, so one could otherwise search until the dice came right.
  if (!inCombat(room) && creature.searched === now) play.forbid("searchedAlready", { name: creature.name });
  return {
    kind: "non-combat",
    perform() {
      if (!inCombat(room)) creature.searched = now;
      play.tell({ type: "searches", by });
      const needed = play.house.searchScore;
      const passed = rollAgility(play, actor, null, "search") >= needed;
      const hidden = Object.entries({ ...room.devices, ...room.dropped }).filter(([, thing]) => thing.hidden);
      const found = passed && !room.preparing ? hidden : [];
      for (const [key, thing] of found) {
        const device = "state" in thing ? key : undefined;
        // What the GM's creature finds, it keeps to itself.
        thing.hidden = !!creature.npc;
        play.tell({ type: "finds", by, device, item: thing.item.name, side: thing.side, hidden: thing.hidden });
      }
      if (!found.length) play.tell({ type: "findsNothing", by, hidden: !!creature.npc });
      if (!passed && hidden.length) play.tell({ type: "overlooks", by, count: hidden.length, needed, hidden: true });
    },
  };
};
