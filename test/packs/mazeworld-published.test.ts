import { groupBy, uniq } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { parseFormula } from "../../src/rules/formula.ts";
import type { BodyPart } from "../../src/rules/rulesets/mazeworld/creature.ts";
import { levelAt, rankIn } from "../../src/rules/rulesets/mazeworld/skills.ts";
import { documentsIn, itemOf } from "./built.ts";
import published from "./published.json";

const items = documentsIn("mazeworld-items").map(itemOf);
const actors = documentsIn("mazeworld-creatures");
const named = (list, name) => list.find((each) => each.name === name);
const ofType = (type) => items.filter((item) => item.type === type);
const WIKI = /^http:\/\/mazeworld\.net\//;

describe("published figures", () => {
  it.each(Object.entries(published.items))("are exact, and not marked as estimates, for %s", (name, figures) => {
    const item = named(items, name);
    expect(item).toMatchObject(figures);
    expect(item.source).toMatch(WIKI);
    expect(item.estimates.filter((field) => field in figures)).toEqual([]);
  });

  it.each(Object.entries(published.older))("from elsewhere are exact, and marked, for %s", (name, figures) => {
    const item = named(items, name);
    expect(item).toMatchObject(figures);
    expect(item.source).toMatch(/^From the .* https?:/);
    expect(item.estimates).toEqual(expect.arrayContaining(Object.keys(figures)));
  });

  it.each(Object.entries(published.basePain))("start the estimated row of %s", (name, C1) => {
    const { pain, estimates } = named(items, name);
    const shares = [1000, 900, 800, 650, 500, 250, 75];
    expect(Object.values(pain)).toEqual(shares.map((share) => Math.round((C1 * share) / 1000)));
    expect(estimates).toEqual(expect.arrayContaining(["pain", "ldv"]));
  });

  it.each(Object.entries(published.creatures))("are exact for the %s", (name, expected) => {
    const { system, items: carried } = named(actors, name);
    const groups = Object.entries(groupBy(Object.values<BodyPart>(system.parts), ({ group }) => group));
    expect(system).toMatchObject(expected.figures);
    expect(system.estimates.filter((field) => field in expected.figures || field === "parts")).toEqual([]);
    expect(system.source).toMatch(WIKI);
    expect(groups.map(([group, parts]) => [group, ...parts.map(({ hp }) => hp)].join(" ")).join(", ")).toBe(
      expected.parts,
    );
    expect(Object.keys(system.weakPoints)).toHaveLength(expected.weakPoints);
    for (const [attack, row] of Object.entries(expected.attacks)) {
      const { attacks, speed, ldv, pain } = named(carried, attack).system;
      expect([attacks, speed, Number(ldv), ...Object.values(pain)], attack).toEqual(row);
    }
    const venomous = carried.map(itemOf).filter(({ venom }) => venom);
    expect(Object.fromEntries(venomous.map((each) => [each.name, each.venom]))).toEqual(expected.venom ?? {});
  });

  it.each(Object.entries(published.occupations))("give the %s its skills and its armor", (name, expected) => {
    const { system, items: carried } = named(actors, name);
    const levels = Object.keys(system.skillPoints).map((skill) => levelAt(rankIn(system, skill)));
    expect([uniq(levels), levels.length]).toEqual([[expected.level], expected.skills]);
    const worn = carried.filter((item) => item.system.worn).map((item) => item.name);
    expect(worn).toEqual(expected.wears ? expect.arrayContaining([expected.wears]) : []);
    expect(system.source).toMatch(WIKI);
  });

  it("are the only damage, Recoil, weights and prices that are not marked as estimates", () => {
    for (const item of items) {
      const { pain, ldv = "+0", weight, value, shrapnel, recoil, projectiles } = item;
      const figures = { pain: pain?.C1 ?? pain, ldv: ldv !== "+0", weight, value, shrapnel, recoil };
      const known = [...item.estimates, ...Object.keys(published.items[item.name] ?? {})];
      const unmarked = Object.entries({ ...figures, projectiles: projectiles?.count }).filter(
        ([field, figure]) => figure && !known.includes(field),
      );
      expect(unmarked, item.name).toEqual([]);
    }
  });
});

describe("the estimates", () => {
  it("make nothing that fragments weaker than the exploding arrow", () => {
    const arrow = published.items["XPL arrow"];
    const fragmenting = ofType("explosive").filter(({ shrapnel }) => shrapnel);
    expect(fragmenting.map(({ name }) => name)).toContain("M67");
    for (const { name, pain, ldv } of fragmenting) {
      const { count, faces, add } = parseFormula(ldv);
      expect(pain, name).toBeGreaterThanOrEqual(arrow.pain);
      expect((count * (faces + 1)) / 2 + add, name).toBeGreaterThanOrEqual(Number(arrow.ldv));
    }
  });

  it("leave the damage of every gun and bow to its rounds", () => {
    const guns = ofType("weapon").filter(({ calibre }) => calibre);
    expect(guns.filter(({ pain }) => pain.C1)).toEqual([]);
    expect(ofType("ammunition").filter(({ pain }) => !pain.C1)).toEqual([]);
  });

  it("give a price to all but what is natural, crafted, unique or given away", () => {
    const free = items.filter(({ type, natural, value }) => !value && !natural && !["cover", "trait"].includes(type));
    expect(free.map(({ name }) => name).toSorted()).toEqual([
      "Barbed Lucille",
      "Casius Sword",
      "Chlorine bomb",
      "Composite vest",
      "Detonator",
      "Doomslayer",
      "Light shield",
      "Pen gun",
      "Power Armor Suit",
      "SUPER SLAM",
    ]);
  });
});
