import * as v from "valibot";
import { plainItems } from "../../carried-items.ts";
import { decimal, flag, list, name, parse, text, unused, whole } from "../../schema.ts";
import { ITEM_BASICS } from "../../shared/items.ts";
import type { Creature } from "./creature.ts";

/* A character's traits, such as Agile. They have nothing to do with the marks on schemas in `rules/traits.ts`. */

const ADDS = {
  agility: whole(0, -10, 10),
  ft: whole(0, -10, 10),
  /** The Stress that each kill takes off at the next Daily Reset. */
  reliefPerKill: decimal(0, 0, 100),
  /** Points for skills, when the character is made. */
  creationPoints: whole(0, -100, 100),
};

const factor = decimal(1, 0, 100);
const MULTIPLIES = {
  /** The food and water that a day uses. */
  upkeep: factor,
  /** The Fatigue that sleep removes. */
  sleep: factor,
  combatStress: factor,
  travelFatigue: factor,
};

const GRANTS = {
  /** Dual wielding adds no FT. */
  ambidextrous: flag(),
  /** A fractured part counts as disabled. */
  brittleBones: flag(),
};

const EFFECTS = { ...ADDS, ...MULTIPLIES, ...GRANTS };
const { quantity, weight, value } = ITEM_BASICS;

/** The figures of the item kind `trait`. Being `natural`, it never changes hands. */
export const CHARACTER_TRAIT = {
  ...ITEM_BASICS,
  ...unused({ quantity, weight, value, natural: flag(true) }),
  /** As the wiki writes it: a good trait's are below 0, and a bad one's above. */
  points: whole(0, -100, 100),
  /** What its levels are called together, such as Agile. A character takes only one of them. */
  family: text(),
  /** The names of traits, or of their families. */
  incompatibleWith: list(name),
  ...EFFECTS,
};

const Effects = v.strictObject(EFFECTS);
export type TraitEffects = Readonly<v.InferOutput<typeof Effects>>;

export const NO_TRAIT_EFFECTS: TraitEffects = parse(Effects, {});

function together(one: TraitEffects, other: TraitEffects): TraitEffects {
  const both = { ...one };
  for (const key of Object.keys(ADDS) as (keyof typeof ADDS)[]) both[key] += other[key];
  for (const key of Object.keys(MULTIPLIES) as (keyof typeof MULTIPLIES)[]) both[key] *= other[key];
  for (const key of Object.keys(GRANTS) as (keyof typeof GRANTS)[]) both[key] ||= other[key];
  return both;
}

/** What all of a creature's traits come to. It copies no item, so it may be asked for every roll. */
export function fromTraits({ items }: Pick<Creature, "items">): TraitEffects {
  const plain = plainItems(items);
  let effects = NO_TRAIT_EFFECTS;
  for (const id in plain) {
    const item = plain[id];
    if (item?.type === "trait") effects = together(effects, item);
  }
  return effects;
}
