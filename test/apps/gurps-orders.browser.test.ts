import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { markerTexts } from "../referee/reading/maps.ts";
import { type Fight, openFight } from "../support/fight.ts";

describe("GURPS, in the orders that people work in", () => {
  let table: Fight;
  beforeAll(async () => {
    table = await openFight({ rules: "gurps" });
  });
  afterAll(() => table?.close());
  afterEach(async () => {
    for (const seat of ["gm", "player1", "player2"]) await table.closeWindows(seat);
    expect(await table.faults()).toEqual([]);
  });

  const lastEvents = () => table.run("gm", "return game.messages.contents.at(-1).system.toObject().events");
  const forecastOf = (frame) => expect.poll(() => frame.locator(".mw-forecast [role=status]").innerText());
  const drawn = (seat) => markerTexts(table, seat);
  const place = (name, fields) => table.run("gm", `await token("${name}").update(argument)`, fields);

  const choiceOf = (frame, name) => frame.locator(".mw-poll .mw-field", { hasText: `${name} is` }).locator("select");

  async function click(locator) {
    await locator.click();
    await table.settled();
  }

  async function clickMap(frame, [x, y]) {
    const point = await table.onCanvas({ x: x * 100, y: y * 100 });
    const position = await frame.evaluate((at) => ({ ...canvas.stage.toGlobal(at) }), point);
    await frame.locator("#board").click({ position });
    await table.settled();
  }

  async function explode(typed) {
    const gm = await table.seat("gm");
    await gm.fill("#chat-message", `/explode ${typed}`);
    await gm.press("#chat-message", "Enter");
    await table.settled();
    return gm;
  }

  const divers = async () =>
    table.run(
      "gm",
      "return argument.map((id) => fromUuidSync(id).token?.name ?? fromUuidSync(id).name)",
      (await lastEvents()).filter(({ test }) => test === "dodge").map(({ who }) => who),
    );

  it("shows Basic Speed in the tracker, highest first", async () => {
    const shown = await table.run(
      "gm",
      "return game.combat.turns.map((each) => [each.initiative, each.actor.system.speed])",
    );
    expect(shown.map(([initiative]) => initiative)).toEqual(
      shown.map(([, speed]) => speed).sort((one, other) => other - one),
    );
  });

  it("asks the GM in one list who dives, and leaves a player's choice to the player", async () => {
    const gm = await explode("2d [2d] cr nkb ex");
    await clickMap(gm, [14, 10]);
    await click(gm.locator(".mw-action [type=submit]"));
    await choiceOf(gm, "Gangster 1").selectOption("dive");
    await click(gm.locator(".mw-poll [type=submit]"));
    const player = await table.seat("player1");
    await choiceOf(player, "Trooper").selectOption("dive");
    await click(player.locator(".mw-poll [type=submit]"));
    expect((await divers()).sort()).toEqual(["Gangster 1", "Trooper"]);
    await table.undoLast();
  });

  it("aims at the ground when a thrower high above it clicks the map", async () => {
    await place("Trooper", { elevation: 10 });
    await table.press("player1", "Trooper", "M67 grenade", "throw");
    const player = table.client("player1");
    await clickMap(player, [20, 10]);
    expect(await player.inputValue(".mw-action [name=height]")).toBe("0");
    await place("Trooper", { elevation: 0 });
  });

  it("plants a charge within reach only, shows it, and sets it off there", async () => {
    const [charge] = await table.run(
      "gm",
      `return actor("Safe-cracker").items.filter(({ system }) => system.delivery === "planted").map(({ name }) => name)`,
    );
    await table.press("player2", "Safe-cracker", charge, "plant");
    const player = table.client("player2");
    await table.fill("player2", { aim: "Gangster 1" });
    await forecastOf(player).toContain("out of reach");
    await clickMap(player, [3, 16]);
    await table.confirm("player2");
    expect([await drawn("player1"), await drawn("gm")]).toEqual([
      [`${charge}: Waiting for its detonator`],
      [`${charge}: Waiting for Safe-cracker`],
    ]);
    await place("Safe-cracker", await table.onCanvas({ x: 100, y: 200 }));
    const sheet = await table.openSheet("player2", "Safe-cracker", "status");
    await click(sheet.locator(".mw-charges [data-act=detonate]"));
    await click(player.locator(".mw-action [type=submit]"));
    await click((await table.seat("gm")).locator(".mw-poll [type=submit]"));
    const { position } = (await lastEvents()).find(({ type }) => type === "detonated");
    const planted = await table.onCanvas({ x: 300, y: 1600 });
    expect([position, await drawn("gm")]).toEqual([[planted.x / 100, planted.y / 100, 0], []]);

    await table.undoLast();
    const panel = await table.openPanel("gm");
    await click(panel.locator(".mw-charges [data-act=set-off]"));
    await table.confirm("gm", { ask: false });
    expect(await drawn("gm")).toEqual([]);
    await table.undoLast();
  });

  it("opens a door whose HP is typed down to 0, on its sheet or its bar", async () => {
    const open = () => table.run("gm", "return canvas.scene.walls.filter(({ ds }) => ds === 1).length");
    const before = await open();
    const box = (await table.openSheet("gm", "Wooden door")).locator("[name$=hp]").first();
    for (const [typed, opened] of [["1", 0] as const, ["0", 1] as const]) {
      await box.fill(typed);
      await box.press("Tab");
      await table.settled();
      await expect.poll(open).toBe(before + opened);
    }
    await table.run("gm", `await actor("Vault door").modifyTokenAttribute("bars.health", 0, false, true)`);
    await expect.poll(open).toBe(before + 2);
    expect(await (await table.lastCard("gm")).innerText()).toContain("Vault door gives way");
  });

  it("gives what is dragged between two sheets", async () => {
    await place("Safe-cracker", await table.onCanvas({ x: 700, y: 1100 }));
    const sheet = await table.openSheet("gm", "Trooper", "inventory");
    await table.run(
      "gm",
      `await actor("Safe-cracker").sheet.render(true); actor("Safe-cracker").sheet.setPosition({ left: 690 }); actor("Trooper").sheet.setPosition({ left: 0 })`,
    );
    await sheet
      .first()
      .locator(".mw-item", { hasText: "M67 grenade" })
      .locator("img")
      .dragTo(sheet.last().locator(".mw-header"));
    await table.settled();
    await table.confirm("gm", { count: 4 });
    const counts = [await table.item("Trooper", "M67 grenade"), await table.item("Safe-cracker", "M67 grenade")];
    expect(counts.map((item) => item?.quantity ?? 0)).toEqual([0, 4]);
    await table.undoLast();
  });

  it("keeps the calculator's fragments, and asks for energy as soon as the damage needs it", async () => {
    const panel = await table.openPanel("gm");
    await panel.locator("[name=blast]").fill("");
    await panel.locator("[name=blast]").pressSequentially("6d x 8 [2d]");
    await panel.locator("[name=pounds]").fill("1");
    await table.settled();
    expect(await panel.locator("[name=blast]").inputValue()).toBe("6d×2 [2d]");
    await click(panel.locator("[data-act=setOff]"));
    const dialog = table.client("gm").locator(".mw-action");
    expect(await dialog.locator("[name=damage]").inputValue()).toBe("6d×2 cr ex [2d]");
    await dialog.locator("[name=damage]").fill("");
    await dialog.locator("[name=damage]").pressSequentially("1d burn ex/2 points");
    await expect.poll(() => dialog.locator("[name=energy]").count()).toBe(1);
  });

  it("names stored damage that cannot be read, ends the round, and takes only a true mend", async () => {
    await table.run(
      "gm",
      `await actor("Lookout").update({ "system.hotFragments": [{ damage: "1d brun" }, { damage: "2x" }] })`,
    );
    await table.tracker("nextRound");
    expect(await (await table.lastCard("gm")).textContent()).toContain("in Lookout is passed over. “1d ▸brun”");
    const sheet = await table.openSheet("gm", "Lookout", "status");
    await click(sheet.locator("[data-sync=conditions] > summary"));
    const stored = async (typed) => {
      const box = sheet.locator("[name$='0.damage']");
      await box.fill(typed);
      await box.press("Tab");
      await table.settled();
      return (await table.figures("Lookout")).hotFragments[0].damage;
    };
    expect([await stored("1d burm"), await stored("1d burn")]).toEqual(["1d brun", "1d burn"]);
  });

  it("asks the GM for absent players, and goes on at once if the list is closed", async () => {
    for (const seat of ["player1", "player2"]) await table.disconnect(seat);
    const gm = await explode("1d [1d] cr nkb ex");
    await clickMap(gm, [9, 12]);
    await click(gm.locator(".mw-action [type=submit]"));
    await choiceOf(gm, "Trooper").selectOption("dive");
    await click(gm.locator(".mw-poll [type=submit]"));
    expect(await divers()).toEqual(["Trooper"]);
    await table.undoLast();

    const { x, y } = await table.onCanvas({ x: 900, y: 1200 });
    const command = { do: "explode", damage: "[1d]", position: [x / 100, y / 100] };
    await table.run("gm", "void game.mazeworld.play(argument)", command);
    await click(gm.locator(".mw-poll [data-action=close]"));
    expect([await divers(), (await lastEvents())[0].damage]).toEqual([[], "[1d]"]);
    for (const seat of ["player1", "player2"]) await table.connect(seat);
  });
});
