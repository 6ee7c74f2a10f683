import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { sampled } from "../support/matrix.ts";

const BANDITS = [1, 2, 3, 4, 5, 6].map((number) => `Bandit ${number}`);
const ENEMIES = [...BANDITS, "Giant scorpion", "Wolf"];

let fight, gm, shown;

beforeAll(async () => {
  fight = await openFight({ seats: ["gm"] });
  gm = await fight.seat("gm");
  shown = gm.locator(".mw-enemies");
  await fight.run(
    "gm",
    `for (const name of ["Grenadier", "Sapper"]) await actor(name).update({ system: { pool: 9999, maxPool: 9999 } })`,
  );
});
afterAll(() => fight.close());

const row = (name: string) =>
  shown.locator(".mw-enemy", { has: gm.locator("[data-action=select]", { hasText: name }) });
const names = () => shown.locator("[data-action=select]").allInnerTexts();
const words = (name: string) =>
  row(name)
    .locator("select")
    .evaluateAll((selects) => selects.map(({ selectedOptions }) => selectedOptions[0].text).join(", "));
const acted = () =>
  fight.run(
    "gm",
    `return argument.filter((name) => actor(name).system.acted === game.combat.id + " " + game.combat.round)`,
    ENEMIES,
  );

async function click(locator, options = {}) {
  await locator.click(options);
  await fight.settled();
}

async function pick(select, label: string) {
  await select.selectOption({ label });
  await fight.settled();
}

const open = () => click(gm.locator("[data-tool=mazeworldEnemies]"));
const press = (action: string, options?) => click(shown.locator(`[data-action=${action}]`), options);

async function nextRound() {
  await fight.closeWindows("gm");
  // Two strings empty a Glock.
  await fight.run(
    "gm",
    `await game.combat.nextRound();
    for (const name of ["Bandit 1", "Bandit 2"]) await actor(name).items.getName("Glock 17").update({ "system.rounds": 17 })`,
  );
}

describe("Play the enemies", () => {
  afterEach(nextRound);

  it("plays all on a double click as one card, moves the tracker on, and takes all back", async () => {
    await fight.run(
      "gm",
      `await game.combat.update({ turn: game.combat.turns.findIndex(({ name }) => name === "Bandit 1") })`,
    );
    const before = await fight.snapshot();
    await open();
    const tracker = await fight.run("gm", "return game.combat.turns.map(({ name }) => name)");
    expect(await names()).toEqual(tracker.filter((name) => ENEMIES.includes(name)));
    expect(await words("Bandit 1")).toMatch(/^Glock 17, 10 shots, at (Grenadier|Sapper)$/);
    await fight.resetCounts();
    await press("play", { clickCount: 2 });
    expect((await fight.counts()).roundTrips).toBe(3);
    expect([await acted(), (await fight.cards()).length]).toEqual([ENEMIES, 1]);
    expect(await fight.run("gm", "return game.combat.combatant.name")).toMatch(/Grenadier|Sapper/);
    expect(await shown.innerText()).toContain("Yet to act: Grenadier, Sapper.");
    await press("undo");
    expect(await fight.snapshot()).toEqual(before);
    expect(await names()).toHaveLength(8);
    expect(await fight.run("gm", "return game.combat.combatant.name")).toBe("Bandit 1");
  });

  it("keeps the GM's changes as the world moves, and plays what the rows say on Enter", async () => {
    await open();
    await row("Wolf").locator("[name=included]").uncheck();
    await pick(shown.locator("[name=against]"), "Sapper");
    await click(row("Bandit 1").locator("[data-action=select]"));
    await fight.target("gm", await fight.tokenId("Grenadier"));
    await click(row("Bandit 2").locator("[data-action=more]"));
    await press("changeStep");
    await fight.confirm("gm", { shots: 2 });
    await click(row("Bandit 3").locator("[data-action=more]"));
    await click(shown.locator("[data-act=dodge]"));
    await fight.run(
      "gm",
      `await actor("Bandit 4").update({ "system.slain": true }); await actor("Bandit 5").update({ "system.blind": 3 })`,
    );
    expect(await Promise.all(BANDITS.slice(0, 3).map(words))).toEqual([
      "Glock 17, 10 shots, at Grenadier",
      "Glock 17, 2 shots, at Sapper",
      "Dodge, no target",
    ]);
    expect(await row("Bandit 5").innerText()).toContain("Cannot attack Sapper.");
    expect(await acted()).toEqual([]);

    await gm.evaluate(axe.source);
    const found = await shown.evaluate((root) => window.axe.run(root, { rules: { region: { enabled: false } } }));
    expect(found.violations.map(({ id }) => id)).toEqual([]);

    await fight.page.keyboard.press("Enter");
    await fight.settled();
    expect(await acted()).toEqual(ENEMIES.filter((name) => name !== "Wolf" && name !== "Bandit 4"));
    expect((await fight.figures("Bandit 2")).lastAttack).toMatchObject({ at: await fight.uuid("Sapper"), shots: 2 });
    expect((await fight.figures("Bandit 3")).dodged).not.toBe("");
    await press("undo");
    expect(await words("Bandit 2")).toBe("Glock 17, 2 shots, at Sapper");
  });

  it("springs no ambush unless the hidden one is ticked", async () => {
    await fight.run("gm", `await token("Wolf").update({ hidden: true })`);
    await open();
    await pick(shown.locator("[name=against]"), "Sapper");
    await press("play");
    expect(await acted()).not.toContain("Wolf");
    await click(shown.locator("summary"));
    await click(row("Wolf").locator("[name=included]"));
    await open();
    await fight.page.keyboard.press("Enter");
    await fight.settled();
    expect(await acted()).toContain("Wolf");
  });

  it("declares, and resolves the turn with the third click", async () => {
    await fight.set("turns", "declare");
    const round = await fight.run("gm", "return game.combat.round");
    await open();
    await press("play");
    expect(await acted()).toEqual([]);
    expect((await fight.figures("Bandit 1")).declared).toContain("attack");
    const { rounds } = await fight.item("Bandit 1", "Glock 17");
    await press("endTurn");
    expect(await fight.run("gm", "return game.combat.round")).toBe(round + 1);
    expect((await fight.item("Bandit 1", "Glock 17")).rounds).toBeLessThan(rounds);
    expect(await shown.count()).toBe(0);
    await open();
    expect(await row("Bandit 1").innerText()).toContain("As last time");
    await fight.set("turns", "at-once");
  });
});

describe("A Shift-click", () => {
  it("skips the dialog, from the hotbar too, unless it has a warning", async () => {
    const shift = { modifiers: ["Shift"] };
    await fight.run(
      "gm",
      `Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid: actor("Bandit 1").items.getName("Glock 17").uuid }, 1)`,
    );
    await click(gm.locator("#hotbar [data-slot='1']"), shift);
    expect([await gm.locator(".mw-action").count(), await acted()]).toEqual([0, ["Bandit 1"]]);
    await click(gm.locator("#hotbar [data-slot='1']"), shift);
    expect(await gm.locator(".mw-action .mw-warning").innerText()).toContain("already");

    await fight.closeWindows("gm");
    await fight.run("gm", `await actor("Bandit 2").items.getName("Glock 17").sheet.render(true)`);
    const button = gm.locator(".mw-item-sheet [data-act=attack]");
    expect(await button.getAttribute("title")).toContain("Shift-click");
    await click(button, shift);
    expect([await gm.locator(".mw-action").count(), await acted()]).toEqual([0, ["Bandit 1", "Bandit 2"]]);
  });
});

describe("Acting as", () => {
  it.each(sampled(["at-once", "declare"], (mode) => mode === "declare"))(
    "moves on to the next who has yet to act, in the mode %s",
    async (mode) => {
      await nextRound();
      await fight.set("turns", mode);
      await fight.run("gm", `await game.mazeworld.play({ do: "wait", by: actor("Bandit 2").uuid })`);
      const panel = await fight.openPanel("gm", "Bandit 1");
      await fight.run("gm", `await game.mazeworld.play({ do: "wait", by: actor("Bandit 1").uuid })`);
      expect(await panel.locator("[name=by]").inputValue()).toBe(await fight.uuid("Bandit 3"));
    },
  );
});
