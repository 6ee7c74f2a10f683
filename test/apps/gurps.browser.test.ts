import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { markerTexts } from "../referee/reading/maps.ts";
import { pressOn, wholeText } from "../support/cards.ts";
import { type Fight, openFight } from "../support/fight.ts";
import { sampledVersions, VERSIONS } from "../support/matrix.ts";

describe.each(sampledVersions(13))("GURPS on v%i", (version) => {
  let table: Fight;
  beforeAll(async () => {
    table = await openFight({ version, rules: "gurps", theme: version === 13 ? "light" : "dark" });
  });
  afterAll(() => table?.close());

  const token = (name, scene = "game.scenes.active") => `${scene}.tokens.getName(${JSON.stringify(name)})`;
  const read = (expression) => table.client("gm").evaluate(expression);
  const lastCard = (frame) => frame.locator("#chat .mw-card").last();
  const lastEvents = () => read("game.messages.contents.at(-1).system.toObject().events");
  const forecastOf = (frame) => expect.poll(() => frame.locator(".mw-forecast [role=status]").innerText());

  /** All that the game sees. */
  const seen = () =>
    read(`game.scenes.map(({ tokens, walls }) => [
      walls.map(({ ds }) => ds),
      tokens.map(({ _source: { x, y }, actor }) => [x, y, actor.toObject().system, actor.items.map((item) => item.toObject().system), [...actor.statuses]]),
    ])`);

  /** Checks the system's own windows and cards. */
  async function expectAccessible(frame) {
    await table.settled();
    await frame.evaluate(axe.source);
    const { violations } = await frame.evaluate(`axe.run(".mazeworld", { runOnly: ["wcag2a", "wcag2aa"] })`);
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }

  async function click(locator) {
    await locator.click();
    await table.settled();
  }

  const play = (command) => table.run("gm", `void game.mazeworld.play(${command})`);

  /** The rules' position of a point of the picture, as source code. Both are in yards. */
  async function positionAt([across, down]) {
    const { x, y } = await table.onCanvas({ x: across * 100, y: down * 100 });
    return `[${x / 100}, ${y / 100}]`;
  }

  async function clickMap(frame, yards) {
    const point = await table.onCanvas({ x: yards[0] * 100, y: yards[1] * 100 });
    const position = await frame.evaluate((at) => ({ ...canvas.stage.toGlobal(at) }), point);
    await frame.locator("#board").click({ position });
    await table.settled();
  }

  async function useItem(frame, item, action) {
    await table.run(frame.name(), `await game.user.character.items.getName("${item}").sheet.render(true)`);
    await click(frame.locator(`.mw-item-sheet [data-act=${action}]`));
  }

  async function chat(frame, text) {
    await frame.fill("#chat-message", text);
    await frame.press("#chat-message", "Enter");
    await table.settled();
  }

  afterEach(async () => {
    for (const seat of ["gm", "player1", "player2"]) await table.closeWindows(seat);
    expect(await table.faults()).toEqual([]);
  });

  it("plays a player's throw among six in 3 round trips, and takes it all back", async () => {
    const before = await seen();
    const player = await table.seat("player1");
    await useItem(player, "M67 grenade", "throw");
    await forecastOf(player).toContain("Struck: Gangster");
    await clickMap(player, [21.5, 10]);
    await forecastOf(player).toContain("74% to land on target");
    const inside = await player.locator(".mw-forecast [role=status]").innerText();
    expect(inside.match(/Gangster \d/g)).toHaveLength(6);
    expect(inside).not.toContain("Lookout");
    expect(await markerTexts(table, "player1")).toEqual(["blast 18 yards", "fragments 10 yards"]);
    await expectAccessible(player);
    // A miss could land near enough to put a question to the thrower.
    await table.run("gm", `await ${token("Trooper")}.actor.update({ "system.skills.thrown": 30 })`);
    await table.resetCounts();
    await table.confirm(player.name());
    expect((await table.counts()).roundTrips).toBe(3);
    await table.run("gm", `await ${token("Trooper")}.actor.update({ "system.skills.thrown": 13 })`);
    expect(await markerTexts(table, "player1")).toEqual([]);

    const gangsters = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => table.figures(`Gangster ${number}`)));
    const results = (await lastEvents()).filter(({ type }) => type === "result");
    for (const [index, { hp }] of gangsters.entries()) {
      const id = await table.uuid(`Gangster ${index + 1}`);
      expect(hp).toBe(10 - results.find(({ who }) => who === id).lost);
    }
    expect(gangsters.some(({ hp }) => hp < 10)).toBe(true);
    expect(await read(`game.actors.getName("Gangster").system.hp`)).toBe(10);
    expect(await player.evaluate(`game.user.character.items.getName("M67 grenade").system.quantity`)).toBe(3);
    expect(await wholeText(lastCard(player))).not.toMatch(/of 10|Lookout/);
    const gm = await table.seat("gm");
    expect(await wholeText(lastCard(gm))).toMatch(/9d cr \d+ 3 × [\d.]+ yd ÷/);
    await expectAccessible(gm);
    await table.undoLast();
    expect(await seen()).toEqual(before);
  });

  describe("diving for cover", () => {
    const explodeNearBoth = async () =>
      play(`{ do: "explode", damage: "1d [2d] cr nkb ex", position: ${await positionAt([4, 13])} }`);
    const postures = async () => [
      (await table.figures("Trooper")).posture,
      (await table.figures("Safe-cracker")).posture,
    ];
    const cards = () => read("game.messages.size");
    const dives = async () => (await lastEvents()).filter(({ test }) => test === "dodge").length;

    async function answer(seat, ...choices) {
      const frame = await table.seat(seat);
      for (const [index, choice] of choices.entries())
        await frame.selectOption(`.mw-poll [name=answer${index}]`, choice);
      await click(frame.locator(".mw-poll [type=submit]"));
    }

    afterEach(async () => {
      for (const seat of ["gm", "player1", "player2"])
        expect(await table.client(seat).locator(".mw-poll").count()).toBe(0);
      await table.undoLast();
      expect(await postures()).toEqual(["standing", "standing"]);
    });

    it("asks both players at once, and waits for both", async () => {
      await table.set("answerSeconds", 100);
      const count = await cards();
      await explodeNearBoth();
      expect(await table.client("player2").locator(".mw-poll").textContent()).toContain("Safe-cracker");
      await answer("player1", "dive");
      expect(await cards()).toBe(count);
      await answer("player2", "stay");
      expect([await cards(), await dives(), (await postures())[0]]).toEqual([count + 1, 1, "prone"]);
    });

    it("goes on without an answer when the time is up", async () => {
      await table.set("answerSeconds", 1);
      const count = await cards();
      await explodeNearBoth();
      await expect.poll(cards).toBe(count + 1);
      await table.settled();
      expect(await dives()).toBe(0);
    });

    it("asks only the player who is aimed at whether to Dodge", async () => {
      await table.set("answerSeconds", 100);
      await table.run(
        "gm",
        `const thrower = actor("Trooper");
        const command = { do: "throw", by: thrower.uuid, with: thrower.items.getName("M67 grenade").id, modifier: 30 };
        void game.mazeworld.play({ ...command, at: actor("Safe-cracker").uuid, dive: [thrower.uuid] });`,
      );
      expect(await table.client("player1").locator(".mw-poll").count()).toBe(0);
      await answer("player2", "dodge");
      const rolls = (await lastEvents()).filter(({ type }) => type === "dodgeRoll");
      expect(rolls).toMatchObject([{ who: await table.uuid("Safe-cracker") }]);
    });

    it("lets the GM settle it", async () => {
      await table.set("answerSeconds", 100);
      await explodeNearBoth();
      await answer("gm", "dive", "dive");
      expect([await dives(), await postures()]).toEqual([2, ["prone", "prone"]]);
    });
  });

  it("opens the GM's dialog from /explode, points at a fault, redoes it, and refuses a player", async () => {
    const player = await table.seat("player1");
    await chat(player, "/explode 9d [2d] cr ex");
    expect((await table.notifications("player1")).at(-1).message).toBe("Only a GM can do that.");
    const gm = await table.seat("gm");
    await chat(gm, "/explode 9d [2d] cr exx");
    await forecastOf(gm).toContain("9d [2d] cr ▸exx");
    await gm.fill(".mw-action [name=damage]", "2d [1d] cr ex");
    await table.target("gm", await table.tokenId("Gangster 4"));
    await forecastOf(gm).toContain("Struck: Gangster 4.");
    await table.confirm("gm", { ask: false });
    expect((await table.figures("Gangster 4")).hp).toBeLessThan(10);
    const rolled = async () => (await lastEvents()).find(({ type }) => type === "direct");
    const first = await rolled();
    await pressOn(lastCard(gm), "redo");
    await table.settled();
    await table.confirm("gm", { damage: "2d+5 [1d] cr ex" });
    expect(await rolled()).toMatchObject({ who: first.who, roll: first.roll, damage: first.damage + 5 });
    await table.undoLast();
    await table.run("gm", `${token("Gangster 4")}.object.setTarget(false)`);
  });

  it("works out 20 lb of dynamite, makes it, and blows the vault with it", async () => {
    const before = await seen();
    const gm = await table.seat("gm");
    await table.run("gm", "game.mazeworld.openBattlespace()");
    await gm.selectOption(".mw-demolition [name=explosive]", "dynamite");
    await gm.fill(".mw-demolition [name=pounds]", "5");
    expect(await gm.inputValue(".mw-demolition [name=blast]")).toBe("6d×4");
    await gm.fill(".mw-demolition [name=blast]", "6d x 8");
    expect(await gm.inputValue(".mw-demolition [name=pounds]")).toBe("20");
    await table.settled();
    await expectAccessible(gm);
    await click(gm.locator("[data-action=makeCharge]"));
    expect(await read(`game.items.getName("20 lb of Dynamite").toObject().system`)).toMatchObject({
      damage: "6d×8 cr ex",
      delivery: "planted",
      weight: 20,
    });

    // The lowest roll must break it too.
    await table.run("gm", `await ${token("Vault door")}.actor.update({ "system.dr": 0, "system.hp": 40 })`);
    await click(gm.locator("[data-act=setOff]"));
    await gm.selectOption(".mw-action [name=aim]", { label: "Vault door" });
    await gm.uncheck(".mw-action [name=ask]");
    await table.confirm("gm");
    expect(await lastCard(gm).textContent()).toContain("Vault door gives way");
    const vault = await table.onCanvas({ x: 3300, y: 0 });
    expect(await read(`game.scenes.active.walls.filter(({ c }) => c[0] === ${vault.x}).map(({ ds }) => ds)`)).toContain(
      1,
    );
    await table.undoLast();
    await table.run("gm", `await ${token("Vault door")}.actor.update({ "system.dr": 100, "system.hp": 60 })`);
    expect(await seen()).toEqual(before);
  });

  it("knocks a token back no farther than the edge of its scene", async () => {
    const before = await seen();
    await play(`{ do: "explode", damage: "6d+30×3 cr ex", position: ${await positionAt([2.5, 15.5])}, ask: false }`);
    expect(await read(`${token("Safe-cracker")}._source`)).toMatchObject(await table.onCanvas({ x: 0, y: 1500 }));
    await table.undoLast();
    expect(await seen()).toEqual(before);
  });

  it("burns a hot fragment once in 10 rounds, however the tracker is stepped", async () => {
    expect(await read("game.combat.combatants.map(({ name }) => name)")).not.toContain("Truck");
    await table.run("gm", `await ${token("Truck")}.actor.update({ "system.dr": 0 })`);
    await play(`{ do: "explode", damage: "[1d(0.2)]", at: ${token("Truck")}.actor.uuid, ask: false }`);
    const burnsLeft = async () => (await table.figures("Truck")).hotFragments[0].burnsLeft;
    await table.run("gm", "await game.combat.update({ round: game.combat.round + 9 })");
    expect(await burnsLeft()).toBe(5);
    await table.run("gm", "await game.combat.nextRound()");
    expect(await burnsLeft()).toBe(4);
    expect(await read(`[...${token("Truck")}.actor.statuses]`)).toContain("hotFragments");
    await table.run("gm", "await game.combat.previousRound()");
    await click((await table.seat("gm")).locator(".mw-confirm [data-action=no]"));
    await table.run("gm", "await game.combat.nextRound()");
    expect(await burnsLeft()).toBe(4);
  });

  it("measures a metric scene with a wall, a large token and another floor, while the GM views another", async () => {
    // A space is 2 m. The charge goes off in the middle of the space at column 5, row 5.
    await table.run(
      "gm",
      `const scene = await Scene.create({ name: "Metric", width: 2000, height: 2000, padding: 0, grid: { size: 100, distance: 2, units: "m" } });
      const hero = await Actor.create({ name: "Sapper", type: "gurpsCreature", system: { dr: 20 }, ownership: { default: 3 } });
      await hero.createEmbeddedDocuments("Item", [{ name: "Charge", type: "gurpsExplosive", system: { damage: "6d×2 cr nkb ex [2d]", delivery: "planted" } }]);
      const actorId = game.actors.getName("Gangster").id;
      await scene.createEmbeddedDocuments("Token", [
        { name: "Sapper", actorId: hero.id, actorLink: true, x: 500, y: 400 },
        { name: "Near", actorId, x: 600, y: 500 },
        { name: "Giant", actorId, x: 700, y: 400, width: 3, height: 3 },
        { name: "Upstairs", actorId, x: 500, y: 700, elevation: 3 },
        { name: "Rooftop", actorId, x: 500, y: 500, elevation: 22 },
        { name: "Walled", actorId, x: 300, y: 500 },
      ]);
      await scene.createEmbeddedDocuments("Wall", [{ c: [450, 300, 450, 800] }]);`,
    );
    const player = await table.connect("player3", { canvas: false });
    await table.seat("player3");
    await table.run(player.name(), `await game.actors.getName("Sapper").items.getName("Charge").sheet.render(true)`);
    await click(player.locator(".mw-item-sheet [data-act=plant]"));
    await table.fill(player.name(), { aim: "A point on the map" });
    await forecastOf(player).toContain("Choose what to aim at");
    for (const name of ["east", "south"]) await player.fill(`.mw-action [name=${name}]`, String(11 / 0.9144));
    await table.confirm(player.name());
    await table.run("gm", `await ${token("Sapper", `game.scenes.getName("Metric")`)}.update({ y: 1300 })`);
    await click(player.locator(".mw-item-sheet [data-act=detonate]"));
    await forecastOf(player).toContain("Near (2.2 yd)");
    await table.confirm(player.name());

    expect(await read("canvas.scene.name")).toBe("Raid on the bank");
    const events = await lastEvents();
    const about = async (name) => {
      const id = await read(`${token(name, `game.scenes.getName("Metric")`)}.actor.uuid`);
      return events.filter(({ who }) => who === id);
    };
    const metres = async (name) => (await about(name)).find(({ type }) => type === "collateral").yards * 0.9144;
    for (const [name, expected] of Object.entries({ Near: 2, Giant: 4, Upstairs: 5 }))
      expect(await metres(name)).toBeCloseTo(expected, 4);
    expect(await about("Rooftop")).toEqual([]);
    expect(await about("Walled")).toMatchObject([{ type: "distance" }, { why: "walled" }, { type: "result", lost: 0 }]);
    await table.disconnect("player3");
  });

  it("edits a creature on its sheet, and has a label for every figure", async () => {
    const player = await table.seat("player1");
    await table.run(player.name(), "await game.user.character.sheet.render(true)");
    await player.selectOption("[name='system.posture']", "kneeling");
    await table.settled();
    await click(player.locator("[name='system.cover'][value=foot]"));
    expect(await table.figures("Trooper")).toMatchObject({ posture: "kneeling", cover: ["foot"] });
    expect(await player.locator("[data-part=skull]").getAttribute("aria-label")).toBe("Skull, DR 6");
    await expectAccessible(player);
    const gm = await table.seat("gm");
    await table.run("gm", `await ${token("Truck")}.actor.sheet.render(true)`);
    await click(gm.locator("[data-act=heal]"));
    await table.confirm("gm");
    expect(await table.figures("Truck")).toMatchObject({ hp: 70, hotFragments: [] });
    // The host reports any string that is missing.
    await table.run(
      "gm",
      `for (const pack of ["items", "creatures"]) {
        for (const { sheet } of await game.packs.get("mazeworld.gurps-" + pack).getDocuments()) await (await sheet.render(true)).close();
      }
      for (const id of ["harm", "pass"]) await game.mazeworld.act(id, { actor: null });
      await new (game.settings.menus.get("mazeworld.houseMenu").type)().render(true);`,
    );
    expect(await gm.inputValue(".mw-house [name=wallDr]")).toBe("50");
  });
});

it.each(VERSIONS)("reads /explode from the chat, which v%i hands over in its own form", async (version) => {
  const table = await openFight({ version, rules: "gurps", seats: ["gm"] });
  onTestFinished(() => table.close());
  const gm = await table.seat("gm");
  await gm.fill("#chat-message", "/explode 9d [2d] cr ex");
  await gm.press("#chat-message", "Enter");
  expect(await gm.inputValue(".mw-action [name=damage]")).toBe("9d [2d] cr ex");
});
