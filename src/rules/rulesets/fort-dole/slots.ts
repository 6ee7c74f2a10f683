import type { ActionOrder } from "../../action-order.ts";
import { own } from "../../schema.ts";
import { turnOf } from "../../shared/clock.ts";
import type { Command } from "./commands.ts";
import { initiativeOf } from "./order.ts";
import type { Encounter } from "./room.ts";
import { actionsLeft, openHalves } from "./turn.ts";

/** With nothing declared, a creature is ranked by what it holds. Its first action ends its lying in wait. */
export const ACTION_ORDER: ActionOrder<Encounter, Command> = {
  slotsOf({ creatures, rooms }, id) {
    const creature = own(creatures, id);
    const turn = turnOf(own(rooms, creature?.room));
    if (!creature || !turn) return [];
    const rank = initiativeOf({ ...creature, waiting: false });
    return openHalves(turn, creature)
      .slice(0, actionsLeft(turn, creature))
      .map((action, place) => ({ action, rank, cutsIn: creature.waiting && !place }));
  },
  pass: (by) => ({ do: "pass", by }),
};
