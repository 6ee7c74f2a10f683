import { afterAll, beforeAll, expect, it } from "vitest";
import { attributes, body, gear, list, saved, sheet, weapon } from "../support/gcs.ts";
import { openTable } from "../support/table.ts";

let table, gm;
beforeAll(async () => {
  table = await openTable({ rules: "gurps", seats: ["gm", "player1"] });
  gm = await table.seat("gm");
  await gm.click("#sidebar-tabs [data-tab=actors]");
});
afterAll(() => table.close());

async function drop(frame, selector, files) {
  const dataTransfer = await frame.evaluateHandle((given) => {
    const transfer = new DataTransfer();
    for (const [name, text] of given) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await frame.dispatchEvent(selector, "drop", { dataTransfer });
}

/** Presses a button of the dialog that opens, and gives its text. */
async function answer(frame, action = "ok") {
  const text = await frame.locator(".mw-confirm .dialog-content").innerText();
  await frame.click(`.mw-confirm [data-action=${action}]`);
  await frame.waitForSelector(".mw-confirm", { state: "detached" });
  await table.settled();
  return text;
}

const stored = async (name) => (await table.world()).Actor.filter((actor) => actor.name === name);
const MIRA = 'game.actors.getName("Mira Voss")';

it("makes a creature from a dropped file, and a second import updates it and keeps its wounds", async () => {
  await drop(gm, "#actors", { "Mira.GCS": saved(sheet()), "cut.gcs": saved(sheet()).slice(0, 300) });
  expect(await answer(gm)).toMatch(/Created: Mira Voss\.\s+cut.gcs was not imported. The file is cut short/);
  const [made] = await stored("Mira Voss");
  expect(made).toMatchObject({ img: expect.stringMatching(/^data:image\/png/), system: { hp: 14, dodge: 10 } });
  await gm.click(".mw-creature-sheet [data-action=tab][data-tab=stats]");
  expect(await gm.inputValue(".mw-creature-sheet textarea[name$=notes]")).toBe("Owes <b>Brandt</b> a favour.");

  await gm.evaluate(
    `void ${MIRA}.update({ system: { hp: 9, crippled: ["hand"], notes: ${MIRA}.system.notes + " Paid." } })`,
  );
  await gm.evaluate(`void Item.create({ name: "Lamp", type: "gurpsItem" }, { parent: ${MIRA} })`);
  const later = sheet({
    attributes: attributes({ hp: 16 }),
    settings: body({ torso: 8 }),
    spells: [],
    notes: [{ markdown: "Free." }],
  });
  const [chooser] = await Promise.all([table.page.waitForEvent("filechooser"), gm.click("[data-mw=gcs]")]);
  await chooser.setFiles({ name: "Mira 2.gcs", mimeType: "", buffer: Buffer.from(saved(later)) });
  await expect.poll(async () => (await stored("Mira Voss")).map(({ system }) => system.maxHp)).toEqual([16]);
  const [{ system, items }] = await stored("Mira Voss");
  expect(system).toMatchObject({ hp: 11, crippled: ["hand"], notes: "Free.\n\nPaid." });
  expect(items.map(({ name }) => name)).toEqual(["Egg grenade", "Lamp", "Armour from GCS, DR 8"]);
});

it("asks about what was changed here, and keeps the wounds of unlinked tokens", async () => {
  const file = (hp) => ({ "Orc.gcs": saved(sheet({ id: "A3", profile: {}, attributes: attributes({ hp }) })) });
  await drop(gm, "#actors", file(14));
  await expect.poll(() => stored("Orc")).toHaveLength(1);
  const token = await gm.evaluate(`(async () => {
    const orc = game.actors.getName("Orc");
    await orc.update({ system: { dodge: 12, dx: 9 } });
    const data = await orc.getTokenDocument({ actorLink: false });
    const [token] = await game.scenes.active.createEmbeddedDocuments("Token", [data.toObject()]);
    await token.actor.update({ "system.hp": 10 });
    return token.id;
  })()`);
  const before = await stored("Orc");
  await drop(gm, "#actors", file(20));
  await gm.click(".mw-gcs-clashes [data-action=close]");
  await gm.waitForSelector(".mw-gcs-clashes", { state: "detached" });
  expect(await stored("Orc")).toEqual(before);

  await drop(gm, "#actors", file(20));
  await gm.getByLabel("DX 9 → 13").check();
  await gm.click(".mw-gcs-clashes [type=submit]");
  await expect.poll(() => gm.evaluate(`game.scenes.active.tokens.get("${token}").actor.system.hp`)).toBe(16);
  expect(await stored("Orc")).toMatchObject([{ system: { hp: 20, dodge: 12, dx: 13 } }]);
});

it("previews a list's explosives, and writes them only when that is confirmed", async () => {
  const rows = [gear("Egg", [weapon("5d cr ex", "Throwing")]), gear("Dud", [weapon("cr ex")]), gear("Rope", [])];
  await drop(gm, "#actors", { "arms.eqp": saved(list(...rows)) });
  expect(await gm.locator(".mw-preview [data-list=created]").innerText()).toBe("Egg");
  expect(await gm.locator(".mw-preview [data-list=remarks]").innerText()).toContain("Dud is left out");
  expect(await gm.evaluate('game.items.getName("Egg")')).toBeUndefined();
  await gm.click(".mw-spreadsheets [type=submit]");
  await expect.poll(() => gm.evaluate('game.items.getName("Egg")?.system.damage')).toBe("5d cr ex");

  await gm.evaluate(
    'void game.items.getName("Egg").update({ img: "icons/svg/item-bag.svg", "system.description": "Mine." })',
  );
  await table.settled();
  await drop(gm, "#actors", { "arms.eqp": saved(list(gear("Egg", [weapon("6d cr ex", "Throwing")]))) });
  await expect
    .poll(() => gm.innerText(".mw-preview [data-list=changed]"))
    .toBe("Egg: damage from “5d cr ex” to “6d cr ex”");
  await gm.click(".mw-spreadsheets [data-action=close]");
});

it("tells a player what they may not do, and lets them update their own sheet", async () => {
  const player = await table.seat("player1");
  const file = { "Tam.gcs": saved(sheet({ id: "A2", profile: { ...sheet().profile, name: "Tam" } })) };
  await drop(player, "#actors", { ...file, "arms.eqp": saved(list(gear("Rope", []))) });
  expect(await answer(player)).toMatch(/Only the GM can import[^]*You may not create actors/);
  expect(await stored("Tam")).toEqual([]);

  const worn = () =>
    player.evaluate(
      "game.actors.find((actor) => actor.isOwner).items.filter((item) => item.system.worn).map((item) => item.name)",
    );
  expect(await worn()).not.toEqual([]);
  await player.evaluate("void game.actors.find((actor) => actor.isOwner).sheet.render(true)");
  await drop(player, ".mw-creature-sheet .mw-header", file);
  expect(await player.innerText(".mw-gcs-clashes")).toMatch(/Name Trooper → Tam[^]*Flak vest: take it off/);
  await player.click(".mw-gcs-clashes [type=submit]");
  expect(await answer(player)).toContain("The portrait is left out");
  expect(await stored("Tam")).toMatchObject([{ img: expect.stringMatching(/svg$/), system: { maxHp: 14 } }]);
  expect(await worn()).toEqual([4, 5, 2].map((dr) => `Armour from GCS, DR ${dr}`));
});
