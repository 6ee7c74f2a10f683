/** Plays Fort Dole's ready raid through the interface. Controls are found by name, so it works in any language. */
import { readFileSync } from "node:fs";
import { invert, mapKeys } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { expect } from "vitest";
import { parse } from "yaml";
import { pressInPanel } from "../support/panel.ts";
import { openTable } from "../support/table.ts";

const PANEL = "#fort-dole-raid";
const DIALOG = ".mw-action";

const RUSSIAN = parse(readFileSync(new URL("../../packs/fort-dole/ru.yaml", import.meta.url), "utf8"));
const ENGLISH = invert(RUSSIAN);

/** The tests know people and items by their English names, less a token's number. */
const inEnglish = (byName) =>
  mapKeys(byName, (_, name) => name.replace(/^.*?(?= \d+$|$)/, (stem) => ENGLISH[stem] ?? stem));

export async function openRaid(options = {}) {
  const table = await openTable({ rules: "fort-dole", ...options });
  const gm = await table.seat("gm");
  const corner = await table.onCanvas({ x: 0, y: 0 });
  const cast = inEnglish(
    await gm.evaluate(() =>
      Object.fromEntries(canvas.scene.tokens.map(({ name, id, actor }) => [name, { token: id, uuid: actor.uuid }])),
    ),
  );
  const setting = async (key, value) => {
    await gm.evaluate(async ([name, to]) => !!(await game.settings.set("mazeworld", name, to)), [key, value]);
    await table.settled();
  };
  await setting("realDice", true);

  /** The panel of a seat, acting as one of its creatures. */
  async function panel(seat, name) {
    const frame = await table.seat(seat);
    if (!(await frame.locator(PANEL).count())) {
      await frame.click("#sidebar-tabs [data-tab=combat]");
      await frame.click("[data-mw=panel]");
      await frame.click("#sidebar-tabs [data-tab=chat]");
    }
    if (name) await frame.selectOption(`${PANEL} [name=by]`, cast[name].uuid);
    await table.settled();
    return frame.locator(PANEL);
  }

  async function enter(dialog, name, value) {
    const field = dialog.locator(`[name="${name}"], [name="mw:${name}"]`);
    if (Array.isArray(value)) {
      const wanted = value.map((each) => cast[each].uuid);
      for (const box of await field.all()) {
        await box.setChecked(wanted.includes(await box.getAttribute("value")));
        await table.settled();
      }
    } else if (typeof value === "boolean") await field.setChecked(value);
    else if ((await field.getAttribute("data-kind")) === "select") await field.selectOption(cast[value]?.uuid ?? value);
    else await field.fill(String(value));
    await table.settled();
  }

  /** Fills in the open dialog and confirms it. Each of `dice` answers one request for real dice, and the last repeats. */
  async function confirm(frame, fields = {}, dice = []) {
    const dialog = frame.locator(DIALOG);
    await dialog.waitFor();
    for (const [name, value] of Object.entries(fields)) await enter(dialog, name, value);
    if (dice.length) await enter(dialog, "realDice", true);
    await dialog.locator("[type=submit]").click();
    for (let asked = 0; ; asked++) {
      const prompt = frame.locator(".mw-dice");
      await expect.poll(async () => (await prompt.count()) || !(await dialog.count())).toBeTruthy();
      if (!(await dialog.count())) break;
      const shown = await prompt.elementHandle();
      for (const box of await prompt.locator("[type=number]").all()) await box.fill(String(dice[asked] ?? dice.at(-1)));
      await prompt.locator("[type=submit]").click();
      await shown.waitForElementState("hidden");
    }
    await table.settled();
  }

  /** Presses an action's button within `place`, and confirms its dialog if `fields` are given. */
  async function press(seat, place, action, fields, dice) {
    await pressInPanel(place, action);
    await table.settled();
    if (fields) await confirm(table.client(seat), fields, dice);
  }

  /** A creature as it is stored: its figures, its items by name, and where its token's corner is on the picture, in metres. */
  const stored = (name) =>
    gm
      .evaluate(
        ([id, { x, y }]) => {
          const { actor, _source: token } = canvas.scene.tokens.get(id);
          const items = Object.fromEntries(
            actor.items.map((item) => [item.name, { id: item.id, ...item.toObject().system }]),
          );
          return {
            ...actor.toObject().system,
            items,
            statuses: [...actor.statuses],
            at: [(token.x - x) / 100, (token.y - y) / 100],
          };
        },
        [cast[name].token, corner],
      )
      .then((found) => ({ ...found, items: inEnglish(found.items) }));

  return {
    table,
    gm,
    cast,
    setting,
    panel,
    confirm,
    press,
    stored,
    row: (place, name) => place.locator(`li[data-creature="${cast[name].uuid}"]`),
    act: async (seat, name, action, fields, dice) => press(seat, await panel(seat, name), action, fields, dice),
    item: async (name, item) => get(await stored(name), ["items", item, "id"]),
    lastCard: (seat) => table.client(seat).locator(".chat-message .mw-card").last(),
    doorState: (id) => gm.evaluate((wall) => canvas.scene.walls.get(wall).ds, id),

    async endTurn() {
      const round = await gm.evaluate(() => game.combat.round);
      await (await panel("gm")).locator("[data-action=endTurn]").click();
      const ended = () =>
        gm.evaluate(() => canvas.scene.flags.mazeworld.rooms["fort-dole"].first.ticked[game.combat.id]);
      await expect.poll(ended).toBe(round);
      await table.settled();
    },

    /** Clicks the map at a point given in metres. */
    async clickMap(seat, x, y) {
      const frame = await table.seat(seat);
      const point = await frame.evaluate(
        (at) => ({ ...canvas.stage.toGlobal(at) }),
        await table.onCanvas({ x: x * 100, y: y * 100 }),
      );
      const box = await (await frame.frameElement()).boundingBox();
      await table.page.mouse.click(box.x + point.x, box.y + point.y);
      await table.settled();
    },
  };
}

/** From the breach to the debriefing. `look` is called at each screen that is worth a look. */
export async function playRaid(raid, look = async (_screen) => {}) {
  const { table, act, press, panel, stored, row } = raid;
  const ENFORCER = "Enforcer";

  const home = await panel("player1", "Breacher");
  await expect(row(home, ENFORCER).count()).resolves.toBe(0);
  await look("panel");
  await row(home, "Breacher").locator("[data-action=openSheet]").click();
  const sheet = table.client("player1").locator(".mw-creature-sheet");
  await look("sheet");
  await sheet.locator("nav [data-tab=profile]").click();
  await look("profile");
  await sheet.locator("nav [data-tab=inventory]").click();
  const charge = sheet.locator(`.mw-item[data-item-id="${await raid.item("Breacher", "C2 breaching charge")}"]`);
  await press("player1", charge, "swap");
  await look("inventory");
  await press("player1", charge, "plant", { door: "FrontDoor0000001" });
  await sheet.locator("[data-action=close]").click();
  await act("player2", "Team Leader", "swapAny", { with: await raid.item("Team Leader", "Flashbang") });
  await raid.endTurn();

  await act("player1", "Breacher", "detonate");
  expect(await raid.doorState("FrontDoor0000001")).toBe(1);
  expect((await stored("Breacher")).damage).toBe(0);

  await act("player2", "Team Leader", "throw");
  await raid.clickMap("player2", 23.5, 7.2);
  await look("flashbang");
  await raid.confirm(table.client("player2"), {}, [20]);
  expect(await stored(ENFORCER)).toMatchObject({ morale: 31, heavyStun: 1, statuses: ["stunned", "blind"] });

  await act("player2", "Team Leader", "surprise");
  await look("surprise");
  await raid.confirm(table.client("player2"), { helpers: ["Breacher"] });
  expect([await stored(ENFORCER), await stored("Street gangster 1")]).toMatchObject([
    { morale: 19 },
    { surrendered: true },
  ]);
  await act("player2", "Team Leader", "swapAny", { with: await raid.item("Team Leader", "Submachine gun") });
  await act("player1", "Breacher", "dash", { east: 0, south: -1 });
  await raid.endTurn();

  await act("player1", "Breacher", "dash", { east: 4, south: 0.8 });
  await press("player2", row(await panel("player2", "Team Leader"), ENFORCER), "shoot");
  await look("shoot");
  await raid.confirm(table.client("player2"), { shots: 3 }, [4, 20]);
  expect(await stored(ENFORCER)).toMatchObject({ damage: 9, morale: 11, wounds: [{ zone: "torso", dressed: false }] });
  expect((await stored("Team Leader")).items["Submachine gun"].loaded).toBe(27);
  await press("player2", row(await panel("player2", "Team Leader"), ENFORCER), "demand", {}, [3]);
  expect((await stored(ENFORCER)).surrendered).toBe(true);
  await look("cards");

  await act("player1", "Breacher", "arrest", { at: ENFORCER, dash: true });
  await raid.endTurn();
  await act("gm", undefined, "stress", { at: ["Breacher"], change: 9 });
  await press("player1", row(await panel("player1", "Breacher"), ENFORCER), "cuff", {});
  await press("player1", row(await panel("player1", "Breacher"), ENFORCER), "aid", {});
  expect(await stored(ENFORCER)).toMatchObject({ damage: 12, handsTied: true, wounds: [{ dressed: true }] });
  expect((await stored("Breacher")).stress).toBe(5);

  await act("gm", undefined, "debrief");
  await look("debrief");
  await raid.confirm(raid.gm, { outcome: 16 });
  expect(await stored("Breacher")).toMatchObject({ stress: 20, breaking: true });
  await act("gm", undefined, "next-mission", {}, [7]);
  expect([(await stored("Breacher")).symptoms, (await stored("Medic")).symptoms]).toMatchObject([[{ roll: 7 }], []]);
  await look("end");
}
