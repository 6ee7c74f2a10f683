import { describe, expect, it } from "vitest";
import { attempt } from "../../../../src/rules/reason.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { localizerFor } from "../../../../src/text/formatters.ts";
import { act, gameOf, translator } from "../../../support/rules.ts";
import { harm, laid } from "./game.ts";

const FOOD = {
  ration: { type: "item", nutrition: 700 },
  water: { type: "item", hydration: 350 },
  stone: { type: "item" },
};
const game = gameOf(mazeworld, FOOD, {});
const play = (steps, setup = {}) => game.play(steps, { calm: true, ...setup });
const refused = (steps, setup = {}) => game.refused(steps, { calm: true, ...setup });

const newDay = { do: "new-day", at: ["z"] };
const afterReset = (z, steps = newDay) => play(steps, { z }).z;
const withTrait = (effects, figures = {}) => ({ items: { trait: { type: "trait", ...effects } }, ...figures });

describe("the Daily Reset", () => {
  it("uses 2100 nutrition and 700 hydration of a human's two days", () =>
    expect(afterReset({})).toMatchObject({ nutrition: 2100, hydration: 700, fatigue: 0 }));

  it("heals 40% Pain for 200 nutrition and 4.0% Fatigue, as the published example does", () =>
    expect(afterReset({ pain: 55 })).toMatchObject({ pain: 15, nutrition: 1900, fatigue: 4 }));

  it("heals 1.0 Blood for 150 nutrition and 2.0% Fatigue, as the published example does", () =>
    expect(afterReset({ blood: 15 })).toMatchObject({ blood: 16, nutrition: 1950, fatigue: 2 }));

  it("charges only for what there was to heal", () =>
    expect(afterReset({ pain: 7, blood: 19.7 })).toMatchObject({ pain: 0, blood: 20, nutrition: 2020, fatigue: 1.3 }));

  it("heals a Master of Healing 60% and 3.0, and charges for 40% and 1.0", () => {
    const z = afterReset({ pain: 90, blood: 10, skillPoints: { healing: 100_000 } });
    expect(z).toMatchObject({ pain: 30, blood: 13, nutrition: 1750, fatigue: 6 });
  });

  it("applies the Healing skill first, for free", () => {
    const z = afterReset({ pain: 5, blood: 19.5, skillPoints: { healing: 100 } });
    expect(z).toMatchObject({ pain: 0, blood: 20, nutrition: 2100, fatigue: 0 });
  });

  it("gives no Blood while a wound is open, and plays no turn of bleeding or burning", () => {
    const z = afterReset({ pain: 50, blood: 15, deepWounds: 1, burning: true, skillPoints: { healing: 100 } });
    expect(z).toMatchObject({ pain: 5, blood: 15, wounds: 1, burning: true });
  });

  it("lets a timer stand still", () => {
    const { devices, z } = play([laid("timed", 2, { timer: 3 }), newDay]);
    expect([devices.d.timer, z.pain]).toEqual([3, 0]);
  });

  it("heals no limb, Stress, Fatigue or Venom", () => {
    const z = afterReset({ stress: 30, fatigue: 20, venom: 1 }, [harm("z", "hips", 5), newDay]);
    expect(z).toMatchObject({ damage: { hips: 5 }, stress: 30, fatigue: 20, venom: 1 });
  });

  it("gives back one Favor, up to 3", () =>
    expect([0, 2, 3].map((favors) => afterReset({ favors }).favors)).toEqual([1, 3, 3]));

  it("counts hunger below 0, with no penalty", () => {
    const z = afterReset({ nutrition: 100, hydration: 0 });
    expect(z).toMatchObject({ nutrition: -2000, hydration: -700, ft: afterReset({}).ft, state: "ok", fatigue: 0 });
  });

  it("passes over the dead, and those who are not named", () => {
    const { z, y } = play(newDay, { z: { slain: true, pain: 50, favors: 0 }, y: { pain: 50 } });
    expect([z.pain, z.favors, y.pain, y.nutrition]).toEqual([50, 0, 50, 4200]);
  });

  it("is played once for one who is named twice", () =>
    expect(afterReset({ pain: 90 }, { do: "new-day", at: ["z", "z"] }).pain).toBe(50));

  it("feeds none of the GM's creatures in an exported scenario either", () => {
    const { encounter } = mazeworld.scenario.read({ creatures: { hero: {}, foe: {} } });
    encounter.creatures.foe.npc = true;
    const exported = mazeworld.scenario.read(JSON.parse(JSON.stringify(mazeworld.scenario.write(encounter, "room"))));
    mazeworld.play(exported.encounter, { do: "new-day", at: ["hero", "foe"] }, {});
    expect(Object.values(exported.encounter.creatures).map(({ nutrition }) => nutrition)).toEqual([2100, null]);
  });

  it("heals one of the GM's creatures with no hunger or Fatigue", () => {
    const { encounter } = mazeworld.scenario.read({ creatures: { z: { pain: 50 } } });
    encounter.creatures.z.npc = true;
    mazeworld.play(encounter, newDay, {});
    expect(encounter.creatures.z).toMatchObject({ pain: 10, fatigue: 0, nutrition: null, hydration: null });
  });

  it("takes Stress off for each kill, once, with a trait that does", () => {
    const z = withTrait({ reliefPerKill: 1 }, { stress: 30, kills: 4 });
    expect(afterReset(z, [newDay, newDay]).stress).toBe(26);
  });

  it("says what food and water are left", () =>
    expect(play(newDay, { z: { nutrition: 0 } }).story).toContain("Hungry, water for 1 day"));

  it("ends what lasts for some turns", () =>
    expect(play(newDay, { z: { blind: 9 } })).toMatchObject({
      z: { blind: 0 },
      story: expect.stringContaining("Conditions lifted"),
    }));
});

describe("the clock", () => {
  const pass = (periods) => ({ do: "pass-time", at: ["z"], periods });

  it("begins on the morning of day 1, and a new day begins at midnight", () => {
    expect(play([]).world).toMatchObject({ day: 1, period: "morning" });
    expect(play([newDay, newDay]).world).toMatchObject({ day: 3, period: "night" });
  });

  it("plays the Daily Reset at each midnight, and only then", () => {
    const after = [2, 3, 6, 7].map((periods) => play(pass(periods), { z: { pain: 90 } }));
    expect(after.map(({ world, z }) => [world.day, world.period, z.pain])).toEqual([
      [1, "evening", 90],
      [2, "night", 50],
      [2, "evening", 50],
      [3, "night", 10],
    ]);
  });

  it("is set with no Daily Reset", () =>
    expect(play({ do: "set-clock", day: 9 }, { z: { pain: 90 } })).toMatchObject({
      world: { day: 9, period: "morning" },
      z: { pain: 90 },
    }));

  it("moves one period for a trip that is skipped", () => {
    const { world, z } = play({ do: "arrive", at: ["z"], skip: true }, { world: { period: "evening" } });
    expect([world.day, world.period, z.nutrition]).toEqual([2, "night", 2100]);
  });
});

describe("sleep", () => {
  const sleep = (periods) => ({ do: "sleep", at: ["z"], awake: ["y"], periods });

  it("removes 16% Fatigue a period, down to 0, and no Stress", () => {
    expect(afterReset({ fatigue: 60, stress: 30 }, sleep(2))).toMatchObject({ fatigue: 28, stress: 30 });
    expect(afterReset({ fatigue: 10 }, sleep(1)).fatigue).toBe(0);
  });

  it("removes 8% with a trait that halves it", () =>
    expect(afterReset(withTrait({ sleep: 0.5 }, { fatigue: 60 }), sleep(1)).fatigue).toBe(52));

  it("begins when a character lies down, and lasts while the GM moves the clock once", () => {
    const [bed, pass] = [act("lie-down", "z"), { do: "pass-time", at: ["z", "y"] }];
    const setup = { z: { fatigue: 60 }, y: { fatigue: 60 } };
    expect(play(bed, setup)).toMatchObject({ z: { fatigue: 60 }, world: { period: "morning" } });
    expect(play([bed, pass, pass], setup)).toMatchObject({ z: { fatigue: 44 }, y: { fatigue: 60 } });
    expect(play([bed, newDay], setup).z.fatigue).toBe(12);
  });

  it("ends when the sleeper wakes or acts, and cannot begin in combat", () => {
    const after = (step) => afterReset({ fatigue: 60 }, [act("lie-down", "z"), step, newDay]).fatigue;
    expect([after(act("lie-down", "z", { asleep: false })), after(act("wait", "z"))]).toEqual([60, 60]);
    expect(refused(act("lie-down", "z"), { calm: false })).toBe("notInCombat");
  });

  it("plays midnight for the watch too, who stay tired", () => {
    const tired = { fatigue: 60, pain: 40 };
    const { z, y, world } = play(sleep(2), { world: { period: "evening" }, z: tired, y: tired });
    expect([z.fatigue, y.fatigue, y.pain, world.day, world.period]).toEqual([32, 64, 0, 2, "morning"]);
  });
});

describe("eating and drinking", () => {
  const eat = (more) => act("eat", "a", more);

  it("spends the item and adds what it gives", () => {
    const { a } = play(
      [eat({ with: "ration", count: 2 }), eat({ with: "water" })].flatMap((step) => [step, { do: "end-turn" }]),
    );
    expect(a).toMatchObject({ nutrition: 5600, hydration: 1750, carries: { ration: 0, water: 1 } });
  });

  it("refuses what is no food, and more than there is", () =>
    expect([refused(eat({ with: "stone" })), refused(eat({ with: "water", count: 3 }))]).toEqual([
      "wrongItem",
      "notThatMany",
    ]));

  it("eats its fill, which is two days' worth", () => {
    const { a } = play(eat(), { a: { nutrition: 2100, hydration: 700, carries: { ration: 9, water: 9 } } });
    expect(a).toMatchObject({ nutrition: 4200, hydration: 1400, carries: { ration: 6, water: 7 } });
  });

  it("says why there is no meal", () =>
    expect([refused(eat()), refused(eat(), { a: { nutrition: 0, carries: { water: 1 } } })]).toEqual([
      "nobodyHungry",
      "nothingToEat",
    ]));

  it("shares scarce food among the party, the hungriest first", () => {
    const party = { a: { nutrition: 1400, carries: { ration: 4 } }, z: { nutrition: 0 } };
    const { a, z, story } = play({ do: "feed", at: ["a", "z"] }, party);
    expect([a.nutrition, z.nutrition]).toEqual([2100, 2100]);
    expect(story).toContain("shares with z: ration × 3");
  });
});

describe("the hourly rest", () => {
  const faultIn = (scenario) =>
    localizerFor(mazeworld, translator).reason(attempt(() => mazeworld.scenario.read(scenario)).reason);

  it("is refused, with what to use instead", () => {
    expect(faultIn({ creatures: { a: {} }, steps: [{ do: "rest", at: ["a"] }] })).toMatch(/Step 1.*new-day.*sleep/i);
    expect(faultIn({ creatures: { a: {} }, house: { restPain: 5 } })).toMatch(/restPain.*hourly rest is gone/);
  });

  it("leaves a world's other house figures as they were", () => {
    const house = { restPain: 5, restBlood: 2, restLimb: 3, blindFt: 7 };
    mazeworld.upgrade(house, "house");
    expect(house).toEqual({ blindFt: 7 });
  });
});
