/** One table for many checks: each stages a rule set's small fight afresh, and can break the line to the server. */
import { mapValues } from "es-toolkit";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { FORMAT } from "../../src/models/migrations.ts";
import { parse } from "../../src/rules/schema.ts";
import { openAll } from "../support/cards.ts";
import { openFight } from "../support/fight.ts";
import { COMBAT, id, SCENE } from "./cast.ts";

/** Runs in every frame. The referee seeds each command's dice with one random 32-bit number. */
function loadDice() {
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Int32Array ? array.fill(top.diceSeed ?? 1) : real(array));
}

/** Runs in the top page. */
function tapLine() {
  const { server } = table;
  const [accept, onWrite] = [server.accept.bind(server), server.onWrite];
  server.accept = (name, json) => {
    if (table.holding === name && json.startsWith('{"kind":"write"')) table.held.push(() => accept(name, json));
    else accept(name, json);
  };
  server.onWrite = (world) => {
    onWrite(world);
    if (server.failIn > 0) return;
    table.struck = true;
    if (table.cutting) table.disconnect(table.cutting);
    table.cutting = undefined;
    if (table.failing-- > 0) server.failIn = 1;
  };
}

const STAGE = `
  const { rules, actors, scene, combat } = argument;
  const clear = (type, all) => type.deleteDocuments(all.map(({ id }) => id));
  await Promise.all([clear(ChatMessage, game.messages), clear(Combat, game.combats), clear(Scene, game.scenes), clear(Actor, game.actors)]);
  const format = Math.min(game.settings.get("mazeworld", "format"), ${FORMAT});
  const settings = { rules, turns: "at-once", waitForApply: false, playerOdds: false, answerSeconds: 1, world: "", format };
  await Promise.all(Object.entries(settings).map(([key, value]) => game.settings.set("mazeworld", key, value)));
  await Promise.all([Actor.createDocuments(actors, { keepId: true }), Scene.create({ ...scene, active: true }, { keepId: true })]);
  if (combat) await Combat.create(combat, { keepId: true });
  if (canvas.scene?.id !== scene._id) await game.scenes.get(scene._id).view();`;

export const LOOK = `
  const sorted = (all) => all.map((each) => ({ ...each.toObject(), _stats: undefined })).sort((one, other) => one._id.localeCompare(other._id));
  const whole = (each) => each && { uuid: each.uuid, system: each.system.toObject(), items: sorted(each.items), icons: [...each.statuses].sort() };
  const scene = game.scenes.get(argument);
  const tokens = scene.tokens.map(({ _source: { name, x, y, hidden, disposition }, actor }) => ({ name, x, y, hidden, disposition, ...whole(actor) }));
  const round = game.combats.get("${COMBAT}")?.round;
  const [walls, regions] = [sorted(scene.walls), sorted(scene.regions)];
  return JSON.stringify({ tokens, walls, regions, base: whole(game.actors.get("${id("Foe")}")), rooms: scene.flags.mazeworld?.rooms, round });`;

const MARKERS =
  "canvas.ready && canvas.interface.children.flatMap(({ children }) => children.flatMap(({ text }) => text ?? []))";

const SHOWN = `
  (${openAll.toString()})([...document.querySelectorAll(".mw-card")]);
  const windows = [...document.querySelectorAll(".mazeworld, .chat-message, #combat")].map(({ outerHTML }) => outerHTML);
  return [windows, game.messages.map(({ content, flavor, speaker }) => [content, flavor, speaker.alias]), ${MARKERS}];`;

/**
 * Sends a request over the socket, as a client of its own making might. It goes to each GM tab that answers.
 * With no id, each tab gets one of its own.
 */
const POST = `
  const { id, request, packet } = argument;
  const [channel, replies] = ["system.mazeworld", []];
  const hear = ({ topic, message }) => {
    if (topic === "hello") game.socket.emit(channel, { topic: "request", message: { id: id ?? message.tab, tab: message.tab, request, ...packet }, ...packet });
    if (topic === "reply" && message.id === id && message.reply !== "heard") replies.push(message.reply);
  };
  game.socket.on(channel, hear);
  game.socket.emit(channel, { topic: "rollCall", message: {} });
  await top.table.settled();
  game.socket.off(channel, hear);
  return replies;`;

/** A GM is offered an override for what the rules refuse, and declines. */
const PLAY = `
  const declining = setInterval(() => document.querySelector(".mw-confirm [data-action=no]")?.click(), 1000);
  return game.mazeworld.play(...argument).finally(() => clearInterval(declining));`;

export const combatOf = (scene, more = {}) => ({
  _id: COMBAT,
  scene: scene._id,
  active: true,
  round: 1,
  turn: 0,
  combatants: scene.tokens.map(({ _id, actorId }) => ({ _id, tokenId: _id, sceneId: scene._id, actorId })),
  ...more,
});

/** What Undo must restore. A room that is not stored yet has its defaults. */
export function stateOf(rules, { tokens, base, walls, rooms }) {
  const { first, ...others } = mapValues({ first: {}, ...rooms?.[rules.id] }, (stored) => {
    const { ticked, name: _name, ...room } = parse(rules.room, stored);
    return { ...room, ended: ticked[COMBAT] ?? 0 };
  });
  return { tokens, base, walls, room: first, others };
}

export async function openArena(options = {}) {
  const fight = await openFight({ empty: true, seats: ["gm", "player1"], ...options });
  await fight.page.addInitScript(loadDice);
  for (const frame of fight.page.frames()) await frame.evaluate(loadDice);
  await fight.page.evaluate(tapLine);
  await fight.closeWindows("gm");
  await fight.set("greeted", true);
  await fight.unpause();
  const top = (source: string) => fight.page.evaluate(source);
  /** A player's client is the witness, since the GM's may be closed. */
  const witness = (source, argument?) =>
    fight
      .client(options.witness ?? "player1")
      .evaluate(`(async (argument) => {${source}})(${JSON.stringify(argument)})`);
  let posted = 0;
  let cast;

  const arena = Object.assign(fight, {
    top,
    witness,
    async stage(staged, { combat = true } = {}) {
      const { actors, scene } = (cast = staged);
      await top(
        "Object.assign(table, { failing: 0, cutting: undefined }), table.server.failIn = 0, table.notifications.length = 0",
      );
      await fight.run("gm", STAGE, { rules: cast.id, actors, scene, combat: combat && combatOf(scene) });
    },
    seed: (seed: number) => top(`diceSeed = ${seed}`),
    play: (seat, command, how?) => fight.run(seat, PLAY, [command, how ?? {}]),
    /** The reply's status, or the code of its refusal. */
    async outcome(seat, command, how?) {
      const [reply] = await arena.post(seat === "gm" ? "gm2" : seat, arena.playing(command, how));
      return reply.reason?.code ?? reply.status;
    },
    playing: (command, how = {}) => ({ kind: "play", rules: cast.id, command, mode: "public", scene: SCENE, ...how }),
    post: (seat, request, { id: given = id(`Request${++posted}x`), packet = {} } = {}) =>
      fight.run(seat, POST, { id: given, request, packet }),
    /** A GM's request, sent from the second GM's seat. Its reply's status, or the code of its refusal. */
    async ask(request) {
      const [reply] = await arena.post("gm2", request);
      return reply.reason?.code ?? reply.status;
    },
    toRound: (round, seat = "gm", combat = COMBAT) =>
      fight.run(seat, `await game.combats.get("${combat}").update({ round: ${round} })`),
    edit: (uuid, changes) =>
      fight.run("gm", "await (await fromUuid(argument[0])).update(argument[1])", [uuid, changes]),
    remove: (uuid) => fight.run("gm", "await (await fromUuid(argument)).delete()", uuid),
    of: (uuid) => witness("return (await fromUuid(argument)).system.toObject()", uuid),
    look: async (scene = SCENE) => JSON.parse(await witness(LOOK, scene)),
    state: async (scene = SCENE) => stateOf(cast.rules, await arena.look(scene)),
    /** Oldest first. */
    journal: () =>
      witness(`return game.messages.contents.sort((one, other) => one.timestamp - other.timestamp)
        .map((message) => ({ id: message.id, ...message.system.toObject() }))`),
    standing: async () => (await arena.journal()).filter(({ state }) => state !== "undone"),
    /** The text that is drawn on a seat's map. */
    markers: (seat) => fight.run(seat, `return ${MARKERS}`),
    /** All that the system shows at a seat, and all that Foundry would show of its messages. */
    shown: async (seat = "player1") =>
      JSON.stringify([await fight.settled().then(() => fight.run(seat, SHOWN)), await fight.notifications(seat)]),
    grenades: async () => (await arena.of(`Actor.${id("Hero")}.Item.${cast.grenadeId}`)).quantity,

    /** The nth write from now fails, and so do this many more after it. */
    fail: (nth, more = 0) => top(`table.struck = false, table.server.failIn = ${nth}, table.failing = ${more}`),
    /** The seat's tab closes as its nth write from now is lost. */
    cut: (nth, seat = "gm") => top(`table.struck = false, table.server.failIn = ${nth}, table.cutting = "${seat}"`),
    /** Whether the fault was reached. Either way it is called off. */
    struck: () => top("[table.struck, table.server.failIn = 0, table.failing = 0, table.cutting = undefined][0]"),
    /** Keeps a seat's writes on their way to the server. The table does not settle until `release`. */
    hold: (seat) => top(`table.holding = "${seat}", table.held = []`),
    release: () => top("table.holding = undefined, table.held.splice(0).forEach((send) => send()), table.settled()"),
  });
  return arena;
}

/** One arena for a file's or a block's tests. No test may leave a fault, or show a player an error. */
export function useArena(options = {}) {
  const arena = {};
  beforeAll(async () => void Object.assign(arena, await openArena({ seats: ["gm", "gm2", "player1"], ...options })));
  afterEach(async () => {
    expect(await arena.faults()).toEqual([]);
    expect((await arena.notifications("player1")).filter(({ type }) => type === "error")).toEqual([]);
  });
  afterAll(() => arena.close());
  return arena;
}
