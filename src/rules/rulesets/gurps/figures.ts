import * as v from "valibot";
import { storedId } from "../../references.ts";
import { upTo } from "../../ceilings.ts";
import type { Creature as AnyCreature, Fight } from "../../rule-set.ts";
import { choice, decimal, flag, group, integer, LIMITS, list, map, maybe, whole } from "../../schema.ts";
import { CLOCK } from "../../shared/clock.ts";
import { DETONATOR, MAP_DEVICE } from "../../shared/devices.ts";
import { CREATURE_BASICS, ITEM_BASICS, loose } from "../../shared/items.ts";
import { lastAttack } from "../../shared/last-attack.ts";
import { type Layout, PLACE } from "../../shared/map.ts";
import type { Assignable, Frozen } from "../../state.ts";
import { withSpellValue, withTraits } from "../../traits.ts";
import { DEBRIS } from "./damage.ts";
import { Notation } from "./notation.ts";
import { LOCATIONS, MATERIALS, POSTURES } from "./tables.ts";

const Location = v.picklist(LOCATIONS);
const level = (initial: number) => whole(initial, 0, 100);

export const ITEM_KINDS = {
  explosive: {
    ...ITEM_BASICS,
    damage: v.optional(Notation, "6d cr ex"),
    /** What is cast is not used up, and what is planted needs no attack roll. */
    delivery: withSpellValue(choice(["thrown", "fired", "cast", "planted"], "thrown"), "cast"),
    /** In yards. 0 sets no limit. */
    range: whole(0),
  },
  armor: { ...ITEM_BASICS, dr: whole(0), locations: list(Location, ["torso"]), worn: withTraits(flag(true), "state") },
  detonator: DETONATOR,
  item: ITEM_BASICS,
};

export const Explosive = loose("explosive", ITEM_KINDS.explosive);

export const Item = v.variant("type", [
  Explosive,
  loose("armor", ITEM_KINDS.armor),
  loose("detonator", ITEM_KINDS.detonator),
  loose("item", ITEM_KINDS.item),
]);

/** A hot fragment that has lodged. It is `due` to burn when its room reaches that turn. */
const HotFragment = v.strictObject({
  location: choice(LOCATIONS, "torso"),
  damage: v.optional(Notation, "1d(0.2) burn"),
  burnsLeft: whole(5, 1, 100),
  due: whole(0, 0, 2e9),
});

/** The defaults make an ordinary human. */
export const CreatureFigures = v.strictObject({
  ...PLACE,
  hp: upTo(whole(10, -LIMITS.figure), "maxHp"),
  maxHp: whole(10, 1),
  dr: whole(0),
  sm: withTraits(whole(0, -30, 30), "public"),
  /** With none, its full HP stands in, as it does for most creatures. */
  st: maybe(integer(1)),
  dx: level(10),
  ht: level(10),
  speed: decimal(5, 0, 100),
  dodge: level(8),
  skills: group({ thrown: level(10), fired: level(10), cast: level(10) }),

  posture: withTraits(choice(POSTURES, "standing"), "public"),
  /** The locations that are behind cover. */
  cover: withTraits(list(Location), "public"),
  overheadCover: withTraits(flag(), "public"),

  /** A door or a vault has no hit locations, and neither acts nor moves. */
  object: withTraits(flag(), "public"),
  material: choice(MATERIALS, "stone"),

  burning: withTraits(choice(["none", "part", "all"], "none"), "public"),
  hotFragments: list(HotFragment),
  crippled: list(Location),
  stunned: withTraits(flag(), "public"),
  unconscious: withTraits(flag(), "public"),
  /** Dead whatever its HP. */
  slain: flag(),

  /** The turn (see `turnOf`) in which it last acted. Only defusing is refused for it. */
  acted: withTraits(storedId("turn"), "clock", "tie", "unexported"),
  lastAttack,

  ...CREATURE_BASICS,
});

/** An explosive that lies where it was planted, `by` one creature and perhaps `on` another. */
const Charge = v.strictObject({
  item: Explosive,
  ...MAP_DEVICE,
  on: storedId("creature"),
  /** It has been defused. */
  safe: flag(),
  /** The actions that have been spent on defusing it. */
  defusing: whole(0),
});

export const RoomFigures = v.strictObject({ ...CLOCK, charges: withTraits(map(Charge), "things") });

export const House = v.strictObject({
  dodgeByDefault: flag(true),
  criticalsStrike: flag(),
  diveByDefault: flag(),
  oneRoll: flag(),
  debris: choice(DEBRIS, "none"),
  wallDr: whole(50),
  doorDr: whole(5),
  knockbackMoves: flag(true),
  blastLightsClothing: flag(),
  rollAgainstDeath: flag(),
});

/** In a scenario, nobody does what no step says. */
export const ScenarioHouse = v.strictObject({ ...House.entries, dodgeByDefault: flag() });

export type Item = Assignable<v.InferOutput<typeof Item>>;
export type Explosive = Extract<Item, { type: "explosive" }>;
export type Detonator = Extract<Item, { type: "detonator" }>;
export type Charge = v.InferOutput<typeof Charge>;
export type Creature = Assignable<v.InferOutput<typeof CreatureFigures>> & AnyCreature<Item>;
export type Room = v.InferOutput<typeof RoomFigures> & Layout & { fight: Fight | null };
export type House = Frozen<v.InferOutput<typeof House>>;

export interface Encounter {
  creatures: Record<string, Creature>;
  rooms: Record<string, Room>;
  house: House;
}
