import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openRaid } from "./raid.ts";

let raid;

const dialogOf = (seat) => raid.table.client(seat).locator(".mw-action");

async function dismiss(seat) {
  await dialogOf(seat).locator("[data-action=close]").click();
  await dialogOf(seat).waitFor({ state: "detached" });
}

/** The GM puts someone on a square, with these figures. */
async function stage(name, [x, y], system = {}) {
  const { token, uuid: by } = raid.cast[name];
  const middle = await raid.table.onCanvas({ x: x * 100 + 50, y: y * 100 + 50 });
  await raid.gm.evaluate(
    async ([id, figures, command]) => {
      await game.mazeworld.play(command, { force: true });
      await canvas.scene.tokens.get(id).actor.update({ system: { ...figures, spent: { turn: "" } } });
    },
    [token, system, { do: "move", by, to: [middle.x / 100, middle.y / 100] }],
  );
  await raid.table.settled();
}

const lastNotice = async (seat) => (await raid.table.notifications(seat)).at(-1)?.message;

describe("Fort Dole's dialogs", () => {
  beforeAll(async () => {
    raid = await openRaid();
    await stage("Rifle Officer", [19, 4]);
    await stage("Breacher", [22, 6]);
    await stage("Street gangster 1", [23, 5], { surrendered: true });
  }, 120_000);
  afterAll(() => raid.table.close());

  it("name a surrendered suspect in the line of fire, and give the chance that is left for the target", async () => {
    await raid.act("gm", "Rifle Officer", "shoot");
    const dialog = dialogOf("gm");
    await dialog.locator("[name=at]").selectOption(raid.cast.Enforcer.uuid);
    await dialog.locator("[name=shots]").fill("3");
    await raid.table.settled();
    // The gangster stops all three unless the die shows 3 or less.
    expect(await dialog.innerText()).toMatch(/\b15% to hit[^]*In the line of fire: Street gangster 1/);
    await dismiss("gm");
  });

  it("open Cuff on the next suspect, and say so when only legs are left to tie", async () => {
    await stage("Street gangster 2", [22, 7], { surrendered: true });
    await raid.act("player1", "Breacher", "cuff", {});
    await raid.act("player1", "Breacher", "cuff", {});
    const cuffed = { handsTied: true, legsTied: false };
    expect(await Promise.all(["Street gangster 1", "Street gangster 2"].map(raid.stored))).toMatchObject([
      cuffed,
      cuffed,
    ]);
    await raid.endTurn();
    await raid.act("player1", "Breacher", "cuff");
    await dialogOf("player1").locator("[name=at]").selectOption(raid.cast["Street gangster 1"].uuid);
    await raid.table.settled();
    expect(await dialogOf("player1").innerText()).toContain("this ties the legs");
    expect(await dialogOf("player1").locator("[name=legs]").count()).toBe(0);
    await dismiss("player1");
  });

  it("offer Ready after a pump gun's declared shot, and count a declared burst's recoil", async () => {
    await raid.setting("turns", "declare");
    await raid.act("player1", "Breacher", "shoot", { at: "Enforcer" });
    const panel = await raid.panel("player1");
    expect([await panel.locator("[data-act=ready]").count(), await panel.locator("[data-act=shoot]").count()]).toEqual([
      1, 0,
    ]);

    await raid.row(panel, "Breacher").locator("[data-action=openSheet]").click();
    const sheet = raid.table.client("player1").locator(".mw-creature-sheet");
    await sheet.locator("nav [data-tab=inventory]").click();
    expect(await sheet.locator(".mw-item [data-act=ready]").count()).toBe(1);
    await sheet.locator("[data-action=close]").click();

    await raid.act("gm", "Rifle Officer", "shoot", { at: "Enforcer", shots: 3 });
    await stage("Street gangster 1", [23, 3]);
    await raid.act("gm", "Rifle Officer", "shoot");
    await dialogOf("gm").locator("[name=shots]").fill("3");
    await raid.table.settled();
    expect(await dialogOf("gm").innerText()).toMatch(/\+\d recoil/);
    await dismiss("gm");
  });

  it("refuse a move after a declared dash", async () => {
    await raid.act("player1", "Medic", "dash", { east: -2 });
    await raid.act("player1", "Medic", "move");
    await dialogOf("player1").locator("[name=south]").fill("2");
    const button = dialogOf("player1").locator("[type=submit]");
    expect((await button.innerText()).trim()).toBe("Move");
    await button.click();
    await expect.poll(() => lastNotice("player1")).toContain("has declared a dash");
    await dismiss("player1");
  });

  it("warn that a move spoils the aim of a declared shot", async () => {
    await stage("Rifle Officer", [19, 4], { aim: { at: raid.cast.Enforcer.uuid, actions: 2 } });
    await raid.act("player2", "Rifle Officer", "move");
    await dialogOf("player2").locator("[name=south]").fill("-1");
    await expect.poll(() => dialogOf("player2").innerText()).toContain("a long aim gives no bonus");
    await dismiss("player2");
  });

  it("draw the panel and end the turn with one declaration unreadable", async () => {
    await stage("Enforcer", [25, 6], { declared: [{ half: 1, action: "x" }] });
    expect(await raid.row(await raid.panel("gm"), "Enforcer").innerText()).toContain("Cannot be read");
    await raid.endTurn();
    expect(await raid.gm.locator("#chat").textContent()).toContain("What Enforcer declared cannot be read");
    expect((await raid.stored("Medic")).at).toEqual([13, 9]);
  });

  it("refuse stress above its limit, and give what is dragged to another's sheet", async () => {
    const { table, gm, cast } = raid;
    await raid.setting("turns", "at-once");
    await gm.evaluate(
      async (uuid) => !!(await fromUuidSync(uuid).sheet.render({ force: true })),
      cast["Point Officer"].uuid,
    );
    const sheet = gm.locator(".mw-creature-sheet");
    await sheet.locator('[name="system.stress"]').click({ clickCount: 3 });
    await table.page.keyboard.type("35\t");
    await table.settled();
    expect((await raid.stored("Point Officer")).stress).toBe(0);

    const flashbangs = async (name) => (await raid.stored(name)).items.Flashbang?.quantity ?? 0;
    const before = [await flashbangs("Team Leader"), await flashbangs("Point Officer")];
    const uuid = `${cast["Team Leader"].uuid}.Item.${await raid.item("Team Leader", "Flashbang")}`;
    const dataTransfer = await gm.evaluateHandle(
      (text) => {
        const data = new DataTransfer();
        data.setData("text/plain", text);
        return data;
      },
      JSON.stringify({ type: "Item", uuid }),
    );
    await sheet.locator(".window-content").dispatchEvent("drop", { dataTransfer });
    await raid.confirm(gm, { count: 1 });
    expect([await flashbangs("Team Leader"), await flashbangs("Point Officer")]).toEqual([
      before[0] - 1,
      before[1] + 1,
    ]);
    await sheet.locator("[data-action=close]").click();
  });

  it("end a mission once, and ask for the therapy's figure", async () => {
    await raid.act("gm", undefined, "debrief", { outcome: 5 });
    const { stress } = await raid.stored("Medic");
    await raid.act("gm", undefined, "debrief");
    expect(await dialogOf("gm").innerText()).toContain("already ended");
    await dismiss("gm");
    // The therapy in an officer's own menu would not ask who.
    await (await raid.panel("gm")).locator("[name=setUp]").check();
    await raid.table.settled();
    await raid.act("gm", undefined, "therapy");
    await dialogOf("gm").locator("[type=submit]").click();
    await expect.poll(() => lastNotice("gm")).toContain("Enter how much stress");
    await raid.confirm(raid.gm, { at: "Medic", relief: 2 });
    expect(await raid.stored("Medic")).toMatchObject({ stress: stress - 2, treated: true });
  });

  it("keep the therapist for a patient who has left the map, until the next mission", async () => {
    const { token, uuid } = raid.cast.Medic;
    await raid.gm.evaluate(async (id) => !!(await canvas.scene.tokens.get(id).delete()), token);
    await raid.act("gm", undefined, "therapy");
    expect(await dialogOf("gm").innerText()).toContain("No therapist is free");
    await dismiss("gm");
    await raid.act("gm", undefined, "next-mission", {});
    expect(await raid.gm.evaluate((id) => fromUuidSync(id).system.treated, uuid)).toBe(false);
  });
});
