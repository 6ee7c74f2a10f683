import { describe, expect, it } from "vitest";
import { InvalidInput, loadScenario, Odds } from "../../src/rules/index.ts";

const grenade = (pain) => ({ type: "explosive", pain, ldv: "-8" });
const duel = (pain, steps) => ({
  items: { he: grenade(pain) },
  creatures: { a: { side: 1, carries: { he: 2 } }, z: { side: 2, carries: { he: 1 } }, x: { side: 3 } },
  steps,
});
const THROW = { do: "throw", by: "a", with: "he", at: "z" };
const REPLY = { do: "throw", by: "z", with: "he", at: "a" };

function oddsOf(scenario, runs?, seed = 1) {
  const { rules, encounter, steps } = loadScenario(scenario);
  const odds = new Odds(rules, encounter, steps, seed);
  if (runs) odds.sample(runs);
  else while (odds.runs < odds.runsNeeded) odds.sample(500);
  return odds;
}

const expectWithinAPoint = (share, exact) => expect(Math.abs(share - exact)).toBeLessThan(0.01);

describe("odds", () => {
  it("are right to 1 point for a throw", () => {
    // On 2d6, 2-6 misses, 7-8 deals 42% Pain, 9-11 deals 60% and 12 deals 90%.
    const { state } = oddsOf(duel(60, [THROW])).shares().z;
    const exact = { ok: 15 / 36, hurting: 20 / 36, agonizing: 1 / 36, "blacked-out": 0, dead: 0 };
    expect(Object.keys(state)).toEqual(Object.keys(exact));
    for (const name in exact) expectWithinAPoint(state[name], exact[name]);
  });

  it("settle with 95% confidence in under 10,000 runs, and in a few hundred when nothing is in doubt", () => {
    const settle = (step) => {
      const { rules, encounter, steps } = loadScenario(duel(60, [step]));
      const odds = new Odds(rules, encounter, steps, 1, { untold: true });
      while (odds.runs < odds.runsNeededAt95) odds.sample(10);
      return odds;
    };
    const odds = settle(THROW);
    expectWithinAPoint(odds.shares().z.state.ok, 15 / 36);
    expect(odds.runs).toBeGreaterThan(9400);
    expect(odds.runs).toBeLessThan(10_000);
    expect(settle({ ...THROW, dice: { attack: 9 } }).runs).toBe(490);
  });

  it("keep a step's fixed dice fixed, and settle sooner when nothing is in doubt", () => {
    const odds = oddsOf(duel(60, [{ ...THROW, dice: { attack: 9 } }]));
    expect(odds.shares().z.state.hurting).toBe(1);
    expect(odds.runs).toBeLessThan(2000);
  });

  it("go on without a step whose actor is dead", () => {
    // Any hit kills, and 21 throws in 36 hit.
    const odds = oddsOf(duel(1000, [THROW, REPLY]));
    expectWithinAPoint(odds.shares().z.state.dead, 21 / 36);
    expectWithinAPoint(odds.shares().a.state.dead, (15 / 36) * (21 / 36));
    expect(odds.refused()).toMatchObject([{ step: 1, share: odds.shares().z.state.dead }]);
  });

  it("keep nothing of a step that is refused half way", () => {
    const { rules, encounter } = loadScenario(duel(0, []));
    const halfWay = {
      ...rules,
      play(played, command, tools) {
        played.creatures.z.slain = true;
        if (tools.dice.roll("coin", 1, 2) === 1) rules.play(played, { ...THROW, by: "nobody" }, tools);
        return { events: [], quiet: true };
      },
    };
    const odds = new Odds(halfWay, encounter, [{ command: THROW, dice: {} }], 1);
    odds.sample(1000);
    expect(odds.refused()[0].share).toBeCloseTo(0.5, 1);
    expect(odds.shares().z.state.ok).toBe(odds.refused()[0].share);
  });

  it("name who is at risk, which a thrower who only spends a grenade is not", () => {
    const { a, z, x } = oddsOf(duel(10, [THROW]), 200).shares();
    expect([a.changed, z.changed, x.changed]).toEqual([false, true, false]);
    expect(z.state.ok).toBe(1);
  });

  it("are the same in slices as all at once, and leave the encounter alone", () => {
    const { rules, encounter, steps } = loadScenario(duel(1000, [THROW, REPLY]));
    const before = structuredClone(encounter);
    const sliced = new Odds(rules, encounter, steps, 7);
    for (let slice = 0; slice < 10; slice++) sliced.sample(30);
    expect(sliced.shares()).toEqual(oddsOf(duel(1000, [THROW, REPLY]), 300, 7).shares());
    expect(encounter).toEqual(before);
  });

  it("refuse a fixed roll that the dice cannot give", () => {
    expect(() => oddsOf(duel(60, [{ ...THROW, dice: { attack: 13 } }]), 1)).toThrow(InvalidInput);
  });
});
