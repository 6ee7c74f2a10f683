import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";
import { film } from "../../support/film.ts";

/** Lists the sprites that are shown, wherever they are on the stage. */
const SPRITES = `
  const under = (each) => (each.visible ? [each, ...each.children.flatMap(under)] : []);
  const sprites = under(canvas.stage).filter((each) => each instanceof PIXI.Sprite && !each.text);`;

describe("effects on the map", () => {
  let fight;
  const shown = () =>
    fight.run("gm", `${SPRITES} return { sprites: sprites.length, ticking: canvas.app.ticker.count > 0 }`);
  const setGas = (turns) =>
    fight.run(
      "gm",
      `await canvas.scene.update({ "flags.mazeworld.rooms.mazeworld.first.sides.2.clouds.chlorine": argument })`,
      turns,
    );
  /** Throws until someone is killed. */
  const explode = () =>
    fight.run(
      "gm",
      `const by = actor("Grenadier");
      for (;;) {
        await game.mazeworld.play({ do: "throw", by: by.uuid, with: by.items.getName("M67").id, at: actor("Bandit 2").uuid });
        if (game.scenes.active.tokens.some((each) => each.actor.statuses.has("dead"))) return;
        await game.mazeworld.undo();
      }`,
    );

  beforeAll(async () => {
    fight = await openFight({ seats: ["gm"], motion: true });
    await fight.seat("gm");
  });
  afterAll(() => fight.close());

  it("take frames only while gas or fire moves, and stand still with motion off", async () => {
    expect(await shown()).toEqual({ sprites: 0, ticking: false });
    await setGas(3);
    await expect.poll(shown).toEqual({ sprites: 30, ticking: true });
    await fight.set("motion", "off");
    await expect.poll(shown).toEqual({ sprites: 30, ticking: false });
    await setGas(0);
    await fight.run("gm", `await actor("Wolf").toggleStatusEffect("burning")`);
    await expect.poll(async () => (await shown()).sprites).toSatisfy((count) => count > 5 && count < 30);
    await fight.run("gm", `await actor("Wolf").toggleStatusEffect("burning")`);
    await fight.set("motion", "full");
    await expect.poll(shown).toEqual({ sprites: 0, ticking: false });
  });

  it("leave a scorch mark, which outlasts a redrawn canvas and a reload, but not Undo", async () => {
    const scorched = { sprites: 1, ticking: false };
    const step = await film(fight.client("gm"));
    await explode();
    await step(900);
    expect((await shown()).sprites).toBeGreaterThan(40);
    await fight.run(
      "gm",
      "const { scene } = canvas; await (await Scene.create({ name: 'Other' })).view(); await scene.view()",
    );
    // The blast would still be showing, had the canvas not been drawn again.
    await step(300);
    expect(await shown()).toEqual(scorched);
    await fight.reload();
    expect(await shown()).toEqual(scorched);
    await fight.run("gm", "await game.mazeworld.undo()");
    expect(await shown()).toEqual({ sprites: 0, ticking: false });
  });

  it("stop when their card is undone", async () => {
    const step = await film(fight.client("gm"));
    await explode();
    await step(300);
    expect((await shown()).ticking).toBe(true);
    await fight.run("gm", "await game.mazeworld.undo()");
    expect(await shown()).toEqual({ sprites: 0, ticking: false });
    expect(await fight.run("gm", `return document.querySelector("#board").getAnimations().length`)).toBe(0);
  });

  it("white out a blinded player's screen, which still takes clicks and then clears", async () => {
    const player = await fight.seat("player1");
    const step = await film(player);
    await fight.run(
      "gm",
      `const by = actor("Grenadier");
      const flashbang = by.items.find(({ name }) => name.startsWith("M84"));
      await game.mazeworld.play({ do: "throw", by: by.uuid, with: flashbang.id, side: 1, modifier: -20 }, { force: true });`,
    );
    await step(900);
    const veil = player.locator(".mw-blinded.mw-white");
    expect(await veil.evaluate((each) => getComputedStyle(each).opacity)).toBe("1");
    await player.click("#sidebar-tabs [data-tab=actors]");
    await player.waitForSelector("#actors");
    await step(3000);
    await veil.waitFor({ state: "detached" });
  });
});
