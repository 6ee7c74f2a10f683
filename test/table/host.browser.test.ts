import { cp, mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { FULL_MATRIX, VERSIONS } from "../support/matrix.ts";
import { openTable } from "../support/table.ts";
import { useFixture } from "./fixture.ts";

const fixture = useFixture();

describe.each(VERSIONS)("the host as v%i", (version) => {
  const open = (options = {}) => fixture.open({ version, ...options });
  /** What both versions do alike is shared out between them. */
  const on = (wanted) => it.runIf(FULL_MATRIX || version === wanted);

  on(13)("refuses a player's writes to what the player does not own", async () => {
    const { gm, player } = await open();
    await gm.evaluate(() => ChatMessage.create({ content: "Mine" }).then(() => {}));
    const outcomes = await player.evaluate(async () => {
      const ann = game.actors.getName("Ann");
      const writes = await Promise.allSettled([
        ann.update({ name: "Anne" }),
        game.combat.update({ turn: 1 }),
        ann.update({ "system.secret": true }),
        game.actors.getName("Goblin").update({ name: "Mine" }),
        game.messages.contents[0].update({ content: "Forged" }),
        game.scenes.active.setFlag("mazeworld", "room", 1),
        game.settings.set("mazeworld", "loud", true),
        game.combat.setFlag("mazeworld", "round", 1),
        Actor.create({ name: "New", type: "hero" }),
      ]);
      return writes.map((write) => write.reason?.message.includes("lacks permission") ?? "written");
    });
    expect(outcomes).toEqual(["written", "written", ...Array(7).fill(true)]);
  });

  on(14)("runs pre hooks on the caller, the rest on all, and relays sockets as JSON without echo", async () => {
    const { table, gm, player } = await open();
    for (const client of [gm, player]) {
      await client.evaluate(() => {
        seen.length = 0;
        Hooks.on("preUpdateActor", async () => (seen.push("pre"), false));
        Hooks.on("updateActor", (_actor, changed, options, userId) => seen.push([changed.name, options.mine, userId]));
      });
    }
    await player.evaluate(async () => {
      await game.actors.getName("Ann").update({ name: "Anne" }, { mine: 1 });
      game.socket.emit("system.mazeworld", { set: new Set([1]), lost: undefined });
    });
    await table.settled();
    const update = ["Anne", 1, "player0000000001"];
    expect(await player.evaluate("seen")).toEqual(["pre", update]);
    expect(await gm.evaluate("seen")).toEqual([update, [{ set: {} }, "player0000000001"]]);
  });

  on(13)("names one active GM, whatever the tabs", async () => {
    const { table, player } = await open();
    const [tab, second] = [await table.connect("gm"), await table.connect("gm2")];
    expect([await tab.evaluate("game.user.isActiveGM"), await second.evaluate("game.user.isActiveGM")]).toEqual([
      true,
      false,
    ]);
    const names = [];
    for (const seat of ["gm", "gm#2", "gm2"]) {
      await table.disconnect(seat);
      names.push(await player.evaluate("game.users.activeGM?.name"));
    }
    expect(names).toEqual(["Gamemaster", "Gamemaster 2", undefined]);
  });

  on(14)("cleans, merges and migrates, and rebuilds from source", async () => {
    const { table, gm } = await open();
    const result = await gm.evaluate(async () => {
      const ann = game.actors.getName("Ann");
      const pending = ann.update({ system: { health: "-4", junk: 1, list: [1, 2], "wounds.a": {}, "wounds.b": {} } });
      const early = ann.system.hp.value;
      await pending;
      ann.system.mood = "wild";
      const drop =
        game.release.generation === 13 ? { "-=a": null } : { a: new foundry.data.operators.ForcedDeletion() };
      await ann.update({ system: { list: [3], wounds: drop, fuse: { turns: 2 }, notes: " <b onclick='x()'>Hi</b> " } });
      await ann.setFlag("mazeworld", "keep", { a: 1, b: 2 });
      await ann.unsetFlag("mazeworld", "keep.a");
      const fuse = ann.system.fuse;
      await ann.update({ "system.fuse": null });
      return {
        early,
        fuse,
        flag: ann.getFlag("mazeworld", "keep"),
        skipped: await ann.update({ "system.mood": "odd" }),
      };
    });
    expect(result).toEqual({ early: 10, fuse: { turns: 2 }, flag: { b: 2 }, skipped: undefined });
    expect(await table.faults()).toEqual([expect.stringContaining("odd is not a valid choice")]);
    await table.reload();
    expect(await table.client("player1").evaluate("({ ...game.actors.getName('Ann').system })")).toEqual({
      hp: { value: 0, max: 10 },
      lost: 10,
      mood: "calm",
      notes: "<b>Hi</b>",
      secret: false,
      list: [3],
      wounds: { b: { depth: 1 } },
      fuse: null,
    });
  });

  on(13)("gives unlinked tokens a delta over their base actor", async () => {
    const { table, gm, player } = await open();
    await gm.evaluate(async () => {
      const { actor } = game.scenes.active.tokens.getName("Gob");
      const base = game.actors.getName("Goblin");
      await actor.update({ "system.hp.value": 3 });
      await actor.items.getName("Knife").delete();
      await actor.toggleStatusEffect("dead");
      await base.update({ "system.mood": "wild", "system.hp.value": 8 });
      await base.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
      await actor.items.getName("Rope").update({ name: "Noose" });
    });
    await table.settled();
    const actors = await player.evaluate(() =>
      ["Gob", "Hob"].map((name) => {
        const { id, uuid, system, items, statuses } = game.scenes.active.tokens.getName(name).actor;
        return [
          id,
          fromUuidSync(uuid).token.name,
          system.hp.value,
          system.mood,
          items.map((item) => item.name),
          [...statuses],
        ];
      }),
    );
    expect(actors).toEqual([
      ["goblin0000000001", "Gob", 3, "wild", ["Noose"], ["dead"]],
      ["goblin0000000001", "Hob", 8, "wild", ["Knife", "Rope"], []],
    ]);
  });

  it("counts round trips, and leaves earlier writes in place when one fails", async () => {
    const { table, gm } = await open();
    const hurtAll = () =>
      gm.evaluate(async () => {
        const actors = game.scenes.active.tokens.map((token) => token.actor);
        const change = { "system.hp.value": 1 };
        const operations = actors.map(({ id, parent }) => ({
          action: "update",
          documentName: "Actor",
          parent,
          updates: [{ _id: id, ...change }],
        }));
        await Promise.allSettled(
          game.release.generation === 13
            ? actors.map((actor) => actor.update(change))
            : [foundry.documents.modifyBatch(operations)],
        );
        return actors.map((actor) => actor.system.hp.value);
      });
    await table.resetCounts();
    await table.failWrite(3);
    expect(await hurtAll()).toEqual([1, 1, 10]);
    expect(await table.counts()).toEqual({ requests: version === 13 ? 3 : 1, roundTrips: 1 });
    expect(await hurtAll()).toEqual([1, 1, 1]);
    expect((await table.counts()).roundTrips).toBe(2);
  });

  on(14)("runs turn events on the active GM, never on a rewind, and again on a replay", async () => {
    const { table, gm, player } = await open();
    const events = async (client, method) => {
      await client.evaluate(`game.combat.${method}().then(() => {})`);
      await table.settled();
      return gm.evaluate("seen.splice(0)");
    };
    expect(await gm.evaluate("seen.splice(0)")).toEqual(["start round 1", "start Ann"]);
    const turnOver = ["end round 1", "start round 2", "start Ann"];
    expect(await events(gm, "nextRound")).toEqual(["skip Gob", "skip Hob", ...turnOver]);
    expect(await events(gm, "previousTurn")).toEqual([]);
    expect(await events(player, "nextTurn")).toEqual(turnOver);
    expect(await player.evaluate("seen")).toEqual([]);
  });

  it("lets preMoveToken refuse a drag, lags a moving token, and runs with no canvas", async () => {
    const { table, gm, player } = await open();
    await player.evaluate(() => {
      Hooks.on("preMoveToken", (_token, { destination }) => destination.x < 600);
      Hooks.on("moveToken", (token, { destination }) => seen.push([token.x, destination.x]));
    });
    await table.dragToken("player1", "tokenAnn00000001", { x: 700, y: 600 });
    await table.dragToken("player1", "tokenAnn00000001", { x: 400, y: 300 });
    expect(await player.evaluate("seen")).toEqual([[200, 400]]);
    expect(await gm.evaluate("canvas.tokens.get('tokenAnn00000001').center")).toMatchObject({ x: 450, y: 350 });
    const blind = await table.connect("player2", { canvas: false });
    expect(await blind.evaluate("[canvas.ready, canvas.scene, game.combat.combatant.token.object]")).toEqual([
      false,
      null,
      null,
    ]);
  });

  on(13)("keeps documents right on a scene that is not in view, whatever its grid", async () => {
    const { gm } = await open();
    const result = await gm.evaluate(async () => {
      const hall = canvas.scene;
      const markers = canvas.interface.children[0];
      const giant = { actorId: "goblin0000000001", x: 100, y: 100, width: 3, height: 2 };
      const regions = [{ name: "Pit", shapes: [{ type: "ellipse", x: 175, y: 150, radiusX: 20, radiusY: 10 }] }];
      const grid = { type: CONST.GRID_TYPES.GRIDLESS, size: 50, distance: 5, units: "ft" };
      const cave = await Scene.create({ name: "Cave", width: 1010, grid, tokens: [giant], regions });
      const [token] = cave.tokens;
      const unviewed = [token.object, token.getCenterPoint().x, token.regions.size, cave.dimensions.sceneX];
      await cave.view();
      return [unviewed, markers.destroyed, hall.tokens.contents[0].object, game.combat, token.object.id === token.id];
    });
    expect(result).toEqual([[null, 175, 1, 300], true, null, null, true]);
  });

  it("shows each user only what a message's mode allows, with rolls rebuilt and content cleaned", async () => {
    const { table, gm, player } = await open({ seats: ["gm", "player1", "player2"] });
    await player.evaluate(async () => {
      const die = new foundry.dice.terms.Die({ faces: 6, results: [{ result: 4, active: true }] });
      const old = game.release.generation === 13;
      for (const mode of ["public", "gm", "blind", "self"]) {
        const data = { content: `<p onclick="x()">${mode}</p>`, rolls: [Roll.fromTerms([die])] };
        await ChatMessage.create(data, old ? { rollMode: `${mode}roll` } : { messageMode: mode });
      }
    });
    await table.settled();
    const read = (client) => client.locator(".message-content").allTextContents();
    expect(await read(gm)).toEqual(["public", "gm", "blind", "???"]);
    expect(await read(player)).toEqual(["public", "gm", "???", "self"]);
    expect(await read(table.client("player2"))).toEqual(["public", "???", "???", "???"]);
    expect(await gm.evaluate("game.messages.map((m) => [m.rolls[0].total, m.content])[0]")).toEqual([
      4,
      "<p>public</p>",
    ]);
  });

  it("throws on what is unmodelled, deprecated or from the other version", async () => {
    const { table, gm } = await open();
    const probes = [
      "game.actors.getName('Ann').data",
      "game.tours",
      "mergeObject",
      "Hooks.on('renderChatMessage', () => {})",
      "CONFIG.Actor.documentClass = Actor",
      ...(version === 13
        ? ["foundry.documents.modifyBatch", "foundry.data.operators", "game.settings.get('core', 'messageMode')"]
        : ["game.settings.get('core', 'rollMode')", "game.scenes.active.update({ 'flags.-=a': null })"]),
    ];
    for (const probe of probes) await expect(gm.evaluate(probe), probe).rejects.toThrow();
    expect(await table.faults()).toHaveLength(probes.length);
  });
});

describe("rendering", () => {
  it.each([
    ["<p></p><p></p>", "exactly one root"],
    ["<div><form></form></div>", "nests a form"],
    ["<div>{{> absent}}</div>", "partial absent could not be found"],
    ["<div>{{add 1 2}}</div>", "Missing helper"],
    ['<a data-action="absent"></a>', 'no action "absent"'],
    ['<p>{{localize "FIX.Absent"}}</p>', "Missing translation: FIX.Absent"],
  ])("reports %s", async (template, problem) => {
    const table = await openTable({ dist: fixture.dist, seats: ["gm"] });
    onTestFinished(() => table.close());
    const gm = table.client("gm");
    await table.page.route("**/gear.hbs", (route) => route.fulfill({ body: template }));
    await gm.evaluate("void game.actors.getName('Ann').sheet.render(true)");
    await table.settled();
    expect((await table.faults()).join()).toContain(problem);
  });
});

describe("the manifest", () => {
  async function withManifest(change) {
    const dist = await mkdtemp(join(fixture.dist, "changed-"));
    for (const folder of ["table", "mazeworld"]) {
      await cp(join(fixture.dist, folder), join(dist, folder), { recursive: true });
    }
    const path = join(dist, "mazeworld/system.json");
    await writeFile(path, JSON.stringify({ ...JSON.parse(await readFile(path, "utf8")), ...change }));
    return dist;
  }

  it.each([
    [{ documentTypes: {} }, 'does not declare the Actor subtype "hero"'],
    [{ esmodules: ["absent.js"] }, "absent.js did not load"],
    [{ compatibility: { maximum: "13" } }, "does not allow v14"],
  ])("stops the load with %j", async (change, problem) => {
    await expect(openTable({ dist: await withManifest(change), seats: ["gm"] })).rejects.toThrow(problem);
  });

  it("delivers no socket message without socket: true", async () => {
    const { table, gm, player } = await fixture.open({ dist: await withManifest({ socket: false }) });
    await gm.evaluate("game.socket.emit('system.mazeworld', 1)");
    await table.settled();
    expect(await player.evaluate("seen")).toEqual([]);
  });

  it("reports a bad id in a pack, and close() throws on a fault that nobody read", async () => {
    const table = await openTable({ dist: fixture.dist, seats: ["gm"] });
    await table.page.route("**/packs/heroes.json", (route) =>
      route.fulfill({ json: [{ _id: "x", _key: "!actors!x" }] }),
    );
    await table.connect("player1");
    await expect(table.close()).rejects.toThrow("bad id or key");
  });
});
