import { namedByEvent } from "./named.ts";
import type { GameEvent, RuleSet } from "./rule-set.ts";
import { roleOf, type View } from "./view.ts";

/* What one user is told of an action, from what its card recorded (see `witness.ts`). */

export interface RecordedAction {
  by: string | undefined;
  /** Its actor was out of sight, but the characters saw something come of it. */
  noticed: boolean;
  /** The creatures that it changed, other than its actor. */
  touched: string[];
  events: readonly GameEvent[];
}

/** The user who reads the card. */
export interface Reader {
  view: View;
  owns: (creature: string) => boolean;
  /** The roll mode keeps the action from this user. */
  shutOut: boolean;
}

export interface News {
  events: GameEvent[];
  /** The user is told of the action itself, and not only of what fell due in it or befell their own character. */
  whole: boolean;
}

/** Whether an event is shown on a creature's line of the card. */
function isOnLine(rules: RuleSet, event: GameEvent): boolean {
  const role = roleOf(rules, event);
  return role === "tag" || role === "result";
}

/** The events that fell due by themselves, and the lines of the creatures that those caught. */
function whatFellDue(rules: RuleSet, events: GameEvent[]): Set<GameEvent> {
  // A line's result is told at the end of the action, so it is not itself marked as due.
  const caught = new Set(events.flatMap(({ due, who }) => (due && who ? who : [])));
  return new Set(events.filter((event) => event.due || (isOnLine(rules, event) && caught.has(event.who ?? ""))));
}

/**
 * The lines of the reader's own characters. What leaves no line, such as a gift, is told by the beats that name them.
 */
function whatBefellOwn(rules: RuleSet, events: GameEvent[], touched: string[], { owns }: Reader): Set<GameEvent> {
  const lines = events.filter((event) => isOnLine(rules, event) && owns(event.who ?? ""));
  const withoutLine = touched.filter((id) => owns(id) && !lines.some(({ who }) => who === id));
  const beats = events.filter(
    (event) => roleOf(rules, event) === "beat" && namedByEvent(rules, event).some((id) => withoutLine.includes(id)),
  );
  return new Set([...lines, ...beats]);
}

/**
 * The events of a card of the first release, which did not record who dealt what. Its damage is put down to its actor
 * if nothing but the item that the actor used can have done it.
 */
export function withDealer(rules: RuleSet, events: GameEvent[]): GameEvent[] {
  const [deed, ...others] = events.flatMap((event) => rules.deedIn(event) ?? []);
  const blasts = events.filter(({ type }) => type === "detonated");
  const isOwnBlast = (blast: GameEvent): boolean => "item" in blast && blast.item === deed?.item;
  if (!deed?.item || others.length || blasts.length > 1 || !blasts.every(isOwnBlast)) return events;
  return events.map((event) =>
    roleOf(rules, event) === "result" && !event.due
      ? { ...event, dealt: [{ by: deed.by, damage: rules.appearances.damageIn(event) }] }
      : event,
  );
}

export function newsOf(rules: RuleSet, action: RecordedAction, reader: Reader): News {
  const { view } = reader;
  const events = view.events(action.events);
  if (view.gm) return { events, whole: true };

  const due = whatFellDue(rules, events);
  const hasVisibleVictim = events.some((event) => roleOf(rules, event) === "tag" && !due.has(event));
  const isEvident = !action.by || view.sees(action.by) || action.noticed || hasVisibleVictim;
  const whole = isEvident && !reader.shutOut;

  const own = whole ? undefined : whatBefellOwn(rules, events, action.touched, reader);
  const told = own ? events.filter((event) => due.has(event) || own.has(event)) : events;
  return { events: told.every(({ minor }) => minor) ? [] : told, whole };
}
