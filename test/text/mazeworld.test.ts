import { describe, expect, it } from "vitest";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import * as old from "../rules/rulesets/mazeworld-classic/game.ts";
import { act, attack, ITEMS, play, told, toss } from "../rules/rulesets/mazeworld/game.ts";

const heal = (more) => ({ do: "heal", at: ["z"], ...more });

describe("a working adds up", () => {
  it("shows the LDV's dice, and what the factor multiplies", () => {
    const items = { he: { ...ITEMS.he, ldv: "2d6+6" } };
    expect(play(toss("he", { attack: 7, limb: 5, ldv: 9 }), { items }).story).toContain(
      "d8 gives 5, LDV +15 (2d6+6, its dice giving 9): (5 + 15) × 0.7 (inaccurate) = 14",
    );
    expect(old.play(toss("he", { attack: 11, limb: 2, ldv: 3 }), { items }).story).toContain(
      "d6 gives 2, LDV +9 (2d6+6, its dice giving 3): 2 + 9 = 11",
    );
  });

  it("says where a sum is held within its limits", () => {
    expect(play(toss("he", {}, { modifier: -7 })).story).toContain("FT 3 (6 base, −7 situation, +4 to the minimum)");
    expect(play(toss("frag", { part: "torso" }), { z: { armorClass: "A3" } }).story).toContain(
      "d8 gives 1, LDV −1, armour −3: 1 − 1 − 3 = −3, which counts as 0",
    );
  });

  it("multiplies blindness once, and keeps a bonus apart from Agility", () => {
    expect(play(toss("flash", { attack: 12 })).story).toContain("Blind for 2 × 2 (critical) = 4 turns");
    expect(play(act("check", "a", { modifier: 2, dice: { agility: 7 } })).story).toContain("Agility +0, bonus +2 = 9");
  });

  it("still tells a working that was stored without its formula", () =>
    expect(told(mazeworld, [{ type: "bed", who: "z", roll: 5, ldv: -2, factors: [], amount: 3 }])).toContain(
      "d8 gives 5, LDV −2: 5 − 2 = 3",
    ));
});

describe("a result", () => {
  it("speaks of no damage only where there might have been some", () => {
    expect(play(heal({ pain: 5 })).story).toContain("nothing that this could heal");
    expect(play(heal({ whole: true }), { z: { burning: true } }).story).toMatch(/Healed, Conditions lifted$/);
    expect(play(toss("flash")).story).not.toContain("No damage");
    expect(play(attack("pistol"), { cover: { 2: {} }, z: { inCover: true } }).story).toContain("No damage");
  });

  it("says so if healing leaves someone dead", () =>
    expect(play(heal({ pain: 5 }), { z: { pain: 200 } }).story).toContain("(now 195%). Dead"));
});

it("tells all that goes off as detonated, and makes no device of a grenade", () => {
  const detonations = (step) => play(step).events.filter(({ type }) => type === "detonated").length;
  const real = [toss("he"), attack("launcher", {}, { ammo: "rocket" }), { do: "explode", item: ITEMS.he, side: 3 }];
  expect(real.map(detonations)).toEqual([1, 1, 1]);
  expect([toss("he", { attack: 4 }), toss("smoke")].map(detonations)).toEqual([0, 1]);
  expect(play(toss("smoke")).story).toContain("smoke goes off on Side 2.");
  expect(play(toss("he", {}, { as: "d" })).devices).toEqual({});
});

it("shows in the working the Pain that eases, so that a turn's sum adds up", () => {
  const { story } = play({ do: "end-turn" }, { z: { pain: 10, burning: true }, house: { combatRecovery: 2 } });
  expect(story).toMatch(/\+3% Pain.*\s+Pain: 5%\.\s+Pain eases by 2%\./);
});
