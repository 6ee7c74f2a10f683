import { delay } from "es-toolkit";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { useArena } from "../../robustness/arena.ts";
import { FOES, FRIEND, HERO, id, MAZEWORLD } from "../../robustness/cast.ts";
import { automatedAnimations, diceSoNice } from "./fakes.ts";

const arena = useArena({ seats: ["gm", "player1"] });
/** The longest that the referee waits for one card. */
const LIMIT = 5000;

beforeAll(async () => {
  await arena.client("gm").evaluate(automatedAnimations);
  for (const seat of ["gm", "player1"]) await arena.client(seat).evaluate(diceSoNice);
  await arena.witness(`for (const hook of ["updateActor", "updateItem", "createActiveEffect"])
    Hooks.on(hook, () => (window.changed ??= Date.now()))`);
});
beforeEach(() => arena.stage(MAZEWORLD));

const rollFor = (seat, ms) => arena.run(seat, `Object.assign(dice, { ms: ${ms}, landed: [] }); window.changed = null`);
/** Long enough for the next card not to count as one of a run. */
const pause = () => delay(1600);
const states = async () => (await arena.journal()).map(({ state }) => state);

/** How long a player's throw takes. */
async function timeThrow() {
  const began = Date.now();
  expect((await arena.play("player1", MAZEWORLD.toss())).status).toBe("done");
  return Date.now() - began;
}

describe("with Dice So Nice", () => {
  it("nothing changes or animates until a player's dice land, though the GM has no canvas for dice", async () => {
    await arena.run("gm", "window.kept = game.dice3d; delete game.dice3d");
    await rollFor("player1", 1500);
    await arena.resetCounts();
    expect(await timeThrow()).toBeLessThan(LIMIT);
    await arena.run("gm", "game.dice3d = kept");

    const [landed, changed] = await arena.witness("return [dice.landed[0], changed]");
    const animations = await arena.top("animations");
    expect(changed).toBeGreaterThanOrEqual(landed);
    expect(animations).toMatchObject([{ from: "Hero", item: "M67", targets: ["Foe 2"] }]);
    expect(animations[0].at).toBeGreaterThanOrEqual(landed);
    expect([(await arena.counts()).roundTrips, await states()]).toEqual([3, ["applied"]]);
    expect(await (await arena.lastCard("player1")).getAttribute("class")).not.toContain("dsn-hide");
  });

  it("waits neither for dice that are switched off nor for a hidden tab", async () => {
    await rollFor("player1", 1500);
    await arena.witness(`Object.defineProperty(document, "hidden", { value: true, configurable: true })`);
    expect(await timeThrow()).toBeLessThan(LIMIT - 1000);
    await arena.witness("delete document.hidden");
  });

  it("a macro's undo takes back the card whose dice are rolling, and not the one before it", async () => {
    await rollFor("player1", 0);
    await arena.play("gm", MAZEWORLD.harming(FRIEND));
    await rollFor("player1", 1000);
    const playing = arena.play("player1", MAZEWORLD.toss());
    await expect.poll(states).toEqual(["applied", "applying"]);
    await arena.run("gm", "await game.mazeworld.undo()");
    await playing;
    expect(await states()).toEqual(["applied", "undone"]);
  });

  it("gives up on dice that never land, and plays the rest of a run of cards without 3D dice", async () => {
    const stone = { _id: id("Stone"), name: "Stone", type: "mazeworldExplosive" };
    const throws = [HERO, FRIEND, ...FOES].map((by) => ({
      do: "throw",
      by,
      with: stone._id,
      at: FOES.includes(by) ? HERO : FOES[0],
    }));
    for (const { by } of throws)
      await arena.run("gm", "await Item.create(argument[1], { parent: await fromUuid(argument[0]), keepId: true })", [
        by,
        stone,
      ]);
    await rollFor("player1", Infinity);
    await pause();
    await arena.run(
      "gm",
      `await game.mazeworld.playAll(argument.splice(0, 2));
      for (const command of argument) await game.mazeworld.play(command);`,
      throws,
    );

    const cards = await arena.cards();
    expect(cards.map(({ system, rolls }) => [system.state, system.acts.length, rolls.length > 0])).toEqual([
      ["applied", 2, true],
      ["applied", 0, true],
      ["applied", 0, false],
      ["applied", 0, false],
    ]);

    // After a pause, dice are shown again.
    await pause();
    await rollFor("player1", 0);
    await arena.toRound(2);
    await arena.play("gm", MAZEWORLD.toss());
    expect((await arena.cards()).at(-1).rolls).not.toEqual([]);
  });

  it("finishes the throw, and does not animate it again, if the GM reloads while the dice roll", async () => {
    const before = await arena.grenades();
    await rollFor("player1", Infinity);
    const playing = arena.play("player1", MAZEWORLD.toss());
    await expect.poll(states).toEqual(["applying"]);
    await arena.disconnect("gm");
    await (await arena.connect("gm")).evaluate(automatedAnimations);
    await playing;
    await expect.poll(states).toEqual(["applied"]);
    expect([await arena.grenades(), await arena.top("animations")]).toEqual([before - 1, []]);
  });
});
