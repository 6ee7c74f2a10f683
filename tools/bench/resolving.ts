/** Times the built rules, in Node. */
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { range } from "es-toolkit";
import { Bench } from "tinybench";
import type { DiceRecord } from "../../src/rules/dice.ts";
import type { Resolution } from "../../src/rules/resolve.ts";
import type { Command, Encounter } from "../../src/rules/rule-set.ts";
import { type Built, castOf, type Fight, fightOf, jobCast, throwOf } from "./fights.ts";

const ROUNDS = 41;
const JOBS = 50;

/** The median milliseconds of each task. They take turns, so that a busy moment of the machine falls on them alike. */
export function race<K extends string>(tasks: Record<K, () => unknown>, milliseconds = 25): Record<K, number> {
  const round = (time: number): number[] => {
    const bench = new Bench({ time, iterations: 3, warmup: false, throws: true });
    for (const [name, task] of Object.entries<() => unknown>(tasks)) bench.add(name, task, { async: false });
    return bench.runSync().map(({ result }) => ("latency" in result ? result.latency.p50 : NaN));
  };
  // The compiler needs this long to finish with them.
  round(milliseconds * ROUNDS);
  const rounds = range(ROUNDS).map(() => round(milliseconds));
  const middle = (index: number): number | undefined =>
    rounds.map((times) => times[index] as number).sort((one, other) => one - other)[ROUNDS >> 1];
  return Object.fromEntries(Object.keys(tasks).map((name, index) => [name, middle(index)])) as Record<K, number>;
}

type Resolver = (command?: Command, encounter?: Encounter) => Resolution & { log: DiceRecord[] };

/** Resolves commands on fresh dice each time, but for the attack, which hits: a miss would be no work. */
export function resolver(built: Built, fight: Fight): Resolver {
  const random = built.seededRandom(1);
  const hit = { attack: throwOf(fight.rules.id).hit };
  return (command = fight.throw, encounter = fight.encounter) => {
    const dice = new built.Dice(random, built.fixedDice(hit));
    const resolution = built.resolve(fight.rules, encounter, command, { dice, newId: built.countingIds() });
    return Object.assign(resolution, { log: dice.log });
  };
}

function jobAmong(built: Built, size: number): Resolver {
  const job = resolver(built, fightOf(built, jobCast(size)));
  const hurt = job().events.filter(({ type }) => type === "result").length;
  if (hurt !== size) throw new Error(`The job reached ${hurt} of its ${size} victims.`);
  return job;
}

export function timeJob(built: Built): Record<string, number> {
  const job = jobAmong(built, 6);
  // A body part is picked from a human's eleven, which at a table is a d11.
  const parts = Object.keys((job().after.creatures.foe0 as { parts?: object }).parts ?? {}).length;
  const notation = (record: DiceRecord): string =>
    "total" in record ? `${record.results.length}d${record.faces}` : `1d${parts}`;
  const rolls = range(JOBS).flatMap(() => job().log.map(notation));
  const { ours, theirs } = race({
    ours: () => range(JOBS).map(() => job().changes.length),
    theirs: () => rolls.map((roll) => new DiceRoll(roll).total),
  });
  const [sixty, sixHundred] = [jobAmong(built, 60), jobAmong(built, 600)];
  const { few, many } = race({ few: () => range(10).map(() => sixty().changes.length), many: () => sixHundred() });
  return {
    speedup: theirs / ours,
    growth: many / (few / 10),
    resolveMs: ours / JOBS,
    diceRollerMs: theirs / JOBS,
    rolls: rolls.length / JOBS,
  };
}

/** One grenade sets off `length` timed charges. Where nothing chains, as many are thrown in a row. */
function chainOf(built: Built, fight: Fight, length: number): () => unknown {
  const { rules, room, grenade } = fight;
  const play = resolver(built, fight);
  if (!throwOf(rules.id).chains) return () => range(length).map(() => play().changes.length);
  const item = { ...grenade, delivery: "planted", modes: ["timed"] };
  const place = built.parse(rules.command, { do: "place-device", item, room, side: 2, mode: "timed", timer: 3 });
  const tools = { dice: new built.Dice(built.seededRandom(1)), newId: built.countingIds() };
  let mined = fight.encounter;
  for (let placed = 0; placed < length; placed++) mined = built.resolve(rules, mined, place, tools).after;
  const chained = play(fight.throw, mined).events.filter(
    (event) => event.type === "detonated" && "device" in event && !!event.device,
  ).length;
  if (chained !== length) throw new Error(`${chained} of ${length} charges went off.`);
  return () => play(fight.throw, mined);
}

export function timeRules(built: Built, rules: string, size: number): Record<string, number> {
  const fight = fightOf(built, castOf(rules, size));
  const play = resolver(built, fight);
  const hurt = play().after;
  const end = built.parse(fight.rules.command, fight.rules.turns.end([fight.room]));
  const chain = chainOf(built, fightOf(built, castOf(rules, 6)), size);
  return race(
    { "Resolve a throw": () => play(), "Resolve a turn's end": () => play(end, hurt), "Resolve a chain": chain },
    10,
  );
}
