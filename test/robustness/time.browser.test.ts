import { describe, expect, it } from "vitest";
import { combatOf, useArena } from "./arena.ts";
import { COMBAT, DECLARING, FRIEND, HERO, id, MAZEWORLD, sampledCasts } from "./cast.ts";

const arena = useArena();

async function stageAiling(cast) {
  await arena.stage(cast);
  await arena.edit(FRIEND, { system: cast.ailing });
  /** The turns that have ended, by the room's clock and by what they did to a creature. */
  return async (count) => {
    const felt = cast.turnsFelt(await arena.of(FRIEND), await arena.journal());
    expect({ felt, counted: (await arena.state()).room.turn - 1 }).toEqual({ felt: count, counted: count });
  };
}

async function stepBack(round, answer: "yes" | "no") {
  const gm = await arena.seat("gm");
  await arena.toRound(round);
  await gm.locator(`.mw-confirm [data-action=${answer}]`).dispatchEvent("click");
  await arena.settled();
}

it.each(sampledCasts())(
  "ticks each turn once in $id: ended by a player, skipped, stepped over or rewound",
  async (cast) => {
    const expectEnded = await stageAiling(cast);
    await arena.toRound(2, "player1");
    await expectEnded(1);
    await arena.toRound(5);
    await expectEnded(4);
    await stepBack(3, "no");
    await arena.toRound(5);
    await expectEnded(4);
    await stepBack(2, "yes");
    await expectEnded(1);
    await arena.toRound(4);
    await expectEnded(3);
  },
);

it("sets the clock back over turns that posted no card", async () => {
  await arena.stage(MAZEWORLD);
  await arena.toRound(4);
  expect(await arena.journal()).toEqual([]);
  await arena.toRound(2);
  expect((await arena.state()).room).toMatchObject({ turn: 2, ended: 1 });
});

it("does not make up a round's end that the GM has undone", async () => {
  const expectEnded = await stageAiling(MAZEWORLD);
  await arena.toRound(2);
  await arena.run("gm", "await game.mazeworld.undo()");
  await arena.ask({ kind: "resume" });
  await expectEnded(0);
  await arena.toRound(3);
  await expectEnded(1);
});

it("ends the round before it plays an action that is sent hard on its heels", async () => {
  await stageAiling(MAZEWORLD);
  await arena.set("turns", "declare");
  await arena.play("gm", { do: "dodge", by: FRIEND });
  const source = `await game.combats.get("${COMBAT}").nextRound(); await game.mazeworld.play(argument)`;
  await arena.run("player1", source, MAZEWORLD.toss());
  expect((await arena.of(HERO)).declared).toContain("throw");
});

it("ends a round in which a declared action is refused", async () => {
  const expectEnded = await stageAiling(MAZEWORLD);
  await arena.set("turns", "declare");
  const charge = { do: "throw", side: 4, by: FRIEND, with: MAZEWORLD.itemId(1, "C4"), mode: "command", modifier: -20 };
  await arena.play("gm", { ...charge, as: "a.b" });
  await arena.toRound(2);
  await expectEnded(1);
  expect(await (await arena.lastCard("gm")).innerText()).toMatch(/Friend is passed over.*a\.b/);
  expect(await arena.shown()).not.toContain("passed over");
});

describe("with a second combat in the room", () => {
  const OTHER = id("Other");
  async function startOther() {
    const data = combatOf(MAZEWORLD.scene, { _id: OTHER, round: 0, active: false });
    await arena.run("gm", "await (await Combat.create(argument, { keepId: true })).startCombat()", data);
  }
  const advance = (combat) => arena.run("gm", `await (await game.combats.get("${combat}").activate()).nextRound()`);

  it("keeps the turns of the later one, whichever is active, and says so", async () => {
    const expectEnded = await stageAiling(MAZEWORLD);
    await startOther();
    for (const combat of [COMBAT, OTHER, COMBAT, OTHER]) await advance(combat);
    await expectEnded(2);
    expect(await arena.lastWarning("gm")).toContain("began later");

    await arena.remove(`Combat.${OTHER}`);
    await arena.ask({ kind: "resume" });
    await expectEnded(2);
    await advance(COMBAT);
    await expectEnded(3);
  });
});

it("keeps a timer when its combat is deleted, and runs it out in the next", async () => {
  const cast = MAZEWORLD;
  await arena.stage(cast);
  await arena.play("gm", cast.laying({ mode: "timed", timer: 2, side: 2 }));
  await arena.toRound(2);
  await arena.remove(`Combat.${COMBAT}`);
  expect((await arena.state()).room.devices.charge.timer).toBe(1);
  await arena.run("gm", "await Combat.create(argument, { keepId: true })", combatOf(cast.scene, { _id: id("Next") }));
  await arena.toRound(3, "gm", id("Next"));
  const events = (await arena.journal()).flatMap((card) => card.events);
  expect(events.filter(({ type }) => type === "detonated")).toHaveLength(1);
});

it.each(sampledCasts(DECLARING))("drops what was declared in a deleted combat, in $id", async (cast) => {
  await arena.stage(cast);
  await arena.set("turns", "declare");
  expect((await arena.play("player1", cast.toss())).status).toBe("declared");
  await arena.remove(`Combat.${COMBAT}`);
  expect((await arena.of(HERO)).declared).toHaveLength(0);
});

it("stops a round's end when its combat is deleted halfway through", async () => {
  const expectEnded = await stageAiling(MAZEWORLD);
  await arena.hold("gm");
  await arena.witness(`await game.combats.get("${COMBAT}").update({ round: 4 })`);
  await expect.poll(() => arena.top("table.held.length")).toBe(1);
  await arena.client("gm2").evaluate(`game.combats.get("${COMBAT}").delete().then(() => {})`);
  await arena.release();
  await expectEnded(1);
});

it("makes up the rounds that passed with no GM there, once", async () => {
  const expectEnded = await stageAiling(MAZEWORLD);
  for (const seat of ["gm2", "gm"]) await arena.disconnect(seat);
  await arena.toRound(3, "player1");
  await Promise.all(["gm", "gm2"].map((seat) => arena.connect(seat)));
  await expectEnded(2);
});
