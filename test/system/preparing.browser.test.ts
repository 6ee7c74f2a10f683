import { afterAll, beforeAll, expect, it } from "vitest";
import { prepareRooms } from "../../tools/bench/preparing.ts";
import { type Fight, openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";

let fight: Fight;
beforeAll(async () => {
  fight = await openFight({ empty: true, seats: ["gm", "player1"] });
});
afterAll(() => fight.close());

const side = (panel, number) => panel.locator(`[data-side="${number}"]`);

it("prepares three rooms and the party from an empty world in 25 clicks or fewer", async () => {
  expect(await prepareRooms(fight)).toBeLessThanOrEqual(25);
});

it("moves the party on with one click and one Undo, and keeps the room's secrets until a search", async () => {
  await fight.unpause();
  await fight.run("gm", `for (const each of game.actors) await each.update({ "system.agility": 6 })`);
  const panel = await fight.openPanel("gm");
  await panel.locator("[name=room]").selectOption({ label: "Hall" });
  await pressInPanel(panel, "room-notes");
  await fight.confirm("gm", { notes: "A ghost" });
  await side(panel, 1).locator("[data-thing]").dragTo(side(panel, 3));
  await fight.settled();
  expect(await panel.innerText()).toContain("A ghost");

  await panel.locator("[name=room]").selectOption({ label: "Gate" });
  const before = await fight.snapshot();
  await panel.locator("[data-act=move-party]").click();
  await fight.settled();
  expect(await side(panel, 1).innerText()).toContain("Sapper");
  const seen = await fight.openPanel("player1");
  expect(await fight.client("player1").locator("body").textContent()).toMatch(/Hall is discovered/);
  expect(await fight.client("player1").locator("body").textContent()).not.toMatch(/ghost|TS-50|Vault/);

  await pressInPanel(seen, "search");
  await fight.settled();
  expect(await side(seen, 3).innerText()).toContain("TS-50");
  await fight.undoLast();
  await (await fight.lastCard("gm")).locator("xpath=preceding-sibling::*[1]").locator("[data-card=undo]").click();
  await fight.settled();
  expect(await fight.snapshot()).toEqual(before);
});
