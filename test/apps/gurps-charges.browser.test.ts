import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { markerTexts } from "../referee/reading/maps.ts";
import { type Fight, openFight } from "../support/fight.ts";

const PLANTER = "Safe-cracker";
const TNT = "TNT, 1 lb";

describe.each([
  ["at-once", 0],
  ["declare", 30],
])("GURPS charges, with turns played %s and %i ms of latency", (turns, latency) => {
  let table: Fight;
  beforeAll(async () => {
    table = await openFight({ rules: "gurps", latency });
    await table.set("turns", turns);
    await table.run("gm", `await actor("${PLANTER}").items.getName("${TNT}").update(argument)`, {
      system: { damage: "1d+2 cr ex", quantity: 9 },
    });
    await table.run("gm", `await actor("${PLANTER}").update({ system: { hp: 90, maxHp: 90 } })`);
  });
  afterAll(() => table?.close());
  afterEach(async () => expect(await table.faults()).toEqual([]));

  const drawn = async (seat) => {
    await table.closeWindows(seat);
    return markerTexts(table, seat);
  };
  const saying = (...words) => words.map((each) => `${TNT}: ${each}`);
  const cardText = async (seat) => (await table.lastCard(seat)).innerText();
  const left = async () => (await table.item(PLANTER, TNT)).quantity;

  async function click(locator) {
    await locator.click();
    await table.settled();
  }

  async function plant(values = {}) {
    await table.press("player2", PLANTER, TNT, "plant");
    await table.confirm("player2", values);
  }

  async function onSheet(action) {
    const sheet = await table.openSheet("player2", PLANTER, "status");
    await click(sheet.locator(`.mw-charges [data-act=${action}]`));
  }

  /** The planter stands by the charges, so is asked about diving. */
  const answer = async () => click((await table.seat("player2")).locator(".mw-poll [type=submit]"));

  it("counts a fuse down on the map, sets it off as the round ends, and takes that back", async () => {
    await plant({ trigger: "A fuse", timer: 1 });
    expect(await drawn("player1")).toEqual(saying("Goes off in 1 s"));
    await table.tracker("nextRound");
    expect(await drawn("player1")).toEqual(saying("Goes off as this second ends"));
    const before = await table.snapshot();
    await table.tracker("nextRound");
    await answer();
    expect(await cardText("player2")).toContain(`${TNT} explodes`);
    expect(await drawn("player1")).toEqual([]);

    await table.tracker("previousRound");
    await click(table.client("gm").locator(".mw-confirm [data-action=yes]"));
    expect(await table.snapshot()).toEqual(before);
    expect(await drawn("player1")).toEqual(saying("Goes off as this second ends"));
  });

  it("is defused in two actions, and then picked up", async () => {
    await onSheet("defuse");
    expect(await drawn("player1")).toEqual(saying("Goes off as this second ends · Defused 1 of 2"));
    await onSheet("defuse");
    expect(await table.lastWarning("player2")).toContain("has already acted");
    await table.run("gm", `await actor(argument).update({ "system.acted": "" })`, PLANTER);
    await onSheet("defuse");
    await table.tracker("nextRound");
    expect(await drawn("player1")).toEqual(saying("Safe"));
    await onSheet("pick-up");
    expect([await drawn("player1"), await left()]).toEqual([[], 9]);
  });

  it("goes off for whoever is given its detonator, with one warning and one Undo for all", async () => {
    await plant();
    await plant();
    await table.run("gm", "await game.combat.delete()");
    await table.press("player2", PLANTER, "Detonator", "give");
    await table.confirm("player2", { receiver: "Trooper" });
    expect(await drawn("player1")).toEqual(saying("Waiting for Trooper", "Waiting for Trooper"));
    const sheet = await table.openSheet("player2", PLANTER, "status");
    expect(await sheet.locator(".mw-charges [data-act=detonate]").count()).toBe(0);

    const before = await table.snapshot();
    await table.press("player1", "Trooper", "Detonator", "detonate");
    const dialog = table.client("player1").locator(".mw-action");
    const notes = await dialog.locator(".mw-forecast").innerText();
    expect([notes.match(/TNT/g)?.length, notes.match(/Safe-cracker\./g)?.length]).toEqual([2, 1]);
    await click(dialog.locator("[type=submit]"));
    await answer();
    expect(await drawn("gm")).toEqual([]);
    await table.undoLast();
    expect(await table.snapshot()).toEqual(before);
  });

  it("keeps a hidden fuse from the other players until passing time sets it off", async () => {
    const gm = table.client("gm");
    const press = async (action) => click((await table.openPanel("gm")).locator(`[data-act=${action}]`).first());
    await press("remove-charge");
    await press("edit-charge");
    await table.confirm("gm", { trigger: "A fuse", timer: 7, hiddenCharge: true });
    await press("pass");
    await table.confirm("gm", { seconds: 3 });
    expect([await drawn("gm"), await drawn("player1")]).toEqual([saying("Goes off in 4 s · Hidden"), []]);
    expect(await cardText("player1")).not.toContain(TNT);

    await press("pass");
    await table.fill("gm", { seconds: 60 });
    await click(gm.locator(".mw-action [type=submit]"));
    await answer();
    expect(await cardText("player1")).toMatch(/4 seconds pass[^]*TNT, 1 lb explodes/);
  });
});
