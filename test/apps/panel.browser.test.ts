import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { sampled } from "../support/matrix.ts";
import { pressInPanel } from "../support/panel.ts";

const rowOf = (panel, name) => panel.locator(".mw-creature", { hasText: name });
const inWords = (place) =>
  place.locator(".mw-controls > [data-act]").evaluateAll((all) => all.map(({ dataset }) => dataset.act));
const combatants = (fight) => fight.run("gm", "return game.combat.combatants.map(({ name }) => name).sort()");

async function add(fight, place, search, count) {
  await pressInPanel(place, "addCreatures");
  const dialog = fight.client("gm").locator(".mw-add");
  await dialog.locator("[name=search]").fill(search);
  await fight.settled();
  await dialog.locator("[data-action=more]").first().click({ clickCount: count });
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
  await fight.settled();
}

const TABLES = ["mazeworld", "mazeworld-classic"].flatMap((rules) => ["ru", "en"].map((lang) => ({ rules, lang })));

describe.each(sampled(TABLES, (_, index) => !index))("the ready fight's Battlespace in $rules, $lang", (options) => {
  let fight, panel;
  beforeAll(async () => {
    fight = await openFight({ ...options, seats: ["gm", "player1"], version: 13 });
    panel = await fight.openPanel("gm", "Grenadier");
  }, 60_000);
  afterAll(() => fight.close());

  async function expectToFit() {
    const { width, height, hidden } = await panel.evaluate((element) => {
      const lists = element.querySelector("[data-lists]");
      const hidden = lists.scrollHeight - lists.clientHeight + lists.scrollWidth - lists.clientWidth;
      return { width: element.offsetWidth, height: element.offsetHeight, hidden };
    });
    expect([await panel.locator("[data-side]").count(), hidden]).toEqual([4, 0]);
    expect(width * height).toBeLessThan((1366 * 768) / 2);
  }

  it("shows four Sides in under half of the screen, also after a grenade, and goes on to who acts next", async () => {
    await expectToFit();
    expect(await inWords(rowOf(panel, "Bandit 1"))).toEqual(["attack", "throw"]);
    await fight.run(
      "gm",
      `const { uuid, items } = actor("Grenadier");
      await game.mazeworld.play({ do: "throw", by: uuid, with: items.getName("M67").id, side: 2 })`,
    );
    const hurt = panel.locator(
      '[data-side="2"] .mw-creature:has([data-chip=dead], [data-chip=danger], [data-chip^=bleeding])',
    );
    expect(await hurt.count()).toBeGreaterThan(3);
    await expectToFit();
    expect(await rowOf(panel, "Grenadier").locator(".mw-acted").count()).toBe(1);
    expect(await panel.locator("[data-band=foes] .mw-acting").count()).toBe(1);
  });

  it("has menus that work by keyboard, stay on the screen, and outlast a redraw", async () => {
    const opener = rowOf(panel, "Wolf").locator("[data-menu]");
    const menu = panel.locator(".mw-menu:popover-open");
    await opener.press("Enter");
    await menu.locator(":focus").waitFor();
    await fight.page.keyboard.press("ArrowUp");
    const before = await menu.boundingBox();
    await fight.run("gm", `await actor("Wolf").update({ "system.pain": 5 })`);
    expect([await menu.boundingBox(), await menu.locator(":focus").getAttribute("data-act")]).toEqual([
      before,
      "take-away",
    ]);
    expect(before.y + before.height).toBeLessThan(768);
    await fight.page.keyboard.press("Escape");
    await fight.settled();
    expect([await menu.count(), await opener.evaluate((button) => button.matches(":focus"))]).toEqual([0, true]);
  });

  it("takes a corpse away and leaves its loot, and one Undo brings all back", async () => {
    await fight.run("gm", `await actor("Bandit 1").update({ "system.slain": true })`);
    const creatures = async () =>
      (await fight.snapshot()).tokens.sort((one, other) => one.x - other.x || one.y - other.y);
    const [before, fighting] = [await creatures(), await combatants(fight)];
    await pressInPanel(rowOf(panel, "Bandit 1"), "take-away");
    await fight.confirm("gm");
    expect(await combatants(fight)).toEqual(fighting.filter((name) => name !== "Bandit 1"));
    expect(await creatures()).toHaveLength(before.length - 1);
    expect(await panel.locator('[data-side="2"] .mw-dropped').allTextContents()).toContainEqual(
      expect.stringContaining("Glock"),
    );
    await fight.run("gm", "await game.mazeworld.undo()");
    expect([await creatures(), await combatants(fight)]).toEqual([before, fighting]);
    expect(await panel.locator(".mw-dropped").count()).toBe(0);
  });

  it("gives a player first aid for a bleeding ally, no foe's figures, and nothing once blacked out", async () => {
    await fight.tracker("nextRound");
    await fight.run("gm", `await actor("Sapper").update({ "system.lightWounds": 1, "system.burning": true })`);
    const own = await fight.openPanel("player1", "Grenadier");
    expect(await inWords(rowOf(own, "Sapper"))).toEqual(["extinguish", "firstAid"]);
    expect(await own.locator("[data-band=foes] :is([data-bar], [data-chip=danger]), [name=setUp]").count()).toBe(0);
    await pressInPanel(rowOf(own, "Sapper"), "firstAid");
    await fight.settled();
    expect((await fight.figures("Sapper")).lightWounds).toBe(0);
    await fight.run("gm", `await actor("Grenadier").update({ "system.pain": 110 })`);
    expect(await own.locator("[data-act]").count()).toBe(0);
  });
});

describe("a fight from an empty world", () => {
  async function blankScene(rules) {
    const fight = await openFight({ empty: true, seats: ["gm"] });
    await fight.client("gm").click(".mw-greeting [data-action=skip]");
    if (rules) await fight.set("rules", rules);
    await fight.run("gm", "game.mazeworld.openBattlespace()");
    const panel = fight.client("gm").locator(".mw-panel");
    await pressInPanel(panel, "blankScene");
    await fight.settled();
    return { fight, panel };
  }

  it("is whole in the Battlespace, in a room with no map", async () => {
    const { fight, panel } = await blankScene(undefined);
    await fight.run(
      "gm",
      `await game.mazeworld.play({ do: "edit-room", room: game.scenes.active.id + "_cellar", name: "Cellar", reveal: true })`,
    );
    await add(fight, panel.locator('[data-side="1"]'), "grenad", 1);
    await pressInPanel(panel, "startCombat");
    await fight.settled();
    const cards = (await fight.cards()).length;
    await add(fight, panel, "band", 3);
    const all = ["Bandit 1", "Bandit 2", "Bandit 3", "Grenadier"];
    expect([await combatants(fight), (await fight.cards()).length]).toEqual([all, cards + 1]);

    await fight.run(
      "gm",
      `await actor("Bandit 1").items.find(({ name }) => name.includes("Glock")).update({ "system.rounds": 0 })`,
    );
    await pressInPanel(rowOf(panel, "Bandit 2"), "actAs");
    await fight.settled();
    await pressInPanel(rowOf(panel, "Bandit 1"), "actAs");
    await fight.settled();
    expect(await inWords(rowOf(panel, "Bandit 1"))).toEqual(["reload"]);

    await fight.run("gm", `await actor("Bandit 2").update({ "system.slain": true })`);
    await pressInPanel(panel, "takeAwayDead");
    await fight.confirm("gm", { belongings: "Give them to Grenadier" });
    expect(
      await fight.run("gm", `return [!!actor("Bandit 2"), actor("Grenadier").items.map(({ name }) => name)]`),
    ).toEqual([false, expect.arrayContaining(["Baseball bat"])]);
    await fight.run("gm", "await game.mazeworld.undo()");
    expect(await combatants(fight)).toEqual(all);
    await pressInPanel(rowOf(panel, "Bandit 2"), "heal");
    await fight.confirm("gm");
    expect(await rowOf(panel, "Bandit 2").innerText()).toContain("Pain 0%");

    await pressInPanel(panel, "endCombat");
    await fight.client("gm").click("dialog [data-action=yes]");
    await fight.settled();
    expect(await panel.locator(".mw-clock").innerText()).toContain("No combat");
    await fight.close();
  }, 90_000);

  it.each(sampled(["fort-dole"], () => false))(
    "is whole in the panel of %s",
    async (rules) => {
      const { fight, panel } = await blankScene(rules);
      const tokens = () => fight.run("gm", "return game.scenes.active.tokens.map(({ name }) => name).sort()");
      await add(fight, panel, "breacher", 1);
      await pressInPanel(panel, "startCombat");
      await fight.settled();
      await add(fight, panel, "enforcer", 3);
      const all = ["Breacher", "Enforcer 1", "Enforcer 2", "Enforcer 3"];
      expect([await tokens(), await combatants(fight)]).toEqual([all, all]);
      await pressInPanel(rowOf(panel, "Enforcer 3"), "take-away");
      await fight.confirm("gm");
      expect([await tokens(), await combatants(fight)]).toEqual([all.slice(0, 3), all.slice(0, 3)]);
      expect(await panel.locator(".mw-dropped").count()).toBeGreaterThan(0);
      await fight.run("gm", "await game.mazeworld.undo(); await game.mazeworld.undo()");
      expect([await tokens(), await combatants(fight)]).toEqual([["Breacher"], ["Breacher"]]);
      await fight.close();
    },
    90_000,
  );
});
