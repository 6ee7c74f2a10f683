import { describe, expect, it } from "vitest";
import { chargeForDamage, chargeOfWeight, REF } from "../../../../src/rules/rulesets/gurps/demolition.ts";
import { gurps } from "../../../../src/rules/rulesets/gurps/index.ts";
import { attempt, InvalidInput } from "../../../../src/rules/reason.ts";
import { playScenario } from "../../../../src/rules/scenario.ts";
import { refusalOf } from "../../../support/rules.ts";
import { at, boom, play, wallAt } from "./game.ts";

describe("demolition", () => {
  it("takes 20 lb of dynamite to do the safe-cracker's 6d×8", () => {
    expect(chargeForDamage("6d x 8", REF.dynamite).pounds).toBe(20);
    expect(chargeOfWeight(20, REF.dynamite)).toMatchObject({ multiplier: 8, damage: "6d×8 cr ex", radius: 96 });
  });

  it("takes n × n ÷ 4 pounds of TNT for 6d×n", () => {
    expect(["6d", "6d×2", "12d", "6d×10"].map((damage) => chargeForDamage(damage, REF.tnt).pounds)).toEqual([
      0.25, 1, 1, 25,
    ]);
  });

  it("keeps a fractional multiplier", () => {
    expect(chargeOfWeight(1, REF.c4).damage).toBe("6d×2.366 cr ex");
  });

  it("refuses what is no charge", () => {
    const tries = [
      () => chargeOfWeight(0, 1),
      () => chargeOfWeight(NaN, 1),
      () => chargeOfWeight(1, -1),
      () => chargeForDamage("8", 1),
      () => chargeForDamage("6d+1", 1),
    ];
    expect(tries.map((work) => refusalOf(gurps, work).split(".")[1])).toEqual([
      "pounds",
      "pounds",
      "ref",
      "damage",
      "damage",
    ]);
  });
});

describe("a GURPS scenario", () => {
  const scenario = (step, damage = "6d cr ex") => ({
    rules: "gurps",
    items: { x: { type: "explosive", damage } },
    creatures: { z: { position: [1, 0] } },
    steps: [{ do: "explode", with: "x", at: "z", ...step }],
  });

  it.each([
    ["notation.word", "items.x.damage", scenario({}, "6d cr ez")],
    ["unknownName.item", "steps.0.with", scenario({ with: "toString" })],
    ["missingField", "steps.0.with", scenario({ with: undefined })],
    ["unknownField", "steps.0.wiht", scenario({ with: undefined, wiht: "x" })],
    ["unknownName.creature", "steps.0.dive", scenario({ dive: ["q"] })],
    ["atOrPosition", "steps.0", scenario({ at: undefined })],
    ["atOrPosition", "steps.0", scenario({ position: [0, 0] })],
    ["unknownField", "steps.0.dice.limb", scenario({ dice: { limb: 1 } })],
    ["impossibleRoll", "steps.0.dice", scenario({ dice: { damage: 37 } })],
  ])("is invalid with %s at %s", (code, path, input) => {
    expect(refusalOf(gurps, () => playScenario(input))).toBe(code);
    const fault = attempt(() => playScenario(input));
    expect([fault instanceof InvalidInput, fault.reason.path.join(".")]).toEqual([true, path]);
  });

  it("is written from an encounter as it stands, and reads back the same", () => {
    const items = { vest: { type: "armor", dr: 2 } };
    const cast = { z: at(0, { carries: { vest: 1 } }), y: at(3, { hp: 10, posture: "kneeling" }) };
    const { encounter } = play(cast, boom("2d burn ex [1d(0.2)]", {}, { at: "z" }), {
      items,
      walls: { w: wallAt(9) },
      house: { wallDr: 7 },
    });
    expect(gurps.scenario.read(structuredClone(gurps.scenario.write(encounter, "room"))).encounter).toEqual(encounter);
  });
});

describe("a scenario's grid", () => {
  const creatures = { a: { position: [0, 0] }, z: { position: [60, 30] } };
  const advance = (more) => play(creatures, { do: "approach", by: "a", at: "z" }, more);
  const squares = { middle: [0, 0], across: [1, 0], down: [0, 1] };

  it("is where an advance ends, and is exported", () => {
    const { encounter } = advance({ grid: squares });
    expect(encounter.creatures.a.position.slice(0, 2)).toEqual([4, 3]);
    expect(advance().encounter.creatures.a.position[0]).toBeCloseTo(4.47, 1);
    expect(gurps.scenario.write(encounter, "room").grid).toEqual(squares);
  });

  it("is refused if both of its steps go the same way", () => {
    expect(() => advance({ grid: { ...squares, down: [2, 0] } })).toThrow(/flatGrid/);
  });
});
