import * as v from "valibot";
import type { Fight } from "../rule-set.ts";
import { flag, group, integer, map, maybe, text, whole } from "../schema.ts";
import { type Creature, Credit, Side } from "./creature.ts";
import type { House } from "./house.ts";
import { COVER, Explosive, Item, MODES } from "./items.ts";

export const GASES = ["smoke", "tear-gas", "chlorine"] as const;
export type Gas = (typeof GASES)[number];

export const Cover = v.strictObject({ name: text(), ...COVER });

/** An explosive that lies in a room. One that has gone off or been destroyed is no longer there. */
export const Device = v.strictObject({
  item: Explosive,
  side: Side,
  state: v.picklist(["priming", "armed", "harmless", "dud", "defused"]),
  /** None, for a grenade's dud. */
  mode: maybe(v.picklist(MODES)),
  /** The turn ends that must pass before it is due to go off, or to prime. */
  timer: maybe(integer(0)),
  facing: maybe(Side),
  target: text(),
  channel: text(),
  credit: maybe(Credit),
  /** The turn in which it was placed. */
  placed: text(),
  defusing: whole(0),
  hidden: flag(),
});

/** The turns that each gas has left. */
export const Clouds = group({ smoke: whole(0), "tear-gas": whole(0), chlorine: whole(0) });

const side = group({
  cover: maybe(Cover),
  clouds: Clouds,
  /** Who last let out a harmful gas here. */
  gassedBy: maybe(Credit),
});

/** The Regions of the map that the room stands on: one for all of it, or one for each Side. */
export const Areas = group({ whole: text(), 1: text(), 2: text(), 3: text(), 4: text() });

export const RoomFigures = v.strictObject({
  name: text(),
  turn: whole(1, 0, 1e9),
  ticked: map(integer(0)),
  /** Nothing triggers while the GM sets the room up. */
  preparing: flag(),
  areas: Areas,
  sides: group({ 1: side, 2: side, 3: side, 4: side }),
  devices: map(Device),
  dropped: map(v.strictObject({ side: Side, item: Item })),
});

export type Cover = v.InferOutput<typeof Cover>;
export type Device = v.InferOutput<typeof Device>;
export type Room = v.InferOutput<typeof RoomFigures> & { fight: Fight | null };
export type SideState = Room["sides"][1];

export interface Encounter {
  creatures: Record<string, Creature>;
  rooms: Record<string, Room>;
  house: House;
}

export interface Place {
  room: string;
  side: number;
}

export function sideOf(room: Room, number: number): SideState {
  return room.sides[number as keyof Room["sides"]];
}

export function inCombat(room: Room | undefined): boolean {
  return !!room?.fight && !room.preparing;
}

/** Names the combat turn that a room is in. Outside combat there is none. */
export function turnOf(room: Room | undefined): string {
  return room?.fight && inCombat(room) ? `${room.fight.id} ${room.fight.round}` : "";
}

/** Whether a field that names a turn names the one that the room is in. */
export function isThisTurn(room: Room | undefined, turn: string): boolean {
  return turn !== "" && turn === turnOf(room);
}

export function isAt(creature: Creature, { room, side }: Place): boolean {
  return !creature.escaped && creature.room === room && creature.side === side;
}
