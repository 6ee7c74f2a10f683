import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";

describe("the odds chart", () => {
  let fight;

  beforeAll(async () => {
    fight = await openFight();
  });
  afterAll(() => fight.close());

  /** Each row's name, and its percentages by state. */
  const chart = (seat) =>
    fight
      .client(seat)
      .locator(".mw-odds-row")
      .evaluateAll((rows) =>
        Object.fromEntries(
          rows.map((row) => [
            row.firstElementChild.textContent,
            Object.fromEntries(
              [...row.querySelectorAll("[data-state]")].map(({ dataset }) => [dataset.state, Number(dataset.percent)]),
            ),
          ]),
        ),
      );
  const aim = async (seat, item, target) => {
    await fight.press(seat, "Grenadier", item, "throw");
    await fight.fill(seat, { target });
  };

  it("shows the GM everyone at risk, the thrower and allies too, and writes nothing", async () => {
    await fight.resetCounts();
    await aim("gm", "M67", "Sapper");
    await expect.poll(async () => Object.keys(await chart("gm"))).toEqual(["Grenadier", "Sapper"]);
    expect(await fight.counts()).toMatchObject({ requests: 0 });
  });

  it("allows for what is declared, unless the GM has it done now", async () => {
    await fight.set("turns", "declare");
    const declare = async (name, command) =>
      fight.run("gm", "await game.mazeworld.play(argument)", { by: await fight.uuid(name), ...command });
    await declare("Bandit 1", { do: "move", to: 1 });
    await aim("gm", "M67", "Bandit 1");
    const atRisk = () => expect.poll(async () => Object.keys(await chart("gm")));
    await atRisk().toEqual(["Grenadier", "Sapper", "Bandit 1"]);
    const dialog = await fight.fill("gm", { now: true });
    await atRisk().toEqual([1, 2, 3, 4, 5, 6].map((number) => `Bandit ${number}`));
    expect(await dialog.innerText()).not.toContain("Grenadier, who");

    await fight.confirm("gm", { now: false, target: "Bandit 2" });
    await fight.run("gm", `void game.mazeworld.act("move", { actor: actor("Sapper"), to: 2 })`);
    await expect.poll(() => dialog.innerText()).toContain("What Grenadier has declared would catch Sapper");
    for (const name of ["Bandit 1", "Grenadier"]) await declare(name, { do: "declare", action: null });
    await fight.set("turns", "at-once");
  });

  it("settles near the exact share, and says how sure it is", async () => {
    // At FT 5 a throw misses on 10 rolls of 36. Any hit blacks the wolf out or kills it.
    await fight.run(
      "gm",
      `await actor("Grenadier").items.getName("M67").update({ system: { pain: 400, shrapnel: "" } })`,
    );
    await aim("gm", "M67", "Wolf");
    await fight.client("gm").waitForSelector(".mw-chart[data-settled=true]", { timeout: 100_000 });
    const { ok, dead } = (await chart("gm")).Wolf;
    // The count has its own dice, and is out by over a point once in twenty times. This allows five standard errors.
    expect(Math.abs(ok - (100 * 10) / 36)).toBeLessThanOrEqual(3);
    expect(ok + dead).toBe(100);
    expect(await fight.client("gm").locator(".mw-chart").innerText()).toContain("1 point with 95% confidence");
  });

  it("keeps its count through a note, a new name and a look at another target, but not through a wound", async () => {
    const gm = fight.client("gm");
    const update = (changes) => fight.run("gm", `await actor("Wolf").update(argument)`, changes);
    const rename = (from, to) => fight.run("gm", `await token(argument[0]).update({ name: argument[1] })`, [from, to]);
    const atRisk = () => expect.poll(async () => Object.keys(await chart("gm")));
    await gm.evaluate(`globalThis.unsettled = new Set();
      new MutationObserver(() => {
        const row = document.querySelector(".mw-chart[data-settled=false] .mw-odds-row span");
        if (row) unsettled.add(row.textContent);
      }).observe(document.querySelector(".mw-action"), { childList: true, subtree: true })`);
    const counted = () => gm.evaluate("[...unsettled]");

    await update({ "system.notes": "Grey" });
    await rename("Wolf", "Fang");
    await atRisk().toContain("Fang");
    await rename("Fang", "Wolf");
    await fight.fill("gm", { target: "Sapper" });
    await atRisk().toContain("Sapper");
    await fight.fill("gm", { target: "Wolf" });
    await atRisk().toContain("Wolf");
    expect(await counted()).toEqual(["Grenadier"]);

    await update({ "system.pain": 50 });
    await expect.poll(async () => Object.keys((await chart("gm")).Wolf)).toEqual(["hurting", "dead"]);
    await update({ "system.pain": 0 });
    await fight.closeWindows("gm");
  });

  it("gives a player only the chance to hit, until the GM turns the chart on", async () => {
    await aim("player1", "M67", "Wolf");
    expect(await fight.client("player1").locator(".mw-action").innerText()).toContain("72% to hit");
    expect(await chart("player1")).toEqual({});
  });

  it("then stands a default creature in for those that the player cannot observe, and leaves out the hidden", async () => {
    await fight.set("playerOdds", true);
    await fight.run(
      "gm",
      `await actor("Wolf").update({ system: { painSensitivity: 0, pain: 50 } });
      await token("Giant scorpion").update({ hidden: true });`,
    );
    await aim("player1", "M67", "Side 4, at nobody");
    await expect.poll(async () => Object.keys(await chart("player1"))).toEqual(["Wolf"]);
    expect(Object.keys((await chart("player1")).Wolf)).toEqual(["ok", "dead"]);
    expect(await fight.client("player1").locator(".mw-action").innerHTML()).not.toContain("scorpion");
    await fight.closeWindows("player1");
  });

  it.each([
    ["TS-50", {}, ["Grenadier", "Sapper"]],
    ["M18A1 Claymore", { facing: "Side 2" }, ["Grenadier"]],
  ])("shows what a placed %s would do to the party", async (loose, setting, names) => {
    const panel = await fight.openPanel("gm");
    await pressInPanel(panel.locator('[data-side="3"] header'), "place-device");
    await fight.confirm("gm", { loose, ...setting });
    await pressInPanel(panel.locator(".mw-device"), "odds");
    await expect.poll(async () => Object.keys(await chart("gm"))).toEqual(names);
    expect(await fight.client("gm").locator(".mw-action [type=submit]").count()).toBe(0);
    await fight.undoLast();
  });
});
