import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { openRaid } from "./raid.ts";

const GANG = ["Enforcer", "Street gangster 1", "Street gangster 2"];
let raid;

beforeEach(async () => {
  raid = await openRaid();
  await raid.gm.evaluate(async () => !!(await canvas.scene.walls.get("FrontDoor0000001").update({ ds: 1 })));
});
afterEach(() => raid.table.close());

const line = async (seat) =>
  (await (await raid.panel(seat)).locator("[data-order] p").innerText()).replaceAll(/\s+/g, " ");
const actingAs = async (seat) => (await raid.panel(seat)).locator("[name=by] option:checked").innerText();
const taken = (names) => Promise.all(names.map(async (name) => (await raid.stored(name)).spent.taken));

async function click(seat, selector) {
  await (await raid.table.seat(seat)).locator(selector).click();
  await raid.table.settled();
}

async function change(name, { token = {}, figures = {}, items }) {
  await raid.gm.evaluate(
    async ([id, changes, system, ofItems]) => {
      const placed = canvas.scene.tokens.get(id);
      await placed.update(changes);
      await placed.actor.update({ system });
      for (const item of ofItems ? placed.actor.items : []) await item.update({ system: ofItems });
    },
    [raid.cast[name].token, token, figures, items],
  );
  await raid.table.settled();
}

describe("Fort Dole's first actions first, with Act at once", () => {
  it("is followed by the panel, Acting as and Play the enemies, and names nobody unseen", async () => {
    await change("Street gangster 1", { items: { held: false } });
    await change("Street gangster 2", { token: { hidden: true } });
    await change("Enforcer", { figures: { waiting: true } });
    const team = "Breacher, Medic, Point Officer, Rifle Officer, Team Leader";
    expect(await line("player1")).toBe(`First actions: ${team}, Enforcer Then: Street gangster 1`);
    expect(await line("gm")).toBe(`First actions: ${team}, Enforcer (lying in wait) Then: Street gangster 1`);

    await click("player1", "[data-order] [data-act=pass]");
    expect(await actingAs("player1")).toBe("Medic");
    await click("gm", "[data-action=playEnemies]");
    await click("gm", "#mw-enemies [data-action=play]");
    expect(await taken(GANG)).toEqual([[1], [], []]);
    expect(await actingAs("gm")).toBe("Street gangster 1");

    await click("gm", "#mw-enemies [data-action=skip]");
    expect(await line("player2")).toBe("First actions: Street gangster 1");
    await click("gm", "#mw-enemies [data-action=play]");
    expect(await taken(GANG)).toEqual([[1, 2], [1], []]);
    expect(await raid.lastCard("gm").innerText()).toMatch(/Street gangster 1 takes[^]*Enforcer/);
    expect(await line("player2")).toMatch(/^Second actions: Rifle Officer, .*Street gangster 1$/);

    await raid.setting("actionOrder", false);
    expect(await (await raid.panel("player1")).locator("[data-order]").count()).toBe(0);
  });

  it("does not show players that a foe with no gun lies in wait", async () => {
    await change("Enforcer", { figures: { waiting: true }, items: { held: false } });
    expect(await line("player1")).toMatch(/Street gangster 2 Then: Enforcer$/);
    expect(await line("gm")).toContain("Enforcer (lying in wait)");
  });
});

describe("suspects whose target falls to the first of them", () => {
  let beside;

  beforeEach(async () => {
    beside = await raid.gm.evaluate((id) => {
      const { _source: token } = canvas.scene.tokens.get(id);
      return { x: token.x - 100, y: token.y + 100 };
    }, raid.cast.Enforcer.token);
    await change("Team Leader", { token: beside, figures: { damage: 29 }, items: { worn: false } });
    for (const name of GANG) {
      const gun = Object.values((await raid.stored(name)).items).find(({ held }) => held).id;
      const lastAttack = { with: gun, at: raid.cast["Team Leader"].uuid, shots: 1, side: 0 };
      await change(name, { figures: { lastAttack } });
    }
    await raid.panel("gm");
    await click("gm", "[data-action=playEnemies]");
  });

  it("each take one other action, and no second", async () => {
    await raid.gm.evaluate(
      async ([id, to]) => !!(await canvas.scene.tokens.get(id).move({ ...to, action: "displace" })),
      [raid.cast.Medic.token, { ...beside, x: beside.x - 300 }],
    );
    await raid.table.settled();
    await click("gm", "#mw-enemies [data-action=play]");
    expect(await raid.lastCard("gm").innerText()).toMatch(/at Team Leader[^]*Street gangster \d shoots at (?!Team)/);
    expect(await taken(GANG)).toEqual([[1], [1], [1]]);
  });

  it("spare him with nobody else in sight, until the GM names him", async () => {
    await click("gm", "#mw-enemies [data-action=play]");
    expect(await taken(GANG)).toEqual([[1], [], []]);
    await raid.gm
      .locator(`#mw-enemies [data-creature="${raid.cast[GANG[1]].uuid}"] select`)
      .last()
      .selectOption(raid.cast["Team Leader"].uuid);
    await click("gm", "#mw-enemies [data-action=play]");
    expect(await raid.lastCard("gm").innerText()).toContain("Street gangster 1 shoots at Team Leader");
  });
});
