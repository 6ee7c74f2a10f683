import { describe, expect, it } from "vitest";
import { useArena } from "./arena.ts";
import { CASTS, EDITIONS, FOES, FRIEND, HERO, MAZEWORLD, sampledCasts, SCENE } from "./cast.ts";
import { CELLAR, DOOR, LURKERS, mazeOf, VAULT } from "./maze.ts";
import { wholeText } from "../support/cards.ts";

const arena = useArena({ seats: ["gm", "gm2", "player1", "player3"] });
const MAPS = CASTS.filter((cast) => !EDITIONS.includes(cast));
const chatOf = (seat) => wholeText(arena.client(seat).locator("#chat"));
const messagesAt = (seat) => arena.client(seat).locator(".chat-message").count();
const editWall = (changes) => arena.edit(`Scene.${SCENE}.Wall.${DOOR}`, changes);

describe.each(MAPS)("on a map in $id", (cast) => {
  it("tells the players of nobody behind a shut door, and keeps that card from them once it is open", async () => {
    await arena.stage(mazeOf(cast));
    await arena.play("gm", cast.harming(LURKERS[1]));
    expect(await messagesAt("player1")).toBe(0);
    await editWall({ ds: 1 });
    await arena.disconnect("player1");
    await arena.connect("player1");
    expect(await chatOf("player1")).not.toContain("Lurker");
    await arena.play("gm", cast.harming(LURKERS[1]));
    expect([await messagesAt("player1"), await chatOf("player1")]).toEqual([1, expect.stringContaining("Lurker 2")]);
  });

  it("lists in their combat tracker only those in sight", async () => {
    await arena.stage(mazeOf(cast));
    const listed = (seat) => arena.client(seat).locator("#combat .combatant :text('Lurker')").allTextContents();
    expect([await listed("gm"), await listed("player1")]).toEqual([["Lurker 1", "Lurker 2"], []]);
    await editWall({ ds: 1 });
    expect(await listed("player1")).toEqual(["Lurker 2"]);
  });

  it("lets them see through a window, and not through a curtain", async () => {
    await arena.stage(mazeOf(cast));
    await editWall({ door: 0, move: 0 });
    await arena.play("gm", cast.harming(LURKERS[1]));
    expect(await messagesAt("player1")).toBe(0);
    await editWall({ move: 20, sight: 0 });
    await arena.play("gm", cast.harming(LURKERS[1]));
    expect(await chatOf("player1")).toContain("Lurker 2");
  });
});

describe.each(sampledCasts())("in $id", (cast) => {
  it("tells the players nothing of a creature that is on no map", async () => {
    await arena.stage(cast);
    await arena.play("gm", cast.harming(`Actor.${cast.actors[2]._id}`));
    expect([await messagesAt("gm"), await messagesAt("player1")]).toEqual([1, 0]);
  });

  it.each(["gm", "blind", "self"])(
    "tells a player what a %s roll does to their character, and no more",
    async (mode) => {
      await arena.stage(cast);
      expect(await arena.outcome("gm", cast.harming(HERO, FOES[1]), { mode })).toBe("done");
      expect(await arena.client("player1").locator(`.mw-line[data-creature="${HERO}"]`).textContent()).toMatch(/\d/);
      expect(await chatOf("player1")).not.toContain("Foe");
      expect(await arena.witness("return game.messages.contents[0].content")).not.toContain("Foe");
      expect(await messagesAt("player3")).toBe(0);
    },
  );
});

describe.each(sampledCasts(EDITIONS))("among rooms in $id", (cast) => {
  it("shows a player no undiscovered room, and nothing that the GM does there", async () => {
    await arena.stage(mazeOf(cast), { combat: false });
    for (const room of [VAULT, CELLAR]) {
      await arena.play("gm", { do: "set-cloud", room, side: 1, gas: "tear-gas", turns: 3 });
      await arena.play("gm", cast.laying({ mode: "command", room, side: 1, as: undefined }));
    }
    await arena.play("gm", cast.harming(LURKERS[1], LURKERS[2]));
    expect([await messagesAt("gm"), await messagesAt("player1")]).toEqual([5, 0]);
    await arena.run(
      "player1",
      `game.mazeworld.openBattlespace(); await game.mazeworld.act("move", { actor: actor("Hero") })`,
    );
    expect(await arena.shown()).toContain("Yard");
    expect(await arena.shown()).not.toMatch(/Secret|Lurker|tear gas|smoke/i);
    await arena.closeWindows("player1");
    expect(await arena.outcome("player1", { do: "give", by: HERO, with: cast.grenadeId, at: LURKERS[1] })).toBe(
      "targetGone",
    );
  });

  it("lets a player drag a character into a ready room and see it, but not into one that is being prepared", async () => {
    await arena.stage(mazeOf(cast), { combat: false });
    await arena.run("player1", "game.mazeworld.openBattlespace()");
    const walk = (x) => arena.run("player1", `await token("Hero").move({ x: ${x}, y: 2100 }, { method: "dragging" })`);
    await walk(1700);
    expect((await arena.look()).tokens[0]).toMatchObject({ x: 100, y: 100 });
    expect(await arena.shown()).not.toMatch(/Secret|Lurker/);
    await walk(100);
    expect(await arena.shown()).toMatch(/Lurker 2/);
    expect(await arena.shown()).not.toMatch(/cellar|Lurker 3/);
    await arena.closeWindows("player1");
  });
});

it("names no mine in a ready room until the GM applies the card that enters it", async () => {
  await arena.stage(mazeOf(MAZEWORLD), { combat: false });
  await arena.set("waitForApply", true);
  await arena.play("gm", MAZEWORLD.laying({ mode: "timed", timer: 3, room: VAULT, side: 4 }));
  await arena.edit(`Scene.${SCENE}`, {
    "flags.mazeworld.rooms.mazeworld.vault.devices.charge": { mode: "pressure", timer: null },
  });
  const { card } = await arena.play("player1", { do: "move", by: HERO, room: VAULT, to: 4 });
  expect([await messagesAt("player1"), await chatOf("player1")]).toEqual([1, expect.not.stringContaining("SLAM")]);
  await arena.ask({ kind: "apply", card });
  expect(await chatOf("player1")).toContain("SLAM");
});

it("shows everyone a timer that falls due during a private attack, and not the attack", async () => {
  await arena.stage(MAZEWORLD);
  await arena.play("gm", MAZEWORLD.laying({ mode: "timed", timer: 0, side: 3 }));
  const toss = MAZEWORLD.toss({ by: FRIEND, with: MAZEWORLD.itemId(1, "M67") });
  expect(await arena.outcome("gm", toss, { mode: "gm" })).toBe("done");
  const last = await arena.client("player3").locator(".chat-message").last().innerHTML();
  expect(last).toMatch(/SLAM.*Side 3/s);
  expect(last).not.toMatch(/M67|Foe|Friend/);
  expect(await arena.witness("return game.messages.contents.at(-1).rolls.length")).toBe(0);
});

it("tells a player of a gift on a private card", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  const gift = { do: "give", by: FRIEND, with: MAZEWORLD.itemId(1, "M67"), at: HERO };
  expect(await arena.outcome("gm", gift, { mode: "gm" })).toBe("done");
  expect([await chatOf("player1"), await messagesAt("player3")]).toEqual([expect.stringMatching(/gives/), 0]);
});

it("says nothing of a hidden mine that a blast destroys", async () => {
  await arena.stage(MAZEWORLD);
  const mine = MAZEWORLD.laying({ mode: "directional", facing: 3, side: 2, hidden: true });
  await arena.play("gm", { ...mine, item: { ...mine.item, name: "Secret mine", modes: ["directional"] } });
  await arena.play("player1", MAZEWORLD.toss());
  expect(await chatOf("gm")).toMatch(/Secret mine.* is destroyed/);
  expect(await arena.shown()).not.toContain("Secret");
});
