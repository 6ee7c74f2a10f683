import type { Dice } from "../../dice.ts";

export const DAMAGE_TYPES = ["cr", "burn", "cut", "cor", "tox", "imp", "pi-", "pi", "pi+", "pi++"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** Such as `6d+1×2(10) cr`. */
export interface DamageRoll {
  count: number;
  add: number;
  multiplier: number;
  divisor: number;
  type: DamageType;
}

export interface Blast extends DamageRoll {
  /** Without “ex”, it hurts only the one struck. */
  explosive: boolean;
  incendiary: boolean;
  /** 2 for “dkb”, and 0 for “nkb”. */
  knockback: number;
}

/** All that an attack does. Linked damage has several blasts. */
export interface Damage {
  blasts: Blast[];
  fragments: DamageRoll[];
  /** The points of energy that buy these dice once, or 0. */
  perEnergy: number;
  /** What its fragments are, if they are incidental. */
  debris?: Debris;
}

/** Rounds down, but not a figure such as 3 ÷ 0.2 that floats leave a hair short. */
export const roundDown = (value: number): number => Math.floor(value + 1e-6);

/** The multiplier counts, and the adds do not. */
export const diceOf = ({ count, multiplier }: DamageRoll): number => count * multiplier;

export const blastRadius = (blast: Blast): number => (blast.explosive ? 2 * diceOf(blast) : 0);

export const fragmentRadius = (fragments: DamageRoll): number => 5 * diceOf(fragments);

export function radiiOf({ blasts, fragments }: Damage): { blast: number; fragments: number } {
  return { blast: Math.max(0, ...blasts.map(blastRadius)), fragments: Math.max(0, ...fragments.map(fragmentRadius)) };
}

/** Crushing may roll 0 and any other type at least 1, before the multiplier. */
export function damageFrom({ add, multiplier, type }: DamageRoll, total: number): number {
  return roundDown(Math.max(total + add, type === "cr" ? 0 : 1) * multiplier);
}

export interface Rolled {
  dice: string;
  roll: number;
  damage: number;
  /** Nothing was rolled: each die counts as a 6. */
  greatest?: boolean;
}

export function greatestDamage(figure: DamageRoll): Rolled {
  const roll = figure.count * 6;
  return { dice: spell(figure), roll, damage: damageFrom(figure, roll), greatest: true };
}

export function rollDamage(dice: Dice, purpose: string, figure: DamageRoll, who?: string): Rolled {
  const roll = figure.count ? dice.roll(purpose, figure.count, 6, who) : 0;
  return { dice: spell(figure), roll, damage: damageFrom(figure, roll) };
}

export function spell({ count, add, multiplier, divisor, type }: DamageRoll): string {
  const adds = add ? `${add < 0 ? "−" : "+"}${Math.abs(add)}` : "";
  const times = multiplier === 1 ? "" : `×${multiplier}`;
  return `${count ? `${count}d${adds}` : add}${times}${divisor === 1 ? "" : `(${divisor})`} ${type}`;
}

/** All of it, so that it reads back the same. Incidental fragments are the site's, and are left out. */
export function spellAll({ blasts, fragments, debris }: Damage): string {
  const own = debris
    ? []
    : fragments.map((each) => `[${spell(each).replace(each.divisor === 0.2 ? / burn$/ : / cut$/, "")}]`);
  const parts = blasts.map((blast, index) => {
    const words = [blast.explosive && "ex", blast.incendiary && "inc", ["nkb", "", "dkb"][blast.knockback], own[index]];
    return [spell(blast), ...words].filter(Boolean).join(" ");
  });
  return [...parts, ...own.slice(blasts.length)].join(", ");
}

/** As it was written, unless energy has bought its dice. */
export const asTold = (written: string, damage: Damage): string =>
  damage.perEnergy ? spellAll(damage) : written.trim();

/** The damage that so much energy buys. With none named, it is bought once. */
export function withEnergy(damage: Damage, energy: number | undefined): Damage {
  if (!damage.perEnergy || energy === undefined) return damage;
  const times = Math.floor(energy / damage.perEnergy);
  return {
    ...damage,
    blasts: damage.blasts.map((blast) => ({ ...blast, count: blast.count * times, add: blast.add * times })),
  };
}

/** What lies loose at the site, each with the adds of its 1d of incidental fragments. */
const DEBRIS_ADDS = { earth: -4, gravel: -3, timber: -2, rubble: -1, scrap: 0 } as const;
export const DEBRIS = ["none", "earth", "gravel", "timber", "rubble", "scrap"] as const;
export type Debris = (typeof DEBRIS)[number];

/** Only an explosion with no fragments of its own throws incidental ones. */
export function withDebris(damage: Damage, debris: Debris): Damage {
  if (debris === "none" || damage.fragments.length || !damage.blasts.some(({ explosive }) => explosive)) return damage;
  return {
    ...damage,
    debris,
    fragments: [{ count: 1, add: DEBRIS_ADDS[debris], multiplier: 1, divisor: 1, type: "cut" }],
  };
}
