/** Times a move across a trapped map, and a debriefing, in Fort Dole. */
import { median, range } from "es-toolkit";
import type { Command } from "../../src/rules/rule-set.ts";
import { type Built, castOf, fightOf, THROWER_AT } from "./fights.ts";
import * as inPage from "./in-page.ts";
import { type Seats, stage } from "./playing.ts";
import { race, resolver } from "./resolving.ts";

type Sent = Parameters<typeof game.mazeworld.play>[0];

const USUAL = { suspects: 6, traps: 10, walls: 40 };
const RUNS = 5;
const [X, Y] = THROWER_AT;
/** Five metres along a lane that has traps on one side and walls on the other. */
const [START, END] = [X, X + 5].map((x) => [x + 0.5, Y + 0.5]) as [number[], number[]];

const suspectsOf = (times: number) => castOf("fort-dole", USUAL.suspects * times, ["Street gangster"]);

/** Each is [x0, y0, x1, y1], in metres. */
const wallsOf = (times: number): number[][] =>
  range(USUAL.walls * times).map((nth) => [nth % 20, 6 + nth / 60, (nth % 20) + 1, 6 + nth / 60]);

/** The commands that lay the traps, order each suspect's arrest, and kill every other one. */
function settingUp(room: string, suspects: string[], times: number): object[] {
  const item = { type: "explosive", name: "Mine", blast: 20, blastRadius: 1 };
  const count = USUAL.traps * times;
  return [
    ...range(count).map((nth) => ({ do: "set-trap", room, item, position: [X + (5 * nth) / count, Y - 1.5] })),
    { do: "brief", room, title: "Bench", objectives: suspects.map((at) => ({ goal: "arrest", at })) },
    { do: "harm", at: suspects.filter((_, nth) => nth % 2), damage: 100 },
  ];
}

export function timeMission(built: Built, times: number): Record<string, number> {
  const fight = fightOf(built, suspectsOf(times));
  const { rules, room } = fight;
  const parsed = (command: object): Command => built.parse(rules.command, command);
  const walls = wallsOf(times).map((ends, nth) => [`wall${nth}`, { from: ends.slice(0, 2), to: ends.slice(2) }]);
  Object.assign(fight.encounter.rooms[room] ?? {}, { fight: null, walls: Object.fromEntries(walls) });
  const tools = { dice: new built.Dice(built.seededRandom(1)), newId: built.countingIds() };
  const [, ...suspects] = Object.keys(fight.encounter.creatures);
  for (const command of settingUp(room, suspects, times))
    fight.encounter = built.resolve(rules, fight.encounter, parsed(command), tools).after;

  const play = resolver(built, fight);
  const [move, debrief] = [parsed({ do: "move", by: "thrower", to: [X + 5, Y] }), parsed({ do: "debrief", room })];
  const moved = play(move);
  if (!moved.changes.length || moved.events.some(({ type }) => type === "detonated"))
    throw new Error("The move did not pass the traps.");
  const listed = play(debrief).events.filter(({ type }) => type === "objective").length;
  if (listed !== suspects.length) throw new Error(`The debriefing lists ${listed} of ${suspects.length} objectives.`);
  return race({ "Resolve a move past traps": () => play(move), "Resolve a debriefing": () => play(debrief) }, 10);
}

/** Runs in a client: from sending a command until it is written, and the page is laid out. */
async function timedPlay(command: object): Promise<number> {
  const began = performance.now();
  const { status } = await game.mazeworld.play(command as Sent);
  if (status !== "done") throw new Error(`${JSON.stringify(command)} was ${status}.`);
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

/** The table has latency, and both seats have Raid open. */
export async function playMission(seats: Seats, times: number): Promise<Record<string, number>> {
  const { table, gm, player } = seats;
  await stage(seats, suspectsOf(times));
  const [room, by, ...suspects] = await gm.evaluate(async (walls) => {
    const scene = game.scenes.active as Scene.Implementation;
    await game.combats.contents[0]?.delete();
    const inPixels = walls.map((ends) => ({ c: ends.map((metres) => Math.round(metres * 100)) }));
    await scene.createEmbeddedDocuments("Wall", inPixels as WallDocument.CreateData[]);
    return [`${scene.id}_first`, ...scene.tokens.map(({ actor }) => actor?.uuid ?? "")];
  }, wallsOf(times));
  await gm.evaluate((commands) => game.mazeworld.playAll(commands as Sent[]), settingUp(room, suspects, times));
  for (const frame of [gm, player]) await frame.evaluate("void game.mazeworld.openBattlespace()");

  const [moves, debriefings]: [number[], number[]] = [[], []];
  await table.seat("player1");
  for (const nth of range(RUNS)) {
    await table.settled();
    moves.push(await player.evaluate(timedPlay, { do: "move", by, to: nth % 2 ? START : END }));
  }
  await table.seat("gm");
  while (debriefings.length < RUNS) {
    await table.settled();
    debriefings.push(await gm.evaluate(timedPlay, { do: "debrief", room }));
    await table.settled();
    await gm.evaluate(inPage.undo);
  }
  return { "Move past traps": median(moves), "Debriefing to card": median(debriefings) };
}
