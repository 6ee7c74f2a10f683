import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { FORMAT, migrate } from "../../src/models/migrations.ts";
import { useArena } from "./arena.ts";
import { HERO, MAZEWORLD, SCENE } from "./cast.ts";
import { openAll } from "../support/cards.ts";

const FIXTURES = new URL("../fixtures/", import.meta.url);
const SAVED = readdirSync(FIXTURES).filter((name) => name.endsWith(".json.gz"));
const arena = useArena();
const format = () => arena.witness(`return game.settings.get("mazeworld", "format")`);

it("is stamped with its format when a GM first opens it", async () => {
  expect(await format()).toBe(FORMAT);
  expect(SAVED).toContain(`world-${FORMAT}.json.gz`);
});

describe("data from a newer release", () => {
  it("is left untouched on a scene or a card, and the card keeps its plain words", async () => {
    await arena.stage(MAZEWORLD);
    const { card } = await arena.play("gm", MAZEWORLD.harming(HERO));
    await arena.edit(`ChatMessage.${card}`, { "system.version": FORMAT + 1 });
    await arena.edit(`Scene.${SCENE}`, { "flags.mazeworld.version": FORMAT + 1 });
    const before = await arena.world();
    for (const kind of ["undo", "apply"]) expect(await arena.ask({ kind, card })).toBe("newerData");
    expect(await arena.outcome("player1", MAZEWORLD.toss())).toBe("newerData");
    expect(await arena.client("player1").locator(".message-content > p").first().textContent()).not.toBe("");
    expect(await arena.world()).toEqual(before);
  });

  it("is left untouched in a whole world, with a message at load", async () => {
    await arena.stage(MAZEWORLD);
    await arena.connect("player2", { canvas: false });
    await arena.disconnect("player2");
    await arena.set("format", FORMAT + 1);
    const before = await arena.world();
    await arena.connect("player2", { canvas: false });
    expect(await arena.lastWarning("player2")).toContain("newer version");
    await arena.disconnect("gm");
    await arena.connect("gm");
    expect(await arena.lastWarning("gm")).toContain("newer version");
    expect(await arena.outcome("player1", MAZEWORLD.toss())).toBe("newerData");
    await arena.edit(HERO, { "system.pain": 9 });
    await arena.edit(`${HERO}.Item.${MAZEWORLD.grenadeId}`, { "system.quantity": 9 });
    expect(await arena.world()).toEqual(before);
  });
});

const saved = (name) => JSON.parse(gunzipSync(readFileSync(new URL(name, FIXTURES))).toString());

async function open(world) {
  await arena.page.evaluate((stored) => table.storage.save(stored), world);
  await arena.reload();
}

/** Format 1 gave every token MazeWorld's second bar. */
function renameBars({ Actor, Scene }) {
  const second = { gurpsCreature: null, fortDoleCreature: "bars.stressOrMorale" };
  for (const { _id, type, prototypeToken } of Actor.filter((actor) => actor.type in second)) {
    const tokens = Scene.flatMap((scene) => scene.tokens).filter(({ actorId }) => actorId === _id);
    for (const { bar2 } of [prototypeToken, ...tokens]) bar2.attribute = second[type];
  }
}

/** The players' creatures get sight, and no others do. */
function giveSight({ Actor, Scene }) {
  for (const { _id, ownership, prototypeToken } of Actor) {
    const isHero = Object.entries(ownership).some(([user, level]) => user.startsWith("player") && level === 3);
    const tokens = Scene.flatMap((scene) => scene.tokens).filter(({ actorId }) => actorId === _id);
    for (const token of [prototypeToken, ...tokens]) token.sight = { enabled: isHero, range: isHero ? null : 0 };
  }
}

it("takes format 1's base actors off their Sides, and keeps its house figures and GURPS turn order", async () => {
  const world = saved("world-1.json.gz");
  const base = world.Actor.find(({ name, type }) => name === "Foe" && type === "mazeworldCreature");
  const { _id: scene } = world.Scene.find(({ tokens }) => tokens.some(({ actorId }) => actorId === base._id));
  Object.assign(base.system, { room: `${scene}_first`, side: 3 });
  const gurps = world.Combat.find(({ combatants }) =>
    world.Actor.some(({ _id, type }) => _id === combatants[0].actorId && type === "gurpsCreature"),
  );
  for (const [index, combatant] of gurps.combatants.entries()) combatant.initiative = -(5.012 + index / 4);
  const house = JSON.stringify({ mazeworld: { burningPain: 9 } });
  world.Setting.push({ _id: "house00000000000", key: "mazeworld.house", user: null, value: JSON.stringify(house) });
  await open(world);

  expect(await format()).toBe(FORMAT);
  const foe = await arena.witness(`return game.scenes.get("${scene}").tokens.getName("Foe 3").actor.uuid`);
  expect((await arena.of(foe)).room).toBe("");
  const order = await arena.witness(
    `return game.combats.get("${gurps._id}").turns.map(({ initiative }) => initiative)`,
  );
  expect(order).toEqual([6, 5.75, 5.5, 5.25, 5]);
  await arena.edit(foe, { system: { burning: true, pain: 0 } });
  await arena.ask({ kind: "play", rules: "mazeworld", command: { do: "pass" }, mode: "public", scene, force: true });
  expect((await arena.of(foe)).pain).toBe(9);
});

it("opens a room that was prepared in format 1 as ready, and applies a card that was left waiting", async () => {
  const world = saved("world-1.json.gz");
  const waiting = world.ChatMessage.find(({ system }) => system.rules === "mazeworld" && system.command.do === "throw");
  waiting.system.state = "proposed";
  delete waiting.system.command.at;
  waiting.system.command.side = 2;
  waiting.system.sending.force = true;
  const { _id: scene, flags } = world.Scene.find(({ _id }) => _id === waiting.system.sending.scene);
  Object.assign(flags.mazeworld.rooms.mazeworld, { vault: { turn: 1 }, hall: { turn: 4 } });
  await open(world);

  const rooms = await arena.witness(`return game.scenes.get("${scene}").flags.mazeworld.rooms.mazeworld`);
  expect(["first", "vault", "hall"].filter((key) => rooms[key].unknown)).toEqual(["vault"]);
  await arena.seed(77);
  await arena.lastCard("gm");
  await arena.client("gm").click("[data-card=apply]");
  await arena.settled();
  const { state, dice } = (await arena.journal()).find(({ id }) => id === waiting._id);
  expect(state, await arena.lastWarning("gm")).toBe("applied");
  expect(dice[0]).toMatchObject({ total: waiting.system.dice[0].total, given: true });
  expect(await arena.ask({ kind: "undo", card: waiting._id })).toBe("done");
});

it("fires a gun of format 1 with its own Pain and number of shots, and no Recoil", async () => {
  const world = saved("world-1.json.gz");
  const hero = world.Actor.find(({ name, type }) => name === "Hero" && type === "mazeworldCreature");
  const { _id: gun, system } = hero.items.find(({ name }) => name === "Glock 17");
  const { _id: scene } = world.Scene.find(({ tokens }) => tokens.some(({ actorId }) => actorId === hero._id));
  await open(world);
  const at = await arena.witness(`return game.scenes.get("${scene}").tokens.getName("Foe 2").actor.uuid`);
  await arena.edit(at, { system: { pain: 0, inCover: false } });
  const command = { do: "attack", by: `Actor.${hero._id}`, with: gun, at, shots: 3, modifier: -3 };
  expect(await arena.ask({ kind: "play", rules: "mazeworld", command, mode: "public", scene, force: true })).toBe(
    "done",
  );
  const { events } = (await arena.journal()).at(-1);
  const hit = events.find(({ type }) => type === "piece");
  expect(hit.base).toBe(system.pain[hit.armorClass]);
  expect(events.filter(({ type }) => type === "recoil")).toEqual([]);
  expect(await arena.witness(`return game.actors.get("${hero._id}").items.get("${gun}").system.rounds`)).toBe(14);
});

it.each(SAVED)("opens %s whole, and plays on in it", async (name) => {
  const world = saved(name);
  await open(world);
  renameBars(world);
  // Foundry v14 moves a scene's picture to a Level.
  if (await arena.witness("return game.release.generation >= 14"))
    world.Scene = world.Scene.map(({ background, ...scene }) => ({ levels: [{ background }], ...scene }));
  if (name === "world-1.json.gz") giveSight(world);
  for (const { system } of world.ChatMessage)
    for (const event of system.events) migrate(event, { rules: system.rules, kind: "event" });

  const loaded = await arena.witness(`return JSON.parse(JSON.stringify({
    Actor: game.actors.contents, Scene: game.scenes.contents, ChatMessage: game.messages.contents }))`);
  for (const [type, documents] of Object.entries(loaded)) expect(documents).toMatchObject(world[type]);
  await arena.client("gm").locator(".mw-card").evaluateAll(openAll);
  const cards = await arena.client("gm").locator(".mw-card").allTextContents();
  expect(cards).toHaveLength(world.ChatMessage.length);
  expect(cards.join()).not.toMatch(/MW\.|{\w+}|undefined|NaN/);

  for (const combat of world.Combat) {
    const own = (await arena.journal()).filter(({ clock }) => clock?.id === combat._id);
    const { id: card, version } = own.at(-1);
    expect(await arena.ask({ kind: "undo", card })).toBe(version === FORMAT ? "done" : "cardTooOld");

    const { rules, command } = own.at(-1);
    expect(await arena.ask({ kind: "play", rules, command, mode: "public", scene: combat.scene })).toBe("done");

    const timers = (scene) =>
      Object.values(scene.flags.mazeworld.rooms[rules].first.devices ?? {}).flatMap(({ timer }) => timer ?? []);
    const sceneIn = ({ Scene }) => Scene.find(({ _id }) => _id === combat.scene);
    const waiting = timers(sceneIn(world));
    await arena.toRound(combat.round + 1, "player1", combat._id);
    const scene = sceneIn(await arena.world());
    expect(scene.flags.mazeworld.rooms[rules].first.ticked[combat._id]).toBe(combat.round);
    expect(timers(scene)).toEqual(waiting.map((timer) => timer - 1));
  }
});
