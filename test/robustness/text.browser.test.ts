import { describe, expect, it } from "vitest";
import { useArena } from "./arena.ts";
import { BASE, EDITIONS, FOES, HERO, MAZEWORLD, sampledCasts, SCENE } from "./cast.ts";
import { wholeText } from "../support/cards.ts";

const arena = useArena();
const MARKUP = `"'><u data-injected>a.b</u> {name} $& &amp;`;

it.each(sampledCasts())(
  "keeps markup in names and notes as text on cards, sheets, dialogs and the panel, in $id",
  async (cast) => {
    await arena.stage(cast);
    const grenade = `${HERO}.Item.${cast.grenadeId}`;
    await arena.run(
      "gm",
      `
    for (const [uuid, changes] of argument) await (await fromUuid(uuid)).update(changes);
    for (const each of game.scenes.active.tokens) await each.update({ name: each.actor.isToken ? argument[0][1].name : "__proto__" });`,
      [
        [HERO, { name: MARKUP, system: { notes: MARKUP } }],
        [BASE, { name: "constructor" }],
        [grenade, { name: MARKUP, system: { description: MARKUP } }],
        [`Scene.${SCENE}`, { name: MARKUP }],
      ],
    );
    const { card } = await arena.play("player1", cast.toss());
    await arena.edit(grenade, { system: { quantity: 77 } });
    await arena.run(
      "gm",
      `
    const [hero, grenade] = await Promise.all(argument.map((uuid) => fromUuid(uuid)));
    await Promise.all([hero.sheet.render(true), grenade.sheet.render(true), game.mazeworld.act("throw", { actor: hero, with: grenade.id })]);
    game.mazeworld.openBattlespace();
    void game.mazeworld.undo();`,
      [HERO, grenade],
    );

    for (const seat of ["gm", "player1"]) {
      expect(await arena.client(seat).locator("[data-injected]").count()).toBe(0);
      expect(await wholeText(arena.client(seat).locator(".mw-card"))).toContain(MARKUP);
    }
    expect(await arena.client("gm").locator(".mw-confirm").textContent()).toContain(MARKUP);
    expect(await arena.witness(`return game.messages.get("${card}").content`)).not.toContain("<u");
    await arena.closeWindows("gm");
  },
);

describe.each(sampledCasts(EDITIONS))("in $id", (cast) => {
  it("refuses an id that Foundry or JavaScript would read as an instruction", async () => {
    await arena.stage(cast);
    const before = await arena.look();
    for (const as of ["a.b", "__proto__", "constructor", "-=charge", "==charge"])
      expect(await arena.outcome("gm", cast.laying({ mode: "command", side: 4, as })), as).toMatch(
        /unsafeKey|nameTaken/,
      );
    for (const key of ["constructor", "prototype"])
      expect(await arena.outcome("gm", { do: "edit-room", room: `${SCENE}_${key}` }), key).toBe("unsafeKey");
    expect(await arena.look()).toEqual(before);
  });
});

it.each(sampledCasts())("finds nothing under the names that every object has, in $id", async (cast) => {
  await arena.stage(cast);
  expect(await arena.outcome("player1", cast.toss({ with: "constructor" }))).toBe("notCarried");
  expect(await arena.outcome("player1", cast.toss({ at: "__proto__" }))).toMatch(/Gone$/);
});

it("keeps markup as text in a notification and on a marker", async () => {
  await arena.stage(MAZEWORLD);
  await arena.edit(FOES[1].split(".Actor.")[0], { name: MARKUP });
  await arena.edit(FOES[1], { system: { slain: true } });
  await arena.play("player1", MAZEWORLD.toss());
  expect(await arena.lastWarning("player1")).toContain(MARKUP);
  await arena.play("gm", { do: "set-cover", side: 1, cover: { name: MARKUP, hp: 9 } });
  expect((await arena.markers("player1")).join()).toContain(MARKUP);
});
