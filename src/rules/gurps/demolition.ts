import { InvalidInput } from "../reason.ts";
import { diceOf } from "./damage.ts";
import { NOTATION_LIMITS, parseDamage } from "./notation.ts";

/** Relative explosive force: how many pounds of TNT a pound is worth. */
export const REF = {
  "serpentine-powder": 0.3,
  "ammonium-nitrate": 0.4,
  "early-black-powder": 0.4,
  "black-powder": 0.5,
  "diesel-fertilizer": 0.5,
  dynamite: 0.8,
  tnt: 1,
  amatol: 1.2,
  tetryl: 1.3,
  "composition-b": 1.4,
  c4: 1.4,
  nitroglycerine: 1.5,
  octanitrocubane: 4,
  "metallic-hydrogen": 6,
} as const;

export const DEMOLITION_LIMITS = { pounds: [0.001, 1_000_000], ref: [0.01, 1000] } as const;

export interface Charge {
  pounds: number;
  ref: number;
  /** It does 6d times this. */
  multiplier: number;
  /** In the game's notation, where the multiplier keeps three decimals. */
  damage: string;
  /** In yards. */
  radius: number;
}

function checked(figure: keyof typeof DEMOLITION_LIMITS, value: number): number {
  const [least, most] = DEMOLITION_LIMITS[figure];
  if (!(value >= least && value <= most)) throw new InvalidInput(`demolition.${figure}`, { least, most });
  return value;
}

function charge(pounds: number, ref: number, multiplier: number): Charge {
  const written = Math.min(Number(multiplier.toFixed(3)), NOTATION_LIMITS.multiplier);
  return { pounds, ref, multiplier, damage: `6d${written === 1 ? "" : `×${written}`} cr ex`, radius: 12 * written };
}

/** Takes off the noise that floats leave, so that 64 ÷ 3.2 is 20. */
const tidy = (value: number): number => Number(value.toPrecision(12));

/** How big a blast: 6d × √(pounds × 4 × REF). */
export function chargeOfWeight(pounds: number, ref: number): Charge {
  return charge(pounds, ref, tidy(Math.sqrt(checked("pounds", pounds) * 4 * checked("ref", ref))));
}

/** How much explosive: 6d × n takes n × n ÷ 4 pounds of TNT. Other dice count as their share of 6d. */
export function chargeForDamage(written: string, ref: number): Charge {
  const [blast, ...linked] = parseDamage(written).blasts;
  if (!blast?.count || blast.add || linked.length) throw new InvalidInput("demolition.damage");
  const multiplier = tidy(diceOf(blast) / 6);
  return charge(checked("pounds", tidy(multiplier ** 2 / (4 * checked("ref", ref)))), ref, multiplier);
}
