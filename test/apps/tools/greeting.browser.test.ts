import { afterEach, expect, it } from "vitest";
import { openTable } from "../../support/table.ts";

let table;

afterEach(() => table.close());

it.each([
  ["en", "Your first raid", /first grenade/, "Siege at the freight depot"],
  ["ru", "Первый штурм", /Первая граната/, "Осада грузового склада"],
])(
  "opens each rule set's guide in %s, and starts the ready fight that is chosen",
  async (lang, raid, grenade, siege) => {
    table = await openTable({ empty: true, seats: ["gm"], lang });
    const gm = await table.seat("gm");
    const fights = gm.locator(".mw-greeting [name^=fight-]").filter({ visible: true });
    for (const [rules, words] of Object.entries({ mazeworld: grenade, gurps: /first grenade/, "fort-dole": raid })) {
      await gm.selectOption(".mw-greeting [name=rules]", rules);
      expect(await fights.count()).toBe(Number(rules === "fort-dole"));
      await gm.click(".mw-greeting [data-action=guide]");
      const guide = gm.locator(".journal-entry");
      await guide.getByText(words).first().waitFor();
      await guide.locator("[data-action=close]").click();
      await guide.waitFor({ state: "detached" });
    }
    await fights.selectOption({ label: siege });
    await gm.click(".mw-greeting [type=submit]");
    await gm.waitForFunction(() => game.combat?.started);
    expect(await gm.evaluate(() => game.scenes.map(({ name }) => name))).toEqual([siege]);
  },
);

it("is not shown at a practice table that opens on a rule set's second ready fight", async () => {
  table = await openTable({ rules: "fort-dole", fight: 2, seats: ["gm"] });
  const gm = await table.seat("gm");
  const names = await gm.evaluate(() => [game.scenes.active.name, game.mazeworld.readyFights()]);
  expect(names).toEqual(["Siege at the freight depot", ["Raid on the stash house", "Siege at the freight depot"]]);
  await gm.locator(".mw-greeting").waitFor({ state: "detached" });
});
