import { memoize } from "es-toolkit";
import * as v from "valibot";
import { heldIn } from "../../ceilings.ts";
import { check, choice, decimal, flag, integer, list, maybe, name, text, whole } from "../../schema.ts";
import { ITEM_BASICS, loose } from "../../shared/items.ts";
import type { Assignable } from "../../state.ts";
import { withTraits } from "../../traits.ts";

export const ZONES = ["torso", "skull", "face", "neck", "shoulder", "forearm", "thigh", "shin"] as const;
export type Zone = (typeof ZONES)[number];
export const Zone = v.picklist(ZONES);

export const SEVERITIES = ["light", "medium", "heavy", "dangerous", "mortal"] as const;
export type Severity = (typeof SEVERITIES)[number];
export const WOUNDS = ["none", ...SEVERITIES] as const;

export const SLOTS = ["main", "extra", "holster"] as const;

/** What sets a trap off. */
export const TRIGGERS = ["door", "spot", "timer"] as const;

const FRAGMENTS = /^\((?<damage>\d{1,4})\) *[xх×] *(?<count>\d{1,2})$/i;

/** "(a)xb" is b fragments of a damage each. Remembered, since it is read for every victim in every run of the odds. */
export const fragmentsOf = memoize((written: string): Readonly<{ damage: number; count: number }> => {
  const { damage = 0, count = 0 } = FRAGMENTS.exec(written.trim())?.groups ?? {};
  return { damage: Number(damage), count: Number(count) };
});

const fragments = v.pipe(
  name,
  check((written) => !written || FRAGMENTS.test(written.trim()), "fortDoleFragments"),
);

const carried = (slot: (typeof SLOTS)[number]) => ({
  ...ITEM_BASICS,
  slot: choice(SLOTS, slot),
  held: withTraits(flag(), "state"),
});
const blinding = { blinds: flag(), blindTurns: maybe(integer(1, 100)) };

export const ITEM_KINDS = {
  weapon: {
    range: choice(["ranged", "melee"], "ranged"),
    /** A melee weapon with none is blunt, and deals Physical plus its weight. */
    damage: whole(0),
    wound: choice(WOUNDS, "none"),
    penetration: whole(0),
    recoil: whole(0, 0, 100),
    automatic: flag(),
    buckshot: flag(),
    long: flag(),
    /** What a hit takes off morale. A weapon that has this figure is less-lethal. */
    morale: whole(0),
    staggers: flag(),
    ...blinding,
    calibre: withTraits(text(), "translated"),
    /** With none, its rounds are not counted. */
    magazine: whole(0, 0, 1000),
    looseRounds: flag(),
    pump: flag(),
    /** Full, unless it says otherwise. */
    loaded: withTraits(heldIn(maybe(integer(0, 1000)), "magazine"), "state"),
    magazineOut: withTraits(flag(), "state"),
    unready: withTraits(flag(), "state"),
    ...carried("main"),
  },
  ammunition: {
    calibre: withTraits(text(), "translated"),
    /** In each magazine. A loose round is a magazine of one. */
    rounds: whole(1, 1, 1000),
    ...carried("extra"),
  },
  armor: {
    zones: list(Zone, ["torso"]),
    armorLevel: whole(0),
    armorAbsorbs: whole(0),
    /** It protects only in the hand, and takes that hand. */
    shield: flag(),
    worn: withTraits(flag(true), "state"),
    ...carried("main"),
  },
  explosive: {
    blast: whole(0),
    blastRadius: decimal(0),
    wave: whole(0),
    reach: whole(0, 0, 1000),
    fragments: v.optional(fragments, ""),
    wound: choice(WOUNDS, "light"),
    ...blinding,
    /** It is set on a door, where a grenade is thrown. */
    breaching: flag(),
    /** The kind of trap that the GM is offered it for. Any explosive can serve as one. */
    trap: choice(["none", ...TRIGGERS], "none"),
    ...carried("extra"),
  },
  gear: { forcing: whole(0, 0, 100), picking: whole(0, 0, 100), ...carried("extra") },
};

export const Explosive = loose("explosive", ITEM_KINDS.explosive);
export const Item = v.variant("type", [
  loose("weapon", ITEM_KINDS.weapon),
  loose("ammunition", ITEM_KINDS.ammunition),
  loose("armor", ITEM_KINDS.armor),
  Explosive,
  loose("gear", ITEM_KINDS.gear),
]);

export type Item = Assignable<v.InferOutput<typeof Item>>;
export type ItemOf<K extends Item["type"]> = Extract<Item, { type: K }>;
export type Weapon = ItemOf<"weapon">;
export type Explosive = ItemOf<"explosive">;
