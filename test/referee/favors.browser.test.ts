/** A player spends a Favor from their own card, and the GM's critical tables reach the card. */
import { expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import { FOES, FRIEND, HERO, MAZEWORLD } from "../robustness/cast.ts";
import { pressOn } from "../support/cards.ts";

const arena = useArena({ seats: ["gm", "player1", "player2"] });
const offered = async (seat) => (await arena.lastCard(seat)).locator("[data-card=favor]:visible").allInnerTexts();
const favorsOf = async (who) => (await arena.of(who)).favors;

async function spend(seat, text) {
  await (await arena.lastCard(seat)).getByRole("button", { name: text }).dblclick();
  await arena.settled();
}

async function tossWith(attack) {
  await arena.set("realDice", true);
  const typed = { rolls: [{ purpose: "attack", who: HERO, value: attack }], more: false };
  await arena.post("player1", arena.playing(MAZEWORLD.toss({ modifier: 0 }), { typed }));
}

it("turns a miss into a hit for its owner alone, once, and Undo gives the Favor back", async () => {
  await arena.stage(MAZEWORLD);
  const [before, grenades] = [await arena.state(), await arena.grenades()];
  await tossWith(3);
  expect(await offered("player2")).toEqual([]);
  expect(await offered("player1")).toEqual(["Reroll", "Make the 3 a full hit"]);
  const [{ id: card }] = await arena.journal();
  const [{ reason }] = await arena.post("player2", { kind: "favor", card, act: 0, option: 1, typed: [] });
  expect(reason.code).toBe("favorGone");

  await spend("player1", "full hit");
  expect([await favorsOf(HERO), await arena.grenades()]).toEqual([2, grenades - 1]);
  expect((await arena.of(FOES[1])).pain).toBeGreaterThan(0);
  await arena.undoLast();
  expect(await arena.state()).toEqual(before);
});

it("comes too late after the next action, and is not for the GM's creatures", async () => {
  await arena.stage(MAZEWORLD);
  await tossWith(3);
  await arena.play("gm", { do: "attack", by: FOES[0], with: MAZEWORLD.itemId(2, "Glock"), at: FRIEND, modifier: 20 });
  expect(await offered("gm")).toEqual([]);
  await arena.lastCard("player1");
  expect(await arena.client("player1").locator("[data-card=favor]:visible").count()).toBe(0);
});

it("turns a failed Dodge check, and does not name an attacker who is hidden", async () => {
  await arena.stage(MAZEWORLD);
  await arena.edit(HERO, { "system.agility": -10 });
  await arena.run("gm", `await token("Foe 1").update({ hidden: true })`);
  await arena.play("player1", { do: "dodge", by: HERO });
  await arena.play("gm", { do: "attack", by: FOES[0], with: MAZEWORLD.itemId(2, "Glock"), at: HERO, modifier: -20 });
  expect(await offered("gm")).toEqual(["Dodge the hit from Foe 1"]);
  expect(await arena.shown()).not.toContain("Foe 1");
  await spend("player1", "Dodge the hit");
  expect(await arena.of(HERO)).toMatchObject({ pain: 0, favors: 2 });
});

it("plays a resolved turn again, and the GM can take it back", async () => {
  await arena.stage(MAZEWORLD);
  await arena.set("turns", "declare");
  await arena.play("player1", MAZEWORLD.toss({ modifier: 20 }));
  await arena.play("gm", { do: "improvise", by: FOES[0], text: "waves" });
  await arena.toRound(2);
  const missed = await arena.state();
  await spend("player1", "full hit");
  expect(await favorsOf(HERO)).toBe(2);
  expect((await arena.of(FOES[1])).pain).toBeGreaterThan(0);
  expect((await arena.look()).round).toBe(2);
  await pressOn(await arena.lastCard("gm"), "unfavor");
  await arena.settled();
  expect(await arena.state()).toEqual(missed);
});

it("shows a pasted row's words as text, and keeps the table that the world had", async () => {
  const criticals = [{ weight: 2, pain: 3, limb: 1 }];
  await arena.stage(MAZEWORLD);
  await arena.set("house", JSON.stringify({ mazeworld: { criticals } }));
  const gm = await arena.seat("gm");
  await gm.click("#sidebar-tabs [data-tab=settings]");
  await gm.click('[data-key="mazeworld.houseMenu"]');
  await gm.click(".mw-house [data-table=fumbles]");
  await gm.click(".mw-critical-table summary");
  await gm.fill(".mw-critical-table textarea", "Grenades:\n1-6 <b>Ouch</b> {who}: 7% Pain");
  await gm.click(".mw-critical-table [data-replace]");
  await gm.click(".mw-critical-table [type=submit]");
  await arena.settled();
  await gm.click(".mw-house [type=submit]");
  await tossWith(2);
  expect(await (await arena.lastCard("player2")).innerText()).toContain("“<b>Ouch</b> {who}: 7% Pain”");
  expect((await arena.of(HERO)).pain).toBe(7);
  const stored = await arena.run("gm", `return JSON.parse(game.settings.get("mazeworld", "house")).mazeworld`);
  expect(stored.criticals).toMatchObject(criticals);
});
