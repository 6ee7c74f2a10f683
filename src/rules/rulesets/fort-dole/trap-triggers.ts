import { minBy } from "es-toolkit";
import { own } from "../../schema.ts";
import { dueAmong, type Laid, laidIn, runTimers } from "../../shared/devices.ts";
import { distance, doorwayFor, nearestAlong, type Point, wallsBetween } from "../../shared/map.ts";
import { assign } from "../../state.ts";
import { isDead } from "./body.ts";
import type { Creature } from "./creature.ts";
import { explode } from "./explosion.ts";
import { legsOf } from "./paths.ts";
import type { Play, Walk } from "./play.ts";
import type { Room } from "./room.ts";
import { isArmed, isUnderfoot, type Trap } from "./trap.ts";

/*
 * What sets traps off. An action only notes where people walked and which doors opened, and `springTraps` plays what
 * comes of that. So a plan or a forecast never depends on a hidden trap.
 */

export type LaidTrap = Laid<Trap>;

const armedIn = (play: Play, room: string): LaidTrap[] =>
  laidIn(room, own(play.encounter.rooms, room)?.traps ?? {}).filter(({ device }) => isArmed(device));

/** A door's trap follows the door, if that is moved on the map. */
export function spotOf(room: Room, { door, position }: Trap): Point {
  const wall = own(room.walls ?? {}, door);
  return wall ? doorwayFor(room, wall, position) : position;
}

/** All may learn of it, even during a private or unseen action. Its blast sets off the traps that it reaches. */
export function goOff(play: Play, { room, device }: LaidTrap): void {
  if (!isArmed(device)) return;
  device.state = "exploded";
  const told = play.events.length;
  explode(play, { item: device.item, room, position: spotOf(play.room(room), device) });
  for (const event of play.events.slice(told)) event.due = true;
}

/** The first point of a path at which it is nearest to a spot trap, if it comes within the radius. Walking away is safe. */
function tripPoint(
  room: Room,
  { position, radius }: Trap,
  path: readonly Point[],
): [leg: number, at: Point] | undefined {
  const legs = legsOf(path.length > 1 ? path : [...path, ...path]);
  const trips = (at: Point): boolean => distance(at, position) < radius && !wallsBetween(room, at, position).length;
  for (const [leg, [from, to]] of legs.entries()) {
    const nearest = nearestAlong(from, to, position);
    if (distance(from, nearest) > 0 && trips(nearest)) return [leg, nearest];
  }
  const end = path.at(-1);
  return end && trips(end) ? [legs.length, end] : undefined;
}

/** The first of these spot traps that a path sets off, and where that stops it. */
export function firstOnPath(room: Room, traps: LaidTrap[], path: readonly Point[]): [LaidTrap, Point] | undefined {
  const met = traps.flatMap((laid) => {
    const [leg = 0, at] = (isUnderfoot(laid.device) && tripPoint(room, laid.device, path)) || [];
    return at ? [{ laid, leg, at }] : [];
  });
  const earliest = Math.min(...met.map(({ leg }) => leg));
  const first = minBy(
    met.filter(({ leg }) => leg === earliest),
    ({ at }) => distance(path[earliest] ?? at, at),
  );
  return first && [first.laid, first.at];
}

/** Outside combat the suspects have time to step round their own traps. */
const isCareless = (play: Play, creature: Creature): boolean =>
  !isDead(creature) && (creature.role !== "suspect" || !!play.turnOf(creature));

/** Stops a walker at the trap that they tread on, and returns it. */
function treadOn(play: Play, { creature, path, towards }: Walk): LaidTrap[] {
  const traps = armedIn(play, creature.room).filter(({ device }) => device !== towards);
  const met = traps.length && isCareless(play, creature) && firstOnPath(play.mapOf(creature), traps, path);
  if (!met) return [];
  const [laid, position] = met;
  assign(creature, { position, inCover: false });
  for (const someone of play.everyone((each) => each === creature)) play.does(someone, "tripsTrap");
  return [laid];
}

function inBlasts(play: Play): LaidTrap[] {
  return play.blasts.splice(0).flatMap(({ item, room: id, position }) => {
    const room = play.room(id);
    return armedIn(play, id).filter(({ device }) => {
      const spot = spotOf(room, device);
      return distance(position, spot) <= item.blastRadius && !wallsBetween(room, position, spot).length;
    });
  });
}

const onOpenedDoors = (play: Play): LaidTrap[] =>
  play.opened.splice(0).flatMap(({ room, door }) => armedIn(play, room).filter(({ device }) => device.door === door));

/** Sets off each trap that has been trodden on, had its door opened or been caught in a blast, and those that they reach. */
export function springTraps(play: Play): void {
  for (const laid of play.walks.splice(0).flatMap((walk) => treadOn(play, walk))) goOff(play, laid);
  while (play.opened.length || play.blasts.length)
    for (const laid of [...onOpenedDoors(play), ...inBlasts(play)]) goOff(play, laid);
}

/** A turn ends for the traps of a room. Outside combat there is no last turn to act in, so a timer fires on reaching 0. */
export function countDownTraps(play: Play, id: string): void {
  const fireDue = (): void => {
    for (const laid of dueAmong(armedIn(play, id))) goOff(play, laid);
    springTraps(play);
  };
  fireDue();
  runTimers(armedIn(play, id), () => {});
  if (!play.room(id).fight) fireDue();
  for (const { device } of armedIn(play, id)) device.missedBy = [];
}

/** Says what each running timer has left. */
export function tellTimers(play: Play, roomId: string): void {
  for (const { id: trap, device } of armedIn(play, roomId)) {
    const { timer, hidden, found, item, position } = device;
    if (timer === null) continue;
    const kind = timer ? "left" : "due";
    // One that is named is kept from players who do not see it.
    play.tell({
      type: "countdown",
      kind,
      item: item.name,
      count: timer,
      hidden,
      roomId,
      position,
      ...(!found && { trap }),
    });
  }
}
