import { minBy, partition, sortBy } from "es-toolkit";

/* The order of play in a game where everyone's first action comes before anyone's second. */

/** Where one action of a creature's comes in the turn. */
export interface Slot {
  /** 1 for the first action, 2 for the second. */
  action: number;
  /** Within that action, the lowest goes first. */
  rank: number;
  /** It may go at any moment of that action, so it holds up only the next. */
  cutsIn: boolean;
}

export interface ActionOrder<E, C> {
  /** The actions that a creature has left this turn, in order. */
  slotsOf(encounter: E, id: string): Slot[];
  /** The command by which a creature lets its next action go. */
  pass(id: string): C;
}

export function comesBefore(one: Slot, other: Slot): boolean {
  if (one.action !== other.action) return one.action < other.action;
  return !one.cutsIn && !other.cutsIn && one.rank < other.rank;
}

/** How many of these actions can be taken before one of the `others` has to be. */
export function countDue(slots: Slot[], others: Slot[]): number {
  const blocked = slots.findIndex((slot) => others.some((other) => comesBefore(other, slot)));
  return blocked < 0 ? slots.length : blocked;
}

export interface Queued extends Slot {
  id: string;
}

export interface Queue {
  action: number;
  /** They may act now, in any order. */
  now: Queued[];
  /** They have the same action to come. */
  later: Queued[];
}

/** Whose action it is, given each one's next. Equals stay in the order given. */
export function queueOf(next: Queued[]): Queue | undefined {
  const action = minBy(next, (each) => each.action)?.action;
  if (!action) return undefined;
  const acting = sortBy(
    next.filter((each) => each.action === action),
    [({ cutsIn }) => Number(!cutsIn), "rank"],
  );
  const first = acting.find(({ cutsIn }) => !cutsIn);
  const [later, now] = partition(acting, (each) => !!first && comesBefore(first, each));
  return { action, now, later };
}
