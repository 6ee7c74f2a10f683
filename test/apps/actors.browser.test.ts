import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openFight } from "../support/fight.ts";
import { sampledVersions } from "../support/matrix.ts";

describe.each(sampledVersions(14))("characters and enemies, as v%i", (version) => {
  let fight, gm;
  beforeAll(async () => {
    fight = await openFight({ version, seats: ["gm", "player1"] });
  });
  afterAll(() => fight.close());

  const run = (source, argument?) => fight.run("gm", source, argument);
  const submit = async (dialog, values) => {
    for (const [name, value] of Object.entries(values)) {
      const input = gm.locator(`${dialog} [name=${name}]`);
      await (/Kind|Preset/.test(name) ? input.selectOption(value) : input.fill(value));
    }
    await gm.click(`${dialog} [type=submit]`);
    await fight.settled();
  };
  const create = async (values) => {
    gm = await fight.seat("gm");
    await fight.closeWindows("gm");
    await gm.click("#sidebar-tabs [data-tab=actors]");
    await gm.click("#actors .create-entry");
    await submit(".mw-create-actor", values);
    await gm.locator(".mw-creature-sheet").waitFor();
    return run("return game.actors.getName(argument).toObject()", values.actorName);
  };
  const tokensOf = (name) =>
    run(
      `return canvas.scene.tokens.filter(({ baseActor }) => baseActor.name === argument)
        .map(({ name, actor, actorLink, disposition }) => [name, actor.name, actorLink, disposition]).sort()`,
      name,
    );
  const PLACING = `const data = (await game.actors.getName(argument).getTokenDocument({ x: 900, y: 700 })).toObject();
    const place = (...all) => canvas.scene.createEmbeddedDocuments("Token", all);`;
  const switchTo = async (kind) => {
    await gm.locator(".mw-creature-sheet [name=actorKind]").selectOption(kind);
    await fight.settled();
  };

  it("offers a player's token its main actions, clear of the HUD's own, and none once it is out", async () => {
    const player = await fight.seat("player1");
    await fight.target("player1", await fight.tokenId("Bandit 1"));
    await player.click(`#board [data-token-id="${await fight.tokenId("Grenadier")}"]`, { button: "right" });
    const buttons = player.locator("#token-hud .mw-hud button");
    await expect.poll(() => buttons.allTextContents()).toEqual(expect.arrayContaining(["Throw: M67", "Dodge"]));
    await player.click("#token-hud [name=bar1]", { trial: true });
    await run(`await actor("Grenadier").update({ "system.pain": 100 })`);
    await expect.poll(() => buttons.count()).toBe(0);
    await run(`await actor("Grenadier").update({ "system.pain": 0 })`);
    await buttons.getByText("Attack: Glock 17").click({ modifiers: ["Shift"] });
    await expect.poll(async () => (await fight.item("Grenadier", "Glock 17")).rounds).toBeLessThan(17);
    expect(await player.locator("#token-hud, .mw-action").count()).toBe(0);
  });

  it("makes an enemy who can punch and kick, and numbers its tokens however they come", async () => {
    const made = await create({ actorName: "Thug", actorKind: "enemy" });
    expect(made.items.map(({ name }) => name)).toEqual(["Punch", "Kick"]);
    await run(`${PLACING} await Promise.all([place(data, data), place(data)]);`, "Thug");
    await run(`await token("Thug 2").delete(); ${PLACING} await place(token("Thug 1").toObject());`, "Thug");
    await run(`await game.actors.getName("Thug").update({ name: "Brute" })`);
    expect(await tokensOf("Brute")).toEqual([1, 3, 4].map((n) => [`Brute ${n}`, `Brute ${n}`, false, -1]));
  });

  it("changes the body of an actor and its hurt token, after naming what is lost", async () => {
    await run(`await actor("Brute 3").update({ "system.parts": { head: { damage: 5 }, "left-arm": { damage: 9 } } })`);
    await (await fight.openSheet("gm", "Brute", "body")).locator("[data-action=changeBody]").click();
    await submit(".mw-change-body", { bodyPreset: "quadruped", baseLimbHealth: "140" });
    expect(await gm.locator("dialog p").allTextContents()).toEqual([
      "Brute 3 loses these injured parts, and their injuries: Left arm.",
      "Brute loses these natural attacks: Punch, Kick.",
    ]);
    await gm.click("dialog [data-action=yes]");
    await expect.poll(() => run(`return token("Brute 3").texture.src`)).toContain("wolf-head");
    const [hurt, base] = [await fight.figures("Brute 3"), await fight.figures("Brute")];
    expect(hurt.parts).toEqual({ ...base.parts, head: { ...base.parts.head, hp: 20, damage: 10 } });
    expect(Object.keys(base.parts)).toHaveLength(7);
    expect(await run(`return actor("Brute 3").items.map(({ name }) => name).sort()`)).toEqual(["Bite", "Claws"]);
  });

  it("switches a Fort Dole suspect and its token to an officer and back, and says what it left", async () => {
    await fight.set("rules", "fort-dole");
    const civilian = await create({ actorName: "Granny", actorKind: "neutral" });
    expect(civilian.system).toMatchObject({ role: "civilian", morale: 5 });
    const made = await create({ actorName: "Mole", actorKind: "enemy" });
    expect(made).toMatchObject({ img: expect.stringContaining("hoodie"), system: { role: "suspect" } });
    await run(`${PLACING} await place(data);`, "Mole");
    await switchTo("character");
    expect(await tokensOf("Mole")).toEqual([["Mole", "Mole", true, 1]]);
    expect(await run(`return [actor("Mole").system.role, token("Mole").texture.src]`)).toEqual([
      "officer",
      expect.stringContaining("police"),
    ]);
    await switchTo("neutral");
    expect(await tokensOf("Mole")).toEqual([["Mole 1", "Mole 1", false, 0]]);
    await run(`await actor("Mole 1").update({ "system.damage": 3 })`);
    await switchTo("character");
    expect(await tokensOf("Mole")).toEqual([["Mole 1", "Mole 1", false, 1]]);
    expect((await fight.notifications("gm")).at(-1).message).toMatch(/stay unlinked.*Mole 1/);
  });
});
