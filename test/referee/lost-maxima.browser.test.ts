import { expect, it, onTestFinished } from "vitest";
import { openFight } from "../support/fight.ts";

it("gives format 1's pools the maximum that their cards remember, and stores it", async () => {
  const fight = await openFight({ seats: ["gm"] });
  onTestFinished(() => fight.close());
  await fight.run(
    "gm",
    `await game.combat.delete();
    await game.actors.getName("Bandit").update({ system: { pool: 40 } });
    await actor("Bandit 2").update({ system: { pool: 25 } });
    await actor("Bandit 3").update({ system: { pool: 50 } });
    await game.mazeworld.play({ do: "harm", at: [actor("Bandit 3").uuid], limb: 20 });
    await actor("Bandit 3").update({ system: { maxPool: 0 } });
    await game.settings.set("mazeworld", "format", 1);`,
  );
  const pools = async () =>
    (await Promise.all([1, 2, 3].map((each) => fight.figures(`Bandit ${each}`)))).map(
      ({ pool, maxPool }) => `${pool} of ${maxPool}`,
    );
  await fight.reload();
  await expect.poll(pools).toEqual(["40 of 40", "25 of 40", "30 of 50"]);
  await fight.run("gm", `await game.mazeworld.play({ do: "harm", at: [actor("Bandit 1").uuid], limb: 5 })`);
  await fight.reload();
  expect(await pools()).toEqual(["35 of 40", "25 of 40", "30 of 50"]);
});
