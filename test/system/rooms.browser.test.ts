import { afterEach, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";
import { sampledVersions } from "../support/matrix.ts";

describe.each(sampledVersions(13))("rooms, as v%i", (version) => {
  let fight;
  afterEach(() => fight.close());

  it("plays a fight with no map and no canvas, from an empty world", async () => {
    fight = await openFight({ version, empty: true, seats: ["gm"] });
    const gm = await fight.seat("gm");
    await gm.click(".mw-greeting [data-action=skip]");
    await fight.unpause();
    await fight.run(
      "gm",
      `const pack = await game.packs.get("mazeworld.mazeworld-creatures").getDocuments();
      const copy = (name, ownership) => ({ ...game.actors.fromCompendium(pack.find((each) => each.name === name)), ownership });
      await Actor.createDocuments([copy("Grenadier", { player0000000001: 3 }), copy("Wolf", {})]);`,
    );
    const panel = await fight.openPanel("gm");
    await pressInPanel(panel, "blankScene");
    for (const [side, name] of [
      [1, "Grenadier"],
      [2, "Wolf"],
    ]) {
      await pressInPanel(panel.locator(`[data-side="${side}"]`), "put");
      await gm.getByLabel(name, { exact: true }).check();
      await fight.confirm("gm");
    }
    await pressInPanel(panel, "startCombat");
    await fight.set("realDice", true);

    await fight.connect("player1", { canvas: false });
    const player = await fight.seat("player1");
    await fight.run("player1", "game.mazeworld.openBattlespace()");
    await player.click('[data-side="2"] .mw-creature [data-act=throw]');
    await fight.confirm("player1", { with: "M7A3" }, 9);
    await fight.seat("gm");
    await pressInPanel(panel, "endTurn");
    await fight.settled();
    expect(await fight.figures("Wolf 1")).toMatchObject({ side: 2, pain: 7 });
  });

  it("prepares a second room on a Region, where nothing triggers until it is ready, and a detonator still reaches the first", async () => {
    fight = await openFight({ version });
    await fight.set("realDice", true);
    await fight.press("player2", "Sapper", "C4 charge, mini", "throw");
    await fight.confirm("player2", { target: "Wolf" }, 9);
    await fight.run(
      "gm",
      `await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "Cellar floor", shapes: [{ type: "rectangle", ...argument, width: 800, height: 600 }] }])`,
      await fight.onCanvas({ x: 0, y: 800 }),
    );
    const panel = await fight.openPanel("gm");
    await pressInPanel(panel, "addRoom");
    await fight.confirm("gm", { name: "Cellar", "area-whole": "Cellar floor" });
    await panel.locator("[name=room]").selectOption({ label: "Cellar" });
    await pressInPanel(panel.locator('[data-side="2"] header'), "place-device");
    await fight.confirm("gm", { loose: "TS-50", hidden: true });
    await pressInPanel(panel.locator('[data-side="2"]'), "put");
    await fight.client("gm").locator(".mw-action").getByLabel("Bandit 1", { exact: true }).check();
    await fight.confirm("gm");
    expect(await panel.locator('[data-side="2"]').innerText()).toMatch(/Bandit 1.*TS-50/s);
    expect((await fight.figures("Bandit 1")).pain).toBe(0);
    await fight.run("gm", `await token("Bandit 1").delete()`);
    await pressInPanel(panel, "ready");

    await fight.tracker("nextRound");
    const sapper = await fight.tokenId("Sapper");
    await fight.closeWindows("player2");
    await fight.dragToken("player2", sapper, { x: 100, y: 900 });
    expect(await fight.lastWarning("player2")).toContain("must escape");
    await fight.run("gm", `await actor("Sapper").update({ "system.agility": 4 })`);
    await (await fight.openSheet("player2", "Sapper", "status")).locator("[data-act=escape]").click();
    await fight.confirm("player2");
    await fight.closeWindows("player2");
    await fight.dragToken("player2", sapper, { x: 500, y: 900 });
    expect(await (await fight.lastCard("player2")).innerText()).toMatch(
      /Sapper enters Cellar by Side 2.*TS-50 goes off underfoot/s,
    );

    await fight.run("gm", `await game.mazeworld.play({ do: "heal", at: [actor("Sapper").uuid], whole: true })`);
    await fight.tracker("nextRound");
    await fight.press("player2", "Sapper", "Detonator", "detonate");
    await fight.confirm("player2");
    expect((await fight.figures("Wolf")).pain).toBeGreaterThan(0);
  });

  it("trips a pressure mine under a token that is put on the map, and resets the room", async () => {
    fight = await openFight({ version, seats: ["gm"] });
    const panel = await fight.openPanel("gm");
    for (const side of [3, 3]) {
      await pressInPanel(panel.locator(`[data-side="${side}"] header`), "place-device");
      await fight.confirm("gm", { loose: (await fight.devices()).length ? "C4 charge, mini" : "TS-50" });
    }
    await pressInPanel(panel, "pair");
    await fight.confirm("gm");
    expect((await fight.devices())[1].channel).toBe((await fight.item("Sapper", "Detonator")).channel);
    await fight.run(
      "gm",
      `await game.scenes.active.createEmbeddedDocuments("Token", [await game.actors.getName("Bandit").getTokenDocument({ name: "Latecomer", ...argument })].map((each) => each.toObject()))`,
      await fight.onCanvas({ x: 300, y: 1000 }),
    );
    expect((await fight.figures("Latecomer")).pain).toBeGreaterThan(0);
    await pressInPanel(panel, "reset-room");
    await fight.confirm("gm");
    expect(await fight.devices()).toEqual([]);
  });
});
