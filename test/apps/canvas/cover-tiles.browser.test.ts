import { afterEach, describe, expect, it } from "vitest";
import { openFight } from "../../support/fight.ts";
import { sampledVersions } from "../../support/matrix.ts";

describe.each(sampledVersions(14))("the pictures of cover, as v%i", (version) => {
  let fight;
  afterEach(() => fight.close());

  /** The Sides whose Tile a player sees. */
  const shown = () =>
    expect.poll(() =>
      fight.run(
        "player1",
        "return canvas.scene.tiles.filter(({ hidden }) => !hidden).map(({ flags }) => flags.mazeworld.coverOf).sort()",
      ),
    );
  const setCover = (side, cover) =>
    fight.run("gm", "await game.mazeworld.play({ ...argument, room: `${canvas.scene.id}_first` })", {
      do: "set-cover",
      side,
      cover,
    });

  it.each(["mazeworld", "mazeworld-classic"])("go and come back with the cover, in %s", async (rules) => {
    fight = await openFight({ version, rules, seats: ["gm", "player1"] });
    await shown().toEqual([1, 2, 3]);
    await fight.resetCounts();
    await setCover(3, null);
    await shown().toEqual([1, 2]);
    expect((await fight.counts()).roundTrips).toBeLessThanOrEqual(3);
    await fight.undoLast();
    await shown().toEqual([1, 2, 3]);
  });

  it("follow a room that a macro changes by itself", async () => {
    fight = await openFight({ version, seats: ["gm", "player1"] });
    await fight.run("gm", `await canvas.scene.update({ "flags.mazeworld.rooms.mazeworld.first.sides.3.cover": null })`);
    await shown().toEqual([1, 2]);
  });

  it("lose the crate that a grenade destroys, until the GM sets up cover again", async () => {
    fight = await openFight({ version, seats: ["gm", "player1"] });
    await setCover(2, { name: "Rotten crate", hp: 1, armorClass: "A1" });
    await fight.run("gm", `await actor("Bandit 1").update({ "system.inCover": true })`);
    await fight.set("realDice", true);
    await fight.press("player1", "Grenadier", "M67", "throw");
    await fight.resetCounts();
    await fight.confirm("player1", { target: "Bandit 1" }, 9);
    expect((await fight.room()).sides[2].cover).toBeNull();
    await shown().toEqual([1, 3]);
    expect((await fight.counts()).roundTrips).toBe(3);
    await setCover(2, { name: "New crate", hp: 40, armorClass: "A1" });
    await shown().toEqual([1, 2, 3]);
  });
});
