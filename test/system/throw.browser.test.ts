import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { pressOn, wholeText } from "../support/cards.ts";
import { openFight } from "../support/fight.ts";
import { sampledVersions, VERSIONS } from "../support/matrix.ts";

const BANDITS = [1, 2, 3, 4, 5, 6].map((number) => `Bandit ${number}`);

describe.each(VERSIONS)("a thrown grenade, as v%i", (version) => {
  let fight, start;

  beforeAll(async () => {
    fight = await openFight({ version });
    await fight.set("realDice", true);
    start = await fight.snapshot();
  });
  afterAll(() => fight.close());
  afterEach(async () => {
    await fight.run(
      "gm",
      `while ((await game.mazeworld.undo()).status === "done"); await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))`,
    );
    expect(await fight.snapshot()).toEqual(start);
  });

  const throwAt = async (target, attack = 9, item = "M67") => {
    await fight.press("player1", "Grenadier", item, "throw");
    await fight.confirm("player1", { target }, attack);
  };

  it("goes from the item sheet in two clicks, hurts each of six tokens apart in 3 round trips, and is undone", async () => {
    const player = await fight.seat("player1");
    await fight.target("player1", await fight.tokenId("Bandit 2"));
    await fight.run("player1", `await actor("Grenadier").items.getName("M67").sheet.render(true)`);
    // The referee's own dice are used, so a miss is taken back and thrown again.
    for (let hit = false; !hit;) {
      await player.click(".mw-item-sheet [data-act=throw]");
      const dialog = player.locator(".mw-action");
      expect(await dialog.innerText()).toMatch(/Also on Side 2: Bandit 1, Bandit 3.*72% to hit/s);
      await fight.resetCounts();
      await dialog.locator("[type=submit]").click();
      await fight.settled();
      hit = (await fight.figures("Bandit 2")).pain > 0;
      if (!hit) await fight.run("gm", "await game.mazeworld.undo()");
    }
    const counts = await fight.counts();
    expect(counts.roundTrips).toBe(3);
    if (version === 14) expect(counts.requests).toBe(3);

    const { system: card, rolls, content } = (await fight.cards()).at(-1);
    expect(card.state).toBe("applied");
    expect(JSON.parse(rolls[0])).toMatchObject({ formula: "2d6", total: card.dice[0].total, evaluated: true });
    for (const name of BANDITS) {
      const who = await fight.uuid(name);
      const { pain } = card.events.find((event) => event.type === "result" && event.who === who);
      expect(pain).toBeGreaterThan(0);
      expect((await fight.figures(name)).pain).toBe(pain);
    }
    expect(await fight.run("gm", `return game.actors.getName("Bandit").system.pain`)).toBe(0);
    expect((await fight.item("Grenadier", "M67")).quantity).toBe(3);

    const others = await fight.lastCard("player2");
    expect(await others.locator(".mw-line", { hasText: "Bandit" }).count()).toBe(6);
    expect(await wholeText(others.locator(".mw-card"))).not.toMatch(/% Pain|Pain:|BED|FT|\d limb damage/);
    expect(await others.locator("[data-card]:not([data-card^=copy])").count()).toBe(0);
    expect(content).not.toMatch(/% Pain|Pain:|BED|FT/);
    expect(await wholeText((await fight.lastCard("gm")).locator(".mw-line", { hasText: "Bandit 2" }))).toMatch(
      /Target damage.*d8 \d .*BED \d/,
    );

    await fight.undoLast();
    expect(await fight.snapshot()).toEqual(start);
    expect(await (await fight.lastCard("player1")).innerText()).toContain("Undone");
  });

  it("obeys the thrower's roll mode", async () => {
    const player = await fight.seat("player1");
    await player.selectOption("#roll-mode", version === 14 ? "gm" : "gmroll");
    await throwAt("Bandit 1");
    await player.selectOption("#roll-mode", { index: 0 });
    expect(await (await fight.lastCard("player1")).locator(".mw-card").count()).toBe(1);
    expect(await (await fight.lastCard("player2")).innerText()).not.toMatch(/Bandit|M67/);
  });

  // The versions do the rest alike.
  if (!sampledVersions(14).includes(version)) return;

  it("is redone with the same dice at another target", async () => {
    await throwAt("Bandit 1");
    await pressOn(await fight.lastCard("gm"), "redo");
    await fight.confirm("gm", { target: "Wolf" });
    const [first, second] = (await fight.cards()).map(({ system }) => system);
    expect([first.state, second.state]).toEqual(["undone", "applied"]);
    expect(second.dice.slice(0, 3).map(({ total }) => total)).toEqual(expect.arrayContaining([9]));
    expect((await fight.figures("Bandit 1")).pain).toBe(0);
    expect((await fight.figures("Wolf")).pain).toBeGreaterThan(0);
    expect((await fight.item("Grenadier", "M67")).quantity).toBe(3);
  });

  it("is undone together with all that came after it", async () => {
    await throwAt("Bandit 1");
    await fight.press("player2", "Sapper", "M67", "throw");
    await fight.confirm("player2", { target: "Side 2, at nobody" }, 9);
    await fight.lastCard("gm");
    const gm = fight.client("gm");
    await pressOn(gm.locator(".mw-card:has([data-card=undoToHere])").first(), "undoToHere");
    await gm.click("dialog [data-action=yes]");
    await fight.settled();
    expect(await fight.snapshot()).toEqual(start);
  });

  it("waits for the GM's Apply, if the table wishes", async () => {
    await fight.set("waitForApply", true);
    await throwAt("Bandit 1");
    expect(await fight.snapshot()).toEqual(start);
    const proposed = (await fight.cards())[0].system.events;
    await (await fight.lastCard("gm")).locator("[data-card=apply]").click();
    await fight.set("waitForApply", false);
    expect((await fight.cards())[0].system).toMatchObject({ state: "applied", events: proposed });
    expect((await fight.figures("Bandit 1")).pain).toBeGreaterThan(0);
  });

  it("asks for each kind of real die in turn", async () => {
    await fight.press("player1", "Grenadier", "M67", "throw");
    const player = fight.client("player1");
    await (await fight.fill("player1", { target: "Giant scorpion", realDice: true })).locator("[type=submit]").click();
    const titles = [];
    for (await fight.settled(); await player.locator(".mw-dice").count(); await fight.settled()) {
      titles.push(await player.locator(".mw-dice .window-title").innerText());
      for (const box of await player.locator(".mw-dice [type=number]").all())
        await box.fill(titles.length > 1 ? await box.getAttribute("min") : "9");
      await player.click(".mw-dice [type=submit]");
    }
    expect(titles[0]).toBe("Real dice: attack roll");
    expect(titles).toContain("Real dice: number of pieces");
    const rolled = (await fight.cards())[0].system.dice.filter((roll) => roll.total).slice(1);
    expect(rolled.every((roll) => roll.given && roll.total === roll.results.length)).toBe(true);
  });

  it("offers the GM the small damage of a flashbang's critical, once", async () => {
    await throwAt("Bandit 1", 12, "M84");
    expect((await fight.figures("Bandit 3")).blind).toBe(4);
    await (await fight.lastCard("gm")).locator("[data-card=offer]").click();
    await fight.settled();
    expect((await fight.figures("Bandit 1")).pain).toBe(5);
    expect(await fight.client("gm").locator("[data-card=offer]").count()).toBe(0);
  });

  it("says what to do about bad input, and spends nothing", async () => {
    const submit = async () => {
      await fight.client("player1").click(".mw-action [type=submit]");
      await fight.settled();
      return fight.lastWarning("player1");
    };
    const change = (system) =>
      fight.run("gm", `await actor("Grenadier").items.getName("M67").update({ system: argument })`, system);
    const { ldv } = await fight.item("Grenadier", "M67");
    await fight.press("player1", "Grenadier", "M67", "throw");
    await fight.fill("player1", { target: "Choose…" });
    expect(await submit()).toBe("Choose a target first.");
    await fight.fill("player1", { target: "Wolf" });
    await change({ ldv: "2x6" });
    expect(await submit()).toMatch(/2x6 is not a dice formula. Write one such as/);
    await change({ ldv, quantity: 0 });
    expect(await submit()).toMatch(/has no M67 left/);
    await change({ quantity: 4 });
    await fight.disconnect("gm");
    expect(await submit()).toMatch(/No GM is connected/);
    await fight.connect("gm");
    expect(await fight.cards()).toEqual([]);
  });

  it("lets the GM override a refusal", async () => {
    await throwAt("Bandit 1", 3);
    await fight.press("gm", "Grenadier", "M67", "throw");
    await (await fight.fill("gm", { target: "Wolf" })).locator("[type=submit]").click();
    const question = fight.client("gm").locator("dialog");
    expect(await question.innerText()).toContain("already acted this turn");
    await question.locator("[data-action=yes]").click();
    await fight.settled();
    expect((await fight.item("Grenadier", "M67")).quantity).toBe(2);
  });

  it("is thrown from the hotbar, and announced to macros", async () => {
    const sheet = await fight.openSheet("player1", "Grenadier", "inventory");
    const player = fight.client("player1");
    await fight.run("player2", `Hooks.once("mazeworld.action", (card) => (window.heard = card.command.do))`);
    await fight.run("player1", `actor("Grenadier").sheet.setPosition({ top: 0, height: 500 })`);
    await sheet
      .locator(".mw-item", { hasText: "M67" })
      .locator("img")
      .dragTo(player.locator("#hotbar [data-slot='1']"));
    await fight.closeWindows("player1");
    await player.click("#hotbar [data-slot='1']");
    await fight.confirm("player1", { target: "Wolf" }, 3);
    expect(await fight.run("player2", "return window.heard")).toBe("throw");
  });
});
