import { sortBy } from "es-toolkit";
import { isCharacter } from "../../models/actor-kinds.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { type Queued, queueOf } from "../../rules/action-order.ts";
import { own } from "../../rules/schema.ts";
import { roomIn } from "../actions/fields.ts";
import { keepsOrder } from "../enemies/action-order.ts";
import { queuedIn } from "../enemies/roster.ts";
import type { Situation } from "../rule-set-ui.ts";
import { shortened } from "../summaries.ts";
import { type PanelButton, windowButton } from "./view.ts";

const MOST_NAMED = 8;

/** The panel's line that says whose action it is. `pass` is the acting creature's button. */
export function orderLine(here: Situation, pass: PanelButton[] = []): object | undefined {
  const { localizer, encounter, view, by } = here;
  if (!keepsOrder(here) || !roomIn(here)?.fight) return undefined;
  // A foe's place in the line must not give away that it lies in wait.
  const isKnown = (id: string): boolean => view.observes(id) || isCharacter(actorOf(id));
  const queue = queueOf(queuedIn(here).map((each) => ({ ...each, cutsIn: each.cutsIn && isKnown(each.id) })));
  if (!queue) return { heading: localizer.say("Order.done") };
  function nameOf({ id, cutsIn }: Queued): string {
    const name = own(encounter.creatures, id)?.name ?? "";
    return cutsIn ? localizer.say("Order.cutsIn", { name }) : name;
  }
  const now = sortBy(
    queue.now.map((each) => ({ ...each, name: nameOf(each), owned: !!actorOf(each.id)?.isOwner })),
    [({ owned }) => Number(!owned), ({ id }) => Number(!isCharacter(actorOf(id))), "name"],
  );
  const later = shortened(localizer, queue.later.map(nameOf), MOST_NAMED);
  const skip = { ...windowButton(localizer, "skip", "forward-step"), tooltip: localizer.say("Order.skipHint") };
  return {
    heading: localizer.say(`Order.action.${queue.action}`),
    now: now.slice(0, MOST_NAMED).map(({ id, name, owned }) => ({
      name,
      acting: id === by,
      intent: owned && JSON.stringify({ by: id }),
    })),
    more: now.length > MOST_NAMED && localizer.say("Obstacle.more", { count: now.length - MOST_NAMED }),
    later: later.length > 0 && localizer.say("Order.later", { names: later.join(", ") }),
    buttons: [...([...now, ...queue.later].some(({ id }) => id === by) ? pass : []), ...(view.gm ? [skip] : [])],
  };
}
