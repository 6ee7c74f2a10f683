import { afterEach, expect, it } from "vitest";
import { pressOn } from "../support/cards.ts";
import { openRaid } from "./raid.ts";

let raid;

afterEach(() => raid.table.close());

it("briefs the ready raid, ticks an objective for the players, debriefs it and starts clean", async () => {
  raid = await openRaid();
  const { table, gm, act, press, panel, cast, lastCard } = raid;
  const mission = async (seat) => (await panel(seat)).locator("[data-section=mission]");
  const objectives = async (seat) =>
    (await (await mission(seat)).locator("li .mw-about").allTextContents()).map((text) => text.trim());
  const run = async (command) => {
    await gm.evaluate(async (sent) => !!(await game.mazeworld.play(sent)), command);
    await table.settled();
  };

  await press("gm", await mission("gm"), "add-objective", {
    goal: "other",
    goalWords: "Seize the <b>cash</b>",
    goalSecret: true,
  });
  await (await mission("gm")).locator("summary").click();
  const own = (await mission("gm")).locator("li", { hasText: "Seize" });
  await press("gm", own, "markMet");
  expect((await objectives("player1")).at(-1)).toBe("Seize the <b>cash</b> met");
  await table.seat("gm");
  await press("gm", own, "markOpen");
  await press("gm", await mission("gm"), "postBriefing");
  await table.seat("player1");
  expect(await lastCard("player1").innerText()).toMatch(
    /^Briefing: Raid on the stash house\s+A gang packs[^<]*Rescue Hostage\s+Copy/,
  );
  await run({ do: "harm", at: [cast.Hostage.uuid], damage: 100 });
  expect(await objectives("gm")).toEqual([
    "Arrest Gang boss",
    "Arrest every suspect 0 of 4; judged at the mission's end",
    "Rescue Hostage dead, and the team does not know",
    "Seize the <b>cash</b> yours to mark · secret",
  ]);
  expect(await objectives("player1")).toEqual([
    "Arrest Gang boss",
    "Arrest every suspect 0 so far; judged at the mission's end",
    "Rescue Hostage",
  ]);

  await table.seat("gm");
  await gm.evaluate(
    async ([boss, at]) => !!(await canvas.scene.tokens.get(boss).move({ ...at, action: "displace" })),
    [cast["Gang boss"].token, await table.onCanvas({ x: 1600, y: 800 })],
  );
  await run({ do: "morale", at: [cast["Gang boss"].uuid], change: -100 });
  await act("player1", "Breacher", "cuff", { at: "Gang boss" });
  expect(await lastCard("player1").innerText()).toContain("Objective met: Arrest Gang boss");
  await gm.evaluate(async (boss) => !!(await canvas.scene.tokens.get(boss).delete()), cast["Gang boss"].token);

  await act("gm", undefined, "debrief", { outcome: 30 });
  expect(await lastCard("gm").innerText()).toMatch(/1 of 4 met[^]*Deaths\s+1\s+Hostage/);
  await table.seat("player1");
  expect(await lastCard("player1").innerText()).toMatch(
    /1 of 3 met[^]*Arrests\s+1\s+Gang boss by Breacher[^]*Deaths\s+0[^]*Breacher stress \+20 · at the limit/,
  );

  await press("gm", await mission("gm"), "next-mission", {}, [7]);
  expect(await raid.row(await panel("player1"), "Breacher").innerText()).toContain("symptoms: no. 7");
  expect(await objectives("player1")).toEqual([]);
  await table.seat("gm");
  await pressOn(lastCard("gm"), "undo");
  await table.settled();
  expect((await objectives("player1"))[0]).toBe("Arrest Gang boss met");
});

it("spans two scenes in Russian, and takes a declared arrest back with its card", async () => {
  raid = await openRaid({ lang: "ru", theme: "light" });
  const { table, gm, act, press, panel, cast, lastCard } = raid;
  const mission = async (seat) => (await panel(seat)).locator("[data-section=mission]");
  const run = async (source, argument?) => {
    const result = await gm.evaluate(`(async (argument) => { ${source} })(${JSON.stringify(argument)})`);
    await table.settled();
    return result;
  };
  const cellar = await run(
    `const tokens = [{ ...canvas.scene.tokens.get(argument).toObject(), name: "Сторож" }];
    const { id } = await Scene.create({ name: "Подвал", tokens });
    return id`,
    cast.Enforcer.token,
  );
  await press("gm", await mission("gm"), "editBriefing");
  await gm.locator(".mw-action").getByLabel("Подвал", { exact: true }).check();
  await gm.locator(".mw-action [data-field$=to-arrest]").getByLabel("Сторож (Подвал)").check();
  await raid.confirm(gm);
  expect(await (await mission("player1")).innerText()).toContain("Задержать: Сторож");
  await run(`await game.scenes.get(argument).tokens.contents[0].actor.update({ "system.handsTied": true })`, cellar);

  await raid.setting("turns", "declare");
  const at = await table.onCanvas({ x: 1600, y: 800 });
  await run(`await canvas.scene.tokens.get(argument.id).move({ ...argument.at, action: "displace" })`, {
    id: cast["Gang boss"].token,
    at,
  });
  await run(`await game.mazeworld.play(argument)`, { do: "morale", at: [cast["Gang boss"].uuid], change: -100 });
  await act("player1", "Breacher", "cuff", { at: "Gang boss" });
  expect(await (await mission("player1")).innerText()).toContain("выполнено 0 из 4");
  await raid.endTurn();
  expect(await (await mission("player1")).innerText()).toContain("выполнено 1 из 4");
  expect(await lastCard("player1").innerText()).toContain("Задача выполнена. Задержать: Главарь банды");
  await table.seat("gm");
  await pressOn(lastCard("gm"), "undo");
  await table.settled();
  expect(await (await mission("gm")).innerText()).toContain("выполнено 0 из 4");

  await act("gm", undefined, "debrief");
  await raid.confirm(gm);
  expect(await lastCard("gm").innerText()).toMatch(/Задержания\s+1\s+Сторож/);
});
