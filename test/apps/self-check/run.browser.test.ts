import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { english } from "../../../lang/index.ts";
import { FULL_MATRIX, VERSIONS } from "../../support/matrix.ts";
import { openTable, type Table } from "../../support/table.ts";
import { BREAKS } from "./breaks.ts";
import { keysIn, openSelfCheck, runSelfCheck, WINDOW, worldOf } from "./running.ts";

/** Notes on a player's client all that they might notice. */
function watchForDisturbance() {
  globalThis.noticed = [];
  for (const hook of ["canvasReady", "pauseGame", "renderApplicationV2", "mazeworld.action", "mazeworld.undo"])
    Hooks.on(hook, () => noticed.push(hook));
  Hooks.on("createChatMessage", ({ visible, content }) => visible && noticed.push(content));
  for (const name of ["Actor", "Scene"]) Hooks.on(`create${name}`, ({ visible }) => visible && noticed.push(name));
}

describe.each(VERSIONS)("the self-check on v%i", { timeout: 180_000 }, (version) => {
  /** What both versions do alike is shared out between them. */
  const on = (wanted: number) => it.runIf(FULL_MATRIX || version === wanted);
  let table: Table;
  let gm;
  beforeAll(async () => {
    table = await openTable({ version, seats: ["gm", "player1"] });
    gm = await openSelfCheck(table);
  });
  afterAll(() => table?.close());

  it("passes, leaves the world and the GM's view as it found them, and disturbs no player", async () => {
    const told = await table.notifications("player1");
    await table.client("player1").evaluate(watchForDisturbance);
    await gm.evaluate(() => {
      canvas.tokens.placeables[0].control();
      canvas.tokens.placeables[1].setTarget();
    });
    const report = await runSelfCheck(table, gm);
    expect(report).not.toContain("FAILED");
    expect(report).toMatch(new RegExp(`on Foundry ${version}\\.[^]*All \\d+ checks passed[^]*Passed: A timer`));
    expect(report).toContain("practice-table (not Foundry)");
    expect(report.includes("Foundry v13 has no Levels.")).toBe(version === 13);
    expect(report).not.toContain("canvas is turned off");
    expect(await table.notifications("player1")).toEqual(told);
    expect(await table.client("player1").evaluate("noticed")).toEqual([]);
  });

  it("has a way to break each check, and words for what that means", async () => {
    const keys = (await keysIn(gm, "li")).toSorted();
    expect(keys).toEqual(Object.keys(BREAKS).toSorted());
    expect(keys.filter((key) => !english.MW.SelfCheck.Check[key].means)).toEqual([]);
  });

  on(14)("copies the GM's answers with the report, and keeps both over a reload", async () => {
    const answer = (question, given) => gm.click(`${WINDOW} [data-question=${question}][data-answer=${given}]`);
    await answer("plan", "yes");
    await answer("dealt", "no");
    await answer("looks", "yes");
    await answer("looks", "yes");
    await table.reload();
    gm = await openSelfCheck(table);
    await gm.evaluate(() => void (game.clipboard.copyPlainText = (text) => (globalThis.copied = text)));
    await gm.click(`${WINDOW} [data-action=copy]`);
    expect(await gm.evaluate("copied")).toMatch(
      /All \d+ checks passed[^]*\[Yes] The scene shows[^]*\[Not tried] Sheets, cards[^]*\[NO] The player is dealt/,
    );
  });

  on(13)("reports a write that fails, and still removes what it made", async () => {
    const report = await runSelfCheck(table, gm, { sabotage: () => table.failWrite(4) });
    expect(report).toMatch(/\d+ of \d+ checks failed[^]*FAILED: [^]*Passed: The self-check removes all/);
    expect(report).not.toContain("127.0.0.1");
  });

  on(14)("removes what a closed tab has left, when the GM comes back", async () => {
    const before = await worldOf(table);
    await gm.click(`${WINDOW} [data-action=run]`);
    await gm.waitForFunction(() => game.combats.some(({ id, round }) => id.startsWith("mwSelfCheck") && round));
    await table.disconnect("gm");
    expect(await worldOf(table)).not.toEqual(before);
    gm = await openSelfCheck(table);
    await table.settled();
    expect(await worldOf(table)).toEqual(before);
  });

  it.runIf(FULL_MATRIX)(
    "with no canvas, says what it skipped, and passes under other rules and harsh settings",
    async () => {
      await table.disconnect("gm");
      await table.connect("gm", { canvas: false });
      gm = await openSelfCheck(table);
      await gm.evaluate(async () => {
        const figures = { skillLevels: { unskilled: { ft: 10, ir: 10 } }, limbPain: 10, combatRecovery: 100 };
        const house = JSON.stringify({ mazeworld: figures });
        const settings = { rules: "mazeworld-classic", turns: "declare", waitForApply: true, realDice: true, house };
        for (const [key, value] of Object.entries(settings)) await game.settings.set("mazeworld", key, value);
      });
      const report = await runSelfCheck(table, gm);
      expect(report).not.toContain("FAILED");
      expect(report).toContain("Skipped: Our markers are drawn on the map. The canvas is turned off in this browser.");
    },
  );
});
