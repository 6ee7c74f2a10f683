import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { useArena } from "../../robustness/arena.ts";
import { FOES, HERO, id, MAZEWORLD, ROOM, SCENE } from "../../robustness/cast.ts";
import { LURKERS, mazeOf, VAULT, YARD } from "../../robustness/maze.ts";
import { FULL_MATRIX } from "../../support/matrix.ts";

const arena = useArena();
const cast = mazeOf(MAZEWORLD);
const POLL = { timeout: 10_000 };

/** Runs in each client before the system does, so that it also hears what a reload might play. */
function listen() {
  window.heard = [];
  const waiting = setInterval(() => {
    if (!window.Hooks) return;
    clearInterval(waiting);
    Hooks.on("mazeworld.explosion", ({ scene, ...explosion }) => heard.push({ ...explosion, scene: scene.id }));
  });
}

beforeAll(async () => {
  await arena.page.addInitScript(listen);
  for (const frame of arena.page.frames()) await frame.evaluate(listen);
});
beforeEach(async () => {
  await arena.stage(cast, { combat: false });
  for (const seat of ["gm", "player1"]) await arena.run(seat, "heard.length = 0");
});

const heard = (seat = "player1") => arena.client(seat).evaluate("heard");
const last = async () => (await arena.journal()).at(-1).id;
const prefer = (key, value) => arena.run("player1", `await game.settings.set("mazeworld", "${key}", "${value}")`);

/** The GM lays a charge with this name, and sets it off. */
async function blow(name, more = {}, how = {}) {
  const laying = cast.laying({ mode: "command", side: 3, ...more });
  await arena.play("gm", { ...laying, item: { ...laying.item, name } });
  expect(await arena.outcome("gm", { do: "set-off", device: "charge" }, how)).toBe("done");
}

/** The names of all that the player has heard, up to a last explosion that comes after anything still to play. */
async function heardInAll() {
  await arena.play("gm", cast.toss({ at: undefined, side: 3 }), { force: true });
  await expect.poll(async () => (await heard()).at(-1), POLL).toMatchObject({ name: "M67", side: 3 });
  return (await heard()).slice(0, -1).map(({ name }) => name);
}

describe("a card's effects", () => {
  it("play once, in three round trips, and not again after a refused Redo, an Undo or a reload", async () => {
    await arena.resetCounts();
    await arena.play("player1", cast.toss());
    expect((await arena.counts()).roundTrips).toBe(3);
    await expect
      .poll(heard, POLL)
      .toMatchObject([{ name: "M67", effects: ["blast"], scene: SCENE, side: 2, at: { x: 2150, y: 250 } }]);
    const card = await last();
    expect(await arena.ask({ kind: "redo", card, command: cast.toss({ with: id("None") }) })).toBe("notCarried");
    await arena.run("player1", "await ui.chat.updateMessage(game.messages.contents.at(-1))");
    await arena.ask({ kind: "undo", card });
    expect(await heardInAll()).toEqual(["M67"]);

    await arena.disconnect("player1");
    await arena.connect("player1");
    expect(await heardInAll()).toEqual([]);
  });

  it.runIf(FULL_MATRIX)("wait for Apply, and are dropped if the card took a minute to write", async () => {
    await arena.set("waitForApply", true);
    await arena.play("player1", cast.toss());
    await arena.set("waitForApply", false);
    const card = await last();
    expect(await heardInAll()).toEqual([]);
    await arena.run("player1", "heard.length = 0");
    await arena.ask({ kind: "apply", card });
    await expect.poll(heard, POLL).toMatchObject([{ side: 2 }]);

    await arena.run("player1", "heard.length = 0");
    await arena.witness(`Hooks.once("createChatMessage", () => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 60_000;
    })`);
    await arena.play("gm", { do: "explode", item: cast.laying({}).item, room: ROOM, side: 4 });
    expect(await heardInAll()).toEqual([]);
  });

  it("draw and sound nothing for a player of what is hidden, undiscovered or private", async () => {
    await arena.unlockAudio("player1");
    await Promise.all([prefer("motion", "full"), prefer("sound", "full")]);
    // A seat that is not shown gets no frames, so whatever it began to draw would stay on its ticker.
    await arena.seat("gm");
    const drawing = () => arena.client("player1").evaluate("canvas.app.ticker.count");
    const idle = await drawing();

    await blow("In the vault", { room: VAULT });
    await blow("Private", {}, { mode: "gm" });
    await arena.play("gm", cast.laying({ mode: "timed", timer: 1, side: 3, hidden: true }));
    await arena.play("gm", { do: "end-turn", rooms: [ROOM] });
    await arena.play("gm", { do: "remove", thing: "charge" });
    const gun = cast.itemId(2, "Glock");
    await arena.play("gm", { do: "attack", by: LURKERS[1], with: gun, at: LURKERS[1] }, { force: true });
    await arena.play("gm", cast.harming(LURKERS[0]));
    await expect
      .poll(async () => (await heard("gm")).map(({ name }) => name), POLL)
      .toEqual(["In the vault", "Private"]);
    expect([await drawing(), await arena.sounds("player1"), await heard()]).toEqual([idle, [], []]);

    await arena.play("gm", { do: "attack", by: FOES[0], with: gun, at: HERO });
    expect(await drawing()).toBeGreaterThan(idle);
    await Promise.all([prefer("motion", "off"), prefer("sound", "off")]);
  });

  it("are silent for a player on another Level or scene, and stop for one who leaves", async () => {
    const view = (scene, level) =>
      arena.run("player1", "await game.scenes.get(argument[0]).view({ level: argument[1] })", [scene, level]);
    const [other, ground, attic] = await arena.run(
      "gm",
      `const ground = canvas.level.id;
      const [attic] = await canvas.scene.createEmbeddedDocuments("Level", [{ name: "Attic", elevation: { bottom: 50 } }]);
      return [(await Scene.create({ name: "Other", ownership: { default: 2 } })).id, ground, attic.id]`,
    );
    await view(SCENE, attic);
    await blow("Downstairs");
    await view(other);
    await blow("Elsewhere");
    await view(SCENE, ground);
    await arena.witness(`Hooks.once("mazeworld.action", () => game.scenes.get("${other}").view())`);
    await arena.play("gm", cast.toss());
    await expect.poll(async () => (await heard("gm")).length, POLL).toBe(3);
    await view(SCENE, ground);
    expect(await heardInAll()).toEqual([]);
  });

  it("set a device off at its marker", async () => {
    await arena.play("gm", cast.laying({ mode: "command", side: 3 }));
    const dot = await arena.witness(`const { x, y } = canvas.interface.children[0].children
      .map((marker) => marker.geometry?.graphicsData[0].shape).find((shape) => shape?.radius);
      return { x, y }`);
    await arena.play("gm", { do: "set-off", device: "charge" });
    await expect.poll(heard, POLL).toMatchObject([{ at: dot }]);
  });

  it("flash the Side in the Battlespace for a room that is on no map", async () => {
    await arena.play("gm", { do: "put", at: [HERO], room: YARD, side: 1 });
    const panel = await arena.openPanel("player1");
    await prefer("motion", "reduced");
    await arena.witness(`window.lit = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        lit.push([this.dataset.side, Object.keys(frames[0])]);
        return animate.call(this, frames, timing);
      }`);
    expect(await panel.locator(".mw-fight").getAttribute("data-room")).toBe(YARD);
    await blow("In the yard", { room: YARD });
    await expect.poll(heard, POLL).toMatchObject([{ name: "In the yard", side: 3, at: null }]);
    expect(await arena.witness("return lit")).toEqual([["3", ["boxShadow", "offset"]]]);
    await prefer("motion", "off");
  });
});

it("a token's mark goes with it, tells friend, foe and dead apart by shape, and keeps the GM's secrets", async () => {
  await arena.edit(FOES[0].split(".Actor")[0], { disposition: -2 });
  await arena.edit(FOES[1], { system: { slain: true } });
  await arena.edit(FOES[2].split(".Actor")[0], { x: 2400 });
  const marks = (seat) =>
    arena.run(
      seat,
      `const marks = canvas.stage.children[0].children.filter(({ sortLayer }) => sortLayer === 750);
      return ["Hero", "Foe 1", "Foe 2", "Foe 3", "Lurker 1"].map((name) => {
        const { x, y } = token(name).object.center;
        const shape = marks.find((mark) => mark.x === x && mark.y === y)?.geometry.graphicsData.at(-1)?.shape;
        return !shape ? "none" : shape.radius ? "ring" : shape.closeStroke ? "spikes" : "cross";
      })`,
    );
  await expect.poll(() => marks("gm"), POLL).toEqual(["ring", "spikes", "cross", "spikes", "spikes"]);
  await expect.poll(() => marks("player1"), POLL).toEqual(["ring", "none", "cross", "spikes", "none"]);
});
