import axe from "axe-core";
import { afterEach, describe, expect, it } from "vitest";
import { Action } from "../../src/rules/rulesets/fort-dole/commands.ts";
import { pressOn } from "../support/cards.ts";
import { FULL_MATRIX, sampled, sampledAs, sampledVersions } from "../support/matrix.ts";
import { openRaid } from "./raid.ts";

const FRONT = "FrontDoor0000001";
let raid;

afterEach(() => raid.table.close());

/** Opens the front door by hand. */
async function openFront() {
  await raid.gm.evaluate(async (id) => !!(await canvas.scene.walls.get(id).update({ ds: 1 })), FRONT);
  await raid.table.settled();
}

async function openSheet(name) {
  await raid
    .row(await raid.panel("gm"), name)
    .locator("[data-action=openSheet]")
    .click();
  return raid.gm.locator(".mw-creature-sheet");
}

describe.each(sampledVersions(14))("Fort Dole at the table, as v%i", (version) => {
  it("plays declared actions in order, and arrives at the turn's end", async () => {
    raid = await openRaid({ version });
    const { table, gm, act, stored, cast } = raid;
    await raid.setting("turns", "declare");
    await openFront();
    await act("gm", "Enforcer", "improvise", { text: "ENFORCER FIRST" });
    await act("gm", "Enforcer", "improvise", { text: "ENFORCER SECOND" });
    await act("player2", "Team Leader", "aim", { at: "Enforcer" });
    await act("player2", "Team Leader", "shoot", { at: "Enforcer", shots: 1, zone: "shin", modifier: 100 });
    await table.dragToken("player1", cast.Medic.token, { x: 1500, y: 1100 });
    expect(await table.client("player1").locator("body").innerText()).not.toContain("ENFORCER");
    expect((await stored("Medic")).at).toEqual([15, 9]);

    await raid.endTurn();
    const story = await gm.locator("#chat").innerText();
    expect(story.slice(story.indexOf("Second actions"))).toMatch(/aiming for the shin[^]*ENFORCER SECOND/);
    expect(story.slice(0, story.indexOf("Second actions"))).toMatch(
      /aims at Enforcer[^]*ENFORCER FIRST|ENFORCER FIRST[^]*aims at/,
    );
    expect((await stored("Medic")).at).toEqual([15, 11]);
  });

  // In `npm test`, test/robustness undoes Fort Dole's actions, and test/system/throw presses these buttons.
  it.runIf(FULL_MATRIX)("undoes a forced door, a reload and a shot, back to the start", async () => {
    raid = await openRaid({ version });
    const { table, gm, act, stored } = raid;
    const names = ["Breacher", "Team Leader", "Enforcer"];
    const before = await Promise.all(names.map(stored));
    await act("player1", "Breacher", "door", { how: "force" }, [20]);
    expect(await raid.doorState(FRONT)).toBe(1);
    await act("player2", "Team Leader", "shoot", { at: "Enforcer", shots: 1 }, [20, 1]);
    await raid.panel("gm");
    await raid.lastCard("gm").locator("[data-card=offer]").click();
    await table.settled();
    expect((await stored("Gang boss")).morale).toBe(28);
    await act("player2", "Team Leader", "load", { drop: true });
    await act("player1", "Breacher", "pick-up");
    expect((await stored("Breacher")).items["SMG magazine"]).toMatchObject({ rounds: 29, quantity: 1 });

    await table.seat("gm");
    await pressOn(gm.locator(".mw-card:has([data-card=undoToHere])").first(), "undoToHere");
    await gm.click(".mw-confirm [data-action=yes]");
    await expect.poll(() => raid.doorState(FRONT)).toBe(2);
    await table.settled();
    expect(await Promise.all(names.map(stored))).toEqual(before);
  });
});

describe("Fort Dole's screens", () => {
  it("keep a suspect's HP and morale from players until an Observation check", async () => {
    raid = await openRaid();
    await openFront();
    const figures = async () =>
      raid
        .row(await raid.panel("player1"), "Enforcer")
        .locator("[data-figure]")
        .allInnerTexts();
    await raid.act("player2", "Team Leader", "shoot", { at: "Enforcer", shots: 1 }, [20]);
    expect([await figures(), await raid.lastCard("player1").textContent()]).toEqual([
      [],
      expect.not.stringMatching(/HP|morale/),
    ]);
    await raid.act("player2", "Team Leader", "observe", { at: "Enforcer" }, [7]);
    expect(await figures()).toEqual(["HP 26/34\nMorale 24"]);
  });

  it("count an officer's points and load, and save each figure", async () => {
    raid = await openRaid();
    const sheet = await openSheet("Medic");
    await sheet.locator("nav [data-tab=profile]").click();
    await sheet.locator('[name="system.attributes.physical"]').fill("1");
    await raid.table.page.keyboard.press("Tab");
    await expect.poll(() => sheet.locator(".mw-page [role=status]").innerText()).toContain("4 points are left");
    expect(await sheet.locator("[data-figure=hp]").innerText()).toBe("22");
    expect(await sheet.locator("[data-figure=load]").textContent()).toContain("Overloaded");
    await sheet.locator("nav [data-tab=status]").click();
    await sheet.locator("[data-sync=conditions] summary").click();
    await sheet.locator('[data-action=addRow][data-path="system.wounds"]').click();
    await expect.poll(async () => (await raid.stored("Medic")).statuses).toEqual(["bleeding"]);
    expect(await sheet.locator("[data-zone=torso]").getAttribute("aria-label")).toContain("1 wound");
  });

  it.each(sampledAs(["dark", "light"], "light"))(
    "offer every action, in words, and axe finds nothing in the %s theme",
    async (theme) => {
      raid = await openRaid({ theme });
      const { table, gm, cast } = raid;
      await gm.evaluate(axe.source);
      const check = async (selector) => {
        await table.settled();
        const { violations } = await gm.evaluate(
          (within) => globalThis.axe.run(within, { resultTypes: ["violations"], selectors: false }),
          selector,
        );
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await gm.locator(selector).last().textContent()).not.toMatch(/MW\.|undefined|{\w+}/);
      };
      // A walk is a token's drag outside combat, and has no button.
      const offered = new Set(["walk"]);
      const note = async () => {
        await table.settled();
        const intents = await gm
          .locator("[data-intent]")
          .evaluateAll((all) => all.map(({ dataset }) => dataset.intent));
        for (const intent of intents) offered.add(JSON.parse(intent).id);
      };
      const force = (command) => gm.evaluate((sent) => game.mazeworld.play(sent, { force: true }), command);
      const [by, at] = [cast.Breacher.uuid, cast.Enforcer.uuid];
      await force({ do: "plant", by, with: await raid.item("Breacher", "C2 breaching charge"), door: FRONT });
      await force({ do: "drop", by, with: await raid.item("Breacher", "Pry bar") });
      await force({ do: "shoot", by, at, modifier: 100 });
      await force({ do: "arrest", by, at, modifier: -100 });
      await force({ do: "set-trap", item: { type: "explosive", name: "Bomb" }, at, timer: 5 });
      await openFront();

      for (const name of ["Enforcer", "Breacher", "Team Leader"]) {
        const inSample = FULL_MATRIX || name === "Breacher";
        await raid.panel("gm", name);
        if (inSample) await check("#fort-dole-raid .window-content");
        const sheet = await openSheet(name);
        await sheet.locator("[data-sync=conditions] summary").click();
        for (const tab of ["inventory", "profile", "status"]) {
          await sheet.locator(`nav [data-tab=${tab}]`).click();
          if (inSample) await check(".mw-creature-sheet .window-content");
        }
        await note();
        await sheet.locator("[data-action=close]").click();
        await sheet.waitFor({ state: "detached" });
      }
      expect(Action.options.map(({ entries }) => entries.do.literal).filter((id) => !offered.has(id))).toEqual([]);

      const dialogs = [
        "shoot",
        "melee",
        "arrest",
        "cuff",
        "surprise",
        "rescue",
        "aid",
        "move",
        "dash",
        "load",
        "throw",
        "door",
        "check",
        "duel",
        "harm",
        "heal",
        "morale",
        "stress",
        "explode",
        "set-barrier",
        "debrief",
        "therapy",
        "next-mission",
      ];
      for (const id of sampled(dialogs, (_, index) => index % 2 === 0)) {
        await gm.evaluate(
          ([action, uuid]) => game.mazeworld.act(action, { actor: fromUuidSync(uuid) }),
          [id, cast["Team Leader"].uuid],
        );
        await check(".mw-action .window-content");
        await gm.click(".mw-action [data-action=close]");
        await gm.locator(".mw-action").waitFor({ state: "detached" });
      }
      await check(".mw-card");
    },
    240_000,
  );

  it("label every item's figures, and the house's", async () => {
    raid = await openRaid();
    const texts = await raid.gm.evaluate(async () => {
      const items = await game.packs.get("mazeworld.fort-dole-items").getDocuments();
      const { type: House } = game.settings.menus.get("mazeworld.houseMenu");
      const seen = [];
      for (const window of [...items.map(({ sheet }) => sheet), new House()]) {
        await window.render({ force: true });
        seen.push(window.element.textContent);
        await window.close();
      }
      return seen;
    });
    expect(texts.length).toBeGreaterThan(40);
    expect(texts.filter((text) => /MW\.|undefined|{\w+}/.test(text))).toEqual([]);
    expect(texts.slice(0, -1).every((text) => text.includes("estimate"))).toBe(true);
  });
});
