import { get } from "es-toolkit/compat";
import { expect, it, onTestFinished } from "vitest";
import { openFight } from "../../support/fight.ts";
import { sampled } from "../../support/matrix.ts";

const FIRST = "game.scenes.active.tokens.contents[0].actor";
const WEAPON = `${FIRST}.items.find(({ type }) => type.endsWith("Weapon"))`;

const FIGURES = [
  ["mazeworld", WEAPON, undefined, ["pain.C1", "pain.C2", "pain.A1"]],
  ["mazeworld-classic", WEAPON, undefined, ["pain.unarmored", "pain.light", "pain.hardskin"]],
  ["gurps", FIRST, "stats", ["skills.thrown", "skills.fired", "skills.cast"]],
  ["fort-dole", WEAPON, undefined, ["penetration", "recoil", "morale"]],
] as const;

// The sheets share their way of storing, and typing.browser.test.ts tries it on MazeWorld's.
it.each(sampled(FIGURES, ([rules]) => rules === "fort-dole"))(
  "stores figures as they are typed over a slow link, in %s",
  async (rules, document, tab, paths) => {
    const fight = await openFight({ rules, latency: 150, seats: ["gm"] });
    onTestFinished(() => fight.close());
    const gm = await fight.seat("gm");
    await fight.run("gm", `await ${document}.sheet.render(true)`);
    await gm.click(tab ? `.mw-sheet nav [data-tab=${tab}]` : "[data-sync=figures] summary");
    await gm.click(`[name="system.${paths[0]}"]`, { clickCount: 3 });
    for (const text of ["30", "27", "24"]) {
      await fight.page.keyboard.type(text, { delay: 60 });
      await fight.page.keyboard.press("Tab");
    }
    await fight.settled();
    const figures = await fight.run("gm", `return ${document}.system.toObject()`);
    expect(paths.map((path) => get(figures, path))).toEqual([30, 27, 24]);
  },
);
