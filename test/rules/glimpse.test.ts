import { omit, sumBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { fixedDice } from "../../src/rules/given-dice.ts";
import { isGlimpse, netGlimpse } from "../../src/rules/glimpse.ts";
import { withDealer } from "../../src/rules/news.ts";
import { ruleSet } from "../../src/rules/registry.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { viewFor } from "../../src/rules/view.ts";
import { END } from "../support/rules.ts";

/** `a` and `b` are players' characters. Gives the last step's events, and what a player glimpses in them. */
function play(id, scenario) {
  const rules = ruleSet(id);
  const read = rules.scenario.read(scenario);
  let { encounter } = read;
  for (const [key, creature] of Object.entries(encounter.creatures)) creature.npc = !["a", "b"].includes(key);
  const [random, newId] = [seededRandom(1), countingIds()];
  let events = [];
  for (const { command, dice } of read.steps)
    ({ after: encounter, events } = resolve(rules, encounter, command, {
      dice: new Dice(random, fixedDice(dice)),
      newId,
    }));
  const viewOf = (hero, disclosure) => {
    const plays = (each) => each === hero;
    return viewFor({ gm: false, observes: plays, plays, disclosure }, rules, () => false);
  };
  const glimpse = (hero, disclosure, told = events) =>
    viewOf(hero, disclosure)
      .events(told)
      .find((event) => isGlimpse(event) && event.who === "z");
  return { rules, encounter, events, viewOf, glimpse, z: encounter.creatures.z };
}

const limbDamage = ({ parts }) => sumBy(Object.values(parts), ({ damage }) => damage);

describe("in MazeWorld", () => {
  const items = {
    he: { type: "explosive", pain: 75 },
    small: { type: "explosive", delivery: "planted", modes: ["timed"], pain: 10 },
    big: { type: "explosive", delivery: "planted", modes: ["timed"], pain: 30 },
  };
  const creatures = {
    a: { side: 2, carries: { he: 1, small: 1 } },
    b: { side: 2, carries: { big: 1 } },
    z: { side: 2 },
  };
  const fight = (steps, z = {}) =>
    play("mazeworld", { items, creatures: { ...creatures, z: { side: 2, ...z } }, steps });
  const toss = { do: "throw", by: "a", with: "he", at: "z", dice: { attack: 9 } };
  const plant = (by, item, timer) => ({ do: "plant", by, with: item, mode: "timed", timer, dice: { attack: 9 } });

  it("shows that a foe is agonizing, and the damage only to its dealer, by the setting", () => {
    const { glimpse, z } = fight([toss]);
    expect(glimpse("a", "looks")).toMatchObject({ state: "agonizing", change: "harmed", signs: [] });
    const damage = [glimpse("a", "looks"), glimpse("a", "damage"), glimpse("b", "damage")].map((each) => each.damage);
    expect(damage).toEqual([{}, { pain: 75, limb: limbDamage(z) }, {}]);
  });

  it("shows each planter their own share of a chain, and nobody the blood that was lost", () => {
    const { glimpse, z } = fight([plant("a", "small", 1), plant("b", "big", 5), END, END], { deepWounds: 1 });
    expect([glimpse("a", "damage").damage, glimpse("b", "damage").damage, z.pain]).toEqual([
      { pain: 10 },
      { pain: 30 },
      40,
    ]);
  });

  it.each([
    [{ lightWounds: 2, blood: 1 }, "bleeding"],
    [{ lightWounds: 3 }, "bleedingBadly"],
    [{ deepWounds: 1 }, "bleedingBadly"],
  ])("judges bleeding by the wounds: %j", (z, sign) =>
    expect(fight([END], z).glimpse("a", "looks").signs).toEqual([{ sign }]),
  );

  it("puts an old card's damage down to its actor, unless something else went off", () => {
    const { rules, events, glimpse, z } = fight([toss]);
    const old = events.map((event) => omit(event, ["dealt"]));
    expect(glimpse("a", "damage", withDealer(rules, old)).damage).toEqual({ pain: 75, limb: limbDamage(z) });
    const chained = [...old, { type: "detonated", item: "mine" }];
    expect(glimpse("a", "damage", withDealer(rules, chained)).damage).toEqual({});
  });

  it("adds up the damage of several actions", () => {
    const once = fight([toss]).glimpse("a", "damage");
    expect(netGlimpse(once, { ...once, state: "dead" })).toMatchObject({ state: "dead", damage: { pain: 150 } });
  });

  it("works out odds from a foe's true figures only at the third level, and never from what it has declared", () => {
    const { encounter, viewOf } = fight([toss]);
    encounter.creatures.z.declared = '{"do":"dodge"}';
    const guessed = ["damage", "all"].map((level) => viewOf("a", level).guess(encounter).creatures.z);
    expect(guessed).toMatchObject([
      { pain: 0, declared: "" },
      { pain: 75, declared: "" },
    ]);
  });
});

it("shows the planter of a GURPS charge its damage, when the GM sets it off", () => {
  const { glimpse, z } = play("gurps", {
    items: { c4: { type: "explosive", delivery: "planted", damage: "2d cr ex" } },
    creatures: { a: { position: [0, 0], carries: { c4: 1 } }, z: { position: [1, 0], hp: 40 } },
    steps: [{ do: "plant", by: "a", with: "c4", at: "z" }, { do: "set-off" }],
  });
  expect(z.hp).toBeLessThan(40);
  expect([glimpse("a", "damage").damage, glimpse("b", "damage").damage]).toEqual([{ hp: 40 - z.hp }, {}]);
});
