import * as v from "valibot";
import { choice, decimal, flag, formula, group, integer, list, maybe, name, prose, text, whole } from "../schema.ts";

export const ARMOR_CLASSES = ["C1", "C2", "A1", "A2", "A3", "A4", "A5"] as const;
export const DAMAGE_TYPES = ["bullet", "sharp", "piercing", "blunt", "fire", "aqua", "special"] as const;
export const MODES = ["command", "timed", "pressure", "directional"] as const;
export const CLOUDS = ["smoke", "mini-smoke", "tear-gas", "mini-tear-gas", "chlorine"] as const;
const SLOTS = ["none", "headgear", "face", "top", "body-armor", "arms", "bottom", "legs", "footwear"] as const;

export type ArmorClass = (typeof ARMOR_CLASSES)[number];
export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Mode = (typeof MODES)[number];
export type Cloud = (typeof CLOUDS)[number];
export type PainTable = Record<ArmorClass, number>;

const MOST_PAIN = 10_000;
const pain = whole(0, 0, MOST_PAIN);
const painTable = group({ C1: pain, C2: pain, A1: pain, A2: pain, A3: pain, A4: pain, A5: pain });

const COMMON = {
  quantity: whole(1),
  weight: decimal(0),
  value: whole(0),
  description: prose(),
  /** Where its published figures come from. */
  source: prose(),
  /** The fields whose figures are estimates. */
  estimates: list(name),
};

const WORN = { worn: flag(), slot: choice(SLOTS, "none") };

const explosive = {
  ...COMMON,
  delivery: choice(["thrown", "fired", "planted"], "thrown"),
  explosion: choice(["standard", "localized", "none"], "standard"),
  pain,
  ldv: formula("+0"),
  shrapnel: formula(),
  incendiary: flag(),
  flashbang: flag(),
  cloud: choice(["none", ...CLOUDS], "none"),
  bouncing: flag(),
  neverDud: flag(),
  calibre: text(),
  modes: list(v.picklist(MODES)),
  manualPriming: flag(),
  projectiles: group({
    count: formula(),
    ldv: formula("+0"),
    damageType: choice(DAMAGE_TYPES, "bullet"),
    pain: painTable,
  }),
  leastLevel: whole(0, 0, 4),
  dud: flag(),
};

const ammunition = { ...COMMON, calibre: text() };

/** An item away from Foundry's documents: in a scenario, a weapon or a room. */
const loose = <const K extends string, T extends v.ObjectEntries>(type: K, entries: T) =>
  v.strictObject({ type: v.literal(type), name: text(), img: prose(), ...entries });

export const Explosive = loose("explosive", explosive);
const Round = v.variant("type", [Explosive, loose("ammunition", ammunition)]);

const weapon = {
  ...COMMON,
  /** A charge is a melee attack that must start from another Side. */
  range: choice(["ranged", "melee", "charge"], "ranged"),
  damageType: choice(DAMAGE_TYPES, "bullet"),
  ldv: formula("+0"),
  pain: painTable,
  skill: text(),
  leastLevel: whole(0, 0, 4),
  ft: whole(0, -10, 10),
  ir: whole(0, -10, 10),
  attacks: whole(1, 1, 100),
  /** Its Initiative Speed, where that does not follow from its Weight. */
  speed: maybe(integer(0)),
  natural: flag(),
  failure: choice(["fire", "eject", "feed", "burn"], "fire"),
  jammed: flag(),
  calibre: text(),
  /** With none, each shot comes straight from the inventory. */
  capacity: whole(0, 0, 10_000),
  rounds: whole(0, 0, 10_000),
  loadedWith: maybe(Round),
  singleUse: flag(),
};

const armor = {
  ...COMMON,
  ...WORN,
  armorClass: choice(ARMOR_CLASSES, "C2"),
  covers: list(name),
  fireRetardant: flag(),
  resists: list(v.picklist(DAMAGE_TYPES)),
  proof: list(v.picklist(DAMAGE_TYPES)),
  blocksFace: flag(),
};

const shield = {
  ...COMMON,
  kind: choice(["physical", "special"], "physical"),
  hp: whole(40),
  maxHp: whole(40),
  blastResistant: flag(),
  raised: flag(),
};

const gear = {
  ...COMMON,
  ...WORN,
  gasImmune: flag(),
  nightVision: flag(),
  switchedOn: flag(true),
  /** The turns left in a mask's filter. With none it never runs out. */
  uses: maybe(integer(0)),
  relievesPain: pain,
  closesWounds: whole(0),
  restoresBlood: decimal(0),
};

/** `channel` ties a detonator to its charges, whoever holds it. */
const detonator = { ...COMMON, channel: text() };

/** A toolkit with no figure for `uses` is full. */
const toolkit = { ...COMMON, uses: maybe(integer(0)) };

export const COVER = { hp: whole(40), blastResistant: flag(), armorClass: choice(ARMOR_CLASSES, "C1") };
const cover = { ...COMMON, ...COVER };

export const ITEM_KINDS = {
  explosive,
  weapon,
  ammunition,
  armor,
  shield,
  gear,
  detonator,
  toolkit,
  cover,
  item: COMMON,
};

export const Item = v.variant("type", [
  ...Round.options,
  loose("weapon", weapon),
  loose("armor", armor),
  loose("shield", shield),
  loose("gear", gear),
  loose("detonator", detonator),
  loose("toolkit", toolkit),
  loose("cover", cover),
  loose("item", COMMON),
]);

export type Item = v.InferOutput<typeof Item>;
export type ItemOf<K extends Item["type"]> = Extract<Item, { type: K }>;
export type Explosive = ItemOf<"explosive">;
export type Weapon = ItemOf<"weapon">;
export type Round = v.InferOutput<typeof Round>;
