import { describe, expect, it } from "vitest";
import { castOf, useMovingArena } from "../../apps/canvas/moving.ts";
import { HERO, id, ROOM } from "../../robustness/cast.ts";
import { clickMap } from "./maps.ts";
import { wholeText } from "../../support/cards.ts";

/** The picture starts 8 spaces east and 5 south of the canvas's corner. The hero is at [1, 1] of the picture. */
function padded(rules: string) {
  const cast = castOf(rules, { padding: 0.25 });
  const tokens = cast.scene.tokens.map((token) => ({ ...token, x: token.x + 800, y: token.y + 500 }));
  return { ...cast, scene: { ...cast.scene, tokens } };
}

describe("a scene with padding", () => {
  const arena = useMovingArena();
  const fields = (seat: string) =>
    Promise.all(["east", "south"].map((name) => arena.client(seat).inputValue(`.mw-action [name=${name}]`)));
  const lastPosition = async () => (await arena.commands()).at(-1).position;

  it("shows GURPS's places from the picture's corner, and gives them to macros from the canvas's", async () => {
    const cast = padded("gurps");
    await arena.stage(cast, { combat: false });
    await arena.seat("player1");
    await arena.run("player1", `void game.mazeworld.use(actor("Hero").items.get(argument))`, cast.grenadeId);
    await clickMap(arena, "player1", { x: 800 + 1900, y: 500 + 1800 });
    expect((await fields("player1")).map((yards) => Math.round(Number(yards)))).toEqual([19, 18]);
    await arena.confirm("player1", { east: 19, south: 19, modifier: 30 });
    expect(await lastPosition()).toEqual([27, 24, 0]);
    expect(await wholeText(await arena.lastCard("player1"))).toContain("19 east, 19 south");

    await arena.run("gm", `void game.mazeworld.act("explode", { damage: "1d", position: [27.15, 24, 0] })`);
    expect(await fields("gm")).toEqual(["19.15", "19"]);
    await arena.closeWindows("gm");
  });

  it("counts the GM's point in Fort Dole from the picture's corner", async () => {
    await arena.stage(padded("fort-dole"), { combat: false });
    await arena.seat("gm");
    await arena.run("gm", `void game.mazeworld.act("explode", { position: [27, 24, 0] })`);
    expect(await fields("gm")).toEqual(["19", "19"]);
    await arena.confirm("gm", { east: 20 });
    expect(await lastPosition()).toEqual([28, 24, 0]);
  });

  it("lets a creature walk into the padding", async () => {
    await arena.stage(padded("fort-dole"));
    await arena.dragToken("player1", id("Hero"), { x: -200, y: 100 });
    await arena.toRound(2);
    expect(await arena.spot()).toEqual([6, 6]);
  });

  it("throws nobody into it", async () => {
    await arena.stage(padded("gurps"), { combat: false });
    await arena.edit(HERO, { system: { hp: 900, maxHp: 900, st: 10 } });
    await arena.play("gm", { do: "explode", damage: "1d+300 cr ex", position: [10.5, 6.5], room: ROOM });
    expect(await arena.spot()).toEqual([8, 6]);
  });
});
