import { difference, groupBy, pick } from "es-toolkit";
import { klona } from "klona/json";
import { type Glimpse, sumOfDamage } from "./glimpse.ts";
import type { Creature, Encounter, EventRole, GameEvent, Room, RuleSet } from "./rule-set.ts";
import { own, parse } from "./schema.ts";
import type { Point } from "./shared/map.ts";
import { isDead, type Sight } from "./sight.ts";
import { fieldsWith } from "./traits.ts";

/** What players are shown of a creature in sight: how it looks, also the damage that they deal it, or all its figures. */
export const DISCLOSURES = ["looks", "damage", "all"] as const;
export type Disclosure = (typeof DISCLOSURES)[number];

export interface User {
  gm: boolean;
  /** Whether the user has the right to read this creature's sheet. */
  observes(creature: string): boolean;
  /** Whether the creature is the user's own. Without this, none is. */
  plays?(creature: string): boolean;
  /** Without this, the least. */
  disclosure?: Disclosure;
}

/** What one user may know. Cards, the panel, markers and warnings all go through it. */
export interface View {
  gm: boolean;
  /** Whether the user may know that the creature is there. */
  sees: (creature: string) => boolean;
  /** Whether the user may know all that it does: what it sees, carries, has planted and means to do. */
  observes: (creature: string) => boolean;
  /** Whether the user may know its figures. */
  knowsFigures: (creature: string) => boolean;
  /** Whether the user may know what is in a room, or on a map at this point of it. */
  inSight: Sight["inSight"];
  /** A result whose figures the user may not know becomes a glimpse. */
  events<V extends GameEvent>(events: readonly V[]): (V | Glimpse)[];
  /**
   * A copy of the encounter without what is hidden. An undiscovered room is left out. If the user's creature stands in
   * it, it is there but empty. If the creature is only `entering` it, it has no name either.
   */
  encounter<E extends Encounter>(encounter: E, entering?: readonly string[]): E;
  /**
   * Whether the user's command may hold these ids. It may name any room, since that is how one walks in. It may also
   * name a creature that only a wall hides, to fire blind at it.
   */
  mayName(ids: readonly string[], encounter: Encounter): boolean;
  /** That copy as the user would have to guess it: a default creature stands in for each whose figures are unknown. */
  guess<E extends Encounter>(known: E): E;
}

export const GM: User = { gm: true, observes: () => true };

/** A player with no right to anything. What is written for everyone is written for this user. */
export const STRANGER: User = { gm: false, observes: () => false };

/** Something that lies in a room, such as a device or a dropped item. On a map it has a position. */
export interface Thing {
  position?: Point;
  hidden?: boolean;
  /** The players have found it, and know of it wherever they go. */
  found?: boolean;
  /** The creature that left it there. */
  by?: string;
  /** Where `by` is kept, if that creature earns something by it. */
  credit?: { by: string } | null;
}

/** A room's collections of things, each by id. */
export function thingsIn(rules: RuleSet, room: Room): Record<string, Thing>[] {
  return fieldsWith("things", rules.room).map((field) => Reflect.get(room, field));
}

export const roleOf = (rules: RuleSet, { type }: Pick<GameEvent, "type">): EventRole =>
  rules.eventRoles[type] ?? "beat";

/** A room with only its public figures. */
function blankRoom(rules: RuleSet, room: Room): Room {
  const known = pick(room, ["fight", ...(fieldsWith("public", rules.room) as (keyof Room)[])]);
  return { ...parse(rules.room, {}), ...known } as Room;
}

/** A default creature with this one's public figures, and with figures that give it the same status icons. */
function standInFor(rules: RuleSet, creature: Creature): Creature {
  const publicFields = fieldsWith("public", rules.creature) as (keyof Creature)[];
  const known = pick(creature, ["name", "team", "hidden", ...publicFields]);
  const likeItsIcons = rules.statuses.map((status) => status.holds(creature) && status.like);
  return Object.assign(parse(rules.creature, {}), known, ...likeItsIcons, { items: {} });
}

/** What a player knows of creatures and places. */
interface Knowledge extends Pick<View, "sees" | "observes" | "knowsFigures" | "inSight"> {
  /** Whether they are told the damage that this creature deals. */
  knowsDamageBy: (creature: string) => boolean;
}

function mayKnowOf(role: EventRole, { who, about, hidden }: GameEvent, player: Knowledge): boolean {
  const { sees, observes, knowsFigures } = player;
  if (hidden || role === "offer" || (about && !sees(about))) return false;
  if (!who) return true;
  // What is done to one's own character is told, whoever does it.
  if (role === "beat") return sees(who) || (!!about && observes(about));
  return role === "tag" ? sees(who) : knowsFigures(who);
}

/** What a player sees of a result. `line` is all that the action told of its creature. */
function glimpseOf(rules: RuleSet, result: GameEvent, line: GameEvent[], player: Knowledge): Glimpse[] {
  const { who, due, minor, dealt = [] } = result;
  const open = line.filter(({ hidden }) => !hidden);
  // A creature with no tag has no line that anyone may read, and a tag that is no news gets no news added.
  const tags = open.filter((event) => roleOf(rules, event) === "tag" && mayKnowOf("tag", event, player));
  const looks = mayKnowOf("tag", result, player) && tags.length > 0 && rules.appearances.looksOf(result, open);
  if (!looks || !who) return [];
  const damage = sumOfDamage(dealt.filter(({ by }) => player.knowsDamageBy(by)).map((share) => share.damage));
  const isMinor = minor || tags.every((tag) => tag.minor);
  return [{ type: "glimpse", who, ...looks, damage, ...(due && { due }), ...(isMinor && { minor: true }) }];
}

function eventsKnown<V extends GameEvent>(rules: RuleSet, events: readonly V[], player: Knowledge): (V | Glimpse)[] {
  // What is done in plain sight is told even if its target is unseen. The target then goes unnamed.
  const opening = events.find((event) => event.who && roleOf(rules, event) === "beat");
  const target = opening?.who && player.sees(opening.who) ? opening.about : undefined;
  let lastBeatShown = true;
  const lines = groupBy(events, ({ who = "" }) => who);
  return events.flatMap((event): (V | Glimpse)[] => {
    const role = roleOf(rules, event);
    const isOwnDetail = role === "detail" && player.observes(event.who ?? "");
    const isTheAction = event.who === opening?.who && event.about === target && (role === "beat" || isOwnDetail);
    const known = mayKnowOf(role, isTheAction ? { ...event, about: undefined } : event, player);
    if (role === "beat") lastBeatShown = known;
    if (role === "result" && !known) return glimpseOf(rules, event, lines[event.who ?? ""] ?? [], player);
    return known && (role !== "detail" || lastBeatShown) ? [event] : [];
  });
}

function knowsOfThing(room: string, thing: Thing, { observes, inSight }: Knowledge): boolean {
  const { hidden, position, by = thing.credit?.by } = thing;
  // One knows where one's own charge lies, even a hidden one or from around the corner.
  if (by && observes(by)) return true;
  return !hidden && (!position || !!thing.found || inSight(room, position));
}

function encounterKnown<E extends Encounter>(
  rules: RuleSet,
  whole: E,
  entering: readonly string[],
  player: Knowledge,
): E {
  const creatures = Object.entries(whole.creatures).filter(([id]) => player.sees(id));
  const stoodIn = creatures.flatMap(([id, { room }]) => (player.observes(id) ? room : []));
  const rooms = Object.entries(whole.rooms).flatMap(([id, room]): [string, Room][] => {
    if (rules.isDiscovered?.(room) !== false) return [[id, room]];
    if (stoodIn.includes(id)) return [[id, { ...blankRoom(rules, room), name: room.name }]];
    return entering.includes(id) ? [[id, blankRoom(rules, room)]] : [];
  });
  const known = klona({ ...whole, creatures: Object.fromEntries(creatures), rooms: Object.fromEntries(rooms) });
  for (const [id, room] of Object.entries(known.rooms))
    for (const things of thingsIn(rules, room))
      for (const [key, thing] of Object.entries(things)) if (!knowsOfThing(id, thing, player)) delete things[key];
  rules.conceal(known);
  return known;
}

function thingIdsIn(rules: RuleSet, { rooms }: Encounter): string[] {
  return Object.values(rooms).flatMap((room) => thingsIn(rules, room).flatMap(Object.keys));
}

function mayName(rules: RuleSet, ids: readonly string[], encounter: Encounter, player: Knowledge): boolean {
  const knownRooms = encounterKnown(rules, { ...encounter, creatures: {} }, [], player);
  const secretThings = difference(thingIdsIn(rules, encounter), thingIdsIn(rules, knownRooms));
  const isOnlyBehindWall = (id: string): boolean => {
    const creature = own(encounter.creatures, id);
    return !!creature && !creature.hidden && player.inSight(creature.room);
  };
  return ids.every((id) => !secretThings.includes(id) && (player.sees(id) || isOnlyBehindWall(id)));
}

/** The dead that the user cannot observe are left out. */
function guessAt<E extends Encounter>(rules: RuleSet, known: E, { observes, knowsFigures }: Knowledge): E {
  const undeclared = pick(parse(rules.creature, {}), fieldsWith("declared", rules.creature));
  const creatures = Object.entries(known.creatures).flatMap(([id, creature]): [string, Creature][] => {
    if (observes(id)) return [[id, creature]];
    if (isDead(rules, creature)) return [];
    return [[id, knowsFigures(id) ? { ...creature, ...undeclared } : standInFor(rules, creature)]];
  });
  return { ...known, creatures: Object.fromEntries(creatures) };
}

/** `isHidden` and `inSight` are a `Sight` of the encounter as it is, or what a card recorded of one. */
export function viewFor(
  user: User,
  rules: RuleSet,
  isHidden: Sight["isHidden"],
  inSight: Sight["inSight"] = () => true,
): View {
  const { gm, disclosure = "looks" } = user;
  const observes = (creature: string): boolean => gm || user.observes(creature);
  const sees = (creature: string): boolean => !isHidden(creature) || observes(creature);
  const isOwn = (creature: string): boolean => !!user.plays?.(creature) && sees(creature);
  const knowledge: Knowledge = {
    observes,
    sees,
    knowsFigures: (creature) => observes(creature) || isOwn(creature) || (disclosure === "all" && sees(creature)),
    knowsDamageBy: (creature) => disclosure !== "looks" && isOwn(creature),
    inSight: (room, point) => gm || inSight(room, point),
  };
  return {
    gm,
    ...knowledge,
    events: (events) => (gm ? [...events] : eventsKnown(rules, events, knowledge)),
    encounter: (encounter, entering = []) => (gm ? encounter : encounterKnown(rules, encounter, entering, knowledge)),
    mayName: (ids, encounter) => gm || mayName(rules, ids, encounter, knowledge),
    guess: (known) => guessAt(rules, known, knowledge),
  };
}
