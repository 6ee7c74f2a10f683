/** A recorded die, card or declaration keeps its owner and its round. */
import { describe, expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import {
  BASE,
  CASTS,
  COMBAT,
  DECLARING,
  FOES,
  FRIEND,
  HERO,
  MAZEWORLD,
  sampledCasts,
  SCENE,
} from "../robustness/cast.ts";
import { pressOn } from "../support/cards.ts";

const arena = useArena({ seats: ["gm", "gm2", "player1"] });
const card = (id) => arena.client("gm").locator(`[data-message-id="${id}"]`);
const cardWith = async (id) => (await arena.journal()).find((each) => each.id === id);

async function press(id, button) {
  await arena.lastCard("gm");
  await pressOn(card(id), button);
  await arena.settled();
}

async function answer(seat, choice) {
  await (await arena.seat(seat)).click(`.mw-confirm [data-action=${choice}]`, { timeout: 5000 });
  await arena.settled();
}

describe("dice", () => {
  it("stay with the creature that they were typed for, when another has died before Apply", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    await arena.set("waitForApply", true);
    await arena.set("realDice", true);
    const pieces = FOES.map((who, index) => ({ purpose: "pieces", who, value: index ? 1 : 6 }));
    const typed = { rolls: [{ purpose: "attack", who: HERO, value: 10 }, ...pieces], more: false };
    const [{ card: id }] = await arena.post("player1", arena.playing(MAZEWORLD.toss({ at: FOES[2] }), { typed }));
    await arena.edit(FOES[0], { "system.slain": true });
    await press(id, "apply");
    const { dice } = await cardWith(id);
    expect(dice.filter(({ purpose }) => purpose === "pieces").map(({ total }) => total)).toEqual([1, 1]);
  });

  it("are not called real when every box was left empty, and are when one was filled", async () => {
    await arena.stage(MAZEWORLD, { combat: false });
    await arena.set("realDice", true);
    const player = await arena.seat("player1");
    for (const attack of ["", "9"]) {
      const reply = player.evaluate(
        (toss) => game.mazeworld.play(toss, { realDice: true }),
        MAZEWORLD.toss({ at: undefined, side: 4 }),
      );
      await player.fill(".mw-dice [name=roll0]", attack);
      await player.check(".mw-dice [name=rest]");
      await player.click(".mw-dice [type=submit]");
      const { card: id } = await reply;
      await arena.settled();
      expect((await card(id).textContent()).includes("real dice")).toBe(!!attack);
    }
  });
});

describe.each(sampledCasts().filter(({ id }) => id !== "gurps"))("last round's card in $id", (cast) => {
  const spent = async () => JSON.stringify(await arena.of(HERO)).includes(`${COMBAT} 2`);

  it("is applied without spending this round's action", async () => {
    await arena.stage(cast);
    await arena.set("waitForApply", true);
    const { card: id } = await arena.play("player1", cast.toss());
    await arena.toRound(2);
    await press(id, "apply");
    expect(await cardWith(id)).toMatchObject({ state: "applied", clock: { round: 1 } });
    expect(await spent()).toBe(false);
  });

  it("is redone after this round's action, which stays spent", async () => {
    await arena.stage(cast);
    const { card: id } = await arena.play("player1", cast.toss());
    await arena.toRound(2);
    await arena.play("player1", { do: "improvise", by: HERO, text: "waves" });
    // A flashbang's stun has worn off since, which the GM overrides.
    const force = cast.id === "fort-dole";
    expect(await arena.ask({ kind: "redo", card: id, command: cast.toss({ at: FOES[0] }), force })).toBe("done");
    expect((await arena.standing()).at(-1).clock.round).toBe(1);
    expect(await spent()).toBe(true);
  });
});

it("does not give a creature two actions in the last round, when both of its cards are applied late", async () => {
  await arena.stage(MAZEWORLD);
  await arena.set("waitForApply", true);
  const wave = async (text) => (await arena.play("player1", { do: "improvise", by: HERO, text })).card;
  const [first, second] = [await wave("nods"), await wave("waves")];
  await arena.toRound(2);
  expect(await arena.ask({ kind: "apply", card: first })).toBe("done");
  expect(await arena.ask({ kind: "apply", card: second })).toBe("alreadyActed");
});

it("gives back only the undone action's share of a Fort Dole turn, and none of a later turn", async () => {
  await arena.stage(CASTS.find(({ id }) => id === "fort-dole"));
  const wave = async (text) => (await arena.play("gm", { do: "improvise", by: HERO, text })).card;
  const earlier = await wave("nods");
  await arena.toRound(2);
  const first = await wave("waves");
  await press(earlier, "undo");
  expect((await arena.of(HERO)).spent.taken).toEqual([1]);
  await wave("bows");
  await press(first, "undo");
  expect((await arena.of(HERO)).spent).toMatchObject({ turn: `${COMBAT} 2`, taken: [2] });
});

it("leaves no icon when cards are undone in the order in which they were played", async () => {
  await arena.stage(MAZEWORLD);
  const first = await arena.play("gm", { do: "harm", at: [FOES[0]], pain: 110 });
  const second = await arena.play("gm", { do: "harm", at: [FOES[0]], limb: 12, part: "head" });
  for (const { card: id } of [first, second]) await press(id, "undo");
  expect((await arena.look()).tokens[2]).toMatchObject({ system: { pain: 0 }, icons: [] });
});

it("undoes back to a card by its place in the chat, although one above it was applied later", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.set("waitForApply", true);
  const upper = await arena.play("player1", MAZEWORLD.toss({ at: undefined, side: 4 }));
  const lower = await arena.play("gm", { do: "improvise", by: FRIEND, text: "waves" });
  for (const { card: id } of [lower, upper]) await press(id, "apply");
  await press(lower.card, "undoToHere");
  await answer("gm", "yes");
  expect([(await cardWith(upper.card)).state, (await cardWith(lower.card)).state]).toEqual(["applied", "undone"]);
});

describe.each(sampledCasts(DECLARING))("stepping back in $id", (cast) => {
  async function declareTwoRounds() {
    await arena.stage(cast);
    await arena.set("turns", "declare");
    await arena.play("player1", cast.toss());
    const declared = [await arena.of(HERO), await arena.of(FRIEND)].map((each) => each.declared);
    await arena.toRound(2);
    for (const by of [HERO, FRIEND])
      expect((await arena.play("gm", { do: "improvise", by, text: "waves" })).status).toBe("declared");
    await arena.toRound(1);
    return declared;
  }

  it("brings back the round as it was declared", async () => {
    const declared = await declareTwoRounds();
    await answer("gm", "yes");
    expect([await arena.of(HERO), await arena.of(FRIEND)].map((each) => each.declared)).toEqual(declared);
  });

  it("over two rounds asks once, and leaves no declaration of the round between", async () => {
    await arena.stage(cast);
    await arena.set("turns", "declare");
    const declarations = async () => [await arena.of(HERO), await arena.of(FRIEND)].map((each) => each.declared);
    await arena.play("gm", { do: "improvise", by: HERO, text: "nods" });
    const declared = await declarations();
    await arena.toRound(2);
    for (const by of [HERO, FRIEND]) await arena.play("gm", { do: "improvise", by, text: "waves" });
    for (const round of [3, 2, 1]) await arena.toRound(round);
    await expect.poll(() => arena.client("gm").locator(".mw-confirm").count()).toBe(1);
    await answer("gm", "yes");
    expect(await declarations()).toEqual(declared);
  });

  it("says that the round has ended already, if Undo is declined", async () => {
    await declareTwoRounds();
    await answer("gm", "no");
    await arena.toRound(2);
    expect((await arena.notifications("gm")).at(-1).message).toContain("Round 1 has already ended");
    expect(JSON.stringify((await arena.of(HERO)).declared)).toContain("waves");
  });
});

it("declares an undone action again only when the combat steps back to its round", async () => {
  await arena.stage(MAZEWORLD);
  await arena.set("turns", "declare");
  await arena.play("player1", MAZEWORLD.toss({ at: undefined, side: 4 }));
  await arena.toRound(2);
  await press((await arena.journal())[0].id, "undo");
  expect((await arena.of(HERO)).declared).toBe("");
  await arena.toRound(1);
  expect((await arena.of(HERO)).declared).toContain("throw");
});

it("keeps a room that was prepared during a round that is undone, and asks the GM who stepped back", async () => {
  await arena.stage(MAZEWORLD);
  await arena.toRound(2);
  await arena.play("gm", { do: "edit-room", room: `${SCENE}_vault`, preparing: true });
  await arena.play("gm", MAZEWORLD.laying({ room: `${SCENE}_vault`, mode: "command", side: 2 }));
  await arena.play("gm", MAZEWORLD.harming(HERO));
  await arena.toRound(1, "gm2");
  expect(await arena.client("gm").locator(".mw-confirm").count()).toBe(0);
  await answer("gm2", "yes");
  expect((await arena.of(HERO)).pain).toBe(0);
  expect(Object.keys((await arena.look()).rooms.mazeworld.vault.devices)).toEqual(["charge"]);
});

it("keeps the preparing of a known room, and the creatures made for it, when the round is undone", async () => {
  await arena.stage(MAZEWORLD);
  const room = `${SCENE}_vault`;
  await arena.play("gm", { do: "edit-room", room, reveal: true });
  await arena.toRound(2);
  await arena.play("gm", { do: "edit-room", room, preparing: true });
  await arena.play("gm", { do: "put", at: [BASE], room, side: 2 });
  await arena.play("gm", MAZEWORLD.harming(HERO));
  await arena.toRound(1);
  await answer("gm", "yes");
  expect((await arena.look()).rooms.mazeworld.vault.preparing).toBe(true);
  expect(await arena.run("gm", "return game.actors.filter((each) => each.system.room === argument).length", room)).toBe(
    1,
  );
});
