import { expect, it, onTestFinished } from "vitest";
import { openFight } from "../support/fight.ts";

it("lists each user the compendiums of the rule set in play, in their language, and the rest on request", async () => {
  const table = await openFight({ empty: true, lang: "ru" });
  onTestFinished(() => table.close());
  async function listed(seat) {
    const frame = await table.seat(seat);
    await frame.click("#sidebar-tabs [data-tab=compendium]");
    return frame.locator("[data-pack]:visible").evaluateAll((rows) => rows.map((row) => row.dataset.pack.slice(10)));
  }
  const kinds = ["guide", "items", "creatures", "scenes", "macros"];

  expect(await listed("gm")).toEqual(kinds.map((kind) => `mazeworld-${kind}`));
  await table.set("rules", "fort-dole");
  const russian = await listed("gm");
  expect(russian).toContain("fort-dole-items-ru");
  expect(russian.filter((name) => !/^fort-dole-\w+-ru$/.test(name))).toEqual([]);
  expect(await table.client("gm").locator("#compendium .folder:visible").count()).toBe(1);

  await table.client("gm").click("[data-mw=compendiums]");
  expect(await table.client("gm").locator("[data-mw=compendiums]:focus").count()).toBe(1);
  expect(await listed("gm")).toHaveLength(await table.run("gm", "return game.packs.size"));
  expect(await listed("player1")).toEqual(russian.filter((name) => !/creatures|scenes/.test(name)));
  await (await table.seat("gm")).press("[data-mw=compendiums]", "Enter");
  expect(await listed("gm")).toEqual(russian);

  // A sidebar with other markup is left as it is.
  const row = '<li data-pack="mazeworld.gurps-items"></li>';
  for (const markup of [row, '<li data-id="mazeworld.gurps-items"></li><footer class="directory-footer"></footer>']) {
    const drawn = `const element = Object.assign(document.createElement("div"), { innerHTML: argument });
      Hooks.callAll("renderCompendiumDirectory", {}, element, {}, {});
      return element.innerHTML`;
    expect(await table.run("gm", drawn, markup)).toBe(markup);
  }
  expect(await table.faults()).toEqual([]);
});
