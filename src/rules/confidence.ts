/* How many runs in all make a share right to 1 point, judged by the `count` of it in the `runs` so far. */

const ONE_POINT = 0.01;

/** With 99.99% confidence. At most 40,000. */
export function runsAt9999(count: number, runs: number): number {
  const squaredErrors = 4 ** 2;
  // Agresti and Coull's padding: a state that has not come up yet may still be rare, not impossible.
  const share = (count + squaredErrors / 2) / (runs + squaredErrors);
  return Math.round((squaredErrors * (share * (1 - share))) / ONE_POINT ** 2);
}

/** With 95% confidence: both ends of Wilson's interval are then within a point of the share. Under 10,000. */
export function runsAt95(count: number, runs: number): number {
  const share = count / (runs || 1);
  // The end that lies towards a half is the farther one, since a share varies most there.
  const end = Math.min(0.5, Math.min(share, 1 - share) + ONE_POINT);
  // The last term is the continuity correction, without which the confidence dips below 95% for some shares.
  return Math.ceil((1.96 ** 2 * end * (1 - end)) / ONE_POINT ** 2 + 1 / ONE_POINT);
}
