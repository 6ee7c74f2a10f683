import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { openFight } from "../support/fight.ts";

describe("trade at the table", () => {
  let fight, grenade, gun, shop;
  const PLAY = "const reply = await game.mazeworld.play(argument); return reply.reason?.code ?? reply.status";
  const money = async (name) => (await fight.figures(name)).money;
  const give = (name, amount) => fight.run("gm", `await actor("${name}").update({ "system.money": ${amount} })`);

  async function drop(target, uuid, type = "Item") {
    await target.evaluate((element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, JSON.stringify({ type, uuid }));
    await fight.settled();
  }

  beforeAll(async () => {
    fight = await openFight({ latency: 20, seats: ["gm", "player1", "player2"] });
    [grenade, gun] = await fight.run(
      "gm",
      `await game.combat.delete();
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const find = (name) => items.find((item) => item.name === name && /^mazeworld(?!Classic)/.test(item.type));
      return ["RGD-5", "AKM"].map(find).map(({ uuid, system }) => ({ uuid, value: system.value }));`,
    );
    await give("Grenadier", 5000);
    await give("Sapper", 5000);
  });
  afterAll(() => fight.close());

  it("lets the GM stock a shop by dragging, and a player buy from it, with Undo", async () => {
    const gm = await fight.seat("gm");
    await fight.run("gm", "game.mazeworld.openCampaign()");
    await gm.click("[data-action=createShop]");
    const window = gm.locator(".mw-shop");
    await drop(window, grenade.uuid);
    await window.locator("[data-action=show]").click();
    shop = await fight.run("gm", `return { uuid: actor("New shop").uuid, id: actor("New shop").items.contents[0].id }`);

    const player = await fight.seat("player1");
    await player.locator(".mw-shop [data-choice=count]").fill("2");
    await fight.settled();
    await player.click(".mw-shop [data-action=deal]");
    await expect.poll(() => money("Grenadier")).toBe(5000 - 2 * grenade.value);
    expect(await fight.item("Grenadier", "RGD-5")).toMatchObject({ quantity: 2 });
    expect(await (await fight.lastCard("player2")).innerText()).toContain("2 × RGD-5");
    await fight.undoLast();
    expect([await money("Grenadier"), await fight.item("Grenadier", "RGD-5")]).toEqual([5000, undefined]);
  });

  it("sells the last one to just one of two players who ask at once", async () => {
    await fight.run(
      "gm",
      `await actor("New shop").update({ "system.shop.endless": false });
      await actor("New shop").items.contents[0].update({ "system.quantity": 1 });`,
    );
    const buyers = { player1: await fight.uuid("Grenadier"), player2: await fight.uuid("Sapper") };
    const order = { do: "trade", shop: shop.uuid, buy: { [shop.id]: 1 } };
    const replies = await Promise.all(
      Object.entries(buyers).map(([seat, by]) => fight.run(seat, PLAY, { ...order, by })),
    );
    expect(new Set(replies)).toEqual(new Set(["done", "soldOut"]));
    expect((await money("Grenadier")) + (await money("Sapper"))).toBe(10_000 - grenade.value);
    expect(await money("New shop")).toBe(2000 + grenade.value);
    await fight.undoLast();
  });

  it("charges the compendium's price, whatever a player's command says of the item", async () => {
    const order = {
      do: "buy",
      by: await fight.uuid("Grenadier"),
      item: { type: "explosive", name: "Cheap", value: 1 },
    };
    expect(await fight.run("player1", PLAY, order)).toBe("itemGone");
    expect(await fight.run("player1", PLAY, { ...order, source: grenade.uuid, limit: 1 })).toBe("priceChanged");
    expect(await fight.run("player1", PLAY, { ...order, source: grenade.uuid })).toBe("done");
    expect([await money("Grenadier"), await fight.item("Grenadier", "Cheap")]).toEqual([
      5000 - grenade.value,
      undefined,
    ]);
  });

  it("does not refund a purchase that has been used", async () => {
    const id = await fight.run("player1", `return actor("Grenadier").items.getName("RGD-5").id`);
    expect(
      await fight.run("player1", PLAY, { do: "throw", side: 3, by: await fight.uuid("Grenadier"), with: id }),
    ).toBe("done");
    await fight.lastCard("gm");
    const gm = fight.client("gm");
    await gm.locator(".chat-message", { hasText: "buys 1 × RGD-5" }).locator("[data-card=undo]").click();
    expect(await gm.locator(".mw-confirm").innerText()).toContain("RGD-5");
    await gm.click(".mw-confirm [data-action=no]");
    expect(await money("Grenadier")).toBe(5000 - grenade.value);
  });

  it("lets a player pay a friend's hospital bill, but not read its lines", async () => {
    await fight.run(
      "gm",
      `await actor("Sapper").update({ "system.venom": 0.7, "ownership.default": 0 });
      await actor("Grenadier").update({ "system.money": 100 });
      await actor("New shop").update({ "system.shop.service": "hospital" });`,
    );
    await (await fight.openSheet("player1", "Grenadier", "inventory")).locator("[data-action=visitShop]").click();
    const window = fight.client("player1").locator(".mw-shop");
    await window.locator("[name=patient]").selectOption({ label: "Sapper" });
    await expect.poll(() => window.innerText()).toContain("The whole bill comes to 70 P$");
    expect(await window.innerText()).not.toContain("Venom");
    await window.locator("[data-action=deal]").click();
    await expect.poll(() => money("Grenadier")).toBe(30);
    expect(await fight.figures("Sapper")).toMatchObject({ venom: 0 });
  });

  it("has a player pay for a dragged gun and its rounds, unless the GM allows it free", async () => {
    await give("Grenadier", 5000);
    await drop(await fight.openSheet("player1", "Grenadier", "inventory"), gun.uuid);
    await fight.client("player1").locator(".mw-action").waitFor();
    await fight.confirm("player1");
    const { rounds, loadedWith } = await fight.item("Grenadier", "AKM");
    const left = 5000 - Math.ceil(gun.value + 30 * loadedWith.value);
    expect([rounds, loadedWith.value > 0, await money("Grenadier")]).toEqual([30, true, left]);

    await fight.set("freeGear", true);
    await drop(await fight.openSheet("player1", "Grenadier", "inventory"), gun.uuid);
    await expect.poll(() => fight.item("Grenadier", "AKM")).toMatchObject({ quantity: 2 });
    expect(await money("Grenadier")).toBe(left);
  });

  it("shows a long list one kind at a time, searches all kinds, and keeps the basket meanwhile", async () => {
    await give("Grenadier", 5000);
    await fight.closeWindows("player1");
    await (await openCampaign(fight, "gm")).locator("[data-action=createShop]").click();
    const stock = fight.client("gm").locator(".mw-shop");
    const folders = `const pack = game.packs.get("mazeworld.mazeworld-items");
      return ["Ammunition", "Weapons"].map((name) => pack.folders.getName(name).uuid)`;
    for (const folder of await fight.run("gm", folders)) await drop(stock, folder, "Folder");
    await expect.poll(() => stock.locator("h2").allTextContents()).toEqual(["Weapons"]);
    await stock.locator("[data-action=show]").click();

    const counter = (await fight.seat("player1")).locator(".mw-shop");
    const shelves = () => counter.locator("h2").allTextContents();
    const row = (name) => counter.locator(".mw-row", { hasText: name }).first();
    await row("Glock 17").locator('[data-by="1"]').click();
    expect(await row("Glock 17").innerText()).toMatch(/Semi-auto pistol · .*\d+% Pain.*9x19mm/);
    await counter.locator("[data-shelf=ammunition]").click();
    await expect.poll(shelves).toEqual(["Rounds"]);
    await counter.locator("[name=sought]").pressSequentially("7.62x39");
    await expect.poll(shelves).toEqual(["Weapons", "Rounds"]);
    await counter.locator("[data-action=deal]").click();
    await expect.poll(() => money("Grenadier")).toBeLessThan(5000);
    expect(await (await fight.lastCard("player1")).innerText()).toContain("Glock 17");
  });
});
