/** The fights that are timed, cast from the compendiums. */
import { lowerFirst, memoize, range } from "es-toolkit";
import { seededRandom } from "../../src/rules/dice.ts";
import type * as Rules from "../../src/rules/index.ts";
import type { Command, Creature, Encounter, Item, RuleSet } from "../../src/rules/rule-set.ts";
import { readPacks } from "../packs/index.ts";

/** `dist/rules`, which is what is timed. */
export type Built = typeof Rules;

interface Entry {
  _id: string;
  name: string;
  img: string;
  type: string;
  system: object;
  items: Entry[];
}

/** Who throws what at whom, by their names in the compendiums. A foe's place is in grid spaces. */
export interface Cast {
  rules: string;
  thrower: string;
  grenade: string;
  foes: { name: string; at: [number, number] }[];
}

/** For each rule set, a frag grenade, a roll of the attack dice that is a plain hit, and whether its charges chain. */
const THROWS: Record<string, { thrower: string; grenade: string; hit: number; chains?: true }> = {
  mazeworld: { thrower: "Grenadier", grenade: "M67", hit: 9, chains: true },
  "mazeworld-classic": { thrower: "Grenadier", grenade: "M67", hit: 9 },
  gurps: { thrower: "Trooper", grenade: "M67 grenade", hit: 6 },
  "fort-dole": { thrower: "Point Officer", grenade: "Fragmentation grenade", hit: 18 },
};

export const THROWER_AT: [number, number] = [4, 3];
const SEED = 1914;

const packs = memoize(() => readPacks("packs"));

export function entriesOf(rules: string, pack: "creatures" | "items"): Entry[] {
  const documents = packs().find(({ name }) => name === `${rules}-${pack}`)?.documents ?? [];
  return documents.filter(({ system }) => system) as object[] as Entry[];
}

function entry(rules: string, pack: "creatures" | "items", name: string): Entry {
  const found = entriesOf(rules, pack).find((each) => each.name === name);
  if (!found) throw new Error(`The ${pack} of ${rules} have no "${name}".`);
  return found;
}

export function throwOf(rules: string): (typeof THROWS)[string] {
  const known = THROWS[rules];
  if (!known) throw new Error(`Add a throw for ${rules} to tools/bench/fights.ts.`);
  return known;
}

/** Foes drawn by lot from `names`, or from the whole compendium, all on one Side and within a few spaces. */
export function castOf(
  rules: string,
  size: number,
  names = entriesOf(rules, "creatures").map(({ name }) => name),
): Cast {
  const { thrower, grenade } = throwOf(rules);
  const random = seededRandom(SEED);
  const others = names.filter((name) => name !== thrower);
  const foes = range(size).map((): Cast["foes"][number] => ({
    name: others[random(0, others.length - 1)] as string,
    at: [random(11, 17), random(0, 4)],
  }));
  return { rules, thrower, grenade, foes };
}

/**
 * For each rule set, an armed enemy, how many spaces further off a crowd of them must stand to attack safely, and the
 * figures that let one hero outlast them all.
 */
const ENEMIES: Record<string, { name: string; further: number; tough: object }> = {
  mazeworld: { name: "Bandit", further: 0, tough: { pool: 100_000, maxPool: 100_000 } },
  "mazeworld-classic": { name: "Bandit", further: 0, tough: { pool: 100_000, maxPool: 100_000 } },
  gurps: { name: "Gangster", further: 15, tough: { hp: 100_000, maxHp: 100_000 } },
  "fort-dole": { name: "Street gangster", further: 15, tough: { attributes: { physical: 100 } } },
};

/** A fight in which every foe can attack the thrower. */
export function attackersOf(rules: string, size: number): { cast: Cast; tough: object } {
  const known = ENEMIES[rules];
  if (!known) throw new Error(`Add an enemy for ${rules} to tools/bench/fights.ts.`);
  const cast = castOf(rules, size, [known.name]);
  for (const { at } of cast.foes) at[0] += known.further;
  return { cast, tough: known.tough };
}

/** The standard job is one frag grenade among six bandits. */
export const jobCast = (size = 6): Cast => castOf("mazeworld", size, ["Bandit"]);

function itemOf(rules: RuleSet, { name, img, type, system }: Entry): Item {
  return { ...system, name, img, type: lowerFirst(type.slice(rules.prefix.length)) };
}

export interface Fight {
  rules: RuleSet;
  encounter: Encounter;
  room: string;
  grenade: Item;
  throw: Command;
}

export function fightOf(built: Built, cast: Cast): Fight {
  const rules = built.ruleSet(cast.rules);
  const { encounter } = rules.scenario.read({ creatures: {} });
  const [room = ""] = Object.keys(encounter.rooms);
  const creature = (name: string, side: number, at: number[]): Creature => {
    const { system, items } = entry(rules.id, "creatures", name);
    const place = rules.space.kind === "sides" ? { side } : { position: [...at, 0] };
    const carried = Object.fromEntries(items.map((item) => [item._id, itemOf(rules, item)]));
    return { ...system, ...place, name, team: String(side), hidden: false, room, items: carried };
  };
  const grenade = itemOf(rules, entry(rules.id, "items", cast.grenade));
  // In Fort Dole only what is in hand can be thrown.
  if ("held" in grenade) grenade.held = true;
  const thrower = creature(cast.thrower, 1, THROWER_AT);
  thrower.items.grenade = grenade;
  const foes = cast.foes.map(({ name, at }, index) => [`foe${index}`, creature(name, 2, at)]);
  encounter.creatures = { thrower, ...Object.fromEntries(foes) };
  const command = built.parse(rules.command, { do: "throw", by: "thrower", with: "grenade", at: "foe0" });
  // Foundry's documents come as JSON, and share nothing with each other.
  return { rules, encounter: JSON.parse(JSON.stringify(encounter)), room, grenade, throw: command };
}
