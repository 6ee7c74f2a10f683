import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";
import { sampledVersions } from "../support/matrix.ts";

describe.each(sampledVersions(14))("sheets and belongings, as v%i", (version) => {
  let fight;

  beforeAll(async () => {
    fight = await openFight({ version });
    await fight.run("gm", "await game.combat.delete()");
  });
  afterAll(() => fight.close());

  const type = async (input, value) => {
    await input.fill(String(value));
    await input.blur();
    await fight.settled();
  };

  it.each([
    ["Bandit 1", 11],
    ["Wolf", 7],
    ["Giant scorpion", 16],
  ])("draws every part of %s", async (name, parts) => {
    expect(await (await fight.openSheet("gm", name)).locator("svg [data-part]").count()).toBe(parts);
  });

  it("starts a new character as a whole human with a linked token", async () => {
    const made = await fight.run(
      "gm",
      `return (await Actor.create({ name: "Recruit", type: "mazeworldCreature" })).toObject()`,
    );
    expect([Object.keys(made.system.parts).length, made.system.blood, made.prototypeToken.actorLink]).toEqual([
      11,
      20,
      true,
    ]);
    expect(await (await fight.openSheet("gm", "Recruit")).innerText()).toContain("In no room");
  });

  it("lets the GM edit a body plan", async () => {
    const sheet = await fight.openSheet("gm", "Recruit", "body");
    await sheet.locator("[data-sync=plan] summary").click();
    await sheet.locator("[data-action=addNamed][data-key=parts]").click();
    await fight.client("gm").fill(".mw-dialog [name='mw:name']", "Long. Tail");
    await fight.client("gm").click(".mw-dialog [type=submit]");
    await type(sheet.locator('[name="system.parts.long-tail.hp"]'), 12);
    await sheet.locator('[data-path="system.parts.left-foot"]').click();
    await fight.client("gm").click(".mw-confirm [data-action=yes]");
    await fight.settled();
    const { parts } = await fight.figures("Recruit");
    expect([parts["long-tail"].name, parts["long-tail"].hp, parts["left-foot"]]).toEqual(["Long. Tail", 12, undefined]);
  });

  it("says why a part of an unlinked token's base actor cannot be removed on the token", async () => {
    const sheet = await fight.openSheet("gm", "Wolf", "body");
    await sheet.locator("[data-sync=plan] summary").click();
    await sheet.locator('[data-path="system.parts.tail"]').click();
    await fight.settled();
    expect(await fight.lastWarning("gm")).toContain("Remove it on that actor");
  });

  it("puts the icon of a state that was typed in on the token, and heals it away", async () => {
    const sheet = await fight.openSheet("gm", "Bandit 1");
    await type(sheet.locator('[name="system.pain"]'), 150);
    const statuses = () => fight.run("gm", `return [...actor("Bandit 1").statuses]`);
    expect(await statuses()).toEqual(["dead"]);
    await sheet.locator("[data-act=heal]").click();
    await fight.confirm("gm");
    expect([await statuses(), (await fight.figures("Bandit 1")).pain]).toEqual([[], 0]);
  });

  it("lets worn armour take effect by itself", async () => {
    const torso = async () =>
      (await fight.openSheet("player1", "Grenadier", "status")).locator("[data-part=torso] .mw-ac").textContent();
    expect(await torso()).toBe("A2");
    await fight.press("player1", "Grenadier", "Light T vest", "takeOff");
    expect(await torso()).toBe("C1");
  });

  it("follows its token to another Side, which outside combat takes no card", async () => {
    const cards = (await fight.cards()).length;
    const sheet = await fight.openSheet("player1", "Grenadier");
    await fight.run("player1", `await token("Grenadier").update(argument)`, await fight.onCanvas({ x: 400, y: 1000 }));
    expect(await sheet.locator("header.mw-header").innerText()).toContain("Storeroom, Side 3");
    expect(await fight.cards()).toHaveLength(cards);
  });

  it("refuses a malformed formula on an item's sheet, and drops an estimate's mark when it is typed over", async () => {
    await fight.closeWindows("player1");
    const player = await fight.seat("player1");
    const before = await fight.item("Grenadier", "M67");
    await fight.run("player1", `await actor("Grenadier").items.getName("M67").sheet.render(true)`);
    await player.click(".mw-item-sheet [data-sync=figures] summary");
    await type(player.locator('[name="system.ldv"]'), "2d");
    expect(await fight.lastWarning("player1")).toMatch(/^LDV: .*is not a dice formula/);
    expect(await player.inputValue('[name="system.ldv"]')).toBe(before.ldv);
    await type(player.locator('[name="system.ldv"]'), "+3d6");
    expect(await fight.item("Grenadier", "M67")).toMatchObject({
      ldv: "+3d6",
      estimates: before.estimates.filter((key) => key !== "ldv"),
    });
  });

  it("gives, drops, picks up and loots with rounds kept, and undoes it all", async () => {
    await fight.run("gm", `await actor("Bandit 2").update({ "system.pain": 100, "system.money": 30 })`);
    const before = await fight.snapshot();
    await fight.press("player1", "Grenadier", "M79", "give");
    await fight.confirm("player1", { receiver: "Sapper" });
    await fight.press("player2", "Sapper", "M79", "drop");
    await pressInPanel((await fight.openPanel("player1")).locator(".mw-dropped"), "pick-up");
    await fight.settled();
    expect(await fight.item("Grenadier", "M79")).toMatchObject({ rounds: 1, loadedWith: { type: "explosive" } });
    expect(await fight.item("Sapper", "M79")).toBeUndefined();
    await pressInPanel(fight.client("player1").locator(".mw-panel"), "loot");
    await fight.confirm("player1");
    expect([
      (await fight.figures("Grenadier")).money,
      await fight.run("gm", `return actor("Bandit 2").items.size`),
    ]).toEqual([30, 2]);
    await fight.run("gm", "for (let card = 0; card < 4; card++) await game.mazeworld.undo()");
    expect(await fight.snapshot()).toEqual(before);
  });

  it("fires a launcher, reloads it from a round's row, and attacks with a wolf's bite", async () => {
    await fight.press("player1", "Grenadier", "M79", "attack");
    await fight.confirm("player1", { target: "Side 2, at nobody" });
    expect((await fight.item("Grenadier", "M79")).rounds).toBe(0);
    await fight.press("player1", "Grenadier", "40mm NATO frag", "load");
    expect((await fight.item("Grenadier", "M79")).loadedWith.name).toBe("40mm NATO frag");
    await fight.press("gm", "Wolf", "Bite", "attack");
    await fight.confirm("gm", { target: "Sapper", aim: "Left leg (20 / 20)" });
    expect((await fight.cards()).at(-1).content).toContain("Wolf moves to Side 1");
  });

  it("makes a bare check, and applies the GM's damage, effect and explosion", async () => {
    await (await fight.openSheet("player2", "Sapper", "status")).locator(".mw-status [data-act=check]").click();
    await fight.confirm("player2", { difficulty: 2 });
    expect((await fight.cards()).at(-1).content).toContain("Sapper passes a check: Agility");
    const sheet = await fight.openSheet("gm", "Giant scorpion");
    await sheet.locator("[data-act=harm]").click();
    await fight.confirm("gm", { pain: 5, limb: 3, part: "Tail" });
    await sheet.locator("[data-act=afflict]").click();
    await fight.confirm("gm", { name: "Venom", turns: 4, ft: 1 });
    expect(await fight.figures("Giant scorpion")).toMatchObject({
      pain: 5,
      parts: { tail: { damage: 3 } },
      effects: [{ name: "Venom", turns: 4 }],
    });
    await pressInPanel((await fight.openPanel("gm")).locator('[data-side="4"]'), "explode");
    await fight.confirm("gm", { loose: "M84" });
    expect((await fight.figures("Giant scorpion")).blind).toBe(2);
  });

  it("plays by a changed house figure, and names a bad one", async () => {
    const gm = await fight.seat("gm");
    await fight.closeWindows("gm");
    await gm.click("#sidebar-tabs [data-tab=settings]");
    await gm.click('[data-key="mazeworld.houseMenu"]');
    await gm.fill(".mw-house [name=blindFt]", "");
    await gm.click(".mw-house [type=submit]");
    await fight.settled();
    expect(await fight.lastWarning("gm")).toBe("FT when blind: This cannot be left empty.");
    await gm.fill(".mw-house [name=blindFt]", "8");
    await gm.click(".mw-house [data-table=criticals]");
    await gm.click(".mw-critical-table [data-action=addRow]");
    await gm.fill('.mw-critical-table [name="1.pain"]', "2");
    await gm.click(".mw-critical-table [type=submit]");
    await fight.settled();
    await gm.click(".mw-house [type=submit]");
    await fight.settled();
    expect(
      JSON.parse(await fight.run("gm", `return game.settings.get("mazeworld", "house")`)).mazeworld.criticals[1].pain,
    ).toBe(2);
    expect(await (await fight.openSheet("gm", "Giant scorpion")).locator(".mw-stats dd").first().innerText()).toBe("8");
  });

  it("shows a player with limited rights no figure", async () => {
    await fight.run("gm", `await actor("Recruit").update({ "ownership.default": 1 })`);
    expect((await (await fight.openSheet("player1", "Recruit")).locator(".window-content").innerText()).trim()).toBe(
      "Recruit",
    );
  });
});
