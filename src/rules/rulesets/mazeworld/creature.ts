import * as v from "valibot";
import { id, storedId } from "../../references.ts";
import { upTo } from "../../ceilings.ts";
import type { Creature as AnyCreature } from "../../rule-set.ts";
import { choice, decimal, flag, integer, LIMITS, list, map, maybe, name, prose, text, whole } from "../../schema.ts";
import { countdown } from "../../shared/clock.ts";
import { CREATURE_BASICS } from "../../shared/items.ts";
import { lastAttack } from "../../shared/last-attack.ts";
import type { Assignable, Frozen } from "../../state.ts";
import { withTraits } from "../../traits.ts";
import { ARMOR_CLASSES, type ArmorClasses, type Item } from "./items.ts";
import { SHOP } from "./trade/figures.ts";

export const PART_GROUPS = ["head", "body", "upper-body", "lower-body", "limb", "extremity"] as const;
export const Side = integer(1, 4);

export const BodyPart = v.strictObject({
  name: text(),
  group: choice(PART_GROUPS, "limb"),
  hp: whole(10, 1),
  damage: whole(0),
  fractured: flag(),
  /** Lost outright, whatever its damage. */
  severed: flag(),
  /** A leg or a foot. */
  leg: flag(),
  /** An arm or a hand. */
  arm: flag(),
  wing: flag(),
  /** The part that it hangs from, such as a hand's arm. */
  on: text(),
});

const WeakPoint = v.strictObject({ name: text(), on: text(), eye: flag(), destroyed: flag() });

/** Who gets the Skill Point for a kill, and in which skill. */
export const Credit = v.strictObject({ by: id("creature"), skill: name });

export const Effect = v.strictObject({
  name: text(),
  turns: whole(1, 1),
  ft: whole(0, -10, 10),
  /** Pain at each turn's end. */
  pain: whole(0, 0, 1000),
});

const HUMAN_PARTS: Record<string, v.InferInput<typeof BodyPart>> = {
  head: { group: "head", hp: 10 },
  torso: { group: "upper-body", hp: 40 },
  hips: { group: "lower-body", hp: 30 },
  "left-arm": { group: "limb", hp: 20, arm: true },
  "right-arm": { group: "limb", hp: 20, arm: true },
  "left-hand": { group: "extremity", hp: 15, arm: true, on: "left-arm" },
  "right-hand": { group: "extremity", hp: 15, arm: true, on: "right-arm" },
  "left-leg": { group: "limb", hp: 20, leg: true },
  "right-leg": { group: "limb", hp: 20, leg: true },
  "left-foot": { group: "extremity", hp: 15, leg: true, on: "left-leg" },
  "right-foot": { group: "extremity", hp: 15, leg: true, on: "right-leg" },
};

const HUMAN_WEAK_POINTS: Record<string, v.InferInput<typeof WeakPoint>> = {
  "left-eye": { on: "head", eye: true },
  "right-eye": { on: "head", eye: true },
  crotch: { on: "hips" },
};

/** A creature's natural Armor Class, all over and by part. */
export const hide = (classes: ArmorClasses) => ({
  armorClass: choice(classes, classes[0]),
  armor: map(v.picklist(classes)),
});

const supply = maybe(decimal(0, -LIMITS.figure).wrapped);
const lastTurn = withTraits(storedId("turn"), "clock", "tie");

/** The figures that only the current edition uses. Classic holds them at their defaults. */
export const CURRENT_CREATURE = {
  /** A percentage, before Venom, Stress or anything else changes it. */
  strength: whole(100, 0, 10_000),
  venom: decimal(0),
  fatigue: decimal(0),
  /** The Fatigue at which it is exhausted. Twice as much kills. */
  endurance: whole(100, 1, 10_000),
  stress: decimal(0),
  inebriation: decimal(0),
  /** It has had a drink in this period of the day, so the next does not sober it. */
  justDrank: withTraits(flag(), "tie"),
  /** Both may fall below 0. With no figure it has two days' worth for its size, so read them with `supplyOf`. */
  nutrition: supply,
  hydration: supply,
  /** It sleeps when the clock next moves, unless it acts first. */
  asleep: withTraits(flag(), "public", "tie"),
  /** Since the last Daily Reset. They are counted only if a trait has a use for them. */
  kills: withTraits(whole(0), "tie"),
  favors: whole(3, 0, 3),
  shop: SHOP,
  /** It says on which routes, and in what number, it is met. With 0 it is never met at random. */
  threat: withTraits(whole(0, 0, 5), "descriptive", "unexported"),
  species: withTraits(text(), "translated", "descriptive", "unexported"),
  /** With any, one in a compendium is a species for new characters, which have this many to spend. */
  traitPoints: withTraits(whole(0, 0, 100), "descriptive", "unexported"),
};

/** The defaults make a whole, unskilled human. */
export const CreatureFigures = v.strictObject({
  room: withTraits(storedId("room"), "public", "tie"),
  side: withTraits(v.optional(Side, 1), "public"),
  escaped: withTraits(flag(), "public", "tie"),

  pain: whole(0),
  painSensitivity: whole(100, 0, 10_000),
  blood: upTo(decimal(20), "maxBlood"),
  maxBlood: decimal(20),
  lightWounds: whole(0),
  deepWounds: whole(0),
  /** Dead by the GM's word, whatever its figures. */
  slain: flag(),

  agility: whole(0, -10, 10),
  ft: whole(6, 0, 20),
  ir: whole(2, -20, 20),
  skillPoints: map(integer(0)),

  parts: withTraits(map(BodyPart, HUMAN_PARTS), "body"),
  weakPoints: map(WeakPoint, HUMAN_WEAK_POINTS),
  ...hide(ARMOR_CLASSES),
  fireRetardant: list(name),

  /** The HP left to a construct or blob, which has no parts, Pain or Blood. */
  pool: upTo(maybe(integer(0)), "maxPool"),
  maxPool: whole(0),
  poolLdv: whole(0, -100, 100),
  blob: flag(),

  sturdy: flag(),
  gasImmune: flag(),
  fireImmune: flag(),
  nightVision: flag(),
  canFly: flag(),

  flying: withTraits(flag(), "public"),
  inCover: withTraits(flag(), "public", "tie"),
  stealthed: withTraits(flag(), "public", "tie"),
  burning: withTraits(flag(), "public"),
  blind: countdown(),
  effects: list(Effect),
  /** Who last wounded it or set it alight. */
  blame: withTraits(maybe(Credit), "tie"),

  /** The turn (see `turnOf`) in which it last did each of these. */
  acted: lastTurn,
  dodged: lastTurn,
  freeMove: lastTurn,
  switchedFlight: lastTurn,
  switchedGoggles: lastTurn,
  searched: lastTurn,
  lastAttack,
  /** Its declared action (see `storeAction`). */
  declared: withTraits(prose(), "clock", "tie", "declared", "unexported"),

  money: withTraits(whole(0, 0, 1e12), "money"),
  ...CURRENT_CREATURE,
  ...CREATURE_BASICS,
});

export type BodyPart = Frozen<v.InferOutput<typeof BodyPart>>;
export type Credit = Frozen<v.InferOutput<typeof Credit>>;

export type Creature = Assignable<v.InferOutput<typeof CreatureFigures>> & AnyCreature<Item>;
