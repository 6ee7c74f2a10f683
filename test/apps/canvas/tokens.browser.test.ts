import { describe, expect, it } from "vitest";
import { HERO, ROOM } from "../../robustness/cast.ts";
import { mazeOf } from "../../robustness/maze.ts";
import { VERSIONS } from "../../support/matrix.ts";
import { castOf, plate, useMovingArena } from "./moving.ts";

const PUT = { action: "displace" };
const cast = castOf("mazeworld");

/** The GM's command for a primed pressure mine. Side 1 is up to [15, 10], with Side 2 east of it and Side 3 south. */
function mineOn(side) {
  const laying = cast.laying({ mode: "pressure", primed: true, side });
  return { ...laying, item: { ...laying.item, modes: ["pressure"] } };
}

/** Gives the hall's Side 3 a Region of its own, on a new Level. */
const ROOF = `
  const [{ id }] = await canvas.scene.createEmbeddedDocuments("Level", [{ name: "Roof" }]);
  const shapes = [{ type: "rectangle", x: 0, y: 1000, width: 1500, height: 1000 }];
  const [side] = await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Roof", shapes, levels: [id] }]);
  await canvas.scene.setFlag("mazeworld", "rooms.mazeworld.first.areas.3", side.id);
  return id;`;

describe.each(VERSIONS)("the system's own moves, as v%i", (version) => {
  const arena = useMovingArena({ version });
  const hurdles = { walls: [{ c: [0, 700, 3000, 700] }], regions: [plate(0, 500, 3000, 100)] };

  it("pass walls and Regions in three round trips: being put on a Side, its Undo, a Move and a rewind", async () => {
    await arena.stage(castOf("mazeworld", hurdles));
    await arena.resetCounts();
    await arena.play("gm", { do: "put", at: [HERO], room: ROOM, side: 3 });
    expect([await arena.spot(), (await arena.counts()).roundTrips]).toEqual([[7, 15], 3]);
    await arena.undoLast();
    expect(await arena.spot()).toEqual([1, 1]);

    await arena.toRound(2);
    await arena.play("player1", { do: "move", by: HERO, to: 3 });
    expect(await arena.spot()).toEqual([7, 15]);
    await arena.toRound(1);
    await arena.client("gm").click(".mw-confirm [data-action=yes]");
    await arena.settled();
    expect([await arena.spot(), await arena.trodden()]).toEqual([[1, 1], 0]);
  });

  it("knock a creature back over a Region unnoticed", async () => {
    await arena.stage(castOf("gurps", { regions: [plate(2400, 200, 100, 100)] }));
    await arena.play("gm", { do: "explode", damage: "30d cr ex", room: ROOM, position: [22.5, 2.5], ask: false });
    expect((await arena.spot("Foe 2"))[0]).toBeGreaterThan(25);
    expect(await arena.trodden()).toBe(0);
  });

  it.each(["at-once", "declare"])("keep a drag's height and Level through its Move and Undo: %s", async (turns) => {
    await arena.stage(mazeOf(cast));
    await arena.set("turns", turns);
    const level = version === 14 ? await arena.run("gm", ROOF) : undefined;
    const place = () =>
      arena.run("gm", `const { x, y, elevation, level } = token("Hero")._source; return { x, y, elevation, level }`);
    const before = await place();
    await arena.go("player1", "dragging", [2, 12, { elevation: 2.5, ...(level && { level }) }]);
    if (turns === "declare") await arena.toRound(2);
    expect(await place()).toEqual({ x: 200, y: 1200, elevation: 2.5, level });
    const { id } = (await arena.journal()).find((card) => JSON.stringify(card).includes('"type":"moves"'));
    await arena.client("gm").locator(`[data-message-id="${id}"] [data-card=undo]`).dispatchEvent("click");
    await arena.settled();
    expect(await place()).toEqual(before);
  });
});

describe("a user's moves", () => {
  const arena = useMovingArena({ version: 13 });

  it("are one Move to where a drag ends, whatever Sides and checkpoints lie on the way", async () => {
    await arena.stage(castOf("mazeworld", { regions: [plate(0, 500, 3000, 100)] }));
    await arena.play("gm", mineOn(3));
    await arena.go("player1", "dragging", [1, 12], [3, 3]);
    expect(await arena.spot()).toEqual([3, 3]);
    await arena.go("player1", "dragging", [1, 12], [20, 12]);
    expect(await arena.spot()).toEqual([20, 12]);
    expect((await arena.commands()).slice(1)).toMatchObject([{ do: "move", to: 4 }]);
    expect(await arena.devices()).toHaveLength(1);
  });

  it("gain a player nothing in a fight by Ctrl+Z, a paste, the configuration, a macro or a teleport", async () => {
    await arena.stage(cast);
    const tricks = [["undo"], ["paste", PUT], ["config", PUT], ["api"], ["dragging", { action: "blink" }]];
    for (const [method, more] of tricks) await arena.go("player1", method, [1, 12, more]);
    expect([await arena.spot(), await arena.commands()]).toEqual([[1, 1], []]);
    const told = (await arena.notifications("player1")).map(({ message }) => message);
    expect(told).toEqual(tricks.map(() => expect.stringContaining("In combat Hero can only walk")));
    await arena.go("player1", "undo", [5, 5]);
    expect(await arena.spot()).toEqual([5, 5]);
  });

  it("are no Move when the GM teleports a token, which still leaves its cover and treads on a mine", async () => {
    await arena.stage(cast);
    await arena.edit(HERO, { "system.inCover": true });
    await arena.go("gm", "paste", [20, 12, PUT]);
    expect(await arena.of(HERO)).toMatchObject({ inCover: false, acted: "", pain: 0 });
    await arena.play("gm", mineOn(3));
    await arena.go("gm", "api", [1, 12]);
    expect([await arena.spot(), await arena.devices()]).toEqual([[1, 12], []]);
    expect((await arena.commands()).map((command) => command.do)).not.toContain("move");
  });

  it("end on no Level that the scene lacks, whatever a client sends", async () => {
    await arena.stage(cast);
    const drop = { x: 200, y: 1200, level: "nowhere" };
    expect(await arena.outcome("player1", { do: "move", by: HERO, to: 3 }, { drop })).toBe("done");
    expect(await arena.spot()).toEqual([7, 15]);
  });

  it("discover a ready room that a player teleports into outside combat", async () => {
    await arena.stage(mazeOf(cast), { combat: false });
    await arena.go("player1", "dragging", [1, 21, { action: "blink" }]);
    expect([await arena.spot(), (await arena.room("vault")).unknown]).toEqual([[1, 21], false]);
  });

  describe("in Fort Dole", () => {
    const corner = castOf("fort-dole", { walls: [{ c: [200, 0, 200, 300] }] });
    const heading = async () => (await arena.of(HERO)).heading;

    it("are judged and measured along a drag's waypoints, and arrive past the corner", async () => {
      await arena.stage(corner);
      await arena.go("player1", "dragging", [1, 4], [2, 4], [2, 1]);
      expect(await arena.lastWarning("player1")).toMatch(/5 m at a time/);
      await arena.go("player1", "dragging", [1, 3], [2, 3], [2, 2, { elevation: 1 }]);
      // prettier-ignore
      expect(await heading()).toEqual({ to: [2.5, 2.5, 1], via: [[1.5, 3.5, 0], [2.5, 3.5, 0]], prone: false });
      await arena.toRound(2);
      expect([await arena.spot(), await arena.run("gm", `return token("Hero").elevation`)]).toEqual([[2, 2], 1]);
    });

    it("are refused, and not let through, with more waypoints than the rules take", async () => {
      await arena.stage(corner);
      await arena.go("player1", "dragging", ...Array.from({ length: 102 }, (_, step) => [1, 2 + (step % 9)]));
      expect([await arena.spot(), await arena.lastWarning("player1")]).toEqual([
        [1, 1],
        expect.stringContaining("100"),
      ]);
    });

    it("leave out the grid spaces of a slanting line, which would make it longer than a step", async () => {
      await arena.stage(castOf("fort-dole"));
      await arena.dragToken("player1", await arena.tokenId("Hero"), { x: 500, y: 400 });
      expect(await heading()).toMatchObject({ to: [5.5, 4.5, 0], via: [] });
    });

    it("add key presses up to one Move, which later presses extend as far as a step", async () => {
      await arena.stage(castOf("fort-dole"));
      const press = (count) =>
        arena.run(
          "player1",
          `for (let n = 0; n < ${count}; n++) await token("Hero").move({ x: 200 }, { method: "keyboard" })`,
        );
      await press(3);
      expect([(await heading()).to, (await arena.commands()).length]).toEqual([[4.5, 1.5, 0], 1]);
      await press(9);
      expect(await heading()).toMatchObject({ to: [6.5, 1.5, 0], via: [] });
      await press(1);
      expect(await arena.lastWarning("player1")).toMatch(/5 m at a time/);
    });

    it("stay where the GM has teleported them, and not where they were heading", async () => {
      await arena.stage(corner);
      await arena.go("player1", "dragging", [1, 4]);
      await arena.go("gm", "config", [9, 9, PUT]);
      await arena.toRound(2);
      expect(await arena.spot()).toEqual([9, 9]);
    });
  });
});
