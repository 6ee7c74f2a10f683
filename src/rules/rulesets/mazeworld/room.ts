import * as v from "valibot";
import { id, storedId } from "../../references.ts";
import type { Fight } from "../../rule-set.ts";
import { decimal, flag, group, list, map, maybe, prose, text, whole } from "../../schema.ts";
import { CLOCK, turnOf as turnOfFight } from "../../shared/clock.ts";
import { DEVICE_BASICS } from "../../shared/devices.ts";
import { withTraits } from "../../traits.ts";
import { type Creature, Credit, Side } from "./creature.ts";
import type { HitRow } from "./critical-tables.ts";
import type { House } from "./house.ts";
import { ITEM_KINDS, type ItemKinds, looseItems, MODES } from "./items.ts";
import type { World } from "./world.ts";

export const GASES = ["smoke", "tear-gas", "chlorine"] as const;
export type Gas = (typeof GASES)[number];

/** How hard something lands: what multiplies its Pain and its limb damage. */
const Force = v.strictObject({
  why: v.picklist(["full", "inaccurate", "critical", "careful", "power"]),
  pain: decimal(1),
  limb: decimal(1),
});

/** An explosive that lies in a room. One that has gone off or been destroyed is no longer there. */
const DEVICE = {
  side: Side,
  state: v.picklist(["priming", "armed", "harmless", "dud", "defused"]),
  /** None, for a grenade's dud. */
  mode: maybe(v.picklist(MODES)),
  /** A pressure mine's timer counts down to its priming. */
  ...DEVICE_BASICS,
  facing: maybe(Side),
  target: storedId("creature"),
  /** It is on its target, and goes where that creature goes. */
  carried: flag(),
  /** How hard it will land, where the throw has settled that. */
  force: maybe(Force),
  credit: maybe(Credit),
  /** The turn in which it was placed. */
  placed: storedId("turn"),
  defusing: whole(0),
};

/** The turns that each gas has left. */
export const Clouds = group({ smoke: whole(0), "tear-gas": whole(0), chlorine: whole(0) });

/** The Regions of the map that the room stands on: one for all of it, or one for each Side. */
export const Areas = group({ whole: text(), 1: text(), 2: text(), 3: text(), 4: text() });

export function roomSchemas(kinds: ItemKinds) {
  const { Explosive, Item } = looseItems(kinds);
  const { hp, blastResistant, armorClass } = kinds.cover;
  const Cover = v.strictObject({ name: text(), hp, blastResistant, armorClass });
  const Device = v.strictObject({ item: Explosive, ...DEVICE });
  /** An item on the floor: one that was dropped, or the GM's treasure. */
  const Lying = v.strictObject({ side: Side, item: Item, hidden: flag() });
  const side = group({
    cover: maybe(Cover),
    clouds: Clouds,
    /** Who last let out a harmful gas here. */
    gassedBy: maybe(Credit),
  });
  const RoomFigures = v.strictObject({
    ...CLOCK,
    /** Nothing triggers while the GM sets the room up. */
    preparing: withTraits(flag(), "public"),
    /** It is ready: armed, but with its timers still until the players discover it. */
    unknown: withTraits(flag(), "public", "undiscovered"),
    areas: Areas,
    /** The GM's own. No player's view has them. */
    notes: withTraits(prose(), "descriptive"),
    /** The Side by which the party is brought in. With none, it is the first Side that has no live device. */
    entrance: maybe(Side),
    /** The id of the last fight here that was summed up. */
    lastFight: withTraits(text(), "clock"),
    /** Those whose tokens are hidden only until the room is discovered. */
    lurking: list(id("creature")),
    sides: group({ 1: side, 2: side, 3: side, 4: side }),
    devices: withTraits(map(Device), "things"),
    dropped: withTraits(map(Lying), "things"),
  });
  return { Cover, Device, Lying, RoomFigures };
}

export const { Cover, Device, Lying, RoomFigures } = roomSchemas(ITEM_KINDS);

/** A critical hit also has the `row` that it drew. No device stores one. */
export type Force = v.InferOutput<typeof Force> & { row?: HitRow | undefined };
export type Cover = v.InferOutput<typeof Cover>;
export type Device = v.InferOutput<typeof Device>;
export type Lying = v.InferOutput<typeof Lying>;
export type Room = v.InferOutput<typeof RoomFigures> & { fight: Fight | null };
export type SideState = Room["sides"][1];

export interface Encounter {
  creatures: Record<string, Creature>;
  rooms: Record<string, Room>;
  house: House;
  /** An edition with no days has none of its figures. */
  world: World;
}

export interface Place {
  room: string;
  side: number;
}

export function sideOf(room: Room, number: number): SideState {
  return room.sides[number as keyof Room["sides"]];
}

/** The players know of it, and time passes in it. */
export function isDiscovered({ preparing, unknown }: Pick<Room, "preparing" | "unknown">): boolean {
  return !preparing && !unknown;
}

export function inCombat(room: Room | undefined): boolean {
  return !!room?.fight && !room.preparing;
}

/** Names the combat turn that a room is in. Outside combat there is none. */
export function turnOf(room: Room | undefined): string {
  return inCombat(room) ? turnOfFight(room) : "";
}

/** Whether a field that names a turn names the one that the room is in. */
export function isThisTurn(room: Room | undefined, turn: string): boolean {
  return turn !== "" && turn === turnOf(room);
}

export function isAt(creature: Creature, { room, side }: Place): boolean {
  return !creature.escaped && creature.room === room && creature.side === side;
}
