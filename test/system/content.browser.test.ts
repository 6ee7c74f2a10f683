import { readFile } from "node:fs/promises";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { playScenario } from "../../src/rules/scenario.ts";
import { parse } from "../../src/rules/schema.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { openFight } from "../support/fight.ts";
import { sampledVersions } from "../support/matrix.ts";

describe.each(sampledVersions(13))("a new world and a GM's own content, as v%i", (version) => {
  let fight, gm;

  beforeAll(async () => {
    fight = await openFight({ version, empty: true, seats: ["gm", "player1"] });
    gm = await fight.seat("gm");
  });
  afterAll(() => fight.close());

  const download = async (selector) => {
    const [file] = await Promise.all([fight.page.waitForEvent("download"), gm.click(selector)]);
    return readFile(await file.path());
  };
  const preview = async () => {
    await fight.settled();
    return gm.locator(".mw-preview").innerText();
  };
  const load = async (buffer) => {
    await gm.setInputFiles(".mw-spreadsheets [name=file]", { name: "items.csv", mimeType: "text/csv", buffer });
    await expect.poll(preview).toContain("To create");
  };
  const itemCount = () => fight.run("gm", "return game.items.size");

  it("greets the GM once, and starts the ready fight with one click", async () => {
    expect(await fight.client("player1").locator(".mw-greeting").count()).toBe(0);
    await gm.click(".mw-greeting [type=submit]");
    await expect
      .poll(() => fight.run("player1", "return [game.combat?.round, game.user.character?.name]"))
      .toEqual([1, "Grenadier"]);
    await fight.reload();
    gm = await fight.seat("gm");
    expect(await gm.locator(".mw-greeting").count()).toBe(0);
  });

  it("loads every compendium entry into its data model with nothing changed or dropped", async () => {
    const loaded = await fight.run(
      "gm",
      `const found = [];
      for (const pack of game.packs.filter(({ documentName }) => ["Actor", "Item"].includes(documentName))) {
        for (const each of await pack.getDocuments()) found.push(...[each, ...("items" in each ? each.items : [])].map((held) => [held.name, held.type, held.system.toObject()]));
      }
      return found;`,
    );
    expect(loaded.length).toBeGreaterThan(200);
    for (const [name, type, system] of loaded) expect(parse(subtypeOf({ type }).figures, system), name).toEqual(system);
  });

  it("runs each of MazeWorld's macros", async () => {
    await fight.run("gm", `token("Wolf").object.control()`);
    const count = await fight.run(
      "gm",
      `return (window.macros = await game.packs.get("mazeworld.mazeworld-macros").getDocuments()).length`,
    );
    for (let index = 0; index < count; index++) {
      const [before, told] = [(await fight.cards()).length, (await fight.notifications("gm")).length];
      const name = await fight.run("gm", "await macros[argument].execute(); return macros[argument].name", index);
      const effects =
        (await gm.locator(".mazeworld.application").count()) +
        (await fight.cards()).length -
        before +
        (await fight.notifications("gm")).length -
        told;
      expect(effects > 0 || /undo/i.test(name), name).toBe(true);
      await fight.closeWindows("gm");
    }
    expect(JSON.stringify(await fight.notifications("gm"))).not.toContain("is not one of");
  });

  it("imports the exported compendium only once it is confirmed, and a second time changes nothing", async () => {
    await gm.click("#sidebar-tabs [data-tab=items]");
    await gm.click("[data-mw=spreadsheets]");
    const file = await download("[data-from=compendium]");
    await load(file);
    expect(await preview()).toMatch(/To create: \d{3}\. To change: 0\. Unchanged: 0\. Errors: 0/);
    expect(await itemCount()).toBe(0);
    await gm.click(".mw-spreadsheets [type=submit]");
    await expect.poll(preview).toMatch(/To create: 0\. To change: 0\. Unchanged: \d{3}/);
    await load(await download("[data-from=world]"));
    expect(await preview()).toContain(`To create: 0. To change: 0. Unchanged: ${await itemCount()}.`);
  });

  it("names a pasted error's row and column, and brings a mended figure to the copies that are carried", async () => {
    await gm.fill(".mw-spreadsheets [name=pasted]", "Name\tPain\nM67\tlots");
    expect(await preview()).toMatch(/row 2.*pain.*lots/is);
    expect(await gm.isDisabled(".mw-spreadsheets [type=submit]")).toBe(true);
    await gm.fill(".mw-spreadsheets [name=pasted]", "Name\tPain\nM67\t200");
    expect(await preview()).toMatch(/M67: pain from “\d+” to “200”/);
    await gm.click(".mw-spreadsheets [type=submit]");
    await expect.poll(preview).toContain("Unchanged: 1");
    const carried = await fight.item("Grenadier", "M67");
    expect([carried.pain, carried.quantity, carried.estimates.includes("pain")]).toEqual([200, 4, false]);
  });

  it("exports the encounter as a scenario that plays", async () => {
    const scenario = JSON.parse(String(await download("[data-action=exportScenario]")));
    scenario.steps = [{ do: "throw", by: "grenadier", with: "m67", at: "bandit-3", dice: { attack: 9 } }];
    expect(playScenario(scenario).outcome.creatures["bandit-1"].state).toBe("dead");
  });
});
