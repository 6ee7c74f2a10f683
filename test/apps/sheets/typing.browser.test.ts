import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";
import { sampledAs } from "../../support/matrix.ts";

describe.each(sampledAs([0, 150], 150))("typing, with a latency of %i ms", (latency) => {
  let fight;
  let keys;

  beforeAll(async () => {
    fight = await openFight({ latency, seats: ["gm", "player1"] });
    keys = fight.page.keyboard;
  });
  afterAll(() => fight.close());

  const typeAcross = async (first, values) => {
    await first.click({ clickCount: 3 });
    for (const value of values) {
      await keys.type(String(value), { delay: 100 });
      await keys.press("Tab");
    }
    await fight.settled();
  };
  const conditions = async (name) => {
    const sheet = await fight.openSheet("gm", name, "status");
    await sheet.locator("[data-sync=conditions] summary").click();
    return sheet;
  };

  it("stores each figure as it is typed, with no pause between boxes", async () => {
    const sheet = await conditions("Bandit 2");
    await typeAcross(sheet.locator('[name="system.lightWounds"]'), [2, 1, 3]);
    expect(await fight.figures("Bandit 2")).toMatchObject({ lightWounds: 2, deepWounds: 1, venom: 3 });
  });

  it("stores each figure of a list's row, though the list is written whole", async () => {
    const sheet = await conditions("Bandit 1");
    await sheet.locator("[data-action=addRow]").dblclick();
    await typeAcross(sheet.locator('[name="system.effects.0.name"]'), ["Venom", 30, 2, 24]);
    expect((await fight.figures("Bandit 1")).effects).toEqual([{ name: "Venom", turns: 30, ft: 2, pain: 24 }]);
  });

  it("keeps a half-typed note, and its caret, while the round ends", async () => {
    await fight.run("gm", `await actor("Grenadier").update({ "system.lightWounds": 1, "system.notes": "" })`);
    const sheet = await fight.openSheet("player1", "Grenadier", "notes");
    await sheet.locator('[name="system.notes"]').click();
    await keys.type("Owes gold");
    for (const _ of "gold") await keys.press("ArrowLeft");
    await fight.run("gm", "await game.combat.nextRound()");
    await keys.type("ten ");
    await fight.closeWindows("player1");
    const { notes, blood } = await fight.figures("Grenadier");
    expect(notes).toBe("Owes ten gold");
    expect(blood).toBeLessThan(20);
  });

  it("keeps what is typed in a row when the row above it ends", async () => {
    const effects = ["Brief", "Venom", "Fever"].map((name, index) => ({ name, turns: index ? 9 : 1, ft: 0, pain: 0 }));
    await fight.run("gm", `await actor("Bandit 1").update({ "system.effects": argument })`, effects);
    await (await conditions("Bandit 1")).locator('[name="system.effects.1.pain"]').click({ clickCount: 3 });
    await keys.type("1");
    await fight.run("gm", "await game.combat.nextRound()");
    await keys.type("2");
    await keys.press("Tab");
    await fight.settled();
    expect((await fight.figures("Bandit 1")).effects).toMatchObject([
      { name: "Venom", turns: 8, pain: 12 },
      { name: "Fever", pain: 0 },
    ]);
  });

  it("lets a box that is only focused follow its figure, still selected", async () => {
    const pain = (await fight.openSheet("gm", "Bandit 3", "status")).locator('[name="system.pain"]');
    await pain.click({ clickCount: 3 });
    await fight.run("gm", `await actor("Bandit 3").update({ "system.pain": 15 })`);
    expect(await pain.inputValue()).toBe("15");
    await typeAcross(pain, [0]);
    expect((await fight.figures("Bandit 3")).pain).toBe(0);
  });

  it("does not lose a slow click to the redraw of the box that it leaves", async () => {
    const sheet = await fight.openSheet("gm", "Bandit 3", "status");
    await sheet.locator('[name="system.pain"]').click({ clickCount: 3 });
    await keys.type("120");
    await sheet.locator("[data-act=heal]").click({ delay: 400 });
    await fight.settled();
    expect(await fight.client("gm").locator(".mw-action").count()).toBe(1);
  });

  it("keeps the focus on a panel's button when an actor changes", async () => {
    const button = (await fight.openPanel("gm")).locator('[data-side="4"] header [data-act=moveHere]');
    await button.focus();
    await fight.run("gm", `await actor("Bandit 3").update({ "system.pain": 0, "system.burning": true })`);
    expect(await button.evaluate((element) => element === document.activeElement)).toBe(true);
  });
});
