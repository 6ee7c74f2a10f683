import { sumBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classic } from "../../../../src/rules/rulesets/mazeworld-classic/index.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { parse } from "../../../../src/rules/schema.ts";
import { gameOf, refusalOf } from "./game.ts";

const ROUND = { type: "ammunition", name: "ball", calibre: "9mm", value: 3 };
const ITEMS = {
  frag: { type: "explosive", value: 75 },
  c4: { type: "explosive", delivery: "planted", modes: ["command"], value: 200 },
  ball: ROUND,
  gun: { type: "weapon", calibre: "9mm", capacity: 17, rounds: 17, loadedWith: ROUND, value: 500 },
  vest: { type: "armor", value: 300, worn: true },
  claws: { type: "weapon", range: "melee", natural: true, value: 10 },
  pebble: { type: "item" },
};
const game = gameOf(mazeworld, ITEMS, {});

/** `a` and `b` are customers, and `z` keeps the shop. */
function town({ a, b, z, shop, ...more } = {}) {
  const carries = { frag: 1, c4: 2, ball: 50, gun: 1, vest: 1 };
  return {
    calm: true,
    ...more,
    a: { money: 1000, carries: {}, ...a },
    b: { money: 1000, carries: {}, ...b },
    z: { money: 100, carries, shop: { service: "store", open: true, endless: false, ...shop }, ...z },
  };
}
const play = (steps, setup) => game.play(steps, town(setup));
const refused = (steps, setup) => game.refused(steps, town(setup));
const deal = (buy, sell = {}, more = {}) => ({ do: "trade", by: "a", shop: "z", buy, sell, ...more });

describe("a shop", () => {
  it("sells at an item's Value, from its stock and into its till", () => {
    const { a, z, story } = play(deal({ frag: 1, ball: 20 }));
    expect([a.money, a.carries]).toEqual([865, { frag: 1, ball: 20 }]);
    expect([z.money, z.carries.frag, z.carries.ball]).toEqual([235, 0, 30]);
    expect(story).toContain("Bought: 20 × ball, for 60 P$.");
  });

  it("charges for the rounds in a gun, and pays for them", () => {
    expect(play(deal({ gun: 1 })).a.money).toBe(1000 - 551);
    expect(play(deal({}, { gun: 1 }), { a: { carries: { gun: 1 } }, z: { money: 999 } }).a.money).toBe(1275);
  });

  it("rounds its price up and its offer down, by its own figures before the house's", () => {
    const house = { shopMarkup: 10, shopPays: 30 };
    expect(play(deal({ frag: 1 }), { house }).a.money).toBe(1000 - 83);
    expect(play(deal({ frag: 1 }), { house, shop: { markup: -50 } }).a.money).toBe(1000 - 38);
    expect(play(deal({}, { frag: 1 }), { house, a: { carries: { frag: 1 } } }).a.money).toBe(1022);
  });

  it("never pays more than it asks", () => {
    const setup = { shop: { markup: -20, pays: 200 }, a: { carries: { frag: 1 } } };
    expect(play([deal({ frag: 1 }), deal({}, { frag: 1 })], setup).a.money).toBe(1000);
  });

  it("lets what is sold help to pay", () => {
    const { a, z } = play(deal({ c4: 1 }, { vest: 1 }), { a: { money: 50, carries: { vest: 1 } } });
    expect([a.money, z.money, a.carries.vest, z.carries.vest]).toEqual([0, 150, undefined, 2]);
  });

  it("gives one detonator with a command charge", () => {
    expect(play([deal({ c4: 1 }), deal({ c4: 1 })]).a).toMatchObject({ money: 600, carries: { c4: 2, Detonator: 1 } });
  });

  it("keeps its stock and its money if it is endless", () => {
    const { a, z } = play(deal({ frag: 3 }), { shop: { endless: true } });
    expect([a.money, a.carries.frag, z.money, z.carries.frag]).toEqual([775, 3, 100, 1]);
  });

  it.each([
    ["soldOut", [deal({ frag: 1 }), deal({ frag: 1 }, {}, { by: "b" })], {}],
    ["notThatMany", deal({ c4: 3 }), {}],
    ["notInStock", deal({ vest: 1 }), {}],
    ["tooLittleMoney", deal({ frag: 1 }), { a: { money: 74 } }],
    ["tooLittleMoney", deal({}, { vest: 1 }), { a: { carries: { vest: 1 } } }],
    ["priceChanged", deal({ frag: 1 }, {}, { limit: 74 }), {}],
    ["priceChanged", deal({}, { frag: 1 }, { limit: -38 }), { a: { carries: { frag: 1 } } }],
    ["notWanted", deal({}, { pebble: 1 }), { a: { carries: { pebble: 1 } } }],
    ["cannotPart", deal({}, { claws: 1 }), { a: { carries: { claws: 1 } } }],
    ["emptyDeal", deal({}), {}],
    ["noShop", deal({ frag: 1 }), { shop: { open: false } }],
    ["noShop", deal({ frag: 1 }), { z: { slain: true } }],
    ["noShop", deal({ frag: 1 }, {}, { shop: "b" }), {}],
    ["notInFight", deal({ frag: 1 }), { calm: false }],
  ])("refuses with %s (%#)", (code, steps, setup) => expect(refused(steps, setup)).toBe(code));

  it("makes and loses no money or goods in any run of deals, unless it is endless", () => {
    const count = fc.integer({ min: 1, max: 20 });
    const deals = fc.array(fc.tuple(fc.constantFrom("a", "b"), count, count), { minLength: 1, maxLength: 5 });
    const rich = { money: 10_000, carries: { ball: 200 } };
    const holds = fc.property(deals, fc.integer({ min: -90, max: 200 }), (run, markup) => {
      const steps = run.map(([by, bought, sold]) => deal({ ball: bought }, { ball: sold }, { by }));
      const { a, b, z } = play(steps, { a: rich, b: rich, z: rich, shop: { markup, pays: 100 } });
      expect(sumBy([a, b, z], ({ money }) => money)).toBe(30_000);
      expect(sumBy([a, b, z], ({ carries }) => carries.ball)).toBe(600);
    });
    fc.assert(holds, { seed: 1, numRuns: 20 });
  });

  it("charges its own price, whatever limit is named", () => {
    expect(play(deal({ frag: 1 }, {}, { limit: 900 })).a.money).toBe(925);
  });

  it("takes the turn of a customer on its Side in a fight", () => {
    expect(refused([deal({ c4: 1 }), deal({ c4: 1 })], { calm: false, a: { side: 2 } })).toBe("alreadyActed");
  });

  it("takes all that the customer has, if the GM overrides the price", () => {
    const { a, z } = play(deal({ frag: 1 }), { force: true, a: { money: 20 } });
    expect([a.money, a.carries.frag, z.money]).toEqual([0, 1, 120]);
  });
});

describe("buying from no shop", () => {
  const buy = (item, more = {}) => ({ do: "buy", by: "a", item: { name: item, ...ITEMS[item] }, ...more });

  it("costs the Value and the rounds, with the house's mark-up", () => {
    const { a } = play(buy("gun", { count: 2 }), { house: { shopMarkup: 10 }, a: { money: 2000 } });
    expect([a.money, a.carries]).toEqual([2000 - 1213, { gun: 2 }]);
  });

  it("is refused for what has no price, for too little money and in a fight", () => {
    expect(refused(buy("pebble"))).toBe("notForSale");
    expect(refused(buy("gun"), { a: { money: 550 } })).toBe("tooLittleMoney");
    expect(refused(buy("frag"), { calm: false })).toBe("notInFight");
  });
});

describe("handing over money", () => {
  const pay = (amount, at = "b") => ({ do: "pay", by: "a", at, amount });

  it("moves it from one purse to the other", () => {
    const { a, b } = play(pay(300));
    expect([a.money, b.money]).toEqual([700, 1300]);
  });

  it("needs the money, another creature, and in a fight the same Side", () => {
    expect(refused(pay(1001))).toBe("tooLittleMoney");
    expect(refused(pay(-5))).toBe("outOfRange.min_value");
    expect(refused(pay(1, "a"))).toBe("noTarget");
    expect(refused(pay(1), { calm: false })).toBe("outOfReach");
  });
});

describe("a hospital", () => {
  const shop = { service: "hospital" };
  const treat = (more = {}) => ({ do: "treat", by: "a", shop: "z", ...more });
  const hurt = (part, limb, more = {}) => ({ do: "harm", at: ["a"], part, limb, ...more });

  it.each([
    ["wounds", { lightWounds: 1, deepWounds: 1 }, 200, { wounds: 0 }],
    ["Venom", { venom: 1.3 }, 130, { venom: 0 }],
    ["Blood", { blood: 19.3 }, 140, { blood: 20 }],
    ["Pain", { pain: 30 }, 150, { pain: 0 }],
    ["other effects", { blind: 3, effects: [{ ft: 1 }, { ft: -1 }] }, 200, { blind: 0, ft: 5 }],
  ])("treats %s at the published price", (_what, figures, price, after) => {
    const { a, z } = play(treat(), { shop, a: figures });
    expect(a).toMatchObject({ ...after, money: 1000 - price });
    expect(z.money).toBe(100 + price);
  });

  it("sets a fracture for 200 and restores limb HP at 20 each, but not to a severed part", () => {
    const parts = { arm: { hp: 20, damage: 7, fractured: true }, leg: { hp: 20, damage: 9, severed: true } };
    const { a } = play(treat(), { shop, a: { parts } });
    expect(a).toMatchObject({ money: 660, damage: { arm: 0, leg: 9 }, fractures: [], severed: ["leg"] });
  });

  it("does the most urgent first, as far as the money goes", () => {
    const { a, story } = play(treat(), { shop, a: { money: 163, lightWounds: 1, venom: 0.5, pain: 30 } });
    expect(a).toMatchObject({ money: 3, wounds: 0, venom: 0, pain: 28 });
    expect(story).toContain("only part of the bill");
  });

  it("treats only the chosen lines, and lets a friend pay", () => {
    const steps = [hurt("left-arm", 4), hurt("torso", 5), treat({ by: "b", at: "a", only: ["limb:torso"] })];
    const { a, b } = play(steps, { shop });
    expect([a.damage.torso, a.damage["left-arm"], a.money, b.money]).toEqual([0, 4, 1000, 900]);
  });

  it("refuses the well, the dead and the penniless, and a store treats nobody", () => {
    expect(refused(treat(), { shop })).toBe("nothingToTreat");
    expect(refused(treat({ at: "b" }), { shop, b: { slain: true } })).toBe("targetDead");
    expect(refused(treat(), { shop, a: { pain: 5, money: 4 } })).toBe("tooLittleMoney");
    expect(refused(treat(), { a: { pain: 5 } })).toBe("notHospital");
  });
});

it("has no trade in classic", () => {
  expect(refusalOf(classic, () => parse(classic.command, { do: "pay", by: "a", at: "b", amount: 1 }))).toBe("oneOf");
  expect(refusalOf(classic, () => parse(classic.creature, { shop: { service: "store" } }))).toBe("unknownField");
});
