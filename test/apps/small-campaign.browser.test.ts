/** One campaign, from an empty world, with the mouse and the keys. Each test goes on from the one before. */
import { afterAll, beforeAll, expect, it } from "vitest";
import { endCombat, openCampaign, pressFirst, pressInGuide } from "../support/campaign.ts";
import { type Fight, openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";

let fight: Fight;
beforeAll(async () => {
  fight = await openFight({ empty: true, seats: ["gm", "player1"] });
});
afterAll(() => fight.close());

const chen = () => fight.figures("Chen");
const carried = async (item: string) => (await fight.item("Chen", item))?.quantity ?? 0;
const tokens = () => fight.run("gm", "return game.scenes.active.tokens.map(({ name, hidden }) => ({ name, hidden }))");
const told = async (seat: string) => (await fight.lastCard(seat)).innerText();

async function inCampaign(seat: string, action: string) {
  await (await openCampaign(fight, seat)).locator(`[data-act="${action}"]`).click();
  await fight.settled();
}

/** Starts an action from a creature's row in the Battlespace, and types the same roll for each of its attacks. */
async function attack(seat: string, action: string, target: string, values: object, roll: number) {
  const row = (await fight.openPanel(seat)).locator(".mw-creature", { hasText: target });
  await pressInPanel(row, action);
  await (await fight.fill(seat, { ...values, realDice: true })).locator("[type=submit]").click();
  const dice = fight.client(seat).locator(".mw-dice");
  await dice.locator("[name=rest]").check();
  for (const box of await dice.locator("[name^=roll]").all()) await box.fill(String(roll));
  await dice.locator("[type=submit]").click();
  await fight.settled();
}

it("makes a character on the GM's terms", async () => {
  const gm = await fight.seat("gm");
  await gm.click(".mw-greeting [data-action=skip]");
  await gm.click("#sidebar-tabs [data-tab=actors]");
  await gm.click("#actors [data-mw=character]");
  await pressInGuide(gm, "step", "gear");
  await gm.click("[data-does=house]");
  await gm.fill('.mw-house [name="creation.budget"]', "2500");
  await gm.fill('.mw-house [name="creation.skillPointsPerPoint"]', "3");
  await gm.click(".mw-house [type=submit]");
  await fight.settled();

  const player = await fight.seat("player1");
  await player.click(".mw-invitation [type=submit]");
  const guide = player.locator(".mw-creation");
  await guide.locator("[name=characterName]").pressSequentially("Chen");
  await pressInGuide(guide, "step", "traits");
  await guide.locator('[value="Agile 2"]').check();
  await pressInGuide(guide, "step", "skills");
  // Skilled takes 9 of the 12 points. The other 3 leave the pistol one Skill Point short of Basic.
  for (const skill of ["thrown", "thrown", "semi-auto-pistol"]) await pressInGuide(guide, "raise", skill);
  await pressInGuide(guide, "step", "gear");
  await pressInGuide(guide, "buy", "Glock 17");
  await pressInGuide(guide, "kind", "armor");
  await pressInGuide(guide, "buy", "Light K vest");
  await pressInGuide(guide, "step", "result");
  await guide.locator("[type=submit]").click();
  await player.locator(".mw-creature-sheet").waitFor();

  const skillPoints = { thrown: 27, "semi-auto-pistol": 9 };
  expect(await chen()).toMatchObject({ money: 2500 - 450 - 50 - 500, skillPoints, favors: 3 });
  expect([(await fight.item("Chen", "Glock 17")).rounds, await carried("9x19mm rounds")]).toEqual([17, 33]);
});

it("shops from what the GM drags out of the compendium", async () => {
  await (await openCampaign(fight, "gm")).locator("[data-action=createShop]").click();
  const gm = fight.client("gm");
  await gm.click("#sidebar-tabs [data-tab=compendium]");
  await gm.click('[data-pack="mazeworld.mazeworld-items"] button');
  const [pack, shop] = [gm.locator(".compendium-directory"), gm.locator(".mw-shop")];
  await pack.locator(".entry", { hasText: "MkIIIA2" }).dragTo(shop);
  await pack.locator("summary", { hasText: "Food and drink" }).dragTo(shop);
  await pack.locator("[data-action=close]").click();
  await shop.locator("[data-action=show]").click();
  await expect.poll(() => fight.lastWarning("gm")).toContain("The game is paused");
  await shop.locator("[data-action=close]").click();
  await fight.unpause();

  const counter = (await fight.seat("player1")).locator(".mw-shop");
  for (const name of ["MkIIIA2", "Field ration", "Canteen of water"])
    await counter.locator("[data-item-id]", { hasText: name }).locator('[data-by="1"]').click();
  await counter.locator("[data-action=deal]").click();
  await expect.poll(async () => (await chen()).money).toBe(1500 - 500 - 60 - 15);
  expect(await carried("MkIIIA2")).toBe(1);
});

it("travels past one room's creatures, which the player never sees, and meets bandits in the next", async () => {
  await inCampaign("gm", "set-out");
  await fight.confirm("gm", { length: 2 });
  const gm = fight.client("gm");
  expect(await gm.locator(".mw-campaign [data-act=fill-room]").count()).toBe(0);
  await gm.click(".mw-campaign [data-action=openPanel]");
  const panel = gm.locator(".mw-panel");
  await pressFirst(fight, panel, "blankScene");
  await pressFirst(fight, panel, "next-room");
  await fight.confirm("gm");
  await pressFirst(fight, panel, "fill-room");
  await expect.poll(tokens).not.toEqual([]);
  const met = await tokens();
  expect(met.every(({ hidden }) => hidden)).toBe(true);
  expect(await told("gm")).toMatch(new RegExp(`Threat level [123]: 1d[345] gives ${met.length}`));
  expect(await told("player1")).toContain("room 1 of 2");

  await pressInPanel(await fight.openPanel("gm"), "next-room");
  expect(await gm.locator(".mw-action").innerText()).toContain(`Left behind and removed: ${met[0].name}`);
  await fight.confirm("gm");
  await pressInPanel(panel, "addCreatures");
  await gm
    .locator(".mw-add .mw-row", { has: gm.getByText("Bandit", { exact: true }) })
    .locator("input")
    .fill("2");
  await gm.click(".mw-add [type=submit]");
  await expect.poll(tokens).toHaveLength(2);
  await pressFirst(fight, panel, "bringParty");
  expect(await tokens()).toEqual(["Bandit 1", "Bandit 2", "Chen"].map((name) => ({ name, hidden: false })));
  await pressFirst(fight, panel, "startCombat");
});

it("fights with a pistol, and gains a level for the kill", async () => {
  await fight.set("realDice", true);
  await attack("player1", "attack", "Bandit 1", { aim: "Head", shots: 6 }, 11);
  const fired = Number(/(\d) of \1 hit/.exec(await told("player1"))?.[1]);
  expect((await fight.item("Chen", "Glock 17")).rounds).toBe(17 - fired);
  expect((await chen()).skillPoints["semi-auto-pistol"]).toBe(10);
  expect(await told("player1")).toMatch(/Bandit 1\s+Dead.*Basic/s);

  await attack("gm", "attack", "Chen", { aim: "Torso (40 / 40)", shots: 1 }, 11);
  expect((await chen()).pain).toBe(22);
  await pressFirst(fight, await fight.openPanel("gm"), "endTurn");
});

it("goes on after a reload, and spends a Favor on a grenade that missed", async () => {
  const before = await fight.snapshot();
  await fight.reload();
  expect(await fight.snapshot()).toEqual(before);

  await attack("player1", "throw", "Bandit 2", {}, 4);
  expect((await fight.figures("Bandit 2")).pain).toBe(0);
  await (await fight.lastCard("player1")).getByText("Make the 4 a full hit").click();
  await fight.settled();
  expect((await fight.figures("Bandit 2")).pain).toBe(175);
  expect([(await chen()).favors, await carried("MkIIIA2")]).toEqual([2, 0]);
});

it("ends the fight with Stress, and loots once", async () => {
  await endCombat(fight, await fight.openPanel("gm"));
  const [{ results, total }] = (await fight.cards()).at(-1).system.dice;
  expect([results.length, (await chen()).stress]).toEqual([2, (total * 2) / 10]);

  expect(await told("player1")).toMatch(/after 2 turns.*loot on 2 bodies/s);
  const loot = fight.client("player1").locator("[data-card=start]");
  for (const undone of [true, false]) {
    await fight.lastCard("player1");
    await loot.click();
    await fight.confirm("player1");
    expect([(await chen()).money, await carried("Baseball bat")]).toEqual([925 + 2 * 40, 2]);
    await loot.waitFor({ state: "hidden" });
    if (undone) await fight.undoLast();
  }
});

it("arrives tired, sleeps through the Daily Reset, and eats", async () => {
  await pressFirst(fight, await fight.openPanel("gm"), "arrive");
  await fight.confirm("gm", {}, 5);
  expect((await chen()).fatigue).toBe(1);

  await inCampaign("player1", "lie-down");
  await inCampaign("gm", "sleep");
  await fight.confirm("gm", { periods: "Day 2, Morning (4 periods)" });
  expect(await chen()).toMatchObject({
    pain: 0,
    fatigue: 0,
    favors: 3,
    asleep: false,
    nutrition: 2100 - 5 * 22,
    hydration: 700,
  });

  await inCampaign("player1", "eatFill");
  expect(await chen()).toMatchObject({ nutrition: 4200 - 5 * 22, hydration: 1400 });
  expect([await carried("Field ration"), await carried("Canteen of water")]).toEqual([0, 0]);
});

it("keeps it all over a reload", async () => {
  const before = await fight.snapshot();
  await fight.reload();
  expect(await fight.snapshot()).toEqual(before);
  expect(await (await openCampaign(fight, "player1")).innerText()).toMatch(/Day 2.*not on a journey/s);
  expect(await fight.client("player1").locator("[data-card=start]:not([hidden])").count()).toBe(0);
  const sheet = await fight.openSheet("player1", "Chen", "skills");
  expect(await sheet.innerText()).toMatch(/Semi-auto pistol\s+Basic/);
});
