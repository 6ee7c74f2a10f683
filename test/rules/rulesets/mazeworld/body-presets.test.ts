import { mapValues } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { english } from "../../../../lang/index.ts";
import { ruleSet } from "../../../../src/rules/registry.ts";
import { isDead, partState } from "../../../../src/rules/rulesets/mazeworld/body.ts";
import {
  baseLimbHealth,
  BODY_PRESETS,
  lostTo,
  reshaped,
  resized,
} from "../../../../src/rules/rulesets/mazeworld/body-presets.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { documentsIn, itemOf } from "../../../packs/built.ts";

const hp = ({ parts }) => mapValues(parts, (part) => part.hp);

describe.each(["mazeworld", "mazeworld-classic"])("body presets in %s", (id) => {
  const rules = ruleSet(id);
  const { edition } = rules;
  const creature = (figures = {}, items = {}) => ({ ...parse(rules.creature, figures), name: "It", items });
  const made = (preset, health) => creature(reshaped(edition, creature(), preset, health));
  const hurt = (being, part, change) => ({
    ...being,
    parts: { ...being.parts, [part]: { ...being.parts[part], ...change } },
  });

  it("make the published human from 70", () => expect(made("human", 70)).toEqual(creature()));

  it("make the published wolf from 28, and the elephant bird from 82", () => {
    const published = (name) => documentsIn("mazeworld-creatures").find((each) => each.name === name).system;
    for (const [name, preset, health] of [
      ["Wolf", "quadruped", 28],
      ["Elephant bird", "bird", 82],
    ]) {
      expect(hp(made(preset, health))).toEqual(hp(published(name)));
      expect(made(preset, health).maxBlood).toBe(published(name).maxBlood);
    }
  });

  it.each(Object.keys(BODY_PRESETS))("make a living %s, with named parts and attacks from the compendium", (preset) => {
    for (const health of [1, 33, 10_000]) expect(isDead(made(preset, health))).toBe(false);
    const being = made(preset, 140);
    expect(baseLimbHealth(being)).toBe(140);
    expect(being.estimates.length > 0).toBe(preset !== "human");
    const named = Object.keys(english.MW.mazeworld.Label.part);
    expect(named).toEqual(expect.arrayContaining(Object.keys({ ...being.parts, ...being.weakPoints })));
    const natural = documentsIn(`${id}-items`)
      .map(itemOf)
      .filter((item) => item.natural);
    expect(natural.map(({ name }) => name)).toEqual(expect.arrayContaining(BODY_PRESETS[preset].attacks));
  });

  it("give only the classic edition's animals meat worth", () => {
    const meat = ["human", "bug", "blob"].map((preset) => made(preset, 21).meat);
    expect(meat).toEqual(id === "mazeworld" ? [undefined, undefined, undefined] : [null, 21, null]);
  });

  it("keep a part in its state, and the share of Blood, at another size", () => {
    for (let damage = 0; damage <= 31; damage++)
      for (const health of [14, 23, 69, 100, 333]) {
        const before = hurt(creature({ blood: 10 }), "left-arm", { damage });
        const after = resized(edition, before, health);
        expect(partState(after.parts["left-arm"])).toBe(partState(before.parts["left-arm"]));
        expect(after.blood / after.maxBlood).toBeCloseTo(0.5, 1);
      }
    expect(resized(edition, { ...made("construct", 60), pool: 1 }, 10)).toMatchObject({ pool: 1, maxPool: 10 });
  });

  it("name what a new body has no place for, and keep the rest", () => {
    const vest = { type: "armor", name: "Vest", worn: true, covers: ["torso"] };
    const armor = { head: creature().armorClass, hips: creature().armorClass };
    const before = hurt(hurt(creature({ armor }, { vest }), "head", { damage: 5 }), "left-arm", { fractured: true });
    const body = reshaped(edition, before, "quadruped", 140);
    expect(body.parts.head).toMatchObject({ hp: 20, damage: 10 });
    expect(Object.keys(body.armor)).toEqual(["head"]);
    expect(lostTo(before, body)).toMatchObject({
      injuries: ["left-arm"],
      hide: ["hips"],
      clothes: ["Vest"],
      harm: false,
    });
    expect(lostTo({ ...before, pain: 5 }, reshaped(edition, before, "blob", 30)).harm).toBe(true);
  });
});
