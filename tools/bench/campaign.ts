/** Times MazeWorld's gunfire, loot, days and shops. */
import { median } from "es-toolkit";
import { type Built, fightOf, jobCast } from "./fights.ts";
import * as inCampaign from "./in-campaign.ts";
import * as inPage from "./in-page.ts";
import { type Seats, stage } from "./playing.ts";
import { race, resolver } from "./resolving.ts";

const USUAL = { shots: 4, bodies: 6, party: 4, wares: 30 };
const MOST_STRINGS = 30;
const CONFIRM = ".mw-action [type=submit]";

/** What makes a Glock 17 empty itself in one string. */
const automatic = (shots: number) => ({ fireMode: "full-auto", attacks: shots, capacity: shots, rounds: shots });

export function timeGunfire(built: Built, times: number): Record<string, number> {
  const shots = USUAL.shots * times;
  const fight = fightOf(built, jobCast());
  const { thrower, foe0: foe } = fight.encounter.creatures;
  const [id, gun] = Object.entries(thrower?.items ?? {}).find(([, { name }]) => name === "Glock 17") ?? [];
  Object.assign(gun ?? {}, automatic(shots));
  Object.assign(foe ?? {}, { pool: 100_000, maxPool: 100_000 });
  const command = built.parse(fight.rules.command, { do: "attack", by: "thrower", with: id, at: "foe0", shots });
  const play = resolver(built, fight);
  const fired = play(command).log.filter(({ purpose }) => purpose === "attack").length;
  if (fired !== shots) throw new Error(`${fired} of ${shots} shots were fired.`);
  return race({ "Resolve gunfire": () => play(command) }, 10);
}

/** A string that a jam cuts short is undone, and fired again. */
async function fire({ table, gm, player }: Seats, shots: number): Promise<number> {
  await gm.evaluate(inCampaign.arm, automatic(shots));
  for (let tried = 0; tried < MOST_STRINGS; tried++) {
    await table.settled();
    await player.evaluate(inCampaign.openGun, shots);
    const time = await player.evaluate(inCampaign.pressForCard, CONFIRM);
    await table.settled();
    if ((await gm.evaluate(inCampaign.roundsLeft)) === 0) return time;
    await gm.evaluate(inPage.undo);
  }
  throw new Error(`None of ${MOST_STRINGS} strings had all ${shots} shots.`);
}

/** `times` is 1 for the usual size. The table has latency. */
export async function timeCampaign(seats: Seats, times: number): Promise<Record<string, number>> {
  const { table, gm, player } = seats;
  const sitAs = async (seat: string): Promise<void> => {
    await table.settled();
    for (const frame of [gm, player]) await frame.evaluate(inPage.closeWindows);
    await table.seat(seat);
  };
  for (const frame of [gm, player]) await frame.addScriptTag({ content: Object.values(inCampaign).join("\n") });
  await stage(seats, jobCast(USUAL.bodies * times));
  await sitAs("player1");
  const gunfire = await fire(seats, USUAL.shots * times);

  await gm.evaluate(inCampaign.winFight);
  await sitAs("player1");
  await player.evaluate(inCampaign.openLoot);
  const loot = await player.evaluate(inCampaign.pressForCard, CONFIRM);

  await gm.evaluate(inCampaign.openForBusiness, USUAL.wares * times);
  const visits: { open: number; choose: number }[] = [];
  while (visits.length < 3) {
    await sitAs("player1");
    visits.push(await player.evaluate(inCampaign.browse));
  }
  const deal = await player.evaluate(inCampaign.pressForCard, ".mw-shop [data-action=deal]");

  await sitAs("gm");
  await gm.evaluate(inCampaign.gatherParty, USUAL.party * times);
  await table.settled();
  await gm.evaluate(inCampaign.openCampaign);
  const newDay = await gm.evaluate(inCampaign.pressForCard, ".mw-campaign [data-act=new-day]");
  return {
    "Gunfire to card": gunfire,
    "Loot the bodies": loot,
    "Open a shop": median(visits.map(({ open }) => open)),
    "Choose a ware": median(visits.map(({ choose }) => choose)),
    "Pay for it": deal,
    "New day": newDay,
  };
}
