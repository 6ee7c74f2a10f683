/** A GM's own mission, from an empty world, with the mouse and the keys. Each test goes on from the one before. */
import { afterAll, beforeAll, expect, it } from "vitest";
import { type Fight, openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";

let fight: Fight;
beforeAll(async () => {
  fight = await openFight({ empty: true, seats: ["gm", "player1"], latency: 20 });
});
afterAll(() => fight.close());

const [OFFICER, BOSS, HOSTAGE] = ["Team Leader", "Gang boss 1", "Hostage 1"];
const inPixels = ([x, y]) => ({ x: x * 100, y: y * 100 });
const told = async (seat: string) => (await fight.lastCard(seat)).innerText();
const rowOf = (panel, name: string) => panel.locator(".mw-section:not(.mw-mission) .mw-row", { hasText: name }).first();
const objectives = async (seat: string) =>
  (await (await fight.openPanel(seat)).locator(".mw-mission .mw-about").allTextContents()).map((text) => text.trim());

/** Presses a button of Raid, or of one of its rows. */
async function press(seat: string, action: string, row?: string) {
  const panel = await fight.openPanel(seat);
  await pressInPanel(row ? rowOf(panel, row) : panel, action);
  await fight.settled();
}

/** Drags on the GM's map between two points, in metres. */
async function draw(tool: string, ...ends: number[][]) {
  const gm = await fight.seat("gm");
  await gm.click(`[data-tool=${tool}]`);
  const box = await (await gm.frameElement()).boundingBox();
  for (const [index, end] of ends.entries()) {
    const point = await gm.evaluate((at) => ({ ...canvas.stage.toGlobal(at) }), await fight.onCanvas(inPixels(end)));
    await fight.page.mouse.move(box.x + point.x, box.y + point.y, { steps: 3 });
    await fight.page.mouse[index ? "up" : "down"]();
  }
  await fight.settled();
}

async function moveTo(seat: string, name: string, place: number[]) {
  await fight.closeWindows(seat);
  await fight.dragToken(seat, await fight.tokenId(name), inPixels(place));
}

const tick = async (field: string, label: string) => {
  await fight.client("gm").locator(`.mw-action [data-field$="${field}"]`).getByLabel(label).check();
  await fight.settled();
};

const door = () => fight.run("gm", "return canvas.scene.walls.find(({ door }) => door).id");

it("puts people in two rooms, with a door between them", async () => {
  const gm = await fight.seat("gm");
  await gm.selectOption(".mw-greeting [name=rules]", "fort-dole");
  await gm.click(".mw-greeting [data-action=skip]");
  await fight.settled();
  await press("gm", "blankScene");
  await press("gm", "addCreatures");
  for (const name of [OFFICER, "Gang boss", "Hostage"])
    await gm
      .locator(".mw-add .mw-row", { has: gm.getByText(name, { exact: true }) })
      .locator("input")
      .fill("1");
  await gm.click(".mw-add [type=submit]");
  await gm.locator(".mw-add").waitFor({ state: "detached" });
  await moveTo("gm", OFFICER, [8, 4]);
  await moveTo("gm", BOSS, [13, 4]);
  await moveTo("gm", HOSTAGE, [12, 5]);

  await gm.click("[data-control=walls]");
  const corners = [
    [10, 4],
    [10, 2],
    [5, 2],
    [5, 8],
    [15, 8],
    [15, 2],
    [10, 2],
  ];
  for (const [index, to] of corners.slice(1).entries()) await draw("wall", corners[index], to);
  await draw("wall", [10, 5], [10, 8]);
  await draw("doors", [10, 4], [10, 5]);
  await gm.click("[data-control=tokens]");

  await gm.click("#sidebar-tabs [data-tab=actors]");
  await gm.locator("#actors [data-entry-id]", { hasText: OFFICER }).click({ button: "right" });
  await gm.click("#context-menu [data-action=configureOwnership]");
  const player = await fight.client("player1").evaluate<string>("game.user.id");
  await gm.selectOption(`#ownership-config [name="${player}"]`, { label: "Owner" });
  await gm.click("#ownership-config [data-action=ok]");
  await gm.click("#sidebar-tabs [data-tab=settings]");
  await gm.check('#settings [name="mazeworld.realDice"]');
  await fight.unpause();
  expect(await (await fight.openPanel("player1")).locator(".mw-who").allInnerTexts()).toEqual([OFFICER]);
  const onMap = "return canvas.tokens.placeables.filter(({ visible }) => visible).map(({ document }) => document.name)";
  expect(await fight.run("player1", onMap)).toEqual([OFFICER]);
});

it("traps the door, and briefs the team without giving the trap away", async () => {
  await press("gm", "trapDoor", "Door 1");
  await fight.confirm("gm", { loose: "Pipe bomb" });

  await press("gm", "brief");
  await fight.fill("gm", { missionTitle: "The <back> room", briefing: "The boss holds a clerk.\nBring both out." });
  await tick("to-arrest", BOSS);
  await tick("to-rescue", HOSTAGE);
  await tick("to-find", HOSTAGE);
  await fight.confirm("gm");
  await press("gm", "add-objective");
  await fight.confirm("gm", { goal: "Defuse", goalTarget: "Pipe bomb", goalSecret: true });

  expect(await told("player1")).toMatch(/Briefing: The <back> room\s+The boss holds a clerk.\nBring both out/);
  expect(await objectives("player1")).toEqual(["Arrest Gang boss 1", "Rescue Hostage 1", "Find Hostage 1"]);
  expect(await fight.client("player1").locator("body").innerText()).not.toContain("Pipe bomb");
  expect(await objectives("gm")).toContain("Defuse Pipe bomb secret");
});

it("finds the trap, defuses it and opens the door", async () => {
  await moveTo("player1", OFFICER, [9, 4]);
  await press("player1", "search");
  await fight.confirm("player1", {}, 20);
  await press("player1", "defuse", "Pipe bomb");
  await fight.confirm("player1", {}, 20);
  expect(await told("player1")).toContain("Objective met: Defuse Pipe bomb");
  await fight.clickDoor("player1", await door());
  await fight.confirm("player1");
  expect(await told("player1")).toContain("Objective met: Find Hostage 1");
  expect((await fight.figures(OFFICER)).damage).toBe(0);
});

it("arrests the suspect and rescues the hostage", async () => {
  await moveTo("player1", OFFICER, [12, 4]);
  await press("player1", "arrest", BOSS);
  await fight.confirm("player1", {}, 20);
  await press("player1", "cuff", BOSS);
  await fight.confirm("player1");
  await press("player1", "rescue", HOSTAGE);
  await fight.confirm("player1");
  expect(await objectives("player1")).toEqual([
    "Arrest Gang boss 1 met",
    "Rescue Hostage 1 met",
    "Defuse Pipe bomb met",
    "Find Hostage 1 met",
  ]);
});

it("debriefs the team, and shows the symptom that its stress leaves", async () => {
  await press("gm", "debrief");
  expect(await fight.client("gm").locator(".mw-action").innerText()).toContain("Every objective is met.");
  await fight.confirm("gm", { outcome: 30 });
  expect((await told("player1")).replaceAll(/\s+/g, " ")).toContain(
    "Debriefing: The <back> room Objectives 4 of 4 met Arrest Gang boss 1 met Rescue Hostage 1 met Defuse Pipe bomb met Find Hostage 1 met " +
      "Arrests 1 Gang boss 1 by Team Leader Rescues 1 Hostage 1 by Team Leader Deaths 0 Wrongful killings 0 Defused 1 Pipe bomb " +
      "The team's stress Team Leader stress +20 · at the limit",
  );

  await press("gm", "next-mission");
  await fight.confirm("gm", {}, 7);
  const panel = await fight.openPanel("player1");
  expect(await rowOf(panel, OFFICER).innerText()).toContain("symptoms: no. 7");
  await rowOf(panel, OFFICER).locator("[data-action=openSheet]").click();
  expect(await fight.client("player1").innerText(".mw-creature-sheet [data-chip=symptoms]")).toBe("symptoms: no. 7");
  expect(await objectives("player1")).toEqual([]);
});
