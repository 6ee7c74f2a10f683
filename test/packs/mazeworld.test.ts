import { mapValues } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { fits } from "../../src/rules/rulesets/mazeworld/rounds.ts";
import type { BodyPart } from "../../src/rules/rulesets/mazeworld/creature.ts";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { CLOUDS, MODES } from "../../src/rules/rulesets/mazeworld/items.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { documentsIn, itemOf } from "./built.ts";

const items = documentsIn("mazeworld-items").map(itemOf);
const actors = documentsIn("mazeworld-creatures");
const named = (list, name) => list.find((each) => each.name === name);
const ofType = (type) => items.filter((item) => item.type === type);
const explosives = ofType("explosive");
const weapons = ofType("weapon");

/** A room in combat. Each creature is a compendium entry, a Side and what it holds besides its own things. */
function fight(cast: Record<string, [string, number, object?]>, seed = 1) {
  let { encounter } = mazeworld.scenario.read({ creatures: {} });
  const [room] = Object.keys(encounter.rooms);
  encounter.creatures = mapValues(cast, ([name, side, held]) => {
    const actor = named(actors, name);
    const own = Object.fromEntries(actor.items.map((item) => [item.name, itemOf(item)]));
    return structuredClone({ ...actor.system, name, team: "", hidden: false, room, side, items: { ...own, ...held } });
  });
  const [random, newId] = [seededRandom(seed), countingIds()];
  return {
    /** Every attack roll is a plain hit. */
    play(...commands) {
      for (const command of commands) {
        const dice = new Dice(random, { next: ({ purpose }) => (purpose === "attack" ? 11 : undefined), strict: true });
        encounter = resolve(mazeworld, encounter, parse(mazeworld.command, command), { dice, newId }).after;
      }
      return encounter.creatures;
    },
    clouds: (side) => encounter.rooms[room!]!.sides[side].clouds,
  };
}

const END = { do: "end-turn" };
const isHurt = ({ pain, pool, maxPool, parts }) =>
  pain > 0 || (pool !== null && pool < maxPool) || Object.values<BodyPart>(parts).some(({ damage }) => damage > 0);
const fire = (weapon, at = "b") => [
  ...(weapon.capacity > weapon.rounds ? [{ do: "reload", by: "a", with: "weapon", ammo: "it" }, END] : []),
  { do: "attack", by: "a", with: "weapon", at, ...(weapon.calibre && !weapon.capacity && { ammo: "it" }) },
];

describe("the items", () => {
  it("each have a description and a source", () => {
    expect(items.filter(({ description, source }) => !description || !source)).toEqual([]);
  });

  it("cover every kind, and every type and effect of explosive", () => {
    const seen = (field) => new Set(explosives.flatMap((item) => item[field]));
    expect(new Set(items.map(({ type }) => type))).toEqual(new Set(Object.keys(mazeworld.items)));
    expect(explosives.length).toBeGreaterThanOrEqual(45);
    expect(seen("delivery")).toEqual(new Set(["fired", "planted", "thrown"]));
    expect(seen("explosion")).toEqual(new Set(["localized", "none", "standard"]));
    expect(seen("modes")).toEqual(new Set(MODES));
    expect(seen("cloud")).toEqual(new Set([...CLOUDS, "none"]));
    for (const trait of ["shrapnel", "incendiary", "flashbang", "bouncing", "neverDud", "manualPriming"]) {
      expect(
        explosives.some((item) => item[trait]),
        trait,
      ).toBe(true);
    }
  });

  it("cover only parts that a human has", () => {
    const parts = Object.keys(named(actors, "Human").system.parts);
    for (const { covers } of ofType("armor")) expect(parts).toEqual(expect.arrayContaining(covers));
  });
});

describe("each explosive", () => {
  const uses = explosives.flatMap((item) =>
    (item.delivery === "planted" ? item.modes : [item.delivery]).map((use) => [item.name, use, item]),
  );

  it.each(uses)("works: %s, %s", (_name, use, item) => {
    const weapon = weapons.find((each) => fits(each, item));
    const held = { it: item, detonator: named(items, "Detonator"), ...(weapon && { weapon }) };
    const plant = { do: "plant", by: "a", with: "it", mode: use };
    const lay = { ...plant, at: "b" };
    const leave = { do: "move", by: "a", to: 1 };
    const steps = {
      thrown: () => [{ do: "throw", by: "a", with: "it", at: "b" }],
      fired: () => fire(weapon),
      command: () => [lay, END, leave, END, { do: "detonate", by: "a" }],
      timed: () => [{ ...lay, timer: 2 }, END, leave, END],
      pressure: () => [{ ...lay, ...(item.manualPriming && { timer: 2 }) }, END, leave, END],
      directional: () => [{ ...plant, facing: 2 }, END, { do: "move", by: "b", to: 1 }],
    }[use]();
    const room = fight({ a: ["Human", 1, held], b: ["Human", 2] });
    const { a, b } = room.play(...steps, END);
    expect(a!.items.it!.quantity).toBe(0);
    expect(isHurt(a)).toBe(false);
    const smokes = item.cloud.endsWith("smoke");
    const hurts = !smokes && (!item.flashbang || !!item.projectiles.count);
    expect({ smokes: room.clouds(2).smoke > 0, blinds: b!.blind > 0, hurts: isHurt(b) }).toEqual({
      smokes,
      blinds: item.flashbang,
      hurts,
    });
  });
});

it.each(ofType("ammunition"))("has a weapon that hurts with $name", (round) => {
  const weapon = weapons.find((each) => fits(each, round));
  const room = fight({ a: ["Human", 1, { weapon, it: round }], b: ["Human", 2] });
  expect(isHurt(room.play(...fire(weapon)).b)).toBe(true);
});

describe("each weapon", () => {
  it.each(weapons)("hurts, with what the compendium has to load it: $name", (weapon) => {
    const rounds = [...ofType("ammunition"), ...explosives.filter(({ pain }) => pain > 0)];
    const round = rounds.find((each) => fits(weapon, each));
    const room = fight({ a: ["Human", 1, { weapon, ...(round && { it: round }) }], b: ["Human", 2] });
    expect(isHurt(room.play(...fire(weapon)).b)).toBe(true);
  });
});

describe.each(actors)("the $name", ({ name, system, items: carried }) => {
  it("has parts and weak points that hang from parts of its own", () => {
    const hosts = [
      ...Object.values<BodyPart>(system.parts).filter(({ on }) => on),
      ...Object.values<BodyPart>(system.weakPoints),
    ];
    expect(hosts.filter(({ on }) => !system.parts[on])).toEqual([]);
  });

  it("is hurt by a blast", () => {
    const room = fight({ a: ["Grenadier", 1], b: [name, 2] });
    const { b } = room.play({ do: "attack", by: "a", with: "M79", at: "b", modifier: -4 });
    expect(isHurt(b)).toBe(true);
  });

  it("can use each of its attacks", () => {
    const attacks = carried.map(itemOf).filter(({ type }) => type === "weapon");
    expect(attacks.length).toBeGreaterThan(0);
    for (const attack of attacks) {
      const { b } = fight({ a: [name, 1], b: ["Human", 2] }).play({
        do: "attack",
        by: "a",
        with: attack.name,
        at: "b",
      });
      expect(isHurt(b), attack.name).toBe(attack.name !== "Poison spit");
    }
  });
});
