import { afterAll, beforeAll, expect, it } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { type Fight, openFight } from "../support/fight.ts";

let fight: Fight;
beforeAll(async () => {
  fight = await openFight({ latency: 30 });
  await fight.run(
    "gm",
    `await game.combat?.delete();
    await actor("Grenadier").update({ system: { pain: 55, blood: 18, fatigue: 60, favors: 1 } });`,
  );
});
afterAll(() => fight.close());

async function press(seat: string, action: string) {
  await (await openCampaign(fight, seat)).locator(`[data-act=${action}]`).dblclick();
  await fight.settled();
}

const timeFor = async (seat: string) => (await fight.client(seat).textContent("[data-mw=campaign]"))?.trim();

it("plays one Daily Reset for a double click, and undoes it with the clock", async () => {
  const before = await fight.snapshot();
  await press("gm", "new-day");
  const after = { pain: 15, blood: 19, fatigue: 66, favors: 2, nutrition: 1750, hydration: 700 };
  expect(await fight.figures("Grenadier")).toMatchObject(after);
  expect(await fight.figures("Bandit 1")).toMatchObject({ nutrition: null });
  expect(await timeFor("gm")).toBe("Campaign: Day 2, Night");
  expect(await (await fight.lastCard("gm")).innerText()).toContain("Grenadier: food for 0.8 days, water for 1 day");
  await fight.undoLast();
  expect([await fight.snapshot(), await timeFor("gm")]).toEqual([before, "Campaign: Day 1, Morning"]);
});

it("lets a player eat and go to sleep, but not move the clock", async () => {
  await fight.press("player1", "Grenadier", "Field ration", "eat");
  expect((await fight.figures("Grenadier")).nutrition).toBeGreaterThan(4200);
  expect(await (await openCampaign(fight, "player1")).locator("[data-act=pass-time]").count()).toBe(0);
  await press("player1", "lie-down");
  await press("gm", "pass-time");
  expect(await fight.figures("Grenadier")).toMatchObject({ fatigue: 44, asleep: false });
  expect(await timeFor("player1")).toBe("Campaign: Day 1, Daytime");
});

it("warns the GM of bleeding and fire before anything is played", async () => {
  await fight.run("gm", `await actor("Sapper").update({ system: { lightWounds: 1, burning: true } })`);
  await press("gm", "new-day");
  const dialog = fight.client("gm").locator(".mw-action");
  expect(await dialog.innerText()).toMatch(/Still bleeding: Sapper.*Still burning: Sapper/s);
  expect(await timeFor("gm")).toBe("Campaign: Day 1, Daytime");
  await fight.confirm("gm");
  expect(await fight.figures("Sapper")).toMatchObject({ blood: 20, pain: 0, nutrition: 2100 });
});

it("tells a macro that rests what to use instead, and keeps the clock over a reload", async () => {
  await fight.run("gm", `await game.mazeworld.act("rest")`);
  expect(await fight.lastWarning("gm")).toContain("use New day");
  await fight.reload();
  expect(await (await openCampaign(fight, "gm")).locator(".mw-clock [aria-current]").innerText()).toContain("Night");
});
