import type { EventRole, GameEvent } from "../rule-set.ts";

/** The union of events that a table of `type: fields` describes. */
export type EventsOf<All> = { [T in keyof All]: GameEvent & { type: T } & All[T] }[keyof All];

/** Gives a role to each type of a table. The compiler holds the list complete. */
export function having<T>(role: EventRole, types: Record<keyof T, 0>): Record<string, EventRole> {
  return Object.fromEntries(Object.keys(types).map((type) => [type, role]));
}
