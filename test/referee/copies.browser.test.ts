/** Each token is the creature that it looks like. */
import { describe, expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import {
  BASE,
  DECLARING,
  EDITIONS,
  FOES,
  FRIEND,
  HERO,
  id,
  MAZEWORLD,
  ROOM,
  sampledCasts,
  SCENE,
} from "../robustness/cast.ts";

const arena = useArena({ version: 13 });
const tokenOf = (uuid) => uuid.split(".Actor.")[0];
const paste = (token, more = {}) =>
  arena.run(
    "gm",
    `const one = await fromUuid(argument[0]);
    const [twin] = await one.parent.createEmbeddedDocuments("Token", [{ ...one.toObject(), ...argument[1] }]);
    return twin.uuid + ".Actor." + twin.actorId`,
    [token, more],
  );
const foes = async () => (await arena.look()).tokens.filter(({ name }) => name.startsWith("Foe"));

describe.each(sampledCasts())("in $id", (cast) => {
  it("offers to unlink an actor's second token, which is then hit by itself", async () => {
    await arena.stage(cast);
    const unhurt = await arena.of(HERO);
    const twin = await paste(`Scene.${SCENE}.Token.${id("Hero")}`, { x: 500 });
    const gm = await arena.seat("gm");
    expect(await gm.textContent(".mw-confirm", { timeout: 3000 })).toContain("Hero");
    await gm.click(".mw-confirm [data-action=yes]");
    await arena.settled();
    await arena.play("gm", cast.harming(twin));
    expect((await arena.of(twin))[cast.hurt]).not.toBe(unhurt[cast.hurt]);
    expect(await arena.of(HERO)).toEqual(unhurt);
  });

  it("keeps what befalls a linked token from the unlinked tokens of its actor", async () => {
    await arena.stage(cast);
    await arena.edit(tokenOf(FOES[0]), { actorLink: true });
    const [, ...others] = await foes();
    const deadly = { ...cast.harming(BASE, FOES[1]), ...(cast.hurt === "hp" ? { amount: 500 } : { [cast.hurt]: 500 }) };
    const { card } = await arena.play("gm", deadly);
    expect((await foes()).map(({ icons }) => icons)).toEqual([["dead"], ["dead"], []]);
    expect((await foes())[2]).toEqual(others[1]);
    expect(await arena.ask({ kind: "undo", card })).toBe("done");
    expect((await foes()).slice(1)).toEqual(others);
    expect(await arena.notifications("gm")).toEqual([]);
  });

  it("takes a change typed into a token's bar", async () => {
    await arena.stage(cast);
    const before = (await arena.of(FOES[0]))[cast.hurt];
    const gm = await arena.seat("gm");
    await gm.press(`#board [data-token-id="${id("Foe1")}"]`, "b");
    await arena.page.keyboard.type("-3\n");
    await arena.settled();
    expect((await arena.of(FOES[0]))[cast.hurt]).toBe(cast.hurt === "hp" ? before - 3 : before + 3);
  });
});

it("keeps what is done to a linked token by hand from the unlinked tokens of its actor", async () => {
  await arena.stage(MAZEWORLD);
  await arena.edit(tokenOf(FOES[0]), { actorLink: true });
  const [, ...others] = await foes();
  await (await arena.seat("gm")).press(`#board [data-token-id="${id("Foe1")}"]`, "b");
  await arena.page.keyboard.type("-3\n");
  await arena.settled();
  await arena.run("gm", `await (await fromUuid(argument)).toggleStatusEffect("dead")`, BASE);
  expect(await foes()).toMatchObject([{ system: { pain: 3 }, icons: ["dead"] }, ...others]);
});

it("keeps a bar's change from the unlinked tokens of its actor, also when Foundry clamps it", async () => {
  await arena.stage(MAZEWORLD);
  await arena.edit(tokenOf(FOES[0]), { actorLink: true });
  const [, ...others] = await foes();
  await arena.run("gm", `await (await fromUuid(argument)).modifyTokenAttribute("bars.blood", -50, true)`, BASE);
  expect(await foes()).toMatchObject([{ system: { blood: 0 } }, ...others]);
});

it("names the tokens that a deleted actor leaves out of play", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.run("gm", "await (await fromUuid(argument)).delete()", BASE);
  expect((await arena.notifications("gm")).at(-1).message).toMatch(/out of play.*Foe 1, Foe 2/);
});

it("gives each unlinked token its own wounds when a write fails while their linked one is hit", async () => {
  const throwAmongThem = async (failing) => {
    await arena.stage(MAZEWORLD);
    await arena.edit(tokenOf(FOES[0]), { actorLink: true });
    await arena.fail(failing);
    await arena.play("player1", MAZEWORLD.toss());
    await arena.struck();
    return foes();
  };
  const whole = await throwAmongThem(0);
  for (const nth of [2, 3, 4, 5, 6, 7, 8]) expect(await throwAmongThem(nth), `write ${nth}`).toEqual(whole);
});

it("offers each rule set's own bars", async () => {
  const offered = await arena.run("gm", "return CONFIG.Actor.trackableAttributes");
  expect(offered.classicCreature.bar).toEqual(["bars.health", "bars.blood", "bars.meat"]);
  expect(offered.fortDoleCreature.bar).toEqual(["bars.health", "bars.stressOrMorale"]);
  expect(offered.gurpsCreature.bar).toEqual(["bars.health"]);
});

it("does not take an item from the unlinked tokens when their linked one spends it", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.edit(tokenOf(FOES[0]), { actorLink: true });
  const [, ...others] = await foes();
  await arena.play("gm", { do: "give", by: HERO, with: MAZEWORLD.grenadeId, at: BASE, count: 1 });
  await arena.play("gm", { do: "drop", by: BASE, with: others[0].items.find(({ system }) => !system.natural)._id });
  expect((await foes()).slice(1)).toEqual(others);
});

it("gives an unlinked token no item back that it had lost, when its linked one's gift of that item is undone", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.edit(tokenOf(FOES[0]), { actorLink: true });
  const item = (await foes())[1].items.find(({ system }) => !system.natural && system.quantity)._id;
  await arena.play("gm", { do: "give", by: FOES[1], with: item, at: HERO });
  const before = await foes();
  const { card } = await arena.play("gm", { do: "give", by: BASE, with: item, at: FOES[1] });
  await arena.run("gm", "await game.mazeworld.undo(game.messages.get(argument))", card);
  expect(await foes()).toEqual(before);
});

it("leaves an unlinked token an item that it has got back, when its linked one's drop of that item is undone", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.edit(tokenOf(FOES[0]), { actorLink: true });
  const start = await foes();
  const item = start[1].items.find(({ system }) => !system.natural && system.quantity)._id;
  const cards = [];
  for (const by of [FOES[1], BASE]) cards.push((await arena.play("gm", { do: "drop", by, with: item })).card);
  for (const card of cards) expect(await arena.ask({ kind: "undo", card })).toBe("done");
  expect(await foes()).toEqual(start);
});

it.each(sampledCasts(EDITIONS))(
  "gives a duplicated actor a detonator that is paired with nothing, in $id",
  async (cast) => {
    await arena.stage(cast, { combat: false });
    await arena.play("gm", cast.laying({ mode: "command", side: 4 }));
    await arena.play("gm", {
      do: "edit-device",
      device: "charge",
      pair: { holder: FRIEND, detonator: cast.itemId(1, "Detonator") },
    });
    const copy = await arena.run(
      "gm",
      "return (await Actor.create((await fromUuid(argument)).toObject())).uuid",
      FRIEND,
    );
    await arena.play("gm", { do: "put", at: [copy], room: ROOM, side: 1 });
    expect(await arena.outcome("gm", { do: "detonate", by: copy })).not.toBe("done");
    expect(await arena.outcome("gm", { do: "detonate", by: FRIEND })).toBe("done");
  },
);

it("makes a duplicated scene's tokens blame its own, though the scene has stored no room", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.edit(FOES[0], { "system.blame": { by: FOES[1], skill: "thrown" } });
  const [scene, blamed] = await arena.run(
    "gm",
    `const copy = await Scene.create({ ...game.scenes.active.toObject(), active: false, flags: {} });
    await top.table.settled();
    return [copy.uuid, copy.tokens.get(argument.split(".")[3]).actor.system.blame.by];`,
    FOES[0],
  );
  expect(blamed).toBe(FOES[1].replace(`Scene.${SCENE}`, scene));
});

it.each(sampledCasts(DECLARING))("pastes a token without its declaration, in $id", async (cast) => {
  await arena.stage(cast);
  await arena.set("turns", "declare");
  await arena.play("gm", { do: "improvise", by: FOES[0], text: "waves" });
  const twin = await paste(tokenOf(FOES[0]), { y: 500 });
  expect((await arena.of(twin)).declared).toHaveLength(0);
  expect((await arena.of(FOES[0])).declared).not.toHaveLength(0);
});

it("gives no declaration to an actor's second token that is unlinked by hand", async () => {
  await arena.stage(MAZEWORLD);
  await arena.set("turns", "declare");
  await arena.play("gm", { do: "improvise", by: HERO, text: "waves" });
  const twin = await paste(`Scene.${SCENE}.Token.${id("Hero")}`, { x: 500 });
  await (await arena.seat("gm")).click(".mw-confirm [data-action=no]");
  await arena.edit(tokenOf(twin), { actorLink: false });
  expect((await arena.of(twin)).declared).toBe("");
  expect((await arena.of(HERO)).declared).toContain("waves");
});

describe("a creature that is made by putting its pattern on a Side", () => {
  const census = () =>
    arena.run(
      "gm",
      "return [game.actors.size, game.scenes.active.tokens.size, game.combats.contents[0].combatants.size]",
    );

  it("joins the combat, and is gone again when its card is undone, though a mine has hurt it", async () => {
    await arena.stage(MAZEWORLD);
    const { name, system } = MAZEWORLD.actors[1].items.find((item) => item.name === "TS-50");
    const item = { ...system, type: "explosive", name };
    await arena.play("gm", { do: "place-device", item, room: ROOM, side: 3, mode: "pressure", as: "mine" });
    await arena.play("gm", { do: "edit-device", device: "mine", prime: true });
    const [actors, tokens, combatants] = await census();
    const told = await arena.notifications("gm");
    const { card } = await arena.play("gm", { do: "put", at: [BASE], room: ROOM, side: 3 });
    expect(await census()).toEqual([actors, tokens + 1, combatants + 1]);
    expect(await arena.run("gm", "return game.scenes.active.tokens.contents.at(-1).actor.system.pain")).toBeGreaterThan(
      0,
    );
    expect(await arena.ask({ kind: "undo", card })).toBe("done");
    expect(await census()).toEqual([actors, tokens, combatants]);
    expect(await arena.notifications("gm")).toEqual(told);
  });

  it("is not taken away unasked once it has been played with, in a room with no Region too", async () => {
    await arena.stage(MAZEWORLD);
    const room = `${SCENE}_vault`;
    await arena.play("gm", { do: "edit-room", room, reveal: true });
    const before = await census();
    const { card } = await arena.play("gm", { do: "put", at: [BASE], room, side: 3 });
    const made = await arena.run("gm", `return game.actors.find(({ system }) => system.room === argument).uuid`, room);
    await arena.play("gm", MAZEWORLD.harming(made));
    expect(await arena.ask({ kind: "undo", card })).toBe("inTheWay");
    expect(await arena.ask({ kind: "undo", card, andLater: true })).toBe("done");
    expect(await census()).toEqual(before);
  });
});
