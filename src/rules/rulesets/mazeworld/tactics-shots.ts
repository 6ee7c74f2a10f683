import type { Strike } from "./actions/plan.ts";
import { freeShots } from "./recoil.ts";

/** This many times the harm that a foe can take makes fairly sure of it. */
const SURE = 1.5;
/** A string stops when its target dies, so harm beyond that counts for little. */
const OVERKILL = 0.05;
/** A shorter string is as good if it does this share of the harm. */
const NEARLY = 0.9;

export const usefulHarm = (harm: number): number => Math.min(harm, SURE) + Math.max(0, harm - SURE) * OVERKILL;

/** The string cut to the shots that are worth their Recoil, against a foe who can take `left` more harm. */
export function bestString(longest: Strike, harmOf: (strike: Strike) => number, left: number): Strike {
  const free = freeShots(longest.recoil ?? 0);
  if (longest.shots <= free) return longest;
  const lengths = [free, 2 * free].filter((shots) => shots < longest.shots);
  const strings = [...lengths.map((shots) => ({ ...longest, shots })), longest];
  const harms = strings.map(harmOf);
  const enough = Math.min(NEARLY * Math.max(...harms), SURE * left);
  return strings[harms.findIndex((harm) => harm >= enough)] ?? longest;
}
