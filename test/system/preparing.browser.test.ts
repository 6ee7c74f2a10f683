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

it("offers foes a Side that is neither mined nor the party's, and places one gun as treasure", async () => {
  const panel = await fight.openPanel("gm");
  await panel.locator("[name=room]").selectOption({ label: "Vault" });
  await fight.settled();
  expect(await panel.locator(".mw-turn .mw-hint").innerText()).toBe("Is in Gate");
  await pressInPanel(side(panel, 1), "place-item");
  await fight.confirm("gm", { loose: "MP5" });
  expect(await side(panel, 1).locator(".mw-dropped strong").innerText()).toBe("MP5 × 1");
  await pressInPanel(panel.locator(".mw-running"), "addCreatures");
  expect(await fight.client("gm").locator(".mw-add [name=side]").inputValue()).toBe("4");
});

it("brings a character whom no player owns, and gives them a token until it is undone", async () => {
  await fight.run(
    "gm",
    `const { uuid } = await Actor.create({ name: "Boris", type: actor("Sapper").type, prototypeToken: { actorLink: true, disposition: 1 } });
    const hall = Object.keys(game.scenes.active.flags.mazeworld.rooms.mazeworld)[1];
    await game.mazeworld.play({ do: "put", at: [uuid], room: game.scenes.active.id + "_" + hall, side: 2 });`,
  );
  const panel = await fight.openPanel("gm");
  await panel.locator("[name=room]").selectOption({ label: "Gate" });
  const before = await fight.snapshot();
  await pressInPanel(panel, "bringParty");
  await fight.settled();
  expect(await side(panel, 1).innerText()).toContain("Boris");
  expect(await fight.run("gm", `return token("Boris").actorLink`)).toBe(true);
  await fight.undoLast();
  expect(await fight.snapshot()).toEqual(before);
});

it("stops acting as a creature that dies, and then leads with moving the party on", async () => {
  const panel = await fight.openPanel("gm", "Sapper");
  await fight.run("gm", `await actor("Sapper").update({ "system.slain": true })`);
  expect(await panel.locator("[name=by] option:checked").innerText()).toBe("Grenadier");
  await fight.run("gm", `await actor("Boris").delete()`);
  expect(await panel.locator(".mw-running .mw-primary").getAttribute("data-act")).toBe("move-party");
});
