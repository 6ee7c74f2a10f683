import { isEqual, mapValues, omit, omitBy, uniq } from "es-toolkit";
import { namedByEvent } from "./named.ts";
import { referencesIn } from "./references.ts";
import type { Resolution } from "./resolve.ts";
import type { Command, Encounter, GameEvent, RuleSet, Screens } from "./rule-set.ts";
import { own } from "./schema.ts";
import type { Clock } from "./shared/clock.ts";
import { middlesOf } from "./shared/map.ts";
import { type Sight, sightIn } from "./sight.ts";
import { fieldsWith } from "./traits.ts";
import { roleOf, STRANGER, thingsIn, viewFor } from "./view.ts";

/* What the player characters saw of one action. Its card records this, and `news.ts` says what each user is told. */

export interface Witnessed {
  /** Those that only the GM may know of are marked `hidden`. */
  events: GameEvent[];
  /** Whether a creature was out of sight both before and after the action. A door that opens reveals it. */
  isHidden: (creature: string) => boolean;
  /** The action was done out of sight, but the characters saw something come of it. */
  noticed: boolean;
  /** The creatures that it changed, other than its actor. */
  touched: Set<string>;
}

/** An action that has been resolved, and what the characters could see of its surroundings. */
interface Watched extends Resolution {
  rules: RuleSet;
  command: Command;
  before: Encounter;
  sight: Sight;
  /** The ids of the rooms, and of the things in rooms, that were out of sight throughout. */
  unseenPlaces: Set<string>;
}

const TURN: keyof Clock = "turn";

/** Whatever is in sight in any of these encounters. */
function sightThroughout(rules: RuleSet, encounters: Encounter[], screens: Screens | undefined): Sight {
  const sights = encounters.map((encounter) => sightIn(rules, encounter, { screens }));
  return {
    isHidden: (id) => sights.every(({ isHidden }) => isHidden(id)),
    inSight: (room, point) => sights.some(({ inSight }) => inSight(room, point)),
  };
}

/** Only what is in sight in every one of them. */
function sightInAll(rules: RuleSet, encounters: Encounter[], screens: Screens | undefined): Sight {
  const sights = encounters.map((encounter) => sightIn(rules, encounter, { screens }));
  return {
    isHidden: (id) => sights.some(({ isHidden }) => isHidden(id)),
    inSight: (room, point) => sights.every(({ inSight }) => inSight(room, point)),
  };
}

/** A thing that has moved is judged by where it lies in the last of the encounters that has it. */
function placesOutOfSight(rules: RuleSet, encounters: Encounter[], { inSight }: Sight): Set<string> {
  const unseen = new Set<string>();
  for (const [roomId, room] of encounters.flatMap(({ rooms }) => Object.entries(rooms))) {
    if (!inSight(roomId)) unseen.add(roomId);
    for (const [id, { position }] of thingsIn(rules, room).flatMap((things) => Object.entries(things))) {
      if (inSight(roomId, position)) unseen.delete(id);
      else unseen.add(id);
    }
  }
  return unseen;
}

function isCreature({ before }: Watched, id: string): boolean {
  return Object.hasOwn(before.creatures, id);
}

function isRoom({ before, after }: Watched, id: string): boolean {
  return Object.hasOwn(before.rooms, id) || Object.hasOwn(after.rooms, id);
}

function isThing({ rules, before, after }: Watched, id: string): boolean {
  const rooms = [...Object.values(before.rooms), ...Object.values(after.rooms)];
  return rooms.flatMap((room) => thingsIn(rules, room)).some((things) => Object.hasOwn(things, id));
}

/**
 * The ids in a command's own fields. One that lies deeper, as the holder of a charge's detonator does, is only a
 * detail.
 */
function namedDirectly({ rules, command }: Watched): string[] {
  return referencesIn(rules.command, command).flatMap(({ id, path }) => (path.length === 1 ? id : []));
}

/** What the action is about: its actor, or for a GM's command the first of these that there are any of. */
function subjectsOf(action: Watched): string[] {
  const { rules, command, events, before } = action;
  if (command.by) return [command.by];
  const named = namedDirectly(action);
  const creaturesAndThings = named.filter((id) => isCreature(action, id) || isThing(action, id));
  const inTheStory = events.flatMap((event) => (event.who && roleOf(rules, event) === "beat" ? event.who : []));
  const rooms = named.filter((id) => isRoom(action, id));
  const wholeMap = command.position ? Object.keys(before.rooms) : [];
  return [creaturesAndThings, inTheStory, rooms, wholeMap].find((ids) => ids.length > 0) ?? [];
}

/** Whether all that the action is about was out of sight. */
function isCovert(action: Watched, subjects: string[]): boolean {
  const { command, changes, sight, unseenPlaces } = action;
  // Time passes for everyone, whichever room the command named and whoever it stopped for.
  const passesTime = changes.some(
    ({ path: [group, id = "", field] }) => group === "rooms" && field === TURN && sight.inSight(id),
  );
  const isUnseen = (id: string): boolean =>
    isRoom(action, id) ? !sight.inSight(id, command.position) : unseenPlaces.has(id) || sight.isHidden(id);
  return !passesTime && subjects.length > 0 && subjects.every(isUnseen);
}

/** The creatures other than the actor that changed in more than their count of time. */
function touchedBy({ rules, command, changes }: Watched): Set<string> {
  const clocks = fieldsWith("clock", rules.creature);
  const ids = changes.flatMap(({ path: [group, id = "", field = ""] }) =>
    group === "creatures" && id !== command.by && !clocks.includes(field) ? id : [],
  );
  return new Set(ids);
}

function movesDoorInSight({ before, changes, sight }: Watched): boolean {
  return changes.some(({ path: [, room = "", field, wall] }) => {
    const layout = own(before.rooms, room);
    const door = field === "walls" && own(layout?.walls ?? {}, wall);
    return !!door && middlesOf(layout, door).some((middle) => sight.inSight(room, middle));
  });
}

function isDoorOutOfSight({ before, sight }: Watched, id: string): boolean {
  return Object.entries(before.rooms).some(([room, layout]) => {
    const door = own(layout.walls ?? {}, id);
    return !!door && !middlesOf(layout, door).some((middle) => sight.inSight(room, middle));
  });
}

/** Whether the rooms look different to the players afterwards, apart from their walls and clocks. */
function changesRoomInSight({ rules, before, after, sight }: Watched): boolean {
  const view = viewFor(STRANGER, rules, sight.isHidden, sight.inSight);
  const clocks = fieldsWith("clock", rules.room);
  const asSeen = (encounter: Encounter): object => {
    const rooms = mapValues(encounter.rooms, (room) => omit(room, ["walls"]));
    const known = view.encounter({ ...encounter, creatures: {}, rooms }).rooms;
    return mapValues(known, (room) => omitBy(room, (_, field) => clocks.includes(field)));
  };
  return !isEqual(asSeen(before), asSeen(after));
}

/** Whether a covert action gave itself away. */
function isNoticed(action: Watched, subjects: string[], touched: Set<string>): boolean {
  const { rules, command, events, before, sight } = action;
  const isSeen = (creature: string): boolean => !sight.isHidden(creature);
  const rooms = subjects.map((id) => own(before.creatures, id)?.room ?? id);
  const landsInSight = ({ position }: Command | GameEvent): boolean =>
    !!position && rooms.some((room) => sight.inSight(room, position));
  if (events.some(landsInSight)) return true;

  // A shot that misses changes nothing, and is noticed all the same.
  const rolled = events.some((event) => roleOf(rules, event) === "detail" && subjects.includes(event.who ?? ""));
  const aimedAt = [...namedDirectly(action), ...events.flatMap(({ about }) => about ?? [])];
  if (rolled && (landsInSight(command) || aimedAt.some((id) => isCreature(action, id) && isSeen(id)))) return true;

  // What a timer changed during the action is no sign of the action.
  if (events.some(({ due }) => due)) return false;
  return [...touched].some(isSeen) || movesDoorInSight(action) || changesRoomInSight(action);
}

/**
 * For an action that is only `proposed`, give the encounter as it really stands. The GM may yet discard the card, so a
 * door that it would open reveals nothing.
 */
export function witness(
  rules: RuleSet,
  before: Encounter,
  command: Command,
  resolution: Resolution,
  { screens, proposed }: { screens?: Screens | undefined; proposed?: Encounter | undefined } = {},
): Witnessed {
  const { after, events } = resolution;
  const sight = proposed
    ? sightInAll(rules, uniq([proposed, before]), screens)
    : sightThroughout(rules, [before, after], screens);
  const unseenPlaces = placesOutOfSight(rules, [before, after], sight);
  const action: Watched = { ...resolution, rules, command, before, sight, unseenPlaces };

  const subjects = subjectsOf(action);
  const touched = touchedBy(action);
  const covert = isCovert(action, subjects);
  const noticed = covert && isNoticed(action, subjects, touched);

  // A creature's covert action is not marked here: a user who may read that creature's sheet is told all of it.
  const isGmSecret = covert && !noticed && !command.by;
  const isSecret = (event: GameEvent): boolean =>
    (isGmSecret && !event.who && !event.due) ||
    namedByEvent(rules, event).some((id) => unseenPlaces.has(id) || isDoorOutOfSight(action, id));
  return {
    events: events.map((event) => (isSecret(event) ? { ...event, hidden: true } : event)),
    isHidden: sight.isHidden,
    noticed,
    touched,
  };
}
