/** `npm run bench`. See docs/performance.md. */
import { statSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { mapValues } from "es-toolkit";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import { timeCampaign, timeGunfire } from "./campaign.ts";
import { timeCommand } from "./command.ts";
import { runEnemies } from "./enemies.ts";
import type { Built } from "./fights.ts";
import { timeFrames } from "./frames.ts";
import { timeGcs } from "./gcs.ts";
import { playMission, timeMission } from "./mission.ts";
import { atTable, playJob, timeInterface } from "./playing.ts";
import { countPrepClicks } from "./preparing.ts";
import { figuresTable, rounded, type Timings, timingsTable } from "./report.ts";
import { timeJob, timeRules } from "./resolving.ts";

const LATENCY = 100;

async function measureJob(built: Built): Promise<Record<string, number>> {
  const timed = timeJob(built);
  const { six, sixty } = await atTable({ version: 14 }, async (seats) => ({
    six: await playJob(seats, 6),
    sixty: await playJob(seats, 60),
  }));
  const v13 = await atTable({ version: 13 }, (seats) => playJob(seats, 6));
  const figures = {
    ...timed,
    requests6: six.requests,
    requests60: sixty.requests,
    roundTripsV13: v13.roundTrips,
    gmClicks: six.gmClicks,
    playerClicks: six.playerClicks,
    ...(await atTable({ version: 14 }, runEnemies)),
    prepClicks: await countPrepClicks(),
    ...(await atTable({ version: 14, motion: true }, timeFrames)),
    ...(await atTable({ version: 14 }, timeGcs)),
    bundleKb: statSync("dist/mazeworld/mazeworld.js").size / 1000,
    cardKb: six.bytes / 1000,
  };
  return mapValues(figures, rounded);
}

async function timeRuleSet(built: Built, rules: RuleSet): Promise<Timings[string]> {
  const sizes: Record<string, number>[] = [];
  for (const times of [1, 10]) {
    console.error(`Timing ${rules.id} at ${times}×…`);
    sizes.push({
      ...timeRules(built, rules.id, 6 * times),
      ...(await atTable({ latency: LATENCY }, (seats) => timeInterface(seats, rules, times))),
      "`mazeworld run`": timeCommand(built, rules.id, 6 * times),
      ...(rules.id === "mazeworld" && {
        ...timeGunfire(built, times),
        ...(await atTable({ latency: LATENCY }, (seats) => timeCampaign(seats, times))),
      }),
      ...(rules.id === "fort-dole" && {
        ...timeMission(built, times),
        ...(await atTable({ latency: LATENCY }, (seats) => playMission(seats, times))),
      }),
    });
  }
  const [usual = {}, tenfold = {}] = sizes;
  return mapValues(usual, (time, what) => [rounded(time), rounded(tenfold[what] ?? NaN)]);
}

export async function bench(built: Built, options: { json?: boolean; all?: boolean; rules?: string }): Promise<string> {
  const figures = await measureJob(built);
  const wanted = built.RULE_SETS.filter(({ id }) => (options.rules ? id === options.rules : options.all));
  const timings: Timings = {};
  for (const rules of wanted) timings[rules.id] = await timeRuleSet(built, rules);
  const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`;
  if (options.json) return JSON.stringify({ ...figures, ...(wanted.length > 0 && { timings }), hardware });
  return [figuresTable(figures), ...(wanted.length ? [timingsTable(timings)] : []), hardware].join("\n\n");
}
