/** The GM runs the ready fight's enemies, with the mouse. */
import * as inPage from "./in-page.ts";
import type { Seats } from "./playing.ts";

const ENEMIES = 8;
const GUNS = 6;
const HEROES = 2;

/** Opens the window from the scene controls and confirms it as it is filled in. */
async function playEnemies({ table, gm }: Seats): Promise<{ clicks: number; roundTrips: number }> {
  const counter = await gm.evaluateHandle(inPage.countClicks);
  await table.resetCounts();
  await gm.click("[data-tool=mazeworldEnemies]");
  await gm.click(".mw-enemies [data-action=play]");
  await gm.waitForSelector(".mw-enemies [data-action=play]", { state: "detached" });
  await table.settled();
  const measured = { ...(await counter.jsonValue()), ...(await table.counts()) };
  await gm.evaluate(inPage.closeWindows);
  return measured;
}

async function check({ gm }: Seats, wanted: Partial<ReturnType<typeof inPage.tally>>): Promise<void> {
  const found: Record<string, number> = await gm.evaluate(inPage.tally);
  for (const [what, count] of Object.entries(wanted))
    if (found[what] !== count) throw new Error(`Expected ${count} for "${what}", and found ${found[what]}.`);
}

async function nextRound({ table, gm }: Seats): Promise<void> {
  await gm.evaluate(inPage.tick);
  await table.settled();
  await gm.evaluate(inPage.refit);
  await table.settled();
}

/** The worse of the first round and the second, and then a declared turn of the enemies' and the heroes' actions. */
export async function runEnemies(seats: Seats): Promise<Record<string, number>> {
  const { table, gm } = seats;
  await table.seat("gm");
  await gm.evaluate(() => game.mazeworld.importFight());
  await gm.evaluate(inPage.refit);
  await table.settled();
  const rounds = [];
  while (rounds.length < 2) {
    rounds.push(await playEnemies(seats));
    await check(seats, { acted: ENEMIES, fired: GUNS });
    await nextRound(seats);
  }

  await gm.evaluate(inPage.declareForHeroes);
  await playEnemies(seats);
  await check(seats, { declared: ENEMIES + HEROES });
  await gm.click("#sidebar-tabs [data-tab=combat]");
  await table.resetCounts();
  await gm.click("#combat [data-mw=resolve]");
  await gm.waitForFunction(() => game.combat?.flags.mazeworld?.ended === 3);
  await table.settled();
  await check(seats, { declared: 0, fired: GUNS });
  return {
    enemyClicks: Math.max(...rounds.map(({ clicks }) => clicks)),
    enemyRoundTrips: Math.max(...rounds.map(({ roundTrips }) => roundTrips)),
    declaredRoundTrips: (await table.counts()).roundTrips,
  };
}
