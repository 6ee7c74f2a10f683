/**
 * Multiplies by factors of up to two decimals, then rounds once, halves up.
 * It works in whole hundredths because floats make 45 × 0.7 fall just short of 31.5.
 */
export function scale(base: number, ...factors: number[]): number {
  let numerator = base;
  let denominator = 1;
  for (const factor of factors) {
    if (factor === 1) continue;
    numerator *= Math.round(factor * 100);
    denominator *= 100;
  }
  return Math.floor((2 * numerator + denominator) / (2 * denominator));
}

/** Rounds away float noise from a figure that is kept to one decimal. */
export function toTenths(value: number): number {
  return Math.round(value * 10) / 10;
}
