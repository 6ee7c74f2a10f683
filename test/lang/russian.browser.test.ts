import { expect, it, onTestFinished } from "vitest";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { openRaid, playRaid } from "../fort-dole/raid.ts";
import { cutOff, OURS } from "../support/cut-off.ts";
import { sampledVersions } from "../support/matrix.ts";
import { openTable } from "../support/table.ts";

it.each(sampledVersions(13))(
  "plays Fort Dole's raid in Russian as v%i, with nothing cut off or left in English",
  async (version) => {
    const raid = await openRaid({ lang: "ru", version });
    const { table } = raid;
    onTestFinished(() => table.close());
    const faults = [];
    await playRaid(raid, async (screen) => {
      await table.settled();
      const frame = table.client(await table.page.evaluate("table.shown"));
      const texts = await frame.locator(OURS).allInnerTexts();
      expect(texts.join()).toMatch(/[а-я]{4}/);
      const english = texts.join(" ").match(/[a-z]{3,}/gi) ?? [];
      faults.push(...[...(await frame.evaluate(cutOff, OURS)), ...english].map((text) => `${screen}: ${text}`));
    });
    expect(faults).toEqual([]);
    for (const seat of ["gm", "player1", "player2"])
      expect((await table.notifications(seat)).filter(({ type }) => type !== "info")).toEqual([]);
  },
  240_000,
);

it("switches the table's language and its fight from a bar that fits", async () => {
  const table = await openTable({ seats: ["player1"] });
  onTestFinished(() => table.close());
  const { page } = table;
  expect(await page.evaluate(cutOff, "header")).toEqual([]);

  await Promise.all([page.waitForEvent("load"), page.selectOption("[name=lang]", "ru")]);
  await page.evaluate("tableReady.then(() => {})");
  expect(await page.locator("h1").innerText()).toBe("Учебный стол");
  expect(await page.locator("[name=fight] option").count()).toBe(RULE_SETS.length + 3);
  expect(await page.evaluate(cutOff, "header")).toEqual([]);

  await page.selectOption("[name=fight]", { label: "Форт-Доул: Осада грузового склада" });
  const scene = () => table.client("player1").evaluate(() => game.scenes.active.name);
  await expect.poll(scene, { timeout: 20_000 }).toBe("Осада грузового склада");
  expect(new URL(page.url()).searchParams.get("fight")).toBe("2");
});

it("notices text that is cut off", async () => {
  const table = await openTable({ empty: true, seats: ["gm"] });
  onTestFinished(() => table.close());
  await table.page.addStyleTag({ content: "[name=theme], [name=again] { width: 30px }" });
  expect(await table.page.evaluate(cutOff, "header")).toEqual(["theme: Dark", "Start again"]);
});
