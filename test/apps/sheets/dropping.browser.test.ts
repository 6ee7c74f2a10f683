import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";
import { pressInPanel } from "../../support/panel.ts";

describe("items on a creature's sheet", () => {
  let fight;

  beforeAll(async () => {
    fight = await openFight({ latency: 50, seats: ["gm", "player1"] });
    await fight.run("gm", `await game.combat.delete(); await actor("Sapper").update({ "ownership.default": 1 })`);
    await fight.set("freeGear", true);
  });
  afterAll(() => fight.close());

  const packed = (name, type = "Item") =>
    fight.run(
      "gm",
      `for (const pack of game.packs.filter((each) => each.documentName === argument.type)) {
        const found = (await pack.getDocuments()).find(({ name, type }) => name === argument.name && /^mazeworld(?!Classic)/.test(type));
        if (found) return found.uuid;
      }`,
      { name, type },
    );
  const drop = async (sheet, uuid, times = 1) => {
    await sheet.evaluate(
      (element, [text, count]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", text);
        for (let each = 0; each < count; each++) element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [JSON.stringify({ type: "Item", uuid }), times],
    );
    await fight.settled();
  };
  const stacks = (name, item) =>
    fight.run(
      "gm",
      `return actor(argument[0]).items.filter(({ name }) => name === argument[1]).map(({ id, system }) => [id, system.quantity])`,
      [name, item],
    );

  it("stacks two quick drops on the empty row that a macro names", async () => {
    const [[id]] = await stacks("Grenadier", "M67");
    await fight.run("gm", `await actor("Grenadier").items.get(argument).update({ "system.quantity": 0 })`, id);
    await drop(await fight.openSheet("player1", "Grenadier", "inventory"), await packed("M67"), 2);
    await expect.poll(() => stacks("Grenadier", "M67")).toEqual([[id, 2]]);
  });

  it("loads a gun from the compendium, and brings arrows with a bow", async () => {
    const sheet = await fight.openSheet("gm", "Wolf", "inventory");
    for (const name of ["AKM", "Compound bow"]) await drop(sheet, await packed(name));
    await expect.poll(() => fight.item("Wolf", "Arrows")).toMatchObject({ quantity: 12 });
    expect(await fight.item("Wolf", "AKM")).toMatchObject({ rounds: 30, loadedWith: { name: "7.62x39mm rounds" } });
  });

  it("gives what a player drags to a sheet that is not theirs", async () => {
    const player = await fight.seat("player1");
    const own = await fight.openSheet("player1", "Grenadier", "inventory");
    await fight.run(
      "player1",
      `actor("Grenadier").sheet.setPosition({ left: 0 });
      await actor("Sapper").sheet.render({ force: true, position: { left: 780, width: 400 } })`,
    );
    await own.locator(".mw-item", { hasText: "M79" }).first().locator("img").dragTo(player.locator(".mw-limited"));
    await fight.settled();
    if (await player.locator(".mw-action").count()) await fight.confirm("player1");
    expect([await stacks("Grenadier", "M79"), (await stacks("Sapper", "M79")).length]).toEqual([[], 1]);
  });

  it("keeps a hotbar macro working when its item is dropped and picked up", async () => {
    const player = await fight.seat("player1");
    const sheet = await fight.openSheet("player1", "Grenadier", "inventory");
    await fight.run("player1", `actor("Grenadier").sheet.setPosition({ top: 0, height: 500 })`);
    const slot = player.locator("#hotbar [data-slot='1']");
    await sheet.locator(".mw-item", { hasText: "Combat knife" }).locator("img").dragTo(slot);
    await fight.press("player1", "Grenadier", "Combat knife", "drop");
    expect(await stacks("Grenadier", "Combat knife")).toEqual([]);
    await pressInPanel(await fight.openPanel("player1"), "pick-up");
    await fight.settled();
    await fight.closeWindows("player1");
    await slot.click();
    expect(await player.locator(".mw-action .window-title").innerText()).toContain("Attack: Combat knife");
  });

  it("does not put on what a compendium's creature was wearing", async () => {
    const vest = await fight.run(
      "gm",
      `for (const pack of game.packs.filter(({ documentName }) => documentName === "Actor")) {
        const items = (await pack.getDocuments()).flatMap((each) => each.items.contents);
        const found = items.find(({ type, system }) => type === "mazeworldArmor" && system.worn);
        if (found) return { uuid: found.uuid, name: found.name };
      }`,
    );
    await drop(await fight.openSheet("gm", "Bandit 1"), vest.uuid);
    await expect.poll(() => fight.item("Bandit 1", vest.name)).toMatchObject({ quantity: 1, worn: false });
  });

  it("tells a player why a compendium's item cannot go on another's sheet", async () => {
    await drop(await fight.openSheet("player1", "Sapper"), await packed("M67"));
    await expect.poll(() => fight.lastWarning("player1")).toContain("cannot add M67");
  });

  it("opens an item of a compendium's creature, read-only", async () => {
    const gm = await fight.seat("gm");
    await fight.closeWindows("gm");
    await fight.run("gm", `await (await fromUuid(argument)).sheet.render(true)`, await packed("Wolf", "Actor"));
    await gm.click(".mw-creature-sheet nav [data-tab=inventory]");
    await gm.locator(".mw-item [data-action=openItem]").first().click();
    expect(await gm.locator(".mw-item-sheet [name='mw:name']").isDisabled()).toBe(true);
  });

  it("lists an item of another rule set, and says so", async () => {
    await fight.run("gm", `await Item.create({ name: "Vest", type: "gurpsArmor" }, { parent: actor("Sapper") })`);
    const sheet = await fight.openSheet("gm", "Sapper", "inventory");
    expect(await sheet.locator(".mw-item", { hasText: "From another rule set" }).innerText()).toContain("Vest");
  });
});
