import { range } from "es-toolkit";
import { expect, it } from "vitest";
import { runsAt95 } from "../../src/rules/confidence.ts";
import { seededRandom } from "../../src/rules/dice.ts";

/** The exact chance that a count which stops at the first run that it may is within a point of the true share. */
function coverage(share) {
  // The chance of each count so far, among the counts that go on.
  const chances = new Float64Array(10_000);
  chances[0] = 1;
  let covered = 0;
  for (let runs = 1, least = 0, most = 1; least < most; runs++, most++) {
    for (let count = most; count >= least; count--)
      chances[count] = chances[count] * (1 - share) + (count > least ? chances[count - 1] * share : 0);
    for (let count = least; count <= most; count++) {
      if (runs < runsAt95(count, runs)) continue;
      if (Math.abs(count / runs - share) <= 0.01) covered += chances[count];
      chances[count] = 0;
    }
    while (least <= most && chances[least] < 1e-9) chances[least++] = 0;
    while (most >= least && chances[most] < 1e-9) chances[most--] = 0;
    if (least === most) most++;
  }
  return covered;
}

it.each([0.0101, 1 / 36, 0.1, 10 / 36, 0.47, 0.5, 0.98])(
  "stops within a point of %f at least 95 times in 100",
  (share) => {
    expect(coverage(share)).toBeGreaterThanOrEqual(0.95);
  },
);

it("covers the chance of 7 or more on 2d6 with the real dice, and takes no more runs than that needs", () => {
  const covered = range(400).filter((seed) => {
    const random = seededRandom(seed);
    let [count, runs] = [0, 0];
    for (; runs < runsAt95(count, runs); runs++) if (random(1, 6) + random(1, 6) >= 7) count++;
    return Math.abs(count / runs - 21 / 36) <= 0.01;
  });
  // Three standard errors either side of 95%.
  expect(covered.length).toBeGreaterThanOrEqual(367);
  expect(covered.length).toBeLessThanOrEqual(393);
});
