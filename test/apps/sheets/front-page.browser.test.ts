import { afterAll, beforeAll, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";

let fight;

beforeAll(async () => {
  fight = await openFight({ seats: ["gm", "player1"] });
});
afterAll(() => fight.close());

const change = (name, system) =>
  fight.run("gm", "await actor(argument.name).update({ system: argument.system })", { name, system });
const warnings = async () => (await fight.notifications("player1")).filter(({ type }) => type !== "info");

it("opens an enemy on its best attack, which an empty gun is only if it can be reloaded", async () => {
  const best = (await fight.openSheet("gm", "Bandit 2")).locator(".mw-attack").first();
  expect(await best.innerText()).toMatch(/^Glock 17 17 \/ 17 .*34% Pain.*Recoil 2.*Attack$/s);
  await fight.run("gm", `await actor("Bandit 2").items.getName("Glock 17").update({ "system.rounds": 0 })`);
  expect(await best.innerText()).toMatch(/^Baseball bat/);
  await fight.run(
    "gm",
    `const { type, system } = actor("Grenadier").items.find(({ type }) => type.endsWith("Ammunition")).toObject();
    await Item.implementation.create({ name: "Rounds", type, system }, { parent: actor("Bandit 2") })`,
  );
  expect(await best.innerText()).toMatch(/^Glock 17 0 \/ 17 .*Reload$/s);
});

it("leaves every enemy to be targeted while a player's sheet is open", async () => {
  const sheet = await fight.openSheet("player1", "Grenadier");
  const { x, width } = await sheet.boundingBox();
  for (const name of ["Bandit 1", "Bandit 4", "Wolf"]) {
    const token = fight.client("player1").locator(`#board [data-token-id="${await fight.tokenId(name)}"]`);
    expect((await token.boundingBox()).x).toBeGreaterThan(x + width);
  }
  expect(await sheet.locator("[data-part=left-hand] .mw-hp").textContent()).toBe("15 / 15");
  expect(await sheet.locator("[name=actorKind]").count()).toBe(0);
});

it("gives up what was typed on Escape but keeps notes, and closes on a second Escape", async () => {
  const sheet = await fight.openSheet("player1", "Grenadier");
  await sheet.locator("[name='system.pain']").fill("99");
  await fight.page.keyboard.press("Escape");
  await fight.settled();
  expect(await sheet.locator("[name='system.pain']").inputValue()).toBe("0");
  await sheet.locator("nav [data-tab=notes]").click();
  await sheet.locator("[name='system.notes']").fill("Owes Sapper 5");
  await fight.page.keyboard.press("Escape");
  await fight.settled();
  expect(await fight.figures("Grenadier")).toMatchObject({ pain: 0, notes: "Owes Sapper 5" });
  expect(await sheet.count()).toBe(1);
  await fight.page.keyboard.press("Escape");
  await fight.settled();
  expect(await sheet.count()).toBe(0);
});

it("tells a bleeding player once, and stops the blood with one click on the sheet", async () => {
  await change("Grenadier", { deepWounds: 1, blood: 3.6 });
  await change("Grenadier", { blood: 2.4 });
  expect((await warnings()).map(({ message }) => message)).toEqual([
    "Grenadier is in danger. Bleeds to death in 3 turns. To stop it: Bandage.",
  ]);
  const alert = (await fight.openSheet("player1", "Grenadier")).locator("[data-danger=bleeding]");
  expect(await alert.innerText()).toContain("Bleeds to death in 2 turns");
  await alert.getByRole("button", { name: "Use: Bandage" }).click();
  await fight.settled();
  expect((await fight.figures("Grenadier")).deepWounds).toBe(0);
  expect(await alert.count()).toBe(0);
});

it("offers one who has blacked out no actions anywhere, until the GM asks for them", async () => {
  const player = fight.client("player1");
  await fight.run("player1", `await actor("Grenadier").items.getName("M67").sheet.render(true)`);
  await change("Grenadier", { pain: 110 });
  expect(await player.locator(".mw-unable").allInnerTexts()).toEqual(
    Array(2).fill(expect.stringContaining("Grenadier has blacked out, and cannot act.")),
  );
  const names = (buttons) => buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.act ?? dataset.action));
  expect(
    await names(player.locator(".mw-sheet :is([data-act]:not([data-act=odds]), [data-action=toggleWaiver])")),
  ).toEqual([]);
  expect(await fight.run("player1", `return game.mazeworld.actions(actor("Grenadier"))`)).toEqual([]);

  const sheet = await fight.openSheet("gm", "Grenadier", "status");
  expect(await names(sheet.locator(".mw-status [data-act]"))).toEqual(["harm", "heal", "afflict", "put"]);
  await sheet.locator("[data-action=toggleWaiver]").click();
  await sheet.locator("[data-act=wait]").click();
  await fight.client("gm").click(".mw-confirm [data-action=yes]");
  await fight.settled();
  expect(await (await fight.lastCard("gm")).innerText()).toContain("Grenadier waits");
});

it("makes an enemy a player character from its header", async () => {
  const sheet = await fight.openSheet("gm", "Wolf");
  await sheet.locator("[name=actorKind]").selectOption({ label: "Player character" });
  await fight.settled();
  expect(await fight.run("gm", `return token("Wolf").disposition`)).toBe(1);
  expect(await sheet.locator("[name=actorKind]").inputValue()).toBe("character");
});
