import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";

describe("what cannot be stored", () => {
  let fight;

  beforeAll(async () => {
    fight = await openFight({ seats: ["gm"] });
    await fight.run("gm", "await game.combat.delete()");
  });
  afterAll(() => fight.close());

  const type = async (input, text) => {
    await input.click({ clickCount: 3 });
    await fight.page.keyboard.press("Backspace");
    await fight.page.keyboard.type(text);
    await fight.page.keyboard.press("Tab");
    await fight.settled();
  };
  const faults = () => fight.client("gm").locator(".mw-fault").allInnerTexts();
  const storedHouse = async () => JSON.parse(await fight.run("gm", `return game.settings.get("mazeworld", "house")`));
  const settings = async () => {
    const gm = await fight.seat("gm");
    await fight.closeWindows("gm");
    await gm.click("#sidebar-tabs [data-tab=settings]");
    return gm;
  };
  const house = async () => {
    const gm = await settings();
    await gm.click('[data-key="mazeworld.houseMenu"]');
    await gm.locator(".mw-house [type=submit]").waitFor();
    return gm.locator(".mw-house");
  };

  it.each([
    ["35", "35 is too high. The most is 20."],
    ["", "This cannot be left empty."],
    ["1e", "This is not a number."],
  ])("is refused at the field: Blood of '%s'", async (text, cause) => {
    const blood = (await fight.openSheet("gm", "Bandit 1", "status")).locator('[name="system.blood"]');
    await type(blood, text);
    expect([await faults(), await blood.inputValue()]).toEqual([[cause], "20"]);
    expect((await fight.figures("Bandit 1")).blood).toBe(20);
    await type(blood, "20");
    expect(await faults()).toEqual([]);
  });

  it("is no longer said to be too high once its maximum is raised", async () => {
    await fight.closeWindows("gm");
    const make = `Item.create({ name: "Buckler", type: "mazeworldShield" }, { parent: actor("Sapper") })`;
    await fight.run("gm", `await (await ${make}).sheet.render(true)`);
    const sheet = fight.client("gm").locator(".mw-item-sheet");
    await sheet.locator("[data-sync=figures] summary").click();
    await type(sheet.locator('[name="system.hp"]'), "60");
    expect(await faults()).toEqual(["60 is too high. The most is 40."]);
    await type(sheet.locator('[name="system.maxHp"]'), "60");
    expect([await faults(), (await fight.item("Sapper", "Buckler")).hp]).toEqual([[], 60]);
  });

  it("is not a larger magazine, which gives a carried gun no rounds", async () => {
    await fight.closeWindows("gm");
    await fight.run(
      "gm",
      `const items = [{ name: "Gun", type: "fortDoleWeapon", system: { magazine: 17 } }];
      const officer = await Actor.create({ name: "Officer", type: "fortDoleCreature", items });
      await officer.items.contents[0].sheet.render(true)`,
    );
    const sheet = fight.client("gm").locator(".mw-item-sheet");
    await sheet.locator("[data-sync=figures] summary").click();
    await type(sheet.locator('[name="system.magazine"]'), "10");
    expect(await faults()).toEqual([expect.stringContaining("It holds 17")]);
    await type(sheet.locator('[name="system.magazine"]'), "40");
    expect(await fight.item("Officer", "Gun")).toMatchObject({ magazine: 40, loaded: 17 });
  });

  it("is not a pool's first figure, which becomes its maximum", async () => {
    const sheet = await fight.openSheet("gm", "Bandit 3", "body");
    await sheet.locator("[data-sync=traits] summary").click();
    await type(sheet.locator('[name="system.pool"]'), "50");
    expect(await fight.figures("Bandit 3")).toMatchObject({ pool: 50, maxPool: 50 });
  });

  it("is named when a module vetoes it, and a note stays in its box", async () => {
    const notes = (await fight.openSheet("gm", "Bandit 1", "notes")).locator('[name="system.notes"]');
    await fight.run("gm", `Hooks.once("preUpdateActor", () => false)`);
    await type(notes, "Limps");
    expect([await faults(), await notes.inputValue()]).toEqual([[expect.stringContaining("not saved")], "Limps"]);
  });

  it("keeps a dialog with an emptied number from being sent", async () => {
    await (await fight.openSheet("gm", "Bandit 1", "status")).locator("[data-act=afflict]").click();
    const dialog = await fight.fill("gm", { name: "Venom" });
    await type(dialog.locator("[name=turns]"), "");
    await dialog.locator("[type=submit]").click();
    await fight.settled();
    expect([await faults(), (await fight.figures("Bandit 1")).effects]).toEqual([["This cannot be left empty."], []]);
    await fight.confirm("gm", { turns: 4 });
    expect((await fight.figures("Bandit 1")).effects).toMatchObject([{ turns: 4 }]);
  });

  it("leaves the seconds to answer as they were when their box is emptied", async () => {
    await type((await settings()).locator('[name="mazeworld.answerSeconds"]'), "");
    expect(await fight.lastWarning("gm")).toContain("Seconds to answer");
    expect(await fight.run("gm", `return game.settings.get("mazeworld", "answerSeconds")`)).toBe(30);
  });

  it("costs only the bad house figures, which the form names", async () => {
    const gurps = { wallDr: 9 };
    await fight.set("house", JSON.stringify({ mazeworld: { blindFt: 7, luck: 1, burningPain: -4 }, gurps }));
    await fight.run("gm", `await actor("Bandit 2").update({ "system.blind": 2 })`);
    expect(await (await fight.openSheet("gm", "Bandit 2")).locator(".mw-stats dd").first().innerText()).toBe("7");
    expect(await fight.lastWarning("gm")).toContain("luck");
    const form = await house();
    expect(await form.locator(".mw-warning").allInnerTexts()).toEqual([
      expect.stringContaining("-4 is too low"),
      expect.stringContaining("luck"),
    ]);
    await form.locator("[type=submit]").click();
    await fight.settled();
    expect(await storedHouse()).toEqual({ mazeworld: { blindFt: 7 }, gurps });
  });

  it("does not shut the form of house figures that are no JSON", async () => {
    await fight.set("house", "{blindFt: 7");
    const form = await house();
    expect(await form.locator(".mw-warning").innerText()).toContain("{blindFt: 7");
    await type(form.locator("[name=blindFt]"), "7");
    await form.locator("[type=submit]").click();
    await fight.settled();
    expect(await storedHouse()).toEqual({ mazeworld: { blindFt: 7 } });
  });
});
