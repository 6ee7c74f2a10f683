import { describe, expect, it } from "vitest";
import { ruleSet } from "../../../../src/rules/registry.ts";
import { documentsIn, itemOf } from "../../../packs/built.ts";

describe.each(["mazeworld", "mazeworld-classic"])("a weapon from the compendium of %s", (id) => {
  const stock = documentsIn(`${id}-items`).map(itemOf);
  const named = (name) => stock.find((item) => item.name === name);
  const arriving = (name, ...carried) =>
    ruleSet(id).readied(named(name), { items: Object.fromEntries(carried.map((each) => [each, named(each)])) }, stock);

  it("is full, whichever it is", () => {
    const guns = stock.filter(({ capacity }) => capacity).map(({ name }) => arriving(name)[0]);
    expect(guns.length).toBeGreaterThan(5);
    expect(guns.filter(({ rounds, capacity }) => rounds !== capacity).map(({ name }) => name)).toEqual([]);
  });

  it("holds its usual round, or the kind that its owner carries", () => {
    expect(arriving("Remington 870", "FRAG-12")[0].loadedWith).toMatchObject({ name: "12 gauge slugs", quantity: 1 });
    expect(arriving("M79")[0].loadedWith.name).toMatch(/^40mm NATO frag$/i);
    expect(arriving("M79", "40mm NATO HE")[0].loadedWith.name).toBe("40mm NATO HE");
  });

  it("brings arrows with a bow, unless its owner has some", () => {
    expect(arriving("Compound bow").map(({ name }) => name)).toEqual(["Compound bow", "Arrows"]);
    expect(arriving("Compound bow", "Arrows")).toHaveLength(1);
  });
});
