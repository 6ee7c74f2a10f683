import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { changesBetween } from "../../src/rules/changes.ts";
import { describeEntries } from "../../src/rules/describe.ts";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { parseFormula, readFormula } from "../../src/rules/formula.ts";
import { fixedDice, KnownDice, knownRolls } from "../../src/rules/given-dice.ts";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { resolve } from "../../src/rules/resolve.ts";
import { scale } from "../../src/rules/scale.ts";
import { GM, STRANGER, viewFor } from "../../src/rules/view.ts";
import { laid, play, refusalOf, toss } from "./rulesets/mazeworld/game.ts";

const dice = (given?) => new Dice(seededRandom(1), given);

describe("formulas", () => {
  it.each([
    ["+9", 1, 0, 0, 9],
    ["", 1, 0, 0, 0],
    ["d6", 1, 1, 6, 0],
    [" 2D6 − 3", 1, 2, 6, -3],
    ["4-1d8", -1, 1, 8, 4],
  ])("reads %j", (text, sign, count, faces, add) => expect(parseFormula(text)).toEqual({ sign, count, faces, add }));

  it.each(["d", "1d0", "0d6", "1d6+1d4", "2d6*2", "1.5", "1 2", "101d1", "1d1001", "@hp"])("refuses %j", (text) => {
    expect(readFormula(text)).toBeUndefined();
    expect(refusalOf(mazeworld, () => parseFormula(text))).toBe("formula");
  });
});

describe("scaling", () => {
  it("rounds once, halves up, where floats fall short", () => {
    expect([scale(45, 0.7), scale(5, 0.5, 0.5), scale(1, 0.5), scale(1, 0.25)]).toEqual([32, 1, 1, 0]);
  });
  it("agrees with whole-number arithmetic", () => {
    const exact = (base, one, other) => Number((BigInt(base * one * other) + 5000n) / 10_000n);
    const agrees = (base, one, other) => scale(base, one / 100, other / 100) === exact(base, one, other);
    fc.assert(fc.property(fc.nat(10_000), fc.nat(1000), fc.nat(10_000), agrees), { seed: 1 });
  });
});

describe("dice", () => {
  const many = (from, count) => Array.from({ length: count }, () => from.roll("limb", 1, 8));

  it("rolls alike from one seed, and gives every face about as often", () => {
    const rolls = many(dice(), 8000);
    expect(many(dice(), 20)).toEqual(rolls.slice(0, 20));
    for (let face = 1; face <= 8; face++)
      expect(rolls.filter((roll) => roll === face).length / 1000).toBeCloseTo(1, 0.6);
  });
  it("uses a list in order, and repeats its last", () =>
    expect(many(dice(fixedDice({ limb: [1, 2] })), 3)).toEqual([1, 2, 2]));
  it("fixes the dice of a formula, before its add", () => {
    const fixed = dice(fixedDice({ ldv: 7 }));
    expect([fixed.rollFormula("ldv", "2d6+3"), fixed.rollFormula("ldv", "+9")]).toEqual([10, 9]);
    expect(fixed.log).toMatchObject([{ results: [3, 4], given: true }]);
  });
  it.each([0, 9, 1.5, "4"])("refuses a fixed %j on a d8", (limb) => {
    expect(refusalOf(mazeworld, () => many(dice(fixedDice({ limb })), 1))).toBe("impossibleRoll");
  });
  it("replays a log, and rolls afresh what no longer fits", () => {
    const first = dice(fixedDice({ limb: [8, 3], part: "tail" }));
    many(first, 2);
    first.pick("part", ["tail"]);
    const again = dice(new KnownDice(knownRolls(first.log), { strict: false }));
    expect([...many(again, 2), again.pick("part", ["head"])]).toEqual([8, 3, "head"]);
  });
  it("gives a typed die to the creature that it was rolled for", () => {
    const rolls = ["z", "y"].map((who, index) => ({ purpose: "limb", who, value: index + 1 }));
    const typed = dice(new KnownDice(rolls, { strict: true }));
    expect(["y", "z"].map((who) => typed.roll("limb", 1, 8, who))).toEqual([2, 1]);
  });
});

describe("changes", () => {
  it("lists changed, added and removed fields, and a list as one field", () => {
    expect(
      changesBetween(
        { in: { n: 1, same: [1] }, list: [1], gone: 1 },
        { in: { n: 2, same: [1] }, list: [1, 2], made: {} },
      ),
    ).toEqual([
      { path: ["in", "n"], before: 1, after: 2 },
      { path: ["list"], before: [1], after: [1, 2] },
      { path: ["gone"], before: 1 },
      { path: ["made"], after: {} },
    ]);
  });
  it("leaves the encounter that it resolves as it was", () => {
    const { encounter } = play([]);
    const { changes } = resolve(mazeworld, encounter, { do: "move", by: "a", to: 3 }, { dice: dice() });
    expect(changes).toContainEqual({ path: ["creatures", "a", "side"], before: 1, after: 3 });
    expect(encounter.creatures.a.side).toBe(1);
  });
});

describe("describing a schema", () => {
  it("says what each field holds", () => {
    expect(describeEntries(mazeworld.items.weapon.entries)).toMatchObject({
      ft: { kind: "number", integer: true, min: -10, max: 10, initial: 0 },
      speed: { kind: "number", nullable: true },
      ldv: { kind: "formula" },
      range: { kind: "choice", initial: "ranged" },
      description: { kind: "prose" },
      estimates: { kind: "list", entry: { kind: "text" } },
      pain: { kind: "group" },
    });
  });
});

describe("what a user may know", () => {
  const { events, encounter } = play([laid("c4", 3, { hidden: true }), toss("he")], { y: { hidden: true } });
  const view = (user) => viewFor(user, mazeworld, (id) => id === "y");
  const about = (user, who) =>
    view(user)
      .events(events)
      .flatMap((event) => (event.who === who ? [event.type] : []));

  it("shows the GM everything", () =>
    expect([view(GM).events(events), view(GM).encounter(encounter)]).toEqual([events, encounter]));
  it("shows a stranger who was hit and how they look, and no figures", () =>
    expect(about(STRANGER, "z")).toEqual(["hit", "glimpse"]));
  it("shows an observer the working", () =>
    expect(about({ gm: false, observes: (id) => id === "z" }, "z")).toContain("bed"));
  it("keeps hidden creatures and devices from players", () => {
    const known = view(STRANGER).encounter(encounter);
    expect([about(STRANGER, "y"), Object.keys(known.creatures), known.rooms.room.devices]).toEqual([
      [],
      ["a", "z", "b"],
      {},
    ]);
    expect(
      view(STRANGER)
        .events(events)
        .some(({ type }) => type === "placed"),
    ).toBe(false);
  });
});
