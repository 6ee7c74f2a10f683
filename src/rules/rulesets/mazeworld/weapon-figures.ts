import * as v from "valibot";
import { choice, decimal, flag, formula, group, list, maybe, name, whole } from "../../schema.ts";

/** The most shots in a turn. Where no limit is published, the weapon's `attacks` gives it. */
export const FIRE_MODES = {
  none: null,
  "single-shot": 1,
  "bolt-action": 3,
  "single-action": 3,
  "lever-action": 5,
  "pump-action": 5,
  "semi-automatic": 10,
  "double-action": 10,
  burst: null,
  "full-auto": null,
} as const;

export const MOST_RECOIL = 8;
export const recoil = whole(0, 0, MOST_RECOIL);

const factors = group({ pain: decimal(1, 0, 100), limb: decimal(1, 0, 100) });

/** What the current edition's rounds have, beside their damage. */
export const ROUND_FIGURES = {
  recoil,
  pellets: formula(),
  ft: whole(0, -10, 10),
  ir: whole(0, -10, 10),
  venom: decimal(0),
  /** What its kind of projectile multiplies Pain and limb damage by. */
  unarmored: factors,
  armored: factors,
  incendiary: flag(),
  /** When it can be picked up again. A critical failure always breaks it. */
  recovered: choice(["never", "on-hit", "always"], "never"),
};

/** What only the current edition's weapons have. */
export const WEAPON_FIGURES = {
  fireMode: choice(Object.keys(FIRE_MODES) as (keyof typeof FIRE_MODES)[], "none"),
  attacksPerLevel: whole(0, 0, 100),
  /** Of its attacks in a turn, as a second barrel doubles them. */
  multiplier: whole(1, 1, 10),
  /** What its barrel or its mode multiplies Pain and limb damage by. */
  power: decimal(1, 0, 100),
  /** With no word either way, melee attacks do and ranged ones do not. */
  usesStrength: maybe(v.boolean()),
  venom: decimal(0),
  /** The wounds that a hit opens, where that is not one. */
  wounds: formula(),
  dualWield: flag(),
  /** The calibres that it takes beside its own. */
  alsoFires: list(name),
};
