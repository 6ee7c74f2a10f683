import fc from "fast-check";
import { sumBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { classic } from "../../src/rules/rulesets/mazeworld-classic/index.ts";
import { CREATION } from "../../src/rules/rulesets/mazeworld/creation/index.ts";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { isWare, worthOf } from "../../src/rules/rulesets/mazeworld/trade/prices.ts";
import { parse } from "../../src/rules/schema.ts";
import { act, checkFigures, frozen, play, refusalOf, toss } from "../rules/rulesets/mazeworld/game.ts";
import { documentsIn, itemOf } from "./built.ts";

const offer = frozen({
  species: documentsIn("mazeworld-creatures")
    .map(({ name, img, system, items }) => ({ ...system, name, img, items: { ...items.map(itemOf) } }))
    .filter(CREATION.isSpecies),
  items: documentsIn("mazeworld-items").map(itemOf).filter(CREATION.isOffered),
});
const entry = (name) => offer.items.find((item) => item.name === name);
const make = (choices, { force = false, ...creation } = {}) =>
  CREATION.make(offer, { species: "Human", ...choices }, parse(mazeworld.house, { creation }), force);
const refused = (choices, how?) => refusalOf(mazeworld, () => make(choices, how));
const gear = (counts) => ({ gear: Object.entries(counts).map(([name, count]) => ({ name, count })) });
const carried = ({ items }, name) => Object.values(items).filter((item) => item.name === name);

describe("a new character", () => {
  it("has its species' body and attacks, and is no species itself", () => {
    const made = make({ name: " Nitori ", species: "Kappa" });
    expect(made).toMatchObject({ name: "Nitori", species: "Kappa", maxBlood: 12, traitPoints: 0, money: 3000 });
    expect(Object.values(made.items).map(({ name }) => name)).toEqual(["Punch", "Kick", "Bite"]);
    expect(classic.creation).toBeUndefined();
  });

  it("has 4 trait points as a human and 3 as any other, and more from bad traits", () => {
    expect(carried(make({ traits: ["Agile 2"] }), "Agile 2")).toHaveLength(1);
    for (const { name } of offer.species.filter((each) => each.name !== "Human")) {
      expect(refused({ species: name, traits: ["Agile 2"] })).toBe("overspent.traits");
      expect(make({ species: name, traits: ["Agile 2", "Big eater 1"] }).species).toBe(name);
    }
  });

  it("is paid once for a bad trait that is named twice", () =>
    expect(refused({ traits: ["Agile 2", "Blood Knight", "Big eater 1", "Big eater 1"] })).toBe("overspent.traits"));

  it.each([
    ["Big eater 1", "Big eater 2"],
    ["Blood Knight", "Scaredy-cat"],
    ["Seasoned 1", "Greenhorn 2"],
  ])("cannot have both %s and %s", (...traits) => expect(refused({ traits })).toBe("traitsClash"));

  it.each([
    [["Agile 2"], 12],
    [[], 16],
    [["Greenhorn 1"], 9 + 6],
    [["Seasoned 2"], 18],
  ])("with the traits %j has %d points for skills", (traits, points) => {
    expect(make({ traits, skills: { thrown: points } }).skillPoints).toEqual({ thrown: points * 5 });
    expect(refused({ traits, skills: { thrown: points, planted: 1 } })).toBe("overspent.skills");
  });

  it("buys whole levels of the skills that are not for combat, on top of its species'", () => {
    expect(make({ skills: { healing: 5, shields: 6 } }).skillPoints).toEqual({ healing: 100, shields: 100 });
    expect(make({ species: "Kappa", skills: { repairing: 3 } }).skillPoints).toEqual({ crafting: 100, repairing: 100 });
  });

  it("may spend the GM's budget to the last P$, and no more unless the GM overrides it", () => {
    const budget = 3 * entry("M67").value;
    expect(make(gear({ M67: 3 }), { budget }).money).toBe(0);
    expect(refused(gear({ M67: 3 }), { budget: budget - 1 })).toBe("overspent.gear");
    expect(make(gear({ M67: 4 }), { budget, force: true }).money).toBe(0);
  });

  it("has its guns loaded from the rounds that it bought, and wears one vest", () => {
    const made = make(gear({ "Glock 17": 2, "9x19mm rounds": 41, "Light K vest": 2 }));
    expect(carried(made, "Glock 17")).toMatchObject([{ quantity: 2, rounds: 17 }]);
    expect(carried(made, "9x19mm rounds")).toMatchObject([{ quantity: 7 }]);
    expect(carried(made, "Light K vest").map(({ worn }) => worn)).toEqual([true, false]);
    expect(carried(make(gear({ "Glock 17": 1 })), "Glock 17")).toMatchObject([{ rounds: 0 }]);
  });

  it.each([
    [{ species: "Bandit" }, "notOffered"],
    [{ traits: ["M67"] }, "notOffered"],
    [gear({ "Agile 2": 1 }), "notOffered"],
    [{ skills: { flying: 1 } }, "notOffered"],
    [{ img: "notes.txt" }, "notPicture"],
    [gear({ M67: -1 }), "outOfRange.min_value"],
    [{ skills: { thrown: 30, planted: -20 } }, "outOfRange.min_value"],
    [{ money: 9999 }, "unknownField"],
  ])("is refused for %j", (choices, code) => expect(refused(choices)).toBe(code));

  it("is fit to store, and has gear and money that add up to the budget, whatever is bought", () => {
    const wares = offer.items.filter(isWare);
    const line = fc.record({
      name: fc.constantFrom(...wares.map(({ name }) => name)),
      count: fc.nat(40).map((n) => n + 1),
    });
    const species = fc.constantFrom(...offer.species.map(({ name }) => name));
    const budget = 1e8;
    const holds = (choices) => {
      const made = make(choices, { budget });
      checkFigures(mazeworld, { creatures: { made }, rooms: {} });
      const worth = sumBy(Object.values(made.items).filter(isWare), (item) => worthOf(item) * item.quantity);
      expect(made.money + worth).toBe(budget);
    };
    fc.assert(fc.property(fc.record({ species, gear: fc.array(line, { maxLength: 30, size: "max" }) }), holds), {
      seed: 1,
    });
  });
});

describe("the compendium's trait", () => {
  const having = (name, figures = {}) => ({ ...figures, items: { trait: entry(name) } });
  /** What `read` finds without the trait, and with it. */
  const compared = (name, steps, read, { a = {}, ...setup } = {}) =>
    [a, having(name, a)].map((each) => read(play(steps, { ...setup, a: each })));
  const ftOf = ({ events }) => events.find((event) => "ft" in event).ft;
  const calm = { calm: true };
  const NEW_DAY = { do: "new-day", at: ["a"] };

  it.each([
    ["Agile 1", 8],
    ["Agile 2", 9],
  ])("%s makes a check of 7 come to %d", (name, total) => {
    const totalOf = ({ events }) => events.find((event) => "total" in event).total;
    expect(compared(name, act("check", "a", { dice: { agility: 7 } }), totalOf)).toEqual([7, total]);
  });

  it("Bad eyesight adds 1 to FT", () => expect(compared("Bad eyesight", toss("he"), ftOf)).toEqual([6, 7]));

  it("Ambidextrous takes away the FT of dual wielding", () =>
    expect(compared("Ambidextrous", toss("he", {}, { second: { with: "he" } }), ftOf)).toEqual([7, 6]));

  it.each([
    ["Big eater 1", 2625, 875],
    ["Big eater 2", 3150, 1050],
    ["Big eater 3", 4200, 1400],
  ])("%s uses %d nutrition and %d hydration a day", (name, food, water) => {
    const { a } = play(NEW_DAY, { ...calm, a: having(name, { nutrition: 5000, hydration: 2000 }) });
    expect([5000 - a.nutrition, 2000 - a.hydration]).toEqual([food, water]);
  });

  it("Blood Knight sheds 1% Stress for each kill, at the next Daily Reset only", () => {
    const steps = [toss("big"), { do: "end-combat", dice: { stress: 4 } }, NEW_DAY, NEW_DAY];
    const [plain, knight] = compared("Blood Knight", steps, ({ a }) => a.stress, { a: { stress: 30 } });
    expect([plain, knight]).toEqual([31.2, 29.2]);
  });

  it("Brittle bones makes a fractured head fatal", () => {
    const fracture = { do: "harm", at: ["a"], part: "head", fracture: true };
    expect(compared("Brittle bones", fracture, ({ a }) => a.state)).toEqual(["ok", "dead"]);
  });

  it("Can't get no sleep makes a period's sleep remove 8% Fatigue", () => {
    const setup = { ...calm, a: { fatigue: 40 } };
    expect(compared("Can't get no sleep", { do: "sleep", at: ["a"] }, ({ a }) => a.fatigue, setup)).toEqual([24, 32]);
  });

  it.each([
    ["Combat veteran", 0.6],
    ["Scaredy-cat", 2.4],
  ])("%s turns a Combat Stress of 1.2 into %d", (name, stress) =>
    expect(compared(name, { do: "end-combat", dice: { stress: 4 } }, ({ a }) => a.stress)).toEqual([1.2, stress]),
  );

  it("Wherever I may roam halves travel fatigue", () => {
    const steps = [
      { do: "set-out", route: "safe", passed: 30 },
      { do: "arrive", at: ["a"], dice: { fatigue: 4 } },
    ];
    expect(compared("Wherever I may roam", steps, ({ a }) => a.fatigue, calm)).toEqual([12, 6]);
  });
});
