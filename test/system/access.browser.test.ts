import axe from "axe-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { openAll } from "../support/cards.ts";
import { cutOff, OURS } from "../support/cut-off.ts";
import { openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";
import { FULL_MATRIX, sampled } from "../support/matrix.ts";

const TABLES = RULE_SETS.flatMap(({ id }) => [
  [id, "dark", "en"],
  [id, "light", "en"],
  [id, "dark", "ru"],
]);

/**
 * Russian is the longer text, so it is the first to be cut off. Classic has most of MazeWorld's windows.
 * Fort Dole's creature sheets and dialogs are sampled in test/fort-dole and test/lang.
 */
const SAMPLE = ["mazeworld dark ru", "mazeworld-classic light en", "gurps dark ru", "fort-dole dark ru"];

describe.each(sampled(TABLES, (table) => SAMPLE.includes(table.join(" "))))(
  "the interface of %s in the %s theme, in %s",
  (rules, theme, lang) => {
    let fight, gm;
    const faults: string[] = [];
    const withActions = FULL_MATRIX || rules !== "fort-dole";

    beforeAll(async () => {
      fight = await openFight({ rules, theme, lang, seats: ["gm"] });
      gm = await fight.seat("gm");
      await gm.evaluate(axe.source);
    });
    afterAll(() => fight.close());

    /** Notes what axe finds in the front window or the cards, actions out of the keyboard's reach, and text cut off. */
    async function inspect(what: string, { cards = false, colours = true } = {}) {
      await fight.settled();
      if (cards) await gm.locator(".mw-card").evaluateAll(openAll);
      const found = await gm.evaluate(
        async ([inChat, contrast]) => {
          const windows = [...document.querySelectorAll(".mazeworld.application")];
          const front = windows.sort((one, other) => one.style.zIndex - other.style.zIndex).slice(-1);
          const roots = inChat
            ? [...document.querySelectorAll(".mw-card")].slice(-2)
            : front.map((each) => each.querySelector(".window-content"));
          for (const tray of roots.flatMap((root) => [...root.querySelectorAll("details")])) tray.open = true;
          const { violations } = await window.axe.run(roots, {
            resultTypes: ["violations"],
            selectors: false,
            rules: { region: { enabled: false }, "color-contrast": { enabled: contrast } },
          });
          const unreachable = roots
            .flatMap((root) => [...root.querySelectorAll("[data-action], [data-card]")])
            .filter(({ tabIndex }) => tabIndex < 0);
          const offScreen = front.filter((root) => root.getBoundingClientRect().bottom > innerHeight + 1 && !inChat);
          return [
            ...violations.map(
              ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 140)} ${nodes[0].any[0]?.message ?? ""}`,
            ),
            ...unreachable.map(({ outerHTML }) => `no keyboard: ${outerHTML.slice(0, 140)}`),
            ...offScreen.map(() => "runs off the screen"),
          ];
        },
        [cards, colours],
      );
      if (theme === "dark") found.push(...(await gm.evaluate(cutOff, OURS)).map((text) => `cut off: ${text}`));
      faults.push(...found.map((fault) => `${what}: ${fault}`));
    }

    /** Opens the dialog of each kind of action in a window that has not been seen yet. */
    const tried = new Set();
    async function inspectDialogs(window) {
      const offered = (act = "") => window.locator(`:is(:visible, .mw-menu > *)[data-act${act && `="${act}"`}]`);
      for (const act of await offered().evaluateAll((all) => all.map(({ dataset }) => dataset.act))) {
        const button = offered(act).first();
        if (tried.has(act) || !(await button.count())) continue;
        tried.add(act);
        const cards = await fight.run("gm", "return game.messages.size");
        await ((await button.isVisible()) ? button.press("Enter") : pressInPanel(window, act));
        await fight.settled();
        // Contrast is most of axe's work, and dialogs share their colours.
        const colours = FULL_MATRIX || tried.size % 5 === 1;
        if (await gm.locator(".mw-action, dialog").count()) await inspect(`dialog ${act}`, { colours });
        await fight.run(
          "gm",
          `for (const open of [...foundry.applications.instances.values()]) if (open.element?.matches(".mw-action, dialog")) await open.close()`,
        );
        if ((await fight.run("gm", "return game.messages.size")) > cards)
          await fight.run("gm", "await game.mazeworld.undo()");
      }
    }

    const verdict = () => [...new Set(faults.splice(0))];

    it.runIf(withActions)("has sheets and dialogs with no fault", async () => {
      const names = await fight.run(
        "gm",
        "return [...new Map(game.scenes.active.tokens.map((each) => [each.actorId, each.name])).values()]",
      );
      // In the sample, MazeWorld's hero stands for Classic's, and Classic's second hero for MazeWorld's.
      const skipped = rules === "mazeworld-classic" ? 0 : 1;
      for (const name of sampled([names[0], names[1], names.at(-1)], (_, index) => index !== skipped)) {
        const sheet = await fight.openSheet("gm", name);
        const tabs = await sheet.locator("nav [data-tab]").all();
        for (const tab of tabs.length ? tabs : [undefined]) {
          await tab?.press("Enter");
          if (tab) expect(await tab.getAttribute("class")).toContain("active");
          await inspect(`sheet of ${name}`);
          // A dialog has the same colours as a sheet, so one theme is enough for them.
          if (theme === "dark") await inspectDialogs(sheet);
        }
      }
      expect(verdict()).toEqual([]);
    });

    it("has item sheets with no fault", async () => {
      const uuids = await fight.run(
        "gm",
        `const packed = await game.packs.get("mazeworld.${rules}-items").getDocuments();
      const carried = game.actors.contents.flatMap(({ items }) => items.contents);
      return [...new Map([...packed, ...carried].map(({ type, uuid }) => [type, uuid])).values()];`,
      );
      for (const uuid of uuids) {
        await fight.closeWindows("gm");
        await inspect(
          await fight.run(
            "gm",
            "const item = await fromUuid(argument); await item.sheet.render(true); return item.name",
            uuid,
          ),
        );
      }
      expect(verdict()).toEqual([]);
    });

    it("has a panel, settings windows and cards with no fault", async () => {
      await fight.closeWindows("gm");
      await fight.run("gm", "game.mazeworld.openBattlespace()");
      const panel = gm.locator(".mazeworld.application");
      if (await panel.count()) {
        for (const setUp of await panel.locator("[name=setUp]").all()) await setUp.check();
        await inspect("panel");
        if (theme === "dark" && withActions) await inspectDialogs(panel.first());
      }
      await gm.click("#sidebar-tabs [data-tab=settings]");
      for (const menu of await gm.locator('#settings [data-key^="mazeworld."]').all()) {
        await fight.closeWindows("gm");
        await menu.press("Enter");
        await inspect(await menu.getAttribute("data-key"));
      }

      await fight.closeWindows("gm");
      await fight.run(
        "gm",
        `const explosives = await game.packs.get("mazeworld.${rules}-items").getDocuments();
      game.scenes.active.tokens.find(({ actorLink }) => !actorLink).object.setTarget(true);
      await game.mazeworld.use(explosives.find(({ type, name }) => /explosive/i.test(type) && /M67|frag|MkIII/i.test(name)));`,
      );
      await inspect("the GM's explosion");
      await gm.press(".mw-action [type=submit]", "Enter");
      if (rules === "gurps") {
        await gm.waitForSelector(".mw-poll");
        await inspect("who dives");
        await gm.press(".mw-poll [type=submit]", "Enter");
      }
      await expect.poll(() => gm.locator(".mw-card[data-state=applied] .mw-line").count()).toBeGreaterThan(0);
      await fight.lastCard("gm");
      await inspect("cards", { cards: true });
      expect(verdict()).toEqual([]);
    });
  },
);
