import { identity, mapValues } from "es-toolkit";
import * as v from "valibot";
import { heldIn, upTo } from "../../ceilings.ts";
import {
  choice,
  decimal,
  flag,
  formula,
  group,
  integer,
  list,
  maybe,
  name,
  text,
  type unused,
  whole,
} from "../../schema.ts";
import { DETONATOR } from "../../shared/devices.ts";
import { ITEM_BASICS, loose } from "../../shared/items.ts";
import type { Assignable } from "../../state.ts";
import { withTraits } from "../../traits.ts";
import { recoil, ROUND_FIGURES, WEAPON_FIGURES } from "./weapon-figures.ts";
import { CHARACTER_TRAIT } from "./character-traits.ts";

export const ARMOR_CLASSES = ["C1", "C2", "A1", "A2", "A3", "A4", "A5"] as const;
export const DAMAGE_TYPES = ["bullet", "sharp", "piercing", "blunt", "fire", "aqua", "special"] as const;
export const MODES = ["command", "timed", "pressure", "directional"] as const;
export const CLOUDS = ["smoke", "mini-smoke", "tear-gas", "mini-tear-gas", "chlorine"] as const;
const SLOTS = ["none", "headgear", "face", "top", "body-armor", "arms", "bottom", "legs", "footwear"] as const;

/** Each edition has its own. */
export type ArmorClass = string;
export type ArmorClasses = readonly [ArmorClass, ArmorClass, ...ArmorClass[]];
export type DamageType = (typeof DAMAGE_TYPES)[number];
export type Mode = (typeof MODES)[number];
export type Cloud = (typeof CLOUDS)[number];
export type PainTable = Record<ArmorClass, number>;

const MOST_PAIN = 10_000;
const pain = whole(0, 0, MOST_PAIN);
const painTable = (classes: ArmorClasses) => group(Object.fromEntries(classes.map((each) => [each, pain])));

const WORN = { worn: withTraits(flag(), "state"), slot: choice(SLOTS, "none") };

/** The figures of each kind that only the current edition uses. Classic holds them at their defaults. */
const currentItems = (classes: ArmorClasses) => ({
  explosive: { recoil },
  ammunition: {
    damageType: choice(DAMAGE_TYPES, "bullet"),
    ldv: formula("+0"),
    /** With none, the weapon's own table serves. */
    pain: painTable(classes),
    ...ROUND_FIGURES,
  },
  weapon: WEAPON_FIGURES,
  armor: {
    plateCarrier: flag(),
    /** It makes the item a trauma plate: the least limb damage that gets through. */
    passThrough: whole(0),
    plateHp: whole(0),
    /** What the Pain of a hit that the plate stops is multiplied by. */
    platePain: decimal(1, 0, 100),
  },
  gear: {
    removesVenom: decimal(0),
    /** It makes the item a kit: the HP that one part gets back. */
    healsLimb: whole(0),
    /** Only such a kit heals a disabled part. */
    surgery: flag(),
    /** It closes a Light Wound if a check succeeds. */
    rag: flag(),
    /** The medicines that whoever uses it is left with. */
    holds: list(
      v.strictObject({ name: text(), quantity: whole(1, 1, 1000), relievesPain: pain, closesWounds: whole(0) }),
    ),
  },
  /** What eating or drinking one gives. */
  item: { nutrition: whole(0), hydration: whole(0), inebriation: decimal(0) },
});

type CurrentItems = ReturnType<typeof currentItems>;

const explosive = (classes: ArmorClasses, current: CurrentItems) => ({
  ...ITEM_BASICS,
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
  calibre: withTraits(text(), "translated"),
  modes: list(v.picklist(MODES)),
  manualPriming: flag(),
  projectiles: group({
    count: formula(),
    ldv: formula("+0"),
    damageType: choice(DAMAGE_TYPES, "bullet"),
    pain: painTable(classes),
  }),
  leastLevel: whole(0, 0, 4),
  dud: withTraits(flag(), "state"),
  ...current.explosive,
});

const ammunition = (current: CurrentItems) => ({
  ...ITEM_BASICS,
  calibre: withTraits(text(), "translated"),
  ...current.ammunition,
});

const weapon = (classes: ArmorClasses, current: CurrentItems) => ({
  ...ITEM_BASICS,
  /** A charge is a melee attack that must start from another Side. */
  range: choice(["ranged", "melee", "charge"], "ranged"),
  damageType: choice(DAMAGE_TYPES, "bullet"),
  ldv: formula("+0"),
  pain: painTable(classes),
  skill: text(),
  leastLevel: whole(0, 0, 4),
  ft: whole(0, -10, 10),
  ir: whole(0, -10, 10),
  attacks: whole(1, 1, 100),
  /** Its Initiative Speed, where that does not follow from its Weight. */
  speed: maybe(integer(0)),
  natural: flag(),
  failure: choice(["fire", "eject", "feed", "burn"], "fire"),
  jammed: withTraits(flag(), "state"),
  calibre: withTraits(text(), "translated"),
  /** With none, each shot comes straight from the inventory. */
  capacity: whole(0, 0, 10_000),
  rounds: withTraits(heldIn(whole(0, 0, 10_000), "capacity"), "state"),
  loadedWith: withTraits(
    maybe(
      v.variant("type", [loose("explosive", explosive(classes, current)), loose("ammunition", ammunition(current))]),
    ),
    "state",
  ),
  singleUse: flag(),
  ...current.weapon,
});

const armor = (classes: ArmorClasses) => ({
  ...ITEM_BASICS,
  ...WORN,
  armorClass: choice(classes, classes[1]),
  covers: list(name),
  fireRetardant: flag(),
  resists: list(v.picklist(DAMAGE_TYPES)),
  proof: list(v.picklist(DAMAGE_TYPES)),
  blocksFace: flag(),
});

const shield = {
  ...ITEM_BASICS,
  kind: choice(["physical", "special"], "physical"),
  hp: upTo(whole(40), "maxHp"),
  maxHp: whole(40),
  blastResistant: flag(),
  raised: withTraits(flag(), "state"),
};

const gear = {
  ...ITEM_BASICS,
  ...WORN,
  gasImmune: flag(),
  nightVision: flag(),
  switchedOn: withTraits(flag(true), "state"),
  /** The turns left in a mask's filter. With none it never runs out. */
  uses: maybe(integer(0)),
  relievesPain: pain,
  closesWounds: whole(0),
  restoresBlood: decimal(0),
};

/** A toolkit with no figure for `uses` is full. */
const toolkit = { ...ITEM_BASICS, uses: maybe(integer(0)) };

const cover = (classes: ArmorClasses) => ({
  ...ITEM_BASICS,
  hp: whole(40),
  blastResistant: flag(),
  armorClass: choice(classes, classes[0]),
});

/** The figures of each kind of item, for an edition with these Armor Classes. Classic passes `unused` as `use`. */
export function itemKinds(classes: ArmorClasses, use: typeof unused = identity) {
  const current = mapValues(currentItems(classes), use) as CurrentItems;
  return {
    explosive: explosive(classes, current),
    weapon: weapon(classes, current),
    ammunition: ammunition(current),
    armor: { ...armor(classes), ...current.armor },
    shield,
    gear: { ...gear, ...current.gear },
    detonator: DETONATOR,
    toolkit,
    cover: cover(classes),
    item: { ...ITEM_BASICS, ...current.item },
    trait: CHARACTER_TRAIT,
  };
}

export type ItemKinds = ReturnType<typeof itemKinds>;

export function looseItems(kinds: ItemKinds) {
  const of = <const K extends keyof ItemKinds>(kind: K) => loose(kind, kinds[kind]);
  const Explosive = of("explosive");
  // prettier-ignore
  const Item = v.variant("type", [
    Explosive, of("ammunition"), of("weapon"), of("armor"), of("shield"), of("gear"), of("detonator"), of("toolkit"),
    of("cover"), of("item"), ...(kinds.trait ? [of("trait")] : []),
  ]);
  return { Explosive, Item };
}

export const ITEM_KINDS = itemKinds(ARMOR_CLASSES);
export const { Explosive, Item } = looseItems(ITEM_KINDS);

export type Item = Assignable<v.InferOutput<typeof Item>>;
export type ItemOf<K extends Item["type"]> = Extract<Item, { type: K }>;
export type Explosive = ItemOf<"explosive">;
export type Weapon = ItemOf<"weapon">;
export type Round = ItemOf<"explosive" | "ammunition">;
