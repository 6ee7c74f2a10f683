import { describe, expect, it } from "vitest";
import { russian } from "../../lang/index.ts";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { KnownDice, knownRolls } from "../../src/rules/given-dice.ts";
import { countingIds } from "../../src/rules/resolve.ts";
import { illustrated } from "../../src/referee/cards/illustrating.ts";
import { ruleSet } from "../../src/rules/registry.ts";
import { playScenario } from "../../src/rules/scenario.ts";
import { STRANGER, viewFor } from "../../src/rules/view.ts";
import { outcomeOf, reportOf } from "../../src/text/report/index.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { CASTS } from "../robustness/cast.ts";
import { legalCommand, startOf } from "../robustness/encounters.ts";
import { checkedSums, translator, workingIn } from "../support/rules.ts";

const nameOf = (id) => id;
const inRussian = translatorFrom(dictionaryOf("ru", russian));
const GAMES = Number(process.env.RUNS ?? 8);
const STEPS = 25;

function* randomPlay(cast) {
  for (let game = 1; game <= GAMES; game++) {
    let encounter = startOf(cast);
    const newId = countingIds();
    for (let step = 0; step < STEPS; step++) {
      const { resolution } = legalCommand(cast.rules, encounter, seededRandom(game * 1000 + step), { newId });
      yield illustrated(cast.rules, encounter, resolution.after, resolution.events);
      encounter = resolution.after;
    }
  }
}

describe.each(CASTS)("the cards of random play in $id", (cast) => {
  const { rules } = cast;
  let played;
  const actions = () => (played ??= [...randomPlay(cast)]);

  it("have sums whose rows give their totals", () => {
    const sums = actions().flatMap((events) => checkedSums(rules, events));
    expect(sums.filter(({ rows }) => rows.length > 1).length).toBeGreaterThan(30);
  });

  it("are told in full in both languages, to the GM and to a stranger", () => {
    const stranger = viewFor(STRANGER, rules, () => false);
    for (const events of actions().flatMap((all) => [all, stranger.events(all)]))
      for (const words of [translator, inRussian]) {
        const report = reportOf(rules, { events, nameOf }, words);
        expect(JSON.stringify([report, workingIn(report)])).not.toMatch(/MW\.|{\w+}|undefined|NaN|\[object/);
      }
  });

  it("give a stranger no bar, no figure, no working and no prognosis", () => {
    const stranger = viewFor(STRANGER, rules, () => false);
    const victims = actions().flatMap(
      (all) => outcomeOf(rules, [{ events: stranger.events(all), nameOf }], translator).victims,
    );
    expect(victims.length).toBeGreaterThan(20);
    for (const victim of victims)
      expect(victim).toMatchObject({ bar: undefined, results: [], working: undefined, prognosis: "" });
  });
});

describe("a MazeWorld card", () => {
  const rules = ruleSet("mazeworld");
  const items = {
    gun: {
      type: "weapon",
      range: "ranged",
      attacks: 3,
      ldv: "+0",
      pain: { C1: 10, C2: 10, A1: 10, A2: 10, A3: 10, A4: 10, A5: 10 },
    },
    frag: { type: "explosive", pain: 60, ldv: "+0" },
  };

  function eventsOf(steps, others = {}) {
    const creatures = { ada: { side: 1, carries: { gun: 1, frag: 1 } }, bob: { side: 2 }, ...others };
    return playScenario({ items, creatures, steps: steps.map((step) => ({ by: "ada", at: "bob", ...step })) }).steps;
  }
  const reportOn = (events) => reportOf(rules, { events, nameOf }, translator);
  const thrown = (attack, others?) => eventsOf([{ do: "throw", with: "frag", dice: { attack, limb: 1 } }], others)[0];
  const CROWD = { cy: { side: 2, pain: 50 }, di: { side: 2, pain: 95 }, ed: { side: 2, pain: 15 } };

  it.each([
    [12, "Critical"],
    [9, "Hit"],
    [7, "Inaccurate"],
    [3, "Miss"],
    [2, "Dud"],
  ])("calls a throw of %i %s", (roll, text) => {
    expect(reportOn(thrown(roll)).steps[0].rolls).toMatchObject([{ total: roll, verdict: { text } }]);
  });

  it("says what exploded, counts the victims, and lists the worst first", () => {
    const { steps, headline, victims } = reportOn(thrown(9, CROWD));
    expect(steps.filter(({ blast }) => blast)).toMatchObject([{ text: "frag explodes on Side 2." }]);
    expect(headline.map(({ text }) => text)).toEqual(["1 dead", "1 down", "2 hurt"]);
    expect(victims.slice(0, 2)).toMatchObject([
      { id: "di", state: "Dead", tone: "death", brief: "+60% Pain" },
      { id: "cy", state: "Blacked out", tone: "down" },
    ]);
  });

  it("does not order a stranger's list by figures", () => {
    const orderWith = (bob, ed) => {
      const events = thrown(9, { bob: { side: 2, pain: bob }, ed: { side: 2, pain: ed } });
      const totals = events.map((event) =>
        event.type === "result" ? { ...event, health: { before: 150, now: 150 - event.total, max: 150 } } : event,
      );
      const orderIn = (told) => reportOn(told).victims.map(({ id }) => id);
      return [orderIn(totals), orderIn(viewFor(STRANGER, rules, () => false).events(totals))];
    };
    expect(orderWith(11, 30)).toEqual([
      ["ed", "bob"],
      ["bob", "ed"],
    ]);
    expect(orderWith(30, 11)).toEqual([
      ["bob", "ed"],
      ["bob", "ed"],
    ]);
  });

  it("makes a burst one step, and names the parts that it hit", () => {
    const dice = { attack: [9, 3, 10], part: ["head", "torso"], limb: 1 };
    const { steps, victims } = reportOn(eventsOf([{ do: "attack", with: "gun", shots: 3, dice }])[0]);
    expect(steps).toMatchObject([
      { rolls: [{ total: 9 }, { total: 3 }, { total: 10 }], burst: { text: "2 of 3 hit" } },
    ]);
    expect(victims[0].notes).toEqual(["Hit: Head, Torso"]);
  });

  it("tells the GM, as it does the players, who is bleeding badly", () => {
    const [events] = playScenario({ creatures: { a: {} }, steps: [{ do: "harm", at: ["a"], wounds: 5 }] }).steps;
    expect(reportOn(events).victims[0].gist).toContain("Bleeding badly");
  });

  it("calls nobody healed who is not", () => {
    const creatures = { a: { pain: 300 }, b: {} };
    const [events] = playScenario({ creatures, steps: [{ do: "heal", at: ["a", "b"] }] }).steps;
    expect(reportOn(events).victims).toMatchObject([
      { state: "Dead", notes: [] },
      { state: "", notes: [] },
    ]);
  });

  it("celebrates a new level, and keeps the learner out of the victims", () => {
    const ada = { side: 1, carries: { frag: 1 }, skillPoints: { thrown: 9 } };
    const { gains, victims } = reportOn(thrown(9, { ada, di: CROWD.di }));
    expect(gains).toEqual([{ id: "ada", great: true, text: "ada is now Basic in Thrown weapons!" }]);
    expect(victims.map(({ id }) => id)).toEqual(["di", "bob"]);
  });
});

it("calls a GURPS truck damaged, and gives no figure for HP that have not changed", () => {
  const rules = ruleSet("gurps");
  const { steps } = playScenario({
    rules: rules.id,
    creatures: { truck: { like: "Truck" }, man: { hp: -5, maxHp: 10, position: [90, 0] } },
    steps: [{ do: "harm", at: ["truck"], amount: 9 }, { do: "end-turn" }],
  });
  const [harmed, ended] = steps.map((events) => reportOf(rules, { events, nameOf }, translator));
  expect(harmed.headline).toMatchObject([{ text: "1 damaged" }]);
  expect(ended.victims).toMatchObject([{ id: "man", results: [] }]);
});

it.each([
  [20, "Hit"],
  [1, "Miss"],
])("tells everyone that a Fort Dole throw of %i is a %s", (attack, text) => {
  const rules = ruleSet("fort-dole");
  const [events] = playScenario({
    rules: rules.id,
    items: { bang: { like: "Flashbang", held: true } },
    creatures: { a: { carries: { bang: 1 } }, z: { position: [9, 0] } },
    steps: [{ do: "throw", by: "a", with: "bang", at: "z", dice: { attack } }],
  }).steps;
  const rollsIn = (told) => reportOf(rules, { events: told, nameOf }, translator).steps[0].rolls;
  expect(rollsIn(events)).toMatchObject([{ dice: [{ result: attack }], verdict: { text } }]);
  expect(rollsIn(viewFor(STRANGER, rules, () => false).events(events))).toMatchObject([
    { dice: [], verdict: { text } },
  ]);
});

it("puts the verdict of a Fort Dole struggle on the roll of the one who struggles", () => {
  const rules = ruleSet("fort-dole");
  const events = playScenario({
    rules: rules.id,
    creatures: { a: {}, z: { role: "suspect", morale: 40, position: [1, 0] } },
    steps: [
      { do: "arrest", by: "a", at: "z", dice: { attack: 20 } },
      { do: "break-free", by: "z", dice: { duel: [20, 1] } },
    ],
  }).steps[1];
  const { rolls } = reportOf(rules, { events, nameOf }, translator).steps[0];
  expect(rolls.map(({ name, verdict }) => [name, verdict?.text])).toEqual([
    [undefined, "Success"],
    ["a", undefined],
  ]);
});

describe("a Fort Dole card", () => {
  const rules = ruleSet("fort-dole");
  const lastOf = (creatures, ...steps) => {
    const events = playScenario({ rules: rules.id, creatures, steps }).steps.at(-1);
    return reportOf(rules, { events, nameOf }, translator);
  };
  const wound = { do: "harm", at: ["a"], damage: 3, wound: "light", zone: "torso", dice: { pain: 20 } };

  it("lists each officer of a debriefing once, with what it did to them", () => {
    const { steps, victims } = lastOf({ a: {}, b: {} }, wound, { do: "debrief", change: 3 });
    const rows = steps.flatMap(({ lists = [] }) => lists).flatMap(({ rows }) => rows);
    expect(victims).toEqual([]);
    expect(rows.filter(({ who }) => who).map(({ who, notes }) => [who, notes])).toEqual([
      ["a", expect.arrayContaining(["stress +3", "no longer bleeding"])],
      ["b", ["stress +3"]],
    ]);
  });

  it("calls first aid treatment, since it heals nothing", () => {
    const { victims } = lastOf({ a: {}, b: {} }, wound, { do: "aid", by: "b", at: "a", dice: { check: 20 } });
    expect(victims).toMatchObject([{ id: "a", state: "Treated" }]);
  });

  it("says so when an arrest has no stress to take away", () => {
    const z = { role: "suspect", surrendered: true, position: [1, 0] };
    const { victims } = lastOf({ a: {}, z }, { do: "cuff", by: "a", at: "z" });
    expect(victims.find(({ id }) => id === "a").results).toEqual(["stress unchanged"]);
  });
});

it("shows the same faces when a card is played again", () => {
  const first = new Dice(seededRandom(1));
  for (let roll = 0; roll < 20; roll++) first.roll("attack", 2, 6);
  const again = new Dice(seededRandom(2), new KnownDice(knownRolls(first.log), { strict: false }));
  for (let roll = 0; roll < 20; roll++) again.roll("attack", 2, 6);
  expect(again.log.map(({ results }) => results)).toEqual(first.log.map(({ results }) => results));
});
