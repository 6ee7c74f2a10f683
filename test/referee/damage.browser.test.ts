/** One bad or vetoed thing stops only what needs it, is named, and has a way out. */
import { afterEach, describe, expect, it } from "vitest";
import { combatOf, useArena } from "../robustness/arena.ts";
import { COMBAT, DECLARING, FOES, FRIEND, HERO, id, MAZEWORLD, ROOM, sampledCasts, SCENE } from "../robustness/cast.ts";
import { VERSIONS } from "../support/matrix.ts";

describe.each(VERSIONS)("a module's veto, as v%i,", (version) => {
  const arena = useArena({ version });
  const veto = (hook, test = "true") =>
    arena.run("gm", `window.veto = ["${hook}", Hooks.on("${hook}", (document) => !(${test}))]`);
  afterEach(() => arena.run("gm", "Hooks.off(...veto)"));

  it("of icons lets the harm land, and the card says what was left", async () => {
    await arena.stage(MAZEWORLD);
    await veto("preCreateActiveEffect");
    await arena.play("gm", { do: "harm", at: [FOES[0]], pain: 300 });
    expect((await arena.of(FOES[0])).pain).toBe(300);
    expect(await (await arena.lastCard("gm")).textContent()).toContain("Foe 1 (status icon)");
  });

  it("of one token's move lets the others move", async () => {
    await arena.stage(MAZEWORLD);
    await veto("preUpdateToken", `document.name === "Foe 1"`);
    await arena.play("gm", { do: "put", at: FOES, room: ROOM, side: 3 });
    expect((await arena.look()).tokens.slice(2).map(({ y }) => y > 1000)).toEqual([false, true, true]);
    expect(await arena.lastWarning("gm")).toContain("Foe 1 (position)");
  });

  it("of one actor lets the round end, and names it", async () => {
    await arena.stage(MAZEWORLD);
    for (const who of [HERO, FRIEND]) await arena.edit(who, { system: MAZEWORLD.ailing });
    await veto("preUpdateActor", `document.name === "Friend"`);
    await arena.toRound(2);
    expect([(await arena.of(HERO)).blind, (await arena.of(FRIEND)).blind]).toEqual([49, 50]);
    expect(await arena.lastWarning("gm")).toMatch(/Friend \(Blind/);
    await arena.play("player1", MAZEWORLD.toss());
    expect((await arena.journal()).map(({ state }) => state)).toEqual(["applied", "applied"]);
  });

  it("of the card, or of the combat's notes, is named as the cause", async () => {
    await arena.stage(MAZEWORLD);
    await veto("preCreateChatMessage");
    await arena.play("gm", MAZEWORLD.harming(HERO));
    expect(await arena.lastWarning("gm")).toContain("a module or macro keeps the card out of the chat");
    await arena.run(
      "gm",
      `Hooks.off(...veto); window.veto = ["preUpdateCombat", Hooks.on("preUpdateCombat", (_, changed) => "round" in changed)]`,
    );
    await arena.toRound(2);
    expect(await arena.lastWarning("gm")).toContain("A module or macro keeps the combat from being changed");
  });

  it("of an item refuses the gift by name, so that nothing is lost", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    const start = await arena.state();
    await veto("preCreateItem");
    const { reason } = await arena.play("player1", {
      do: "give",
      by: HERO,
      with: MAZEWORLD.grenadeId,
      at: FOES[0],
      count: 1,
    });
    expect(reason).toMatchObject({ code: "vetoed", data: { what: expect.stringContaining("M67") } });
    expect(await arena.state()).toEqual(start);
    expect(await arena.journal()).toEqual([]);
  });
});

describe("data that cannot be read", () => {
  const arena = useArena();
  const answer = async (choice) => {
    await (await arena.seat("gm")).click(`.mw-confirm [data-action=${choice}]`, { timeout: 3000 });
    await arena.settled();
  };

  it.each(sampledCasts())("on another scene, where a combat has begun, holds up nothing here, in $id", async (cast) => {
    await arena.stage(cast);
    const other = {
      ...cast.scene,
      _id: id("Other"),
      grid: { ...cast.scene.grid, units: "hexes" },
      tokens: cast.scene.tokens.slice(2),
      flags: { mazeworld: { rooms: { [cast.id]: { first: { stray: 1 } } } } },
    };
    const source =
      "await Scene.create(argument[0], { keepId: true }); await Combat.create(argument[1], { keepId: true })";
    await arena.run("gm", source, [other, combatOf(other, { _id: id("Other"), active: false })]);
    expect(await arena.outcome("gm", cast.harming(HERO))).toBe("done");
    await arena.toRound(2);
    expect((await arena.state()).room.ended).toBe(1);
  });

  it("in a device is named and repaired, and the room plays meanwhile", async () => {
    await arena.stage(MAZEWORLD);
    await arena.play("gm", MAZEWORLD.laying({ mode: "timed", timer: 3, side: 4 }));
    await arena.play("gm", MAZEWORLD.laying({ mode: "command", side: 4, as: "other" }));
    const devices = "flags.mazeworld.rooms.mazeworld.first.devices";
    await arena.edit(`Scene.${SCENE}`, { [`${devices}.charge.timer`]: "2", [`${devices}.other.side`]: 9 });
    expect(await arena.outcome("gm", MAZEWORLD.harming(HERO))).toBe("done");
    const text = await arena.client("gm").textContent(".mw-confirm", { timeout: 3000 });
    expect(text).toMatch(/SLAM.*timer.*Expected a number.*makes it 2.*C4.*too high.*removes/s);
    await answer("yes");
    expect((await arena.state()).room.devices).toEqual({ charge: expect.objectContaining({ timer: 2 }) });
  });

  it.each(sampledCasts(DECLARING))("in one declaration loses no other, in $id", async (cast) => {
    await arena.stage(cast);
    await arena.set("turns", "declare");
    const before = await arena.grenades();
    await arena.play("player1", cast.toss());
    await arena.edit(FOES[0], { "system.declared": cast.id === "fort-dole" ? [{ half: 1, action: "x" }] : "x" });
    await arena.toRound(2);
    expect(await arena.grenades()).toBe(before - 1);
    expect((await arena.of(FOES[0])).declared).toHaveLength(0);
    expect(
      await arena
        .client("gm")
        .locator(".mw-card", { hasText: /Foe 1.*(cannot|could not|passed over)/s })
        .count(),
    ).toBeGreaterThan(0);
  });

  it("in the referee's own notes, or in one card, holds up no round", async () => {
    await arena.stage(MAZEWORLD);
    await arena.edit(FRIEND, { system: MAZEWORLD.ailing });
    await arena.edit(`Scene.${SCENE}`, { "flags.mazeworld.rooms.mazeworld": { "no room": {} } });
    await arena.edit(`Combat.${COMBAT}`, { "flags.mazeworld": { ended: "x", modes: 5, ties: 5 } });
    for (const key of ["underWay", "marks"]) await arena.set(key, "x");
    await arena.run("gm", `await ChatMessage.create({ type: "card", system: { rules: "mazeworld", packed: "x" } })`);
    await arena.toRound(2);
    expect((await arena.of(FRIEND)).blind).toBe(49);
    expect(await arena.lastWarning("gm")).toBeUndefined();
  });

  it.each(sampledCasts())("in a grenade refuses its throw by name, in $id", async (cast) => {
    await arena.stage(cast);
    await arena.edit(`${HERO}.Item.${cast.grenadeId}`, { system: { [cast.rolled]: "abc" } });
    expect((await arena.play("gm", cast.toss())).status).toBe("refused");
    expect(await arena.lastWarning("gm")).toMatch(new RegExp(`^${cast.grenade}: .*abc`));
  });

  it("hits 200 victims with no write over 500 kB, and undoes it", async () => {
    const tokens = Array.from({ length: 200 }, (_, index) => ({
      ...MAZEWORLD.scene.tokens[2],
      _id: id(`Crowd${index}x`),
    }));
    await arena.stage(
      { ...MAZEWORLD, scene: { ...MAZEWORLD.scene, tokens: [...MAZEWORLD.scene.tokens, ...tokens] } },
      { combat: false },
    );
    await arena.top(`table.largest = 0; { const { accept } = table.server;
      table.server.accept = (name, json) => (table.largest = Math.max(table.largest, new Blob([json]).size), accept(name, json)); } 0`);
    const start = await arena.state();
    await arena.play("player1", MAZEWORLD.toss());
    expect(await (await arena.lastCard("gm")).locator(".mw-line").count()).toBeGreaterThanOrEqual(203);
    await arena.undoLast();
    expect(await arena.state()).toEqual(start);
    expect(await arena.top("table.largest")).toBeLessThan(500_000);
  });

  it("looks over the tokens once for their marks, however many are selected or get a status icon", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    await arena.run(
      "gm",
      `window.looks = 0;
      Object.defineProperty(token("Hero").object, "isVisible", { get: () => (looks++, true) });
      // The host's own board asks this one.
      Object.defineProperty(token("Hero").object, "visible", { value: true });
      for (const each of canvas.tokens.placeables) each.control({ releaseOthers: false });`,
    );
    expect(await arena.run("gm", "return looks")).toBe(1);
    const looksFor = async (count) => {
      const icons = Array.from({ length: count }, () => ({ name: "Marked" }));
      await arena.run(
        "gm",
        `looks = 0; await actor("Friend").createEmbeddedDocuments("ActiveEffect", argument)`,
        icons,
      );
      return arena.run("gm", "return looks");
    };
    expect(await looksFor(20)).toBe(await looksFor(1));
  });

  it("reads the scene as often for forty tokens placed beside a primed mine as for four", async () => {
    const readings = async (count) => {
      await arena.stage(MAZEWORLD, { combat: false });
      await arena.play("gm", MAZEWORLD.laying({ mode: "timed", timer: 3, side: 4 }));
      await arena.edit(`Scene.${SCENE}`, {
        "flags.mazeworld.rooms.mazeworld.first.devices.charge": { mode: "pressure", timer: null },
      });
      const source = `const hero = game.scenes.active.tokens.getName("Hero");
        window.looks = 0;
        const { getCenterPoint } = hero;
        Object.defineProperty(hero, "getCenterPoint", { value: (...given) => (looks++, getCenterPoint.apply(hero, given)) });
        await hero.parent.createEmbeddedDocuments("Token", argument)`;
      await arena.run(
        "gm",
        source,
        Array.from({ length: count }, () => MAZEWORLD.scene.tokens[2]),
      );
      return arena.run("gm", "return looks");
    };
    expect(await readings(40)).toBeLessThanOrEqual((await readings(4)) + 2);
  });
});
