import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { wholeText } from "../support/cards.ts";
import { sampledVersions } from "../support/matrix.ts";
import { openTable, type Table } from "../support/table.ts";

describe.each(sampledVersions(14))("MazeWorld classic on v%i", (version) => {
  let table: Table;
  beforeAll(async () => {
    table = await openTable({ version, rules: "mazeworld-classic" });
  });
  afterAll(() => table?.close());

  const token = (name) => `canvas.scene.tokens.getName(${JSON.stringify(name)})`;
  const figuresOf = (name) => table.client("gm").evaluate(`${token(name)}.actor.toObject().system`);
  const actors = () => table.client("gm").evaluate("canvas.scene.tokens.map(({ actor }) => actor.toObject())");
  const seen = async () =>
    (await actors()).map(({ system, items }) => ({ system, items: items.map((item) => item.system) }));
  const bandits = () => Promise.all([1, 2, 3, 4, 5, 6].map((number) => figuresOf(`Bandit ${number}`)));
  const lastCard = (frame) => frame.locator("#chat .mw-card").last();

  /** Runs statements in a client, and waits for all that comes of them. */
  async function run(frame, statements) {
    await frame.evaluate(`(async () => { ${statements}; })()`);
    await table.settled();
  }

  const closeWindows = (frame) =>
    run(
      frame,
      `for (const { id } of document.querySelectorAll(".application.mazeworld")) await foundry.applications.instances.get(id)?.close()`,
    );

  async function click(locator) {
    await locator.click();
    await table.settled();
  }

  /** Presses an action on an item's sheet, and returns the seat. */
  async function useItem(seat, item, action) {
    const frame = await table.seat(seat);
    await run(frame, `await game.user.character.items.getName("${item}").sheet.render(true)`);
    await click(frame.locator(`.mw-item-sheet [data-act=${action}]`).last());
    return frame;
  }

  const nextRound = () => run(table.client("gm"), "await game.combat.nextRound()");

  afterEach(async () => {
    for (const seat of ["gm", "player1", "player2"]) await closeWindows(table.client(seat));
    await nextRound();
    expect(await table.faults()).toEqual([]);
  });

  it("plays a player's throw among six in 3 round trips, and takes it all back", async () => {
    const before = await seen();
    const player = await useItem("player1", "MkIIIA2", "throw");
    await player.selectOption(".mw-action [name='mw:target']", { label: "Bandit 1" });
    await expect.poll(() => player.locator(".mw-forecast").innerText()).toContain("92% to hit");
    // At FT 3 even a roll of 2 is a distant hit.
    await player.fill(".mw-action [name=modifier]", "-2");
    await expect.poll(() => player.locator(".mw-forecast").innerText()).toContain("100% to hit");
    await table.resetCounts();
    await click(player.locator(".mw-action [type=submit]"));
    expect((await table.counts()).roundTrips).toBeLessThanOrEqual(3);

    const [target, ...others] = await bandits();
    expect([81, 163, 244, 325]).toContain(target.pain);
    expect(target.parts.torso.damage).toBeGreaterThan(0);
    expect(others.map(({ pain, parts }) => [pain, parts.torso.damage])).toEqual(Array(5).fill([target.pain, 0]));
    const gm = table.client("gm");
    expect(await gm.evaluate(`${token("Bandit 1")}.actor.items.getName("Leather jacket").system.condition`)).toBe(3);
    expect(await gm.evaluate(`game.actors.getName("Bandit").system.pain`)).toBe(0);
    expect(await player.evaluate(`game.user.character.items.getName("MkIIIA2").system.quantity`)).toBe(1);

    const onlooker = await table.seat("player2");
    expect(await lastCard(onlooker).locator(".mw-line").count()).toBe(6);
    expect(await wholeText(lastCard(onlooker))).not.toMatch(/Pain|wound|meat/);
    await table.seat("gm");
    expect(await wholeText(lastCard(gm))).toMatch(/d6 \d .*Limb damage/);
    await click(lastCard(gm).locator("[data-card=undo]"));
    expect(await seen()).toEqual(before);
  });

  it("lets a player plant a charge, drag clear for free and detonate it", async () => {
    const player = await useItem("player2", "C4 charge, mini", "plant");
    await player.selectOption(".mw-action [name='mw:target']", { label: "Bear" });
    await click(player.locator(".mw-action [type=submit]"));
    expect(await lastCard(player).textContent()).toContain("waits on Side 4");
    await nextRound();
    await closeWindows(player);
    await table.dragToken("player2", await player.evaluate(`${token("Sapper")}.id`), { x: 600, y: 400 });
    await useItem("player2", "Detonator", "detonate");
    const [bear, wolf, sapper] = await Promise.all(["Bear", "Wolf", "Sapper"].map(figuresOf));
    expect([bear.pain, wolf.pain, wolf.meat, sapper.pain]).toEqual([60, 120, 24, 0]);
    expect(bear.meat).toBeLessThan(90);

    const gm = await table.seat("gm");
    await run(gm, `await ${token("Bear")}.actor.sheet.render(true)`);
    expect(await gm.locator(".mw-creature-sheet [name=meat]").inputValue()).toBe(String(bear.meat));
    await nextRound();
    expect((await figuresOf("Wolf")).pain).toBe(118);
  });

  it("asks a player before a charge goes on their character, and moves it with them", async () => {
    const sapper = await useItem("player2", "C4 charge, mini", "plant");
    await sapper.selectOption(".mw-action [name=placement]", "on");
    await sapper.selectOption(".mw-action [name='mw:target']", { label: "Grenadier" });
    await sapper.locator(".mw-action [type=submit]").click();
    const carrier = await table.seat("player1");
    await carrier.getByText("carry a primed charge").waitFor();
    await carrier.locator("dialog select, .mw-dialog select").selectOption("agree");
    await click(carrier.locator("dialog [type=submit], .mw-dialog [type=submit]").first());
    await carrier.evaluate("game.mazeworld.openBattlespace()");
    await click(carrier.locator('.mw-panel [data-side="3"] [data-act=moveHere]'));
    const there = await carrier.locator('.mw-panel [data-side="3"]').textContent();
    expect(there).toContain("Carries a primed charge");
    expect(there).toContain("C4 charge, mini");
  });

  it("shows what fractures cost, and has a label for every figure", async () => {
    const gm = await table.seat("gm");
    await run(
      gm,
      `await ${token("Bandit 2")}.actor.update({ "system.parts.left-arm.fractured": true, "system.parts.hips.fractured": true, "system.lightWounds": 4 })`,
    );
    await run(gm, `await ${token("Bandit 2")}.actor.sheet.render(true)`);
    expect(await gm.locator("[data-chip=fractures]").textContent()).toBe("Fractures: FT +1, Strength −10%, Limping");
    expect(await gm.locator("[data-chip=bleedingBy]").textContent()).toBe("Bleeding 0.4 a turn");
    // The host reports any string that is missing.
    await run(
      gm,
      `
      for (const pack of ["items", "creatures"]) {
        for (const { sheet } of await game.packs.get("mazeworld.mazeworld-classic-" + pack).getDocuments()) await (await sheet.render(true)).close();
      }
      await new (game.settings.menus.get("mazeworld.houseMenu").type)().render(true);
    `,
    );
    expect(await gm.locator(".mw-house [name=powerScalesLimbDamage]").isChecked()).toBe(true);
  });
});
