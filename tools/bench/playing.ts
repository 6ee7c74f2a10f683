/** Plays the built system in Chromium, on the stand-in host. */
import { lowerFirst, median, range } from "es-toolkit";
import type { Frame } from "playwright-core";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import { itemsToCsv } from "../../src/text/csv/export.ts";
import { closeBrowser } from "../../test/support/browser.ts";
import { openTable, type Table, type TableOptions } from "../../test/support/table.ts";
import { attackersOf, type Cast, castOf, entriesOf, jobCast, THROWER_AT } from "./fights.ts";
import * as inPage from "./in-page.ts";

export interface Seats {
  table: Table;
  gm: Frame;
  player: Frame;
}

export async function atTable<T>(options: TableOptions, work: (seats: Seats) => Promise<T>): Promise<T> {
  const table = await openTable({ ...options, empty: true, seats: ["gm", "player1"] });
  await table.unpause();
  try {
    const [gm, player] = [table.client("gm"), table.client("player1")];
    for (const frame of [gm, player]) await frame.addScriptTag({ content: Object.values(inPage).join("\n") });
    return await work({ table, gm, player });
  } finally {
    await table.close().finally(closeBrowser);
  }
}

export async function stage({ table, gm }: Seats, cast: Cast): Promise<void> {
  await gm.evaluate(inPage.stage, { cast, throwerAt: THROWER_AT });
  await table.settled();
}

const MOST_THROWS = 20;

/** The player throws from the grenade's sheet, with the mouse. A miss is undone and thrown again, and not counted. */
export async function playJob(seats: Seats, size: number, afterMiss?: () => Promise<unknown>) {
  const { table, gm, player } = seats;
  await stage(seats, jobCast(size));
  await table.seat("player1");
  await player.evaluate(inPage.target);
  await player.evaluate(inPage.openGrenade);
  for (let thrown = 0; thrown < MOST_THROWS; thrown++) {
    const counters = await Promise.all([gm, player].map((frame) => frame.evaluateHandle(inPage.countClicks)));
    await table.resetCounts();
    await player.click(".mw-item-sheet [data-act=throw]");
    await player.click(".mw-action [type=submit]");
    await player.waitForSelector(".mw-action", { state: "detached" });
    await table.settled();
    const { victims, bytes } = await gm.evaluate(inPage.lastCard);
    if (victims === size) {
      const [byGm, byPlayer] = await Promise.all(counters.map((counter) => counter.jsonValue()));
      await player.evaluate(inPage.closeWindows);
      return { ...(await table.counts()), bytes, gmClicks: byGm?.clicks ?? NaN, playerClicks: byPlayer?.clicks ?? NaN };
    }
    await gm.evaluate(inPage.undo);
    await table.settled();
    await afterMiss?.();
  }
  throw new Error(`None of ${MOST_THROWS} throws reached all ${size} victims.`);
}

/** It has a fight of its own, since a crowd drawn by lot may have nothing that it can safely do. */
export async function timeEnemies(seats: Seats, rules: string, size: number): Promise<number> {
  const { table, gm } = seats;
  const { cast, tough } = attackersOf(rules, size);
  await stage(seats, cast);
  await table.seat("gm");
  await gm.evaluate(inPage.toughen, tough);
  await table.settled();
  const time = await gm.evaluate(inPage.playEnemies);
  const attackers = await gm.evaluate(inPage.attackers);
  if (attackers !== size) throw new Error(`Only ${attackers} of ${size} enemies attacked in ${rules}.`);
  return time;
}

/** A spreadsheet of so many new items, after those of the compendium. */
function sheetOf(rules: RuleSet, count: number): string {
  const entries = entriesOf(rules.id, "items");
  const items = range(count).flatMap((index) => {
    const { name, type, system } = entries[index % entries.length] as (typeof entries)[number];
    return { ...system, id: "", img: "", name: `${name} ${index}`, type: lowerFirst(type.slice(rules.prefix.length)) };
  });
  return itemsToCsv(rules, items);
}

/** `times` is 1 for the usual size. The table has latency. */
export async function timeInterface(seats: Seats, rules: RuleSet, times: number): Promise<Record<string, number>> {
  const { table, gm, player } = seats;
  const calmly = async <T>(work: Promise<T>): Promise<T> => {
    const result = await work;
    await table.settled();
    await gm.evaluate(inPage.closeWindows);
    return result;
  };
  const typical = async (work: () => Promise<number>): Promise<number> => {
    const samples: number[] = [];
    while (samples.length < 3) samples.push(await calmly(work()));
    return median(samples);
  };
  const untilSettled = async (work: () => Promise<void>): Promise<number> => {
    const began = performance.now();
    await work();
    await table.settled();
    return performance.now() - began;
  };
  const throwGrenade = async (): Promise<number> => {
    for (let thrown = 0; thrown < MOST_THROWS; thrown++) {
      const time = await calmly(player.evaluate(inPage.clickToCard));
      const { victims, asked } = await gm.evaluate(inPage.lastCard);
      // A throw that puts a question to the player would time their answer.
      if (victims > 0 && !asked) return time;
      await calmly(gm.evaluate(inPage.undo));
    }
    throw new Error(`None of ${MOST_THROWS} throws hurt anyone.`);
  };

  const enemiesPlayed = await calmly(timeEnemies(seats, rules.id, 6 * times));
  await stage(seats, castOf(rules.id, 6 * times));
  await table.seat("gm");
  const odds = await calmly(gm.evaluate(inPage.odds));
  const panel = await typical(() => gm.evaluate(inPage.openPanel));
  const enemiesOpened = await typical(() => gm.evaluate(inPage.openEnemies));
  await table.seat("player1");
  const card = await throwGrenade();
  await table.seat("gm");
  const log = times === 1 ? await calmly(gm.evaluate(inPage.drawCards, 50)) : undefined;
  const undo = await calmly(gm.evaluate(inPage.undo));
  await table.seat("player1");
  await throwGrenade();
  await table.seat("gm");
  const tick = await typical(() => gm.evaluate(inPage.tick));
  if (times > 1) {
    await stage(seats, castOf(rules.id, 6));
    await throwGrenade();
    await calmly(gm.evaluate(inPage.burden, times));
  }
  const count = 100 * times;
  return {
    "Click to card": card,
    "Undo it": undo,
    "A turn's tick": tick,
    "Odds: first estimate": odds.first,
    "Odds: settled": odds.settled,
    "Open the panel": panel,
    "Open Play the enemies": enemiesOpened,
    "Play the enemies": enemiesPlayed,
    "Open a creature's sheet": await typical(() => gm.evaluate(inPage.openCreature)),
    "Open an item's sheet": await calmly(gm.evaluate(inPage.openItems, rules.id)),
    "Draw the chat log": log ?? (await calmly(gm.evaluate(inPage.drawCards, 50 * times))),
    "Import a spreadsheet": await calmly(gm.evaluate(inPage.importItems, { csv: sheetOf(rules, count), count })),
    "Place tokens": await untilSettled(() => gm.evaluate(inPage.placeTokens, { count: 20 * times, rules: rules.id })),
  };
}
