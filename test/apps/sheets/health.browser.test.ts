import { afterAll, beforeAll, expect, it } from "vitest";
import { wholeText } from "../../support/cards.ts";
import { openFight } from "../../support/fight.ts";

let fight;

beforeAll(async () => {
  fight = await openFight({ seats: ["gm", "player1"] });
});
afterAll(() => fight.close());

const change = (name, system) =>
  fight.run("gm", "await actor(argument.name).update({ system: argument.system })", { name, system });
const give = (name, system) =>
  fight.run("gm", `await actor("Grenadier").createEmbeddedDocuments("Item", [argument])`, {
    name,
    type: "mazeworldGear",
    system,
  });

it("shows what the GM's Stress and Fatigue do on the player's sheet, and takes them back by Undo", async () => {
  await (await fight.openSheet("gm", "Grenadier", "status")).locator("[data-act=harm]").click();
  await fight.confirm("gm", { "more-stress": 75, "more-fatigue": 50.5 });
  expect(await wholeText(await fight.lastCard("player1"))).toMatch(
    /\+50\.5% Fatigue.*Tired.*Extreme Stress.*\+75% Stress/s,
  );
  const sheet = await fight.openSheet("player1", "Grenadier", "status");
  expect(await sheet.locator("[data-chip=fatigue]").innerText()).toBe("Tired: Agility −1");
  expect(await sheet.locator("[data-stat=strength] dd").innerText()).toBe("120%");
  expect(await sheet.locator("[data-strain=stress] .mw-bar i").count()).toBe(4);
  await fight.undoLast();
  expect(await fight.figures("Grenadier")).toMatchObject({ stress: 0, fatigue: 0 });
});

it("gives an enemy no place for what only player characters gather, and shows players only that it is envenomed", async () => {
  await change("Wolf", { venom: 7 });
  const sheet = await fight.openSheet("gm", "Wolf", "status");
  expect(await sheet.locator("[data-strain]").evaluateAll((all) => all.map(({ dataset }) => dataset.strain))).toEqual([
    "venom",
  ]);
  expect(await sheet.locator(".mw-reserves").count()).toBe(0);
  expect(await (await fight.openPanel("player1")).locator("[data-chip=venom]").allInnerTexts()).toEqual(["Envenomed"]);
});

it("says when Venom will kill, and removes it with one click", async () => {
  await give("Serum", { removesVenom: 20 });
  await change("Grenadier", { venom: 17, deepWounds: 1 });
  const alert = (await fight.openSheet("player1", "Grenadier")).locator("[data-danger=venom]");
  expect(await alert.innerText()).toContain("Dies of venom in 3 turns");
  await alert.getByRole("button", { name: "Use: Serum" }).click();
  await fight.settled();
  expect(await fight.figures("Grenadier")).toMatchObject({ venom: 0, skillPoints: { healing: 1 } });
});

it("offers a kit for the worst part, and heals the one that is chosen", async () => {
  await fight.tracker("nextRound");
  await give("Splint", { healsLimb: 8 });
  await change("Grenadier", { deepWounds: 0, parts: { torso: { damage: 12 }, "left-arm": { damage: 10 } } });
  await fight.press("player1", "Grenadier", "Splint", "use");
  const dialog = await fight.fill("player1", {});
  expect(await dialog.locator("[name$=part]").inputValue()).toBe("left-arm");
  await dialog.locator("[name$=part]").selectOption("torso");
  await fight.confirm("player1");
  expect((await fight.figures("Grenadier")).parts).toMatchObject({ torso: { damage: 4 }, "left-arm": { damage: 10 } });
});
