import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { playScenario } from "../../../src/rules/scenario.ts";
import { type Fight, openFight } from "../../support/fight.ts";
import { clickMap, makeMap, markerTexts, order } from "./maps.ts";

const [GROUND, UPSTAIRS, CRYPT] = ["groundLevel00000", "upperLevel000000", "cryptLevel000000"];
const HOUSE = {
  initialLevel: GROUND,
  levels: [
    { _id: UPSTAIRS, name: "Upstairs", elevation: { bottom: 3, top: 6 } },
    { _id: GROUND, name: "Ground floor", elevation: { bottom: 0, top: 3 } },
    { _id: CRYPT, name: "Secret crypt", elevation: { bottom: null, top: -3 } },
  ],
};
const downstairs = (x, y, more = {}) => ({ x, y, level: GROUND, ...more });
const upstairs = (x, y, more = {}) => ({ x, y, level: UPSTAIRS, elevation: 3, ...more });

let table: Fight;
beforeAll(async () => {
  table = await openFight({ version: 14, empty: true, seats: ["gm", "player1"] });
  await table.unpause();
});
afterAll(() => table.close());
afterEach(async () => {
  for (const seat of ["gm", "player1"]) await table.closeWindows(seat);
});

const look = (seat, level) => table.run(seat, "await game.scenes.active.view({ level: argument })", level);
const placeOf = (name) =>
  table.run("gm", "const { level, elevation } = token(argument)._source; return [level, elevation]", name);

describe("GURPS in a house", () => {
  const tough = { system: { hp: 500, maxHp: 500, st: 30 } };
  const items = [
    { name: "Grenade", type: "gurpsExplosive", system: { damage: "2d+20 cr ex [1d]", quantity: 5 } },
    { name: "TNT", type: "gurpsExplosive", system: { delivery: "planted" } },
  ];
  beforeAll(async () => {
    await table.set("rules", "gurps");
    const walls = [{ c: [600, 0, 600, 1400], levels: [GROUND] }];
    await makeMap(
      table,
      "gurps",
      { ...HOUSE, walls },
      {
        Hero: upstairs(200, 600, { items, system: { skills: { thrown: 30 }, hp: 500, maxHp: 500, st: 30 } }),
        Guard: upstairs(1200, 600, tough),
        Cook: downstairs(1000, 600, tough),
      },
    );
  });

  it("aims a player's click on the Level in view, and tells them nothing of the one below", async () => {
    await look("player1", UPSTAIRS);
    const player = await table.seat("player1");
    await table.run("player1", `void game.mazeworld.use(actor("Hero").items.getName("Grenade"))`);
    await clickMap(table, "player1", { x: 1050, y: 650 });
    const dialog = player.locator(".mw-action");
    expect(await dialog.locator("[name=level] option").allInnerTexts()).toEqual(["Upstairs"]);
    expect(await dialog.innerText()).toMatch(/Guard \(2 y/);
    expect(await dialog.innerText()).not.toMatch(/Cook|crypt|in the way/);
    expect(await markerTexts(table, "player1")).toHaveLength(2);
    await look("player1", GROUND);
    expect(await markerTexts(table, "player1")).toEqual([]);
    await clickMap(table, "player1", { x: 450, y: 650 });
    expect(await dialog.innerText()).toContain("A floor is in the way");
    await look("player1", UPSTAIRS);
    await clickMap(table, "player1", { x: 1050, y: 650 });
    await table.confirm("player1");

    const { command } = (await table.cards()).at(-1).system;
    expect(command.position).toEqual([10.5, 6.5, 3, UPSTAIRS]);
    expect([(await table.figures("Guard")).hp < 500, (await table.figures("Cook")).hp]).toEqual([true, 500]);
    expect(await (await table.lastCard("player1")).innerText()).not.toContain("Cook");
    expect(await (await table.lastCard("gm")).innerText()).toMatch(/Cook[^]*Behind a floor/);
  });

  it("draws a charge on its own Level only", async () => {
    const tnt = await table.run("gm", `return actor("Hero").items.getName("TNT").id`);
    await order(table, { do: "plant", by: "Hero", with: tnt, at: "Hero" });
    await look("gm", GROUND);
    expect(await markerTexts(table, "gm")).toEqual([]);
    await look("gm", UPSTAIRS);
    expect(await markerTexts(table, "gm")).toEqual(["TNT: Waiting for Hero"]);
  });

  it("exports a scenario that comes out as the table does", async () => {
    await table.run("gm", "await game.mazeworld.undo(); await game.mazeworld.undo(); game.mazeworld.openBattlespace()");
    const download = table.page.waitForEvent("download");
    await (await table.seat("gm")).click("[data-action=exportScenario]");
    const scenario = JSON.parse(await readFile(await (await download).path(), "utf8"));

    const boom = {
      do: "explode",
      damage: "6dx100 cr ex",
      position: [8.5, 6.5, 3, UPSTAIRS],
      oneRoll: true,
      ask: false,
    };
    const events = await order(table, { ...boom, room: "first" });
    const { rolled } = events.find(({ type }) => type === "collateral");
    const { outcome } = playScenario({ ...scenario, steps: [{ ...boom, dice: { damage: rolled / 100 } }] });
    for (const name of ["Hero", "Guard", "Cook"])
      expect(outcome.creatures[name.toLowerCase()].hp).toBe((await table.figures(name)).hp);
    expect(events.find(({ type, who }) => type === "collateral" && who === "Cook")).toMatchObject({ floorDr: 50 });
    expect([await placeOf("Guard"), await placeOf("Cook")]).toEqual([
      [UPSTAIRS, 3],
      [GROUND, 0],
    ]);
  });
});

it("shows Fort Dole's doors on their own Levels, and a player only those of their own", async () => {
  await table.set("rules", "fort-dole");
  const door = (x, levels) => ({ c: [x, 500, x, 700], door: 1, levels });
  const walls = [door(500, [GROUND]), door(100, [UPSTAIRS]), door(900, [CRYPT])];
  await makeMap(table, "fortDole", { ...HOUSE, walls }, { Hero: upstairs(300, 600) });
  const drawn = async (seat, level) => look(seat, level).then(() => markerTexts(table, seat));
  expect([await drawn("gm", GROUND), await drawn("gm", UPSTAIRS)]).toEqual([["Door 1"], ["Door 2"]]);
  // The number gives away no door on the floor below.
  expect([await drawn("player1", GROUND), await drawn("player1", UPSTAIRS)]).toEqual([[], ["Door 1"]]);
  await table.run("gm", "await game.scenes.active.levels.get(argument).delete()", CRYPT);
  expect(await markerTexts(table, "gm")).toEqual(["Door 2"]);
});

describe.each([
  ["mazeworld", "mazeworld"],
  ["mazeworld-classic", "classic"],
])("Sides in a house, by %s's rules", (rules, prefix) => {
  const hurtBy = async (room) => {
    const events = await order(table, { do: "explode", item: { type: "explosive", name: "Bomb" }, room, side: 1 });
    return [...new Set(events.flatMap(({ who }) => who ?? []))];
  };

  it("keeps each room to one Level, and takes a token to the Level of its room", async () => {
    await table.set("rules", rules);
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 2000, height: 1400 }];
    const regions = [{ _id: "loftRegion000000", name: "Loft", shapes, levels: [UPSTAIRS] }];
    await makeMap(table, prefix, { ...HOUSE, regions }, { Below: downstairs(200, 200), Above: upstairs(200, 200) });
    expect(await hurtBy("first")).toEqual(["Below"]);
    await look("gm", UPSTAIRS);
    expect(await markerTexts(table, "gm")).toEqual([expect.stringContaining("No room has Sides on this Level")]);

    await order(table, { do: "edit-room", room: "loft", name: "Loft", areas: { whole: "loftRegion000000" } });
    expect((await markerTexts(table, "gm")).map((text) => text.slice(0, 4))).toEqual(["Loft", "Loft", "Loft", "Loft"]);
    expect(await hurtBy("loft")).toEqual(["Above"]);
    await order(table, { do: "put", at: ["Below"], room: "loft", side: 1 });
    expect(await placeOf("Below")).toEqual([UPSTAIRS, 3]);
    await table.undoLast();
    expect(await placeOf("Below")).toEqual([GROUND, 0]);

    // A Region that is on every Level still makes Sides on only one.
    await table.run("gm", "await game.scenes.active.regions.contents[0].update({ levels: [] })");
    expect(await hurtBy("loft")).toEqual(["Below"]);
  });
});

it("gives the ready scene its picture and its tokens a Level, even if Foundry has not migrated it", async () => {
  await table.page.route("**/packs/gurps-scenes.json", async (route) => {
    const scenes = await (await route.fetch()).json();
    const stray = (token) => ({ ...token, level: "missingLevel0000" });
    await route.fulfill({ json: scenes.map((scene) => ({ ...scene, _stats: {}, tokens: scene.tokens.map(stray) })) });
  });
  await table.reload();
  await table.run("gm", `await game.mazeworld.importFight({ rules: "gurps" })`);
  expect(
    await table.run(
      "gm",
      "return [canvas.level.background.src, canvas.tokens.placeables.length === canvas.scene.tokens.size]",
    ),
  ).toEqual([expect.stringMatching(/\.svg$/), true]);
});
