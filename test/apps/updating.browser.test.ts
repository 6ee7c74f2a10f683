import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { pressOn } from "../support/cards.ts";
import { sampledVersions } from "../support/matrix.ts";
import { openTable } from "../support/table.ts";

const WINDOW = "#mazeworld-update";
const HERO = `game.actors.get("Hero000000000001")`;
const TOKENS = `game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === "Foe0000000000001"))`;

/** Release 0.1.0's world, in which the GM has made one grenade stronger, and a foe has learnt more than its actor. */
function oldWorld() {
  const world = JSON.parse(gunzipSync(readFileSync("test/fixtures/world-1.json.gz")).toString());
  world.Setting.find(({ key }) => key === "mazeworld.rules").value = '"mazeworld"';
  const actor = (id) => world.Actor.find(({ _id }) => _id === id);
  actor("Hero000000000001").items.find(({ name }) => name === "M67").system.pain = 77;
  actor("Foe0000000000001").system.skillPoints = { pistols: 10 };
  const [token] = world.Scene.flatMap(({ tokens }) => tokens).filter(({ actorId }) => actorId === "Foe0000000000001");
  token.delta.system = { ...token.delta.system, skillPoints: { pistols: 30 } };
  return world;
}

describe.each(sampledVersions(13))("a world of release 0.1.0, as v%i", (version) => {
  let table;
  const gm = () => table.client("gm");
  const read = (source) => gm().evaluate(source);
  const carried = (name) => read(`${HERO}.items.getName("${name}").toObject().system`);
  const skills = () => read(`${TOKENS}.map(({ actor }) => actor.toObject().system.skillPoints)`);
  const figures = () =>
    read(`[...game.actors, ...${TOKENS}.map(({ actor }) => actor)].map((actor) =>
      [actor, ...actor.items].map((each) => each.toObject().system))`);

  /** The hero fires a string at the friend, which is then undone. Gives a hit's Pain, and the IR, which is 1 at Basic skill. */
  const shoot = () =>
    read(`(async () => {
      const [hero, at] = [${HERO}, "Actor.Friend0000000001"];
      const command = { do: "attack", by: hero.uuid, with: hero.items.getName("Glock 17").id, at, shots: 6 };
      const reply = await game.mazeworld.play(command, { scene: ${TOKENS}[0].parent.id, force: true, now: true });
      const { events } = game.messages.get(reply.card).system;
      await game.mazeworld.undo();
      return [events.find(({ type }) => type === "piece").base, events.find(({ type }) => type === "attackRoll").ir];
    })()`);

  beforeAll(async () => {
    table = await openTable({ version, seats: ["gm", "player1"] });
    await table.page.evaluate(`table.storage.save(${JSON.stringify(oldWorld())})`);
    await table.reload();
    await table.seat("gm");
  });
  afterAll(() => table.close());

  it("is offered the update once, and its guns still fire without it", async () => {
    await gm().click(`${WINDOW} [data-action=later]`);
    expect(await table.client("player1").locator(WINDOW).count()).toBe(0);
    await gm().waitForFunction(`game.settings.get("mazeworld", "updatesSeen")`);
    await table.reload();
    expect(await shoot()).toEqual([28, 1]);
    expect(await gm().locator(WINDOW).count()).toBe(0);
  });

  it("takes what is ticked in three round trips, keeps edits, and is undone by its card", async () => {
    const before = await figures();
    const [{ rounds }, { quantity }, knife] = await Promise.all(["Glock 17", "M67", "Combat knife"].map(carried));
    await table.seat("gm");
    await gm().click("#sidebar-tabs [data-tab=items]");
    await gm().click("#items [data-mw=update]");
    expect(await gm().textContent(`${WINDOW} [data-entry=M67] .mw-kept`)).toMatch(/Hero: Pain.* stays 77/);
    await gm().uncheck(`${WINDOW} [data-entry="Combat knife"] input`);
    await table.resetCounts();
    await gm().dblclick(`${WINDOW} [type=submit]`);
    await gm().waitForSelector(WINDOW, { state: "detached" });
    await table.settled();
    expect((await table.counts()).roundTrips).toBe(3);

    expect(await carried("M67")).toMatchObject({ pain: 77, ldv: "2d6+10", quantity });
    expect(await carried("Glock 17")).toMatchObject({ rounds, pain: { C1: 0 }, loadedWith: { pain: { C1: 34 } } });
    expect(await carried("Combat knife")).toEqual(knife);
    expect((await skills()).slice(0, 2)).toEqual([{ "semi-auto-pistol": 30 }, { "semi-auto-pistol": 10 }]);
    expect(await shoot()).toEqual([34, 1]);

    await gm().click("#sidebar-tabs [data-tab=chat]");
    const text = "Updated from the compendium";
    expect(await table.client("player1").locator(".mw-card", { hasText: text }).count()).toBe(0);
    await pressOn(gm().locator(".mw-card", { hasText: text }), "undo");
    await table.settled();
    expect(await figures()).toEqual(before);
  });
});
