import { afterEach, expect, it } from "vitest";
import { pressOn, wholeText } from "../support/cards.ts";
import { openRaid } from "./raid.ts";

const [DOOR_TRAP, MINE, BOMB] = ["DoorTrap00000001", "Tripwire00000001", "TimeBomb00000001"];

let raid;

afterEach(() => raid.table.close());

/** The second ready mission, started beside the first. */
async function openSiege() {
  raid = await openRaid();
  const { gm, table, cast } = raid;
  await gm.evaluate(() => game.mazeworld.importFight({ fight: 2 }));
  await table.settled();
  const tokens = await gm.evaluate(() =>
    canvas.scene.tokens.map(({ name, id, actor }) => [name, { token: id, uuid: actor.uuid }]),
  );
  Object.assign(cast, Object.fromEntries(tokens));
}

const traps = () => raid.gm.evaluate(() => canvas.scene.flags.mazeworld.rooms["fort-dole"].first.traps);
const rowOf = async (seat, trap, name?) => (await raid.panel(seat, name)).locator(`[data-thing="${trap}"]`);

/** The traps that a player's windows, chat or map name. */
async function namedTo(seat) {
  await raid.panel(seat);
  const shown = await raid.table.client(seat).evaluate(() => {
    const wordsOf = ({ text = "", children = [] }) => [text, ...children.flatMap(wordsOf)];
    return [document.body.innerHTML, ...wordsOf(canvas.stage)].join();
  });
  return ["Door trap", "Tripwire mine", "Time bomb"].filter((name) => shown.includes(name));
}

/** The GM puts someone on a square. */
async function put(name, x, y) {
  const at = await raid.table.onCanvas({ x: x * 100, y: y * 100 });
  await raid.gm.evaluate(
    ([id, to]) => canvas.scene.tokens.get(id).move({ ...to, action: "displace" }),
    [raid.cast[name].token, at],
  );
  await raid.table.settled();
}

it("keeps the siege's traps from the players until they find them, and lets them defuse or trip them", async () => {
  await openSiege();
  const { table, act, press, lastCard, endTurn, stored } = raid;
  expect(await namedTo("gm")).toHaveLength(3);

  await act("player1", "Breacher", "search", {}, [1]);
  expect(await wholeText(lastCard("player1"))).toContain("Breacher finds nothing.");
  expect(await namedTo("player1")).toEqual([]);
  await act("player2", "Team Leader", "search", {}, [18]);
  expect(await namedTo("player1")).toEqual(["Door trap"]);
  await press("player1", await rowOf("player1", DOOR_TRAP, "Breacher"), "defuse", {}, [6]);
  expect((await traps())[DOOR_TRAP].state).toBe("defused");
  await endTurn();
  await act("player1", "Breacher", "door", { door: "OfficeDoor000001" });
  expect([await raid.doorState("OfficeDoor000001"), (await stored("Breacher")).damage]).toEqual([1, 0]);

  await endTurn();
  await put("Breacher", 14, 12);
  await act("player1", "Breacher", "dash", { east: 4, south: 0 });
  expect((await traps())[MINE].state).toBe("exploded");
  expect(await wholeText(lastCard("player1"))).toContain("Breacher sets off a trap.");
  await table.seat("gm");
  await pressOn(lastCard("gm"), "undo");
  await table.settled();
  expect([(await traps())[MINE].state, (await stored("Breacher")).damage]).toEqual(["armed", 0]);

  await put("Team Leader", 28, 6);
  expect(await namedTo("player2")).not.toContain("Time bomb");
  await act("player2", "Team Leader", "search", {}, [10]);
  const bomb = await rowOf("player2", BOMB, "Team Leader");
  expect(await bomb.innerText()).toMatch(/in 9 turns/);
  await press("player2", bomb, "defuse", {}, [20]);
  expect(await lastCard("player2").innerText()).toContain("Objective met: Defuse the bomb");
  await endTurn();
  expect((await traps())[BOMB]).toMatchObject({ state: "defused" });
  expect(await table.faults()).toEqual([]);
}, 180_000);

it("lets the GM place a trap and a bomb by clicks, which go off by themselves in a declared turn", async () => {
  await openSiege();
  const { table, gm, act, press, confirm, clickMap, endTurn, stored } = raid;
  await raid.setting("turns", "declare");
  await press("gm", await rowOf("gm", DOOR_TRAP), "remove");
  await act("gm", undefined, "set-trap");
  await gm.selectOption(".mw-action [name=trigger]", "door");
  await table.settled();
  await clickMap("gm", 13, 5.5);
  await confirm(gm);
  await act("gm", undefined, "set-trap");
  await gm.selectOption(".mw-action [name=trigger]", "timer");
  await table.settled();
  await clickMap("gm", 16, 14);
  await confirm(gm, { timer: 1 });
  const placed = async () =>
    Object.entries(await traps())
      .filter(([id]) => ![MINE, BOMB].includes(id))
      .map(([, { item, door, timer, state }]) => [item.name, door, timer, state]);
  expect(await placed()).toEqual([
    ["Door trap", "OfficeDoor000001", null, "armed"],
    ["Time bomb", "", 1, "armed"],
  ]);

  await act("player1", "Breacher", "door", { door: "OfficeDoor000001" });
  await act("player2", "Team Leader", "search", {});
  expect(await namedTo("player1")).toEqual([]);
  await endTurn();
  expect((await placed())[0][3]).toBe("exploded");
  expect((await stored("Breacher")).damage).toBeGreaterThan(0);
  expect(await namedTo("player1")).toEqual(["Door trap"]);
  await endTurn();
  expect([(await placed())[1][3], (await traps())[MINE].state]).toEqual(["exploded", "exploded"]);
  expect(await table.faults()).toEqual([]);
}, 180_000);

it.each(["left", "debriefed"])(
  "brings the team from a raid that was %s to the siege, whose briefing stays",
  async (how) => {
    raid = await openRaid();
    const { table, gm, act, cast, panel, lastCard } = raid;
    await act("gm", undefined, "stress", { at: ["Breacher"], change: 9 });
    if (how === "debriefed") await act("gm", undefined, "debrief", {});
    await gm.evaluate(() => void game.mazeworld.importFight({ fight: 2 }));
    await gm.getByText("Bring them as they are", { exact: true }).click();
    await gm.waitForFunction(() => game.combat?.started && game.combat.scene.name.startsWith("Siege"));
    await table.settled();
    await act("gm", undefined, "next-mission", {});
    expect(await gm.evaluate((id) => fromUuidSync(id).system.stress, cast.Breacher.uuid)).toBe(9);
    expect(await (await panel("player1")).innerText()).toContain("Rescue the night watchman");
    await act("gm", undefined, "debrief", {});
    expect(await lastCard("gm").innerText()).toMatch(/Siege at the freight depot[^]*0 of 3 met/);
  },
  120_000,
);

it("briefs the players by itself, and warns of what a failed defusing or passing time would set off", async () => {
  await openSiege();
  const { table, gm, act, press, lastCard, setting } = raid;
  expect(await lastCard("player1").innerText()).toMatch(/Briefing: Siege at the freight depot[^]*the night watchman/);

  await act("player1", "Breacher", "search", {}, [20]);
  await raid.endTurn();
  await setting("turns", "declare");
  await press("player1", await rowOf("player1", DOOR_TRAP, "Breacher"), "defuse", {});
  await act("player1", "Breacher", "door");
  await table.client("player1").selectOption(".mw-action [name=door]", "OfficeDoor000001");
  await table.settled();
  expect(await table.client("player1").innerText(".mw-action")).toContain(
    "If the defusing fails, this sets off: Door trap.",
  );

  await gm.evaluate(async () => !!(await game.combat.delete()));
  await act("gm", undefined, "pass-time");
  await gm.fill(".mw-action [name=turns]", "30");
  await expect.poll(() => gm.innerText(".mw-action")).toContain("This sets off: Time bomb.");
  expect(await gm.innerText(".mw-action")).not.toContain("bleed to death");
}, 120_000);

it("starts a door's dialog at its handle, unless the user knows that it is locked", async () => {
  await openSiege();
  const { table, act } = raid;
  const firstChoice = async (seat) => {
    const frame = table.client(seat);
    await act(seat, "Breacher", "door");
    const how = await frame.inputValue(".mw-action [name=how]");
    await frame.click(".mw-action [data-action=close]");
    await frame.locator(".mw-action").waitFor({ state: "detached" });
    return how;
  };
  expect(await firstChoice("gm")).toBe("open");
  await put("Breacher", 12, 12);
  expect([await firstChoice("player1"), await firstChoice("gm")]).toEqual(["open", "force"]);
}, 60_000);
