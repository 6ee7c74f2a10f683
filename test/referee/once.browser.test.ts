/** A second click, or a second try after a timeout, never does a second thing. */
import { expect, it } from "vitest";
import { useArena } from "../robustness/arena.ts";
import { CASTS, FRIEND, HERO, MAZEWORLD } from "../robustness/cast.ts";

const arena = useArena({ seats: ["gm", "player1"] });
const toss = (side) => arena.witness("return game.mazeworld.play(argument)", MAZEWORLD.toss({ at: undefined, side }));

/** Holds back what these clients send. Returns the way to let it all through. */
async function stall(...seats) {
  await arena.page.evaluate((stalled) => {
    const { server } = table;
    const [accept, held] = [server.accept, []];
    server.accept = (name, json) => (stalled.includes(name) ? held.push(() => accept(name, json)) : accept(name, json));
    table.unstall = () => {
      server.accept = accept;
      for (const deliver of held) deliver();
    };
  }, seats);
  return () => arena.top("table.unstall()");
}

/** A throw that nobody answers. The sender's long waits are skipped, and both clients' clocks move on by as much. */
async function tossUnheard(side) {
  await arena.page.evaluate(() => {
    const clients = [...table.clients.values()].map(({ frame }) => frame.contentWindow);
    const sender = table.clients.get("player1").frame.contentWindow;
    const real = sender.setTimeout;
    const moveClocks = (by) => {
      for (const { Date: clock } of clients) {
        const { now } = clock;
        clock.now = () => now() + by;
      }
    };
    sender.setTimeout = (work, wait) =>
      wait < 2000 || !wait ? real(work, wait) : real(() => (moveClocks(wait), work()), 50);
    // A wait that has begun, such as a warning's, must move the clocks before the test goes on.
    table.unhurry = () => new Promise((over) => (sender.setTimeout = real)(over, 50));
  });
  const reply = await toss(side);
  await arena.top("table.unhurry()");
  return reply;
}

it("does not play a throw that a stalled link delivers after its sender has given up", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  const before = await arena.grenades();
  const release = await stall("gm", "player1");
  expect((await tossUnheard(4)).reason.code).toBe("noAnswer");
  await release();
  await arena.settled();
  expect((await toss(3)).status).toBe("done");
  expect(await arena.grenades()).toBe(before - 1);
});

it("plays a second try once with the first, whose answer was held up", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  const before = await arena.grenades();
  const release = await stall("gm");
  expect((await tossUnheard(4)).reason.code).toBe("noAnswer");
  const again = toss(4);
  await arena.page.waitForTimeout(300);
  await release();
  expect((await again).status).toBe("done");
  await arena.settled();
  expect(await arena.grenades()).toBe(before - 1);
});

it("applies a card on a double click, whose second half falls on Undo", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.set("waitForApply", true);
  await toss(4);
  const card = await arena.lastCard("gm");
  await card.locator("[data-card=apply]").hover();
  for (const clickCount of [1, 2]) {
    await arena.page.mouse.down({ clickCount });
    await arena.page.mouse.up({ clickCount });
    await arena.settled();
  }
  expect(await arena.journal()).toMatchObject([{ state: "applied" }]);
});

it("ends one turn on a double click of the tracker's Next Round", async () => {
  await arena.stage(MAZEWORLD);
  const gm = await arena.seat("gm");
  await gm.click("#sidebar-tabs [data-tab=combat]");
  await gm.dblclick("#combat [data-action=nextRound]", { delay: 100 });
  await arena.settled();
  expect(await arena.run("gm", "return game.combat.round")).toBe(2);
});

it("does not apply a card again whose mark a module has vetoed, and can still undo it", async () => {
  await arena.stage(MAZEWORLD, { combat: false });
  await arena.run("gm", `window.veto = Hooks.on("preUpdateChatMessage", () => false)`);
  await arena.play("gm", MAZEWORLD.harming(HERO));
  await arena.edit(HERO, { "system.pain": 0 });
  await toss(4);
  expect((await arena.of(HERO)).pain).toBe(0);
  const grenades = await arena.grenades();
  await arena.undoLast();
  expect(await arena.grenades()).toBe(grenades + 1);
  await arena.run("gm", `Hooks.off("preUpdateChatMessage", veto)`);
  await arena.play("gm", MAZEWORLD.harming(HERO));
  expect((await arena.journal()).slice(0, 2)).toMatchObject([{ state: "applied" }, { state: "undone" }]);
});

it("frees Fort Dole's therapist from a patient on another scene, and debriefs only those on this one", async () => {
  const cast = CASTS.find(({ id }) => id === "fort-dole");
  await arena.stage(cast, { combat: false });
  await arena.edit(FRIEND, { "system.treated": true });
  await arena.run(
    "gm",
    `const friend = game.scenes.active.tokens.getName("Friend");
    await Scene.create({ name: "Ward", tokens: [friend.toObject()], flags: { mazeworld: { rooms: { "fort-dole": { first: {} } } } } });
    await friend.delete()`,
  );
  await arena.play("gm", { do: "debrief", change: 3 });
  expect(await arena.of(HERO)).toMatchObject({ mission: "ended", stress: 3 });
  expect(await arena.of(FRIEND)).toMatchObject({ mission: "underway", stress: 0, treated: false });
});
