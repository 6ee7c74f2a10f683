import { omit } from "es-toolkit";
import * as v from "valibot";
import { upTo } from "../../ceilings.ts";
import { type Creature, CreatureFigures, CURRENT_CREATURE, hide } from "../mazeworld/creature.ts";
import { CURRENT_HOUSE, House } from "../mazeworld/house.ts";
import { itemKinds, type ItemKinds, type ItemOf, MODES } from "../mazeworld/items.ts";
import { schemasOf } from "../mazeworld/schemas.ts";
import { decimal, flag, group, integer, list, maybe, unused, whole } from "../../schema.ts";

export const ARMOR_CLASSES = ["unarmored", "light", "hardskin", "kevlar-2", "kevlar-3", "kevlar-4", "hev"] as const;

const CLOTHING = {
  explosionProof: flag(),
  /** At 0 it is ruined, and comes off. */
  condition: decimal(4),
};

const BEING = {
  /** Only a non-human has meat worth. */
  meat: upTo(maybe(integer(0)), "maxMeat"),
  maxMeat: whole(0),
  /** It lets others plant charges on it, when its player cannot be asked. */
  willing: flag(),
};

const ldv = (initial: number) => whole(initial, -100, 100);
const level = (ft: number) => group({ ft: whole(ft, -10, 10) });

const ClassicHouse = v.strictObject({
  powerScalesLimbDamage: flag(true),
  headPain: decimal(1.5, 0, 10),
  armorLdv: group({
    unarmored: ldv(0),
    light: ldv(0),
    hardskin: ldv(-1),
    "kevlar-2": ldv(-2),
    "kevlar-3": ldv(-3),
    "kevlar-4": ldv(-4),
    hev: ldv(-5),
  }),
  /** The share of an explosion's limb damage that gets through explosion-proof clothing. */
  explosionProofShare: decimal(0, 0, 1),
  woundOpeningBlood: decimal(0, 0, 100),
  ...v.omit(House, ["criticals", "smallDamagePain", "chlorineCriticalTurns"]).entries,
  skillLevels: group({
    unskilled: level(0),
    basic: level(0),
    skilled: level(-1),
    expert: level(-1),
    master: level(-2),
  }),
  combatRecovery: whole(2, 0, 100),
  dodgeChecks: whole(1, 0, 10),
  restPain: whole(20, 0, 1000),
  restBlood: decimal(1, 0, 1000),
  restLimb: whole(1, 0, 1000),
  ...unused(CURRENT_HOUSE),
});

/** With no such kind, the shared rules never meet a trait. */
const kinds = omit(itemKinds(ARMOR_CLASSES, unused), ["trait"]) as ItemKinds;
const armor = { ...kinds.armor, ...CLOTHING };
const explosive = { ...kinds.explosive, modes: list(v.picklist(MODES), ["command"]) };
const creature = { ...CreatureFigures.entries, ...unused(CURRENT_CREATURE), ...hide(ARMOR_CLASSES), ...BEING };

export const SCHEMAS = schemasOf({ ...kinds, armor, explosive }, v.strictObject(creature), ClassicHouse);

type FiguresOf<T extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<T, undefined>>;

/* The shared rules hand these over by the types that every edition has. */
export type ClassicHouse = v.InferOutput<typeof ClassicHouse> & House;
export type ClassicCreature = Creature & FiguresOf<typeof BEING>;
export type Clothing = ItemOf<"armor"> & FiguresOf<typeof CLOTHING>;
