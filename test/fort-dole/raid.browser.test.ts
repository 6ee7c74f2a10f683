import { describe, expect, it } from "vitest";
import { FULL_MATRIX, VERSIONS } from "../support/matrix.ts";
import { openRaid, playRaid } from "./raid.ts";

// `npm test` plays the raid once, in Russian: see test/lang.
describe.runIf(FULL_MATRIX).each(VERSIONS)("Fort Dole, as v%i", (version) => {
  it("plays a raid from the breach to the debriefing", async () => {
    const raid = await openRaid({ version });
    try {
      await playRaid(raid);
      for (const seat of ["gm", "player1", "player2"]) {
        expect((await raid.table.notifications(seat)).filter(({ type }) => type !== "info")).toEqual([]);
      }
    } finally {
      await raid.table.close();
    }
  }, 240_000);
});
