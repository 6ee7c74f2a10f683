import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { wholeText } from "../support/cards.ts";
import { openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";
import { sampled } from "../support/matrix.ts";

const rooms = (panel) => panel.locator("[name=room] option").allInnerTexts();

const EDITIONS = sampled(["mazeworld", "mazeworld-classic"], (rules) => rules === "mazeworld");

describe.each(EDITIONS)("the Battlespace in %s", (rules) => {
  let fight;
  beforeAll(async () => (fight = await openFight({ rules })), 60_000);
  afterAll(() => fight.close());
  const lastCard = async (seat) => (await fight.lastCard(seat)).innerText();

  it("makes a new token of an unlinked actor that is dropped on a Side, and moves no other", async () => {
    const panel = await fight.openPanel("gm");
    const bandits = (side) => panel.locator(`[data-side="${side}"] .mw-creature`, { hasText: "Bandit" }).count();
    const before = await bandits(2);
    const gm = fight.client("gm");
    await gm.click("#sidebar-tabs [data-tab=actors]");
    const entry = gm.locator("#actors [data-entry-id]", { hasText: "Bandit" });
    await entry.dragTo(panel.locator('[data-side="3"] h2'));
    await fight.settled();
    expect([await bandits(2), await bandits(3)]).toEqual([before, 1]);
    const newest = await fight.run("gm", "return game.scenes.active.tokens.contents.at(-1).toObject()");
    expect(newest).toMatchObject({ name: `Bandit ${before + 1}`, actorLink: false });
    expect((await fight.figures("Bandit")).room).toBe("");
  });

  it("begins the combat that waits in the tracker, once and at turn 1, however it is clicked", async () => {
    await fight.tracker("nextRound");
    const waiting = await fight.run(
      "gm",
      "await game.combat.delete(); return (await Combat.create({ scene: game.scenes.active.id, active: true })).id",
    );
    const panel = await fight.openPanel("gm");
    await panel.locator("[data-action=startCombat]").dblclick();
    await fight.settled();
    expect(await fight.run("gm", "return game.combats.map(({ id, round }) => [id, round])")).toEqual([[waiting, 1]]);
    expect(await panel.locator(".mw-clock").innerText()).toBe("Combat, turn 1");
  });

  it("sets up the room that was just added, unknown to players", async () => {
    await fight.run(
      "gm",
      `await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "Floor", shapes: [{ type: "rectangle", ...argument, width: 400, height: 400 }] }])`,
      await fight.onCanvas({ x: 0, y: 1000 }),
    );
    const panel = await fight.openPanel("gm");
    await pressInPanel(panel, "addRoom");
    await fight.confirm("gm", { name: "Vault", "area-whole": "Floor" });
    await pressInPanel(panel.locator('[data-side="4"] header'), "set-cloud");
    await fight.confirm("gm", { turns: 5 });
    await pressInPanel(panel, "ready");
    await fight.settled();
    await fight.client("gm").click("#sidebar-tabs [data-tab=chat]");
    expect(await fight.client("gm").locator("#chat").innerText()).toMatch(/In Vault:\s+Smoke fills Side 4/);
    expect(await rooms(await fight.openPanel("player1"))).not.toContain("Vault");
    expect(await wholeText(fight.client("player1").locator("#chat"))).not.toMatch(/Vault|Smoke/);
  });

  it("plays a declared walk into a ready room, which discovers it, and takes it back on a rewind", async () => {
    await fight.run(
      "gm",
      `await actor("Grenadier").update({ "system.agility": 4 });
      await game.mazeworld.play({ do: "escape", by: actor("Grenadier").uuid })`,
    );
    await fight.tracker("nextRound");
    await fight.set("turns", "declare");
    const before = await fight.snapshot();
    await fight.closeWindows("player1");
    await fight.dragToken("player1", await fight.tokenId("Grenadier"), { x: 0, y: 1000 });
    await fight.tracker("nextRound");
    await fight.lastCard("player1");
    const panel = await fight.openPanel("player1");
    expect(await fight.client("player1").locator("#chat").innerText()).toMatch(/Grenadier enters Vault by Side 1/);
    expect(await panel.locator('[data-side="4"]').innerText()).toContain("Smoke: 4 turns");

    await fight.tracker("previousRound");
    await fight.client("gm").click("dialog [data-action=yes]");
    await fight.settled();
    const places = ({ tokens }) => tokens.map(({ x, y }) => [x, y]);
    expect(places(await fight.snapshot())).toEqual(places(before));
    expect(await rooms(await fight.openPanel("player1"))).not.toContain("Vault");
  });

  it("forecasts a throw on the moves that are declared before it", async () => {
    await fight.set("turns", "declare");
    await fight.run("gm", `await game.mazeworld.play({ do: "move", by: actor("Bandit 1").uuid, to: 1 })`);
    const panel = await fight.openPanel("gm", "Sapper");
    await pressInPanel(panel.locator(".mw-creature", { hasText: "Bandit 1" }), "throw");
    await fight.settled();
    expect(await fight.client("gm").locator(".mw-action").innerText()).toMatch(/Also on Side 1: .*Sapper/);
  });

  it("passes turns in a revealed room that nobody is in", async () => {
    await fight.run("gm", "await game.combat.delete()");
    const panel = await fight.openPanel("gm");
    const [first] = await rooms(panel);
    await panel.locator("[name=room]").selectOption({ label: "Vault" });
    await pressInPanel(panel, "reveal-room");
    await fight.settled();
    await panel.locator("[name=room]").selectOption({ label: first });
    await fight.run("gm", `await actor("Sapper").update({ "system.burning": true })`);
    await pressInPanel(panel, "pass");
    await fight.confirm("gm", { turns: 60 });
    expect(await lastCard("player2")).toMatch(/Smoke clears from Side 4.*Sapper may not survive/s);
  });
});
