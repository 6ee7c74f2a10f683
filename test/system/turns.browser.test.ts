import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { pressInPanel } from "../support/panel.ts";
import { FULL_MATRIX, sampledVersions, VERSIONS } from "../support/matrix.ts";

const SIDE = { 1: { x: 200, y: 200 }, 2: { x: 1100, y: 100 }, 3: { x: 300, y: 1000 }, 4: { x: 1200, y: 800 } };

let fight;
async function open(version) {
  // In the sample, the second GM connects only in the tests in which they act.
  fight = await openFight({ version, seats: ["gm", ...(FULL_MATRIX ? ["gm2"] : []), "player1", "player2"] });
  await fight.set("realDice", true);
}
afterEach(() => fight.close());

const nextRound = (seat = "gm") => fight.tracker("nextRound", seat);

describe.each(sampledVersions(14))("turns that run themselves, as v%i", (version) => {
  beforeEach(() => open(version));

  const pain = async (name) => (await fight.figures(name)).pain;
  const drag = async (seat, name, side) => {
    await fight.closeWindows(seat);
    await fight.dragToken(seat, await fight.tokenId(name), SIDE[side]);
  };
  const place = async (side, values) => {
    await pressInPanel((await fight.openPanel("gm")).locator(`[data-side="${side}"] header`), "place-device");
    await fight.confirm("gm", values);
  };
  const sideOf = async (name) =>
    fight.run(
      "gm",
      "const { x, y } = token(argument.name)._source; return 1 + (x >= argument.x) + 2 * (y >= argument.y)",
      { name, ...(await fight.onCanvas({ x: 1000, y: 700 })) },
    );

  it("plants a charge, leaves and detonates it", async () => {
    await fight.press("player2", "Sapper", "C4 charge, mini", "plant");
    await fight.confirm("player2", { target: "Wolf" }, 9);
    expect(await sideOf("Sapper")).toBe(4);
    await nextRound();
    await fight.press("player2", "Sapper", "Detonator", "detonate");
    expect(await fight.client("player2").locator(".mw-action .mw-warning").innerText()).toContain(
      "This will hurt Sapper",
    );
    await drag("player2", "Sapper", 3);
    expect(await fight.run("gm", `return token("Sapper")._source`)).toMatchObject(await fight.onCanvas(SIDE[3]));
    await nextRound();
    await pressInPanel((await fight.openPanel("player2")).locator(".mw-device"), "detonate");
    await fight.confirm("player2");
    expect(await fight.devices()).toEqual([]);
    expect((await fight.figures("Wolf")).parts.body.damage).toBeGreaterThan(0);
    expect(await pain("Sapper")).toBe(0);
  });

  it("runs a timer out on Next Round, once, whoever ends it and across a rewind", async () => {
    await fight.seat("gm2");
    await fight.press("player2", "Sapper", "SLAM", "throw");
    await fight.confirm("player2", { target: "Giant scorpion", mode: "Timed charge", timer: 2 }, 9);
    await nextRound("gm2");
    expect(await (await fight.openPanel("player1")).locator(".mw-device").innerText()).toContain("Goes off in 1 turn");
    await nextRound();
    expect(await fight.cards()).toHaveLength(3);
    const before = await fight.snapshot();
    await nextRound();
    const hurt = await pain("Giant scorpion");
    expect(hurt).toBeGreaterThan(0);
    expect(await fight.cards()).toHaveLength(4);

    await fight.tracker("previousRound");
    await fight.client("gm").click("dialog [data-action=no]");
    await nextRound();
    expect([await pain("Giant scorpion"), (await fight.cards()).length]).toEqual([hurt, 4]);

    await fight.tracker("previousRound");
    await fight.client("gm").click("dialog [data-action=yes]");
    await fight.settled();
    expect(await fight.snapshot()).toEqual(before);
    await nextRound();
    expect(await fight.devices()).toEqual([]);
  });

  it("posts no card for a turn in which nothing happens, and gives no hidden timer away", async () => {
    await nextRound();
    expect([(await fight.cards()).length, (await fight.room()).turn]).toEqual([0, 2]);
    await place(3, { loose: "SLAM", mode: "Timed charge", timer: 5, hidden: true });
    await nextRound();
    expect(await (await fight.lastCard("gm")).innerText()).toContain("4 turns more");
    expect(await (await fight.lastCard("player1")).count()).toBe(0);
    expect(await (await fight.openPanel("player1")).innerText()).not.toContain("SLAM");
    const drawn = (seat) =>
      fight.run(
        seat,
        "return canvas.interface.children.flatMap(({ children }) => children.map(({ text }) => text)).join()",
      );
    expect(await drawn("gm")).toContain("SLAM: Goes off in 4 turns");
    expect(await drawn("player1")).toMatch(/^(?!.*SLAM).*Side 3/);
  });

  it("fires a Claymore at a token that is dragged in, with a warning only if the mine is known", async () => {
    await place(3, { loose: "M18A1 Claymore", facing: "Side 1" });
    await drag("player1", "Grenadier", 3);
    const warning = fight.client("player1").locator("dialog");
    expect(await warning.innerText()).toContain("M18A1 Claymore will go off");
    await warning.locator("[data-action=no]").click();
    await fight.settled();
    expect([await sideOf("Grenadier"), await pain("Grenadier")]).toEqual([1, 0]);

    await pressInPanel((await fight.openPanel("gm")).locator(".mw-device"), "hide");
    await drag("player1", "Grenadier", 3);
    expect(await pain("Grenadier")).toBeGreaterThan(0);
    expect(await (await fight.lastCard("player2")).innerText()).toContain("M18A1 Claymore is tripped");
    expect(await fight.devices()).toEqual([]);
  });

  it("sets off a chain of three, and undoes it", async () => {
    await place(3, { loose: "TS-50" });
    await place(3, { loose: "TS-50" });
    await place(3, { loose: "SLAM", mode: "Timed charge", timer: 9 });
    const before = await fight.snapshot();
    await pressInPanel((await fight.openPanel("player1")).locator(".mw-device"), "attack");
    await fight.confirm("player1", { with: "Glock 17" }, 9);
    expect(await (await fight.lastCard("player1")).locator("[data-type=detonated]").count()).toBe(3);
    expect(await fight.devices()).toEqual([]);
    await fight.undoLast();
    expect(await fight.snapshot()).toEqual(before);
  });

  it("defuses a charge between two creatures, and picks it up", async () => {
    await place(1, { loose: "SLAM", mode: "Timed charge", timer: 9 });
    const click = async (seat, action) => {
      await pressInPanel((await fight.openPanel(seat)).locator(".mw-device"), action);
      await fight.settled();
    };
    await click("player1", "defuse");
    expect(await fight.client("player1").locator(".mw-device").innerText()).toContain("Defused 1 of 2");
    await click("player2", "defuse");
    expect((await fight.figures("Sapper")).skillPoints.repairing).toBe(12);
    await nextRound();
    await click("player2", "pick-up");
    expect([(await fight.item("Sapper", "SLAM")).quantity, await fight.devices()]).toEqual([3, []]);
  });

  it("keeps tear gas for three turns, through a reload and past the end of the combat", async () => {
    await fight.press("player1", "Grenadier", "M7A3", "throw");
    await fight.confirm("player1", { target: "Side 2, at nobody" }, 9);
    await place(3, { loose: "TS-50" });
    await nextRound();
    await fight.reload();
    await nextRound("gm2");
    expect(await pain("Bandit 4")).toBe(14);
    await fight.run("gm", "await game.combat.delete()");
    const panel = await fight.openPanel("gm");
    expect(await panel.innerText()).toMatch(/Tear gas: 1 turn.*TS-50/s);
    await pressInPanel(panel, "pass");
    await fight.confirm("gm", { turns: 50 });
    expect([await pain("Bandit 4"), (await fight.room()).turn]).toEqual([21, 53]);
    expect(await panel.innerText()).not.toContain("Tear gas");
  });

  it("resolves a declared turn in order of speed, with one click", async () => {
    await fight.set("turns", "declare");
    await fight.press("player1", "Grenadier", "M67", "throw");
    await fight.confirm("player1", { target: "Bandit 1" });
    await fight.press("player1", "Grenadier", "M67", "throw");
    await fight.confirm("player1", { target: "Wolf" });
    await drag("player2", "Sapper", 3);
    expect(await sideOf("Sapper")).toBe(1);
    await pressInPanel(await fight.openPanel("gm", "Bandit 2"), "wait");
    await fight.settled();
    expect(await fight.cards()).toEqual([]);
    expect(await (await fight.openPanel("player1")).locator(".mw-declarations").innerText()).not.toContain("Bandit");

    await fight.run("gm", `await actor("Wolf").update({ "system.slain": true })`);
    const panel = await fight.openPanel("gm");
    expect(await panel.locator(".mw-declarations li").last().textContent()).toContain("Not possible now");
    await pressInPanel(panel, "earlier");
    await fight.settled();
    await pressInPanel(panel, "endTurn");
    await fight.settled();
    const told = (await fight.cards()).flatMap(({ content }) => content.match(/(?<=<p>).*?(?=<\/p>)/g));
    expect(told).toEqual([
      "Round 1",
      "Bandit 2 waits.",
      "Sapper moves to Side 3.",
      expect.stringMatching(/^Grenadier can no longer/),
    ]);
    expect([await sideOf("Sapper"), (await fight.item("Grenadier", "M67")).quantity]).toEqual([3, 4]);
  });
});

describe.each(VERSIONS)("roll modes, as v%i", (version) => {
  beforeEach(() => open(version));

  it("plays a declared action in the roll mode that it was declared in", async () => {
    await fight.set("turns", "declare");
    await (await fight.seat("player1")).selectOption("#roll-mode", version === 14 ? "gm" : "gmroll");
    await pressInPanel(await fight.openPanel("player1"), "wait");
    await pressInPanel(await fight.openPanel("player2"), "wait");
    await nextRound();
    const told = async (seat) => (await fight.lastCard(seat)).locator(".mw-act").allInnerTexts();
    expect(await told("gm")).toEqual(["Grenadier waits.", "Sapper waits."]);
    expect(await told("player1")).toEqual(["Grenadier waits.", "Sapper waits."]);
    expect(await told("player2")).toEqual(["Sapper waits."]);
    const [{ content, speaker, whisper }] = await fight.cards();
    expect([content, speaker.alias, whisper]).toEqual(["<p>Round 1</p><p>Sapper waits.</p>", "MazeWorld", []]);
  });
});
