import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { scratch } from "../../support/command.ts";
import { openFight } from "../../support/fight.ts";
import { sampledAs, sampledVersions } from "../../support/matrix.ts";

function windowOf(fight) {
  const gm = () => fight.client("gm");
  const window = {
    async open() {
      await fight.seat("gm");
      await gm().click("#sidebar-tabs [data-tab=items]");
      await gm().click("[data-mw=spreadsheets]");
    },
    async preview() {
      await fight.settled();
      return gm().locator(".mw-preview").innerText();
    },
    async paste(text) {
      if (!(await gm().locator(".mw-spreadsheets").count())) await window.open();
      await gm().fill(".mw-spreadsheets [name=pasted]", text);
      return window.preview();
    },
    async confirm() {
      await gm().dblclick(".mw-spreadsheets [type=submit]");
      return window.preview();
    },
  };
  return window;
}

describe.each(sampledVersions(14))("an import into a fight under way, as v%i", (version) => {
  let fight, window;
  beforeAll(async () => {
    fight = await openFight({ version, seats: ["gm", "player1"] });
    window = windowOf(fight);
  });
  afterAll(() => fight.close());

  const play = async (command) => {
    const reply = await fight.run("gm", "return game.mazeworld.play(argument, { force: true })", command);
    expect(reply).toMatchObject({ status: "done" });
  };
  const FILE = "name,pain\nM67,200\n40mm NATO HE,201\nM18A1 Claymore,202";

  it("reaches each copy once, finishes after a failed write, and is undone after a reload", async () => {
    // Bandit 1 has its own grenade, and Bandit 2 inherits one.
    const ids = await fight.run(
      "gm",
      `const m67 = actor("Grenadier").items.getName("M67");
      const [own] = await game.actors.getName("Bandit").createEmbeddedDocuments("Item", [m67.toObject()]);
      for (const quantity of [3, 4]) await actor("Bandit 1").items.get(own.id).update({ system: { quantity } });
      return [m67.id, actor("Sapper").items.getName("M18A1 Claymore").id];`,
    );
    await play({ do: "drop", by: await fight.uuid("Grenadier"), with: ids[0], count: 1 });
    await play({ do: "plant", by: await fight.uuid("Sapper"), with: ids[1], mode: "command" });
    const before = await fight.snapshot();

    const preview = await window.paste(FILE);
    for (const line of [
      /M67 \(Bandit 1\): pain from “\d+” to “200”/,
      /HE \(Grenadier: M79\)/,
      /Claymore \(Storeroom\)/,
    ])
      expect(preview).toMatch(line);
    const cards = (await fight.cards()).length;
    await fight.failWrite(2);
    expect(await window.confirm()).toContain(
      "To create: 0. To change: 0. Unchanged: 3. Errors: 0. Copies to change: 0",
    );
    expect((await fight.cards()).length).toBe(cards + 1);
    const room = await fight.room();
    expect([
      (await fight.item("Bandit 1", "M67")).pain,
      (await fight.item("Bandit 2", "M67")).pain,
      Object.values(room.dropped)[0].item.pain,
      (await fight.item("Grenadier", "M79")).loadedWith.pain,
      Object.values(room.devices)[0].item.pain,
    ]).toEqual([200, 200, 200, 201, 202]);
    expect(await (await fight.lastCard("player1")).innerText()).not.toContain("Import");

    await fight.reload();
    expect(await (await fight.lastCard("gm")).innerText()).toContain("Imported: M67, 40mm NATO HE");
    await fight.undoLast();
    expect(await fight.snapshot()).toEqual(before);
    expect(await fight.run("gm", "return game.items.size")).toBe(0);
  });

  it("reaches what leaves a compendium afterwards, and Undo takes those back but not a GM's own edit", async () => {
    await fight.run("gm", `await actor("Sapper").items.getName("M67").update({ system: { pain: 200 } })`);
    const { pain } = await fight.item("Grenadier", "M67");
    await window.paste(FILE);
    await window.confirm();
    await fight.run(
      "gm",
      `const pack = game.packs.get("mazeworld.mazeworld-creatures");
      await game.actors.importFromCompendium(pack, pack.index.getName("Grenadier")._id, { name: "Recruit" });`,
    );
    expect((await fight.item("Recruit", "M67")).pain).toBe(200);
    expect((await fight.item("Recruit", "M79")).loadedWith.pain).toBe(201);
    await fight.undoLast();
    expect([(await fight.item("Recruit", "M67")).pain, (await fight.item("Sapper", "M67")).pain]).toEqual([pain, 200]);
  });

  it("reaches a scene that is imported by hand, and what the Undo of an older card brings back", async () => {
    const by = await fight.uuid("Grenadier");
    const launcher = await fight.run("gm", `return actor("Grenadier").items.getName("M79").id`);
    await play({ do: "remove", thing: Object.keys((await fight.room()).dropped)[0] });
    await play({ do: "attack", by, with: launcher, side: 3 });
    const older = (await fight.cards()).slice(-2).map(({ _id }) => _id);
    for (const file of [FILE, "name,pain,hp\nM67,300,\nWooden crate,,33"]) {
      await window.paste(file);
      await window.confirm();
    }
    for (const card of older.toReversed())
      await fight.run("gm", "await game.mazeworld.undo(game.messages.get(argument))", card);
    expect((await fight.item("Grenadier", "M79")).loadedWith.pain).toBe(201);
    expect(Object.values((await fight.room()).dropped).map(({ item }) => item.pain)).toEqual([300]);

    await fight.run(
      "gm",
      `const pack = game.packs.get("mazeworld.mazeworld-scenes");
      window.copy = await game.scenes.importFromCompendium(pack, pack.index.contents[0]._id);`,
    );
    expect(await fight.run("gm", "return copy.flags.mazeworld.rooms.mazeworld.first.sides[2].cover.hp")).toBe(33);
  });
});

describe("the spreadsheets window of a new world", () => {
  let fight, window, gm;
  beforeAll(async () => {
    fight = await openFight({ empty: true, seats: ["gm"] });
    window = windowOf(fight);
    gm = await fight.seat("gm");
    await gm.click(".mw-greeting [data-action=skip]");
    await window.open();
  });
  afterAll(() => fight.close());

  it("keeps what is being typed while its preview follows", async () => {
    await gm.locator(".mw-spreadsheets [name=pasted]").click();
    await fight.page.keyboard.type("name,pain\nM67,", { delay: 0 });
    await fight.settled();
    await fight.page.keyboard.type("123");
    expect(await window.preview()).toContain("to “123”");
  });

  it("reads a file again when it is chosen again", async () => {
    const path = join(scratch(), "items.csv");
    for (const pain of [70, 80]) {
      await writeFile(path, `name,pain\nM67,${pain}`);
      await gm.setInputFiles(".mw-spreadsheets [name=file]", path);
      await expect.poll(window.preview).toContain(`to “${pain}”`);
      expect(await gm.inputValue(".mw-spreadsheets [name=file]")).toBe("");
    }
    expect(await gm.innerText(".mw-spreadsheets [data-file]")).toContain("items.csv");
  });

  it("follows the rule set in play, and names it", async () => {
    await fight.set("rules", "mazeworld-classic");
    expect(await gm.innerText(".mw-spreadsheets [data-rules]")).toMatch(/classic/i);
    const [file] = await Promise.all([fight.page.waitForEvent("download"), gm.click("[data-from=compendium]")]);
    expect(await readFile(await file.path(), "utf8")).toContain("pain.kevlar-2");
  });

  it("gives the ready fight that is started later the imported figure, and no other", async () => {
    await window.paste("name,type,pain,hp\nC4 charge,explosive,500,\nWooden barrel,cover,,33");
    await window.confirm();
    const carried = await fight.run(
      "gm",
      `await game.mazeworld.importFight();
      return game.actors.contents.flatMap(({ items }) => items.filter(({ name }) => name === "C4 charge")).map(({ system }) => [system.pain, system.delivery]);`,
    );
    expect(carried).toEqual([[500, "planted"]]);
    const cellar = await fight.run("gm", `return game.scenes.active.flags.mazeworld.rooms["mazeworld-classic"].first`);
    expect(cellar.sides[2].cover.hp).toBe(33);
  });

  it("writes a large import in requests of under 500 kB, and undoes it as one", { timeout: 240_000 }, async () => {
    const ROWS = 4500;
    await fight.page.evaluate(`{
      const accept = table.server.accept.bind(table.server);
      window.largest = 0;
      table.server.accept = (name, json) => {
        largest = Math.max(largest, new Blob([json]).size);
        accept(name, json);
      };
    }`);
    const rows = Array.from({ length: ROWS }, (_, row) => `Bomb ${row},explosive,${row % 999}`);
    const buffer = Buffer.from(["name,type,pain", ...rows].join("\n"));
    await gm.setInputFiles(".mw-spreadsheets [name=file]", { name: "many.csv", mimeType: "text/csv", buffer });
    await expect.poll(window.preview, { timeout: 60_000 }).toContain(`To create: ${ROWS}`);
    await gm.click(".mw-spreadsheets [type=submit]");
    const states = () =>
      gm.evaluate("[game.items.size, ...new Set(game.messages.contents.slice(-2).map(({ system }) => system.state))]");
    await expect.poll(states, { timeout: 120_000 }).toEqual([ROWS + 2, "applied"]);
    const largest = await fight.page.evaluate("largest");
    expect(largest).toBeGreaterThan(100_000);
    expect(largest).toBeLessThan(500_000);
    await (await fight.lastCard("gm")).locator("[data-card=undo]").click();
    await expect.poll(states, { timeout: 120_000 }).toEqual([2, "undone"]);
  });
});

describe.each(sampledAs(["gurps", "fort-dole"], "gurps"))("an import under the rules %s", (rules) => {
  it("renames every copy by id, and what leaves the compendium later", async () => {
    const fight = await openFight({ rules, seats: ["gm"] });
    onTestFinished(() => fight.close());
    const window = windowOf(fight);
    const { id, name, entry } = await fight.run(
      "gm",
      `const { name } = game.actors.contents.flatMap(({ items }) => items.contents).find(({ type }) => /Explosive/.test(type));
      window.pack = game.packs.get("mazeworld.${rules}-items");
      const entry = pack.index.getName(name)._id;
      return { id: (await game.items.importFromCompendium(pack, entry)).id, name, entry };`,
    );
    const carried = () =>
      fight.run(
        "gm",
        "return game.scenes.active.tokens.contents.flatMap(({ actor }) => actor.items.map(({ name }) => name))",
      );
    const before = await carried();
    await window.paste(`id,name\n${id},Boom`);
    await window.confirm();
    expect(await carried()).toEqual(before.map((each) => (each === name ? "Boom" : each)));
    expect(await fight.run("gm", "return (await game.items.importFromCompendium(pack, argument)).name", entry)).toBe(
      "Boom",
    );
    await fight.undoLast();
    expect(await carried()).toEqual(before);
  });
});
