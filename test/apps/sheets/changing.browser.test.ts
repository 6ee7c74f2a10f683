import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";
import { VERSIONS } from "../../support/matrix.ts";

const BASE = `game.actors.get(token("Bandit 2").actorId)`;

describe.each(VERSIONS)("changes made on a sheet, as v%i", (version) => {
  let fight;

  beforeAll(async () => {
    fight = await openFight({ version, seats: ["gm", "player1"] });
    await fight.run("gm", "await game.combat.delete()");
  });
  afterAll(() => fight.close());

  const rename = async (sheet, name) => {
    await sheet.locator("[name='mw:name']").fill(name);
    await fight.page.keyboard.press("Tab");
    await fight.settled();
  };

  it("asks once before it removes an arm, with all that hangs from it, from every token of the actor", async () => {
    await fight.run("gm", `await actor("Bandit 2").update({ "system.parts.left-hand.damage": 4 })`);
    await fight.run("gm", `await ${BASE}.sheet.render(true)`);
    const gm = await fight.seat("gm");
    await gm.click(".mw-creature-sheet nav [data-tab=body]");
    await gm.click("[data-sync=plan] summary");
    await gm.dblclick('[data-path="system.parts.left-arm"]');
    await fight.settled();
    expect(await gm.locator(".mw-confirm").allInnerTexts()).toEqual([expect.stringContaining("Left hand")]);
    await gm.click(".mw-confirm [data-action=yes]");
    await fight.settled();
    for (const name of ["Bandit 1", "Bandit 2"]) {
      const parts = Object.keys((await fight.figures(name)).parts);
      expect([parts.length, parts.filter((id) => /left-(arm|hand)/.test(id))]).toEqual([9, []]);
    }
  });

  it("names an Active Effect whose changes the rules do not read", async () => {
    const changes = [{ key: "system.agility", value: "2" }];
    const effect = { name: "Haste", ...(version === 13 ? { changes } : { system: { changes } }) };
    await fight.run("gm", `await actor("Sapper").createEmbeddedDocuments("ActiveEffect", [argument])`, effect);
    expect(await (await fight.openSheet("gm", "Sapper")).locator(".mw-notices").innerText()).toContain("Haste");
  });

  it("renames an unlinked token with its own sheet, and no other", async () => {
    await rename(await fight.openSheet("gm", "Bandit 3"), "Scarface");
    expect(await fight.run("gm", `return [token("Scarface").actor.name, !!token("Bandit 1")]`)).toEqual([
      "Scarface",
      true,
    ]);
  });

  it("renames a character's token, prototype and open dialog when its player does", async () => {
    await fight.press("player1", "Grenadier", "M67", "throw");
    await rename(fight.client("player1").locator(".mw-creature-sheet"), "Ada");
    expect(await fight.run("gm", `return token("Ada").actor.prototypeToken.name`)).toBe("Ada");
    expect(await fight.client("player1").locator(".mw-action .window-title").innerText()).toContain("Ada");
  });

  it("closes down a sheet, its items and its dialog as their user's rights are lowered", async () => {
    const player = await fight.seat("player1");
    const lower = (level) =>
      fight.run(
        "gm",
        `const { ownership } = actor("Ada");
        await actor("Ada").update({ ownership: Object.fromEntries(Object.keys(ownership).map((id) => [id, argument])) })`,
        level,
      );
    const windows = () => player.locator(".mw-creature-sheet, .mw-item-sheet, .mw-action").allInnerTexts();
    await lower(2);
    expect(await player.locator(".mw-action").count()).toBe(0);
    await player.locator(".mw-item [data-action=openItem]", { hasText: "M67" }).click();
    await fight.settled();
    expect(await player.isDisabled('.mw-item-sheet [name="system.quantity"]')).toBe(true);
    await lower(1);
    expect(await windows()).toHaveLength(2);
    expect(await player.locator('.mazeworld [name^="system."]').count()).toBe(0);
    await lower(0);
    expect(await windows()).toEqual([]);
  });
});
