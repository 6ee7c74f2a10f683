import { sum } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import { FOES, FRIEND, HERO, MAZEWORLD } from "../robustness/cast.ts";
import { endCombat, pressFirst } from "../support/campaign.ts";
import { pressInPanel } from "../support/panel.ts";

const arena = useArena({ seats: ["gm", "player1"] });
const commands = async () => (await arena.standing()).map(({ command }) => command.do);
const purses = () => Promise.all([HERO, FRIEND].map(async (id) => (await arena.of(id)).money));
const tokens = async () => (await arena.look()).tokens;

async function press(scope, id) {
  await pressInPanel(scope, id);
  await arena.settled();
}

describe("the end of a fight", () => {
  it("posts nothing if it never began", async () => {
    await arena.stage(MAZEWORLD);
    await arena.toRound(0);
    await arena.run(
      "gm",
      `const ending = game.combat.endCombat();
      await top.table.settled();
      document.querySelector("dialog [data-action=yes]").click();
      await ending`,
    );
    expect([await arena.run("gm", "return game.combats.size"), await commands()]).toEqual([0, []]);
  });

  it("posts a summary, from which a player loots every body in 3 round trips", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    await press(await arena.openPanel("gm"), "startCombat");
    await arena.toRound(2, "gm", await arena.run("gm", "return game.combat.id"));
    await arena.edit(HERO, { "system.skillPoints.whips": 12 });
    for (const foe of FOES) await arena.edit(foe, { "system.slain": true, "system.money": 51 });
    await arena.play("gm", { do: "take-away", at: [FOES[0]] });
    await arena.run("gm", `await token("Foe 3").update({ hidden: true })`);
    await endCombat(arena);

    const { dice } = (await arena.journal()).at(-1);
    expect(dice.map(({ who, results }) => [who, results.length]).sort()).toEqual([
      [FRIEND, 2],
      [HERO, 2],
    ]);
    expect((await arena.of(HERO)).stress).toBe((dice.find(({ who }) => who === HERO).total * 3) / 10);
    const card = await arena.lastCard("player1");
    expect(await card.innerText()).toMatch(/after 2 turns.*Foe 1 was taken away.*loot on 1 body.*Foe 2.*Basic/s);

    const before = await purses();
    await card.locator("[data-card=start]").click();
    await arena.client("player1").locator(".mw-action").waitFor();
    await arena.resetCounts();
    await arena.confirm("player1");
    expect((await arena.counts()).roundTrips).toBe(3);
    expect(sum(await purses()) - sum(before)).toBe(51);
    expect((await arena.of(FOES[2])).money).toBe(51);
    expect(await arena.shown()).not.toContain("Foe 3");

    await arena.run("gm", "await game.mazeworld.undo(); await game.mazeworld.undo()");
    expect([await purses(), (await arena.of(HERO)).stress]).toEqual([before, 0]);
  });
});

describe("a journey", () => {
  async function setOut(keepRoom) {
    await arena.stage(MAZEWORLD, { combat: false });
    await arena.set("world", "{}");
    await arena.run(
      "gm",
      `await Actor.create({ ...actor("Foe").toObject(), _id: undefined, name: "Lurker", "system.threat": 2 })`,
    );
    await arena.play("gm", { do: "set-out", route: "deep", rooms: 2 });
    const panel = await arena.openPanel("gm");
    await press(panel, "next-room");
    await arena.confirm("gm", { keepRoom });
    return panel;
  }
  const strangers = () =>
    arena.run(
      "gm",
      `return [...game.scenes.active.tokens.filter((each) => !each.actorLink && !each.name.startsWith("Foe")).map((each) => each.actor),
        ...game.actors.filter((each) => each.flags.mazeworld?.made)].map(({ uuid, name }) => ({ uuid, name }))`,
    );

  it.each([
    ["on a map", false],
    ["with no map", true],
  ])("goes from room to room by the GM's first button, and leaves nothing behind, %s", async (_, keepRoom) => {
    const panel = await setOut(keepRoom);
    const next = (id) => pressFirst(arena, panel, id);

    await next("fill-room");
    await expect.poll(commands).toContain("fill-room");
    await arena.settled();
    const met = await strangers();
    expect(met.length).toBeGreaterThan(0);
    expect((await tokens()).filter(({ hidden }) => hidden).length).toBe(keepRoom ? 0 : met.length);
    await arena.openPanel("player1");
    expect(await arena.shown()).not.toContain(met[0].name);

    await arena.seat("gm");
    await next("bringParty");
    expect((await tokens()).filter(({ hidden }) => hidden)).toEqual([]);
    expect(await arena.shown()).toContain(met[0].name);
    await press(panel, "startCombat");
    for (const { uuid } of met) await arena.edit(uuid, { "system.slain": true, "system.money": 10 });
    await endCombat(arena, panel);
    await next("lootRoom");
    await arena.confirm("gm");
    await next("next-room");
    expect(await strangers()).toEqual([]);
    expect(Object.keys((await arena.look()).rooms.mazeworld).filter((key) => key !== "first").length).toBe(+keepRoom);

    await press(panel, "bringParty");
    await next("arrive");
    const { dice } = (await arena.journal()).at(-1);
    expect((await arena.of(HERO)).fatigue).toBe((dice.find(({ who }) => who === HERO).total * 2) / 10);
  });

  it("takes a filled room's creatures away again with Undo", async () => {
    await press(await setOut(false), "fill-room");
    await expect.poll(commands).toContain("fill-room");
    await arena.run("gm", "await game.mazeworld.undo()");
    expect((await tokens()).map(({ name }) => name)).toEqual(["Hero", "Friend"]);
    await arena.run("gm", "await game.mazeworld.undo()");
    expect([(await tokens()).length, (await arena.of(HERO)).escaped]).toEqual([5, false]);
  });
});
