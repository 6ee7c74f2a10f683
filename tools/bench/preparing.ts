/**
 * Counts a GM's clicks from an empty world to three named rooms, each with two covers and two hidden traps on Sides of
 * its own, and the party in the first. The players have made their characters. A select costs two clicks, one to open
 * it and one to choose. Typing costs none, but a box that lacks the focus must be clicked first.
 *
 * The first release took about 55 clicks for this: a dialog of three or four clicks for each of the twelve pieces, and
 * the rooms and the party besides. With two covers and two traps in all, it would have taken about 30.
 */
import { isEqual } from "es-toolkit";
import type { Frame } from "playwright-core";
import { closeBrowser } from "../../test/support/browser.ts";
import { openTable, type Table } from "../../test/support/table.ts";
import { countClicks } from "./in-page.ts";

const SELECT_CLICKS = 2;
const TRAP = "TS-50";
const PARTY = ["Grenadier", "Sapper"];
const ROOMS = [
  { name: "Gate", cover: [1, 2], traps: [3, 4] },
  { name: "Hall", cover: [2, 3], traps: [1, 4] },
  { name: "Vault", cover: [1, 4], traps: [2, 3] },
];

/** Runs in the page. */
async function makeCharacters(names: string[]): Promise<void> {
  const entries = await game.packs.get("mazeworld.mazeworld-creatures")?.getDocuments();
  const heroes = (entries ?? []).filter((each) => each instanceof Actor);
  for (const hero of heroes.filter(({ name }) => names.includes(name)))
    await Actor.create({
      ...game.actors.fromCompendium(hero, { clearFolder: true }),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    });
}

interface SavedRoom {
  name: string;
  sides: Record<string, { cover?: object | null }>;
  devices: Record<string, { side: number; hidden: boolean; item: { name: string } }>;
}

/** Throws unless the clicks have really made the dungeon. */
async function checkDungeon(gm: Frame): Promise<void> {
  const { rooms, party } = await gm.evaluate<{ rooms: SavedRoom[]; party: string[] }>(`({
    rooms: Object.values(game.scenes.active.flags.mazeworld.rooms.mazeworld),
    party: game.scenes.active.tokens.map(({ name }) => name).sort(),
  })`);
  const made = rooms.map(({ name, sides, devices }) => ({
    name,
    cover: Object.entries(sides).flatMap(([side, { cover }]) => (cover ? Number(side) : [])),
    traps: Object.values(devices).flatMap(({ side, hidden, item }) => (hidden && item.name === TRAP ? side : [])),
  }));
  if (!isEqual({ made, party }, { made: ROOMS, party: PARTY }))
    throw new Error(`The rooms were not prepared as planned: ${JSON.stringify({ made, party })}`);
}

/** `table` has an empty world. */
export async function prepareRooms(table: Table): Promise<number> {
  const gm = await table.seat("gm");
  await gm.evaluate(makeCharacters, PARTY);
  const counter = await gm.evaluateHandle(countClicks);
  let selects = 0;
  const click = async (selector: string): Promise<void> => {
    await gm.locator(selector).filter({ visible: true }).first().click();
    await table.settled();
  };

  await click(".mw-greeting [data-action=skip]");
  await click("[data-tool=mazeworld]");
  await click(".mw-panel [data-action=blankScene]");
  for (const [index, { name, cover, traps }] of ROOMS.entries()) {
    await click(`.mw-panel [data-act=${index ? "addRoom" : "furnish-room"}]`);
    await gm.waitForSelector(".mw-action");
    if (!(await gm.locator(".mw-action [data-field=name] :focus").count())) {
      await click(".mw-action [data-field=name] input");
      await table.page.keyboard.press("ControlOrMeta+A");
    }
    await table.page.keyboard.type(name);
    for (const side of cover) await click(`.mw-action [name=coverSides][value="${side}"]`);
    for (const side of traps) await click(`.mw-action [name=trapSides][value="${side}"]`);
    const trap = gm.locator(".mw-action [name=trap]");
    if ((await trap.locator("option:checked").textContent()) !== TRAP) {
      await trap.selectOption({ label: TRAP });
      selects++;
    }
    const [warning] = await gm.locator(".mw-action .mw-warning").allTextContents();
    if (warning) throw new Error(`The dialog warns: ${warning}`);
    await click(".mw-action [type=submit]");
    await gm.waitForSelector(".mw-action", { state: "detached" });
  }
  await checkDungeon(gm);
  return (await counter.jsonValue()).clicks + selects * SELECT_CLICKS;
}

export async function countPrepClicks(): Promise<number> {
  const table = await openTable({ empty: true, seats: ["gm"] });
  try {
    return await prepareRooms(table);
  } finally {
    await table.close().finally(closeBrowser);
  }
}
