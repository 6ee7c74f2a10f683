import { expect, it, onTestFinished } from "vitest";
import { openFight } from "../support/fight.ts";

it("advances GURPS enemies who are out of range, on one card with Undo", async () => {
  const table = await openFight({ rules: "gurps" });
  onTestFinished(() => table.close());
  const gm = await table.seat("gm");
  await table.run(
    "gm",
    `for (const { actor, name } of game.scenes.active.tokens)
      if (/Gangster|Lookout/.test(name)) for (const item of actor.items) await item.update({ "system.range": 5 })`,
  );
  const places = () => table.run("gm", `return game.scenes.active.tokens.map(({ name, x, y }) => ({ name, x, y }))`);
  const before = await places();

  await gm.click("[data-tool=mazeworldEnemies]");
  await table.settled();
  await gm.click(".mw-enemies [data-action=play]");
  await table.settled();
  const after = await places();
  const [from, to] = [before, after].map((all) => all.find(({ name }) => name === "Gangster 1"));
  expect([to.x - from.x, to.y - from.y]).toEqual([-500, 0]);
  expect(after.filter(({ x, y }) => x % 100 || y % 100)).toEqual(before.filter(({ x, y }) => x % 100 || y % 100));
  expect(to.x).toBeLessThan(from.x);
  expect(await (await table.lastCard("player1")).innerText()).toContain("Gangster 1 moves 5 yards towards Trooper.");

  await table.undoLast();
  expect(await places()).toEqual(before);
  expect(await table.faults()).toEqual([]);
});
