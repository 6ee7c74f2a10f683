import { pick } from "es-toolkit";
import * as v from "valibot";
import { id } from "../../references.ts";
import type { Room as AnyRoom } from "../../rule-set.ts";
import { integer, list, map, maybe, own, text, whole } from "../../schema.ts";
import { CLOCK } from "../../shared/clock.ts";
import { MAP_DEVICE } from "../../shared/devices.ts";
import { type Crossed, Point } from "../../shared/map.ts";
import { withTraits } from "../../traits.ts";
import type { Creature } from "./creature.ts";
import type { House } from "./house.ts";
import { Explosive, Item } from "./items.ts";
import { MISSION, partOf } from "./mission-figures.ts";
import { Trap } from "./trap.ts";

/** What the GM says of a door or wall. A figure left out is the house's. */
export const Barrier = v.strictObject({
  name: text(),
  rating: maybe(integer(0)),
  difficulty: maybe(integer(0, 100)),
  /** Added to its rating, and to the difficulty of forcing it. */
  barricade: whole(0, 0, 1000),
});

const PLANTED = pick(MAP_DEVICE, ["position", "by", "hidden"]);

/** It hangs on the planter's side of a door, and is seen there. */
const Charge = v.strictObject({
  item: Explosive,
  ...PLANTED,
  /** Where it goes off, if not where it hangs. */
  blowsAt: maybe(Point),
});

export const RoomFigures = v.strictObject({
  ...CLOCK,
  ...MISSION,
  partOf,
  /** By the id of the wall. */
  barriers: map(Barrier),
  charges: withTraits(map(Charge), "things"),
  traps: withTraits(map(Trap), "things"),
  floor: withTraits(map(v.strictObject({ item: Item, position: Point })), "things"),
  /** The turn from which gunfire or an explosion has warned everyone of the raid, or 0. */
  alertFrom: whole(0, 0, 1e9),
  /** Those who play what they declared for this half of the turn, in order. */
  queue: withTraits(list(id("creature")), "clock"),
});

export type Barrier = v.InferOutput<typeof Barrier>;
export type Room = v.InferOutput<typeof RoomFigures> & AnyRoom;

export interface Encounter {
  creatures: Record<string, Creature>;
  rooms: Record<string, Room>;
  house: House;
}

/** The first noise of a raid warns everyone on the map, after so many turns' ends. */
export function raiseAlarm(room: Room | undefined, turns: number): void {
  if (room) room.alertFrom ||= room.turn + turns;
}

export const isAlert = (room: Room | undefined): boolean => !!room?.alertFrom && room.turn >= room.alertFrom;

/** What a wall, floor or shut door takes off a blast and its wave. */
export function ratingOf(room: Room, house: House, { id, wall }: Pick<Crossed, "id" | "wall">): number {
  const barrier = own(room.barriers, id);
  return (barrier?.rating ?? (wall?.door ? house.doorRating : house.wallRating)) + (barrier?.barricade ?? 0);
}
