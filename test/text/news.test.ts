import { sumBy } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { russian } from "../../lang/index.ts";
import { floatsOf } from "../../src/apps/effects/floats.ts";
import { ruleSet } from "../../src/rules/registry.ts";
import { playScenario } from "../../src/rules/scenario.ts";
import { STRANGER, viewFor } from "../../src/rules/view.ts";
import { outcomeOf, reportOf } from "../../src/text/report/index.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { checkedSums, translator } from "../support/rules.ts";

const nameOf = (id) => id;
const END = { do: "end-turn" };
const harm = (fields) => ({ do: "harm", at: ["a"], ...fields });

describe("a loss of more than is left", () => {
  it.each([
    ["mazeworld", { blood: 0.8, deepWounds: 6 }, END, "Blood lost", "blood", 0.8],
    ["mazeworld-classic", { blood: 0.2, lightWounds: 5 }, END, "Blood lost", "blood", 0.2],
    ["mazeworld", { pool: 4 }, harm({ limb: 9 }), "HP lost", "limb", 4],
    ["mazeworld-classic", { meat: 4 }, harm({ limb: 9, part: "torso" }), "Meat worth lost", "limb", 4],
  ])("in %s of %o is a sum that ends in the result", (id, a, step, label, figure, lost) => {
    const { rules, steps } = playScenario({ rules: id, creatures: { a }, steps: [step] });
    const sum = checkedSums(rules, steps[0]).find((each) => each.label === label);
    expect(sum).toMatchObject({ total: lost, rows: [{}, { label: `only ${lost} left` }] });
    expect(Math.abs(sumBy(steps[0], (event) => (event.type === "result" ? event[figure] : 0)))).toBe(lost);
  });
});

describe("a headline and the floating results", () => {
  /** What the GM and a stranger are shown of one card, which has the steps from `first` on. */
  function shown(id, a, steps, first = 0) {
    const { rules, steps: played } = playScenario({ rules: id, creatures: { a }, steps });
    const stranger = viewFor(STRANGER, rules, () => false);
    return [(events) => events, (events) => stranger.events(events)].map((known) => {
      const actions = played.slice(first).map((events) => ({ events: known(events), nameOf }));
      const { headline, victims } = outcomeOf(rules, actions, translator);
      return { headline: headline.map(({ text }) => text).join(), floats: floatsOf(victims, [], translator) };
    });
  }

  it.each([
    ["mazeworld", { pain: 110, deepWounds: 1 }, [END], "1 hurt"],
    ["mazeworld-classic", { pain: 110, lightWounds: 1 }, [END], "1 hurt"],
    ["mazeworld", { pain: 99, burning: true }, [END], "1 down"],
    ["mazeworld", { pain: 99, burning: true }, [END, END], "1 down"],
    ["mazeworld", { pain: 110, deepWounds: 1, blood: 0.1 }, [END], "1 dead"],
    ["mazeworld", { blind: 3 }, [END], ""],
    ["mazeworld", { pain: 300 }, [{ do: "heal", at: ["a"] }], ""],
    ["gurps", { hp: -1, maxHp: 10 }, [harm({ amount: 1 })], "1 hurt"],
    ["gurps", { hp: 1, maxHp: 10 }, [harm({ amount: 1 }), harm({ amount: 1 })], "1 down"],
    ["gurps", { hp: -1, maxHp: 10 }, [{ ...END, dice: { consciousness: 3 } }], ""],
    ["gurps", { hp: -1, maxHp: 10 }, [{ ...END, dice: { consciousness: 18 } }], "1 down"],
    ["gurps", { stunned: true }, [{ ...END, dice: { recovery: 18 } }], ""],
  ])("in %s of %o after %j say “%s” to everyone", (id, a, steps, headline) => {
    expect(shown(id, a, steps)).toMatchObject([{ headline }, { headline }]);
  });

  it("count a Fort Dole officer as down once", () => {
    const creatures = { a: { like: "Rifle Officer" } };
    const full = playScenario({ rules: "fort-dole", creatures }).encounter.creatures.a;
    const a = { ...creatures.a, damage: 19 + 2 * full.attributes.physical, wounds: [{ severity: "light" }] };
    expect(shown("fort-dole", a, [END])).toMatchObject([{ headline: "1 down" }, { headline: "1 down" }]);
    expect(shown("fort-dole", a, [END, END], 1)).toMatchObject([{ headline: "1 hurt" }, { headline: "1 hurt" }]);
  });

  it("float harm over one who was down already, with no figure for a stranger", () => {
    expect(shown("mazeworld", { pain: 110, deepWounds: 1 }, [END]).map(({ floats }) => floats)).toMatchObject([
      [{ tone: "harm", text: expect.stringMatching(/^−[\d.]+ Blood$/) }],
      [{ tone: "harm", text: "Hurt" }],
    ]);
  });
});

it.each([
  [translator, "z", /^a .* someone\b/],
  [translator, "a", /^Someone .* z\b/],
  [translatorFrom(dictionaryOf("ru", russian)), "z", /^a .* кто-то/],
  [translatorFrom(dictionaryOf("ru", russian)), "a", /^Кто-то .* z\b/],
])("gives an unseen creature a capital only at the start of a sentence (%#)", (words, unseen, sentence) => {
  for (const [id, step] of [
    ["mazeworld", { do: "attack", with: "Glock" }],
    ["gurps", { do: "throw", with: "M67" }],
    ["fort-dole", { do: "shoot" }],
  ]) {
    const like = { mazeworld: "Bandit", gurps: "Trooper", "fort-dole": "Rifle Officer" }[id];
    const creatures = { a: { like }, z: id === "mazeworld" ? {} : { position: [20, 0] } };
    const [events] = playScenario({ rules: id, creatures, steps: [{ ...step, by: "a", at: "z" }] }).steps;
    const named = (each) => (each === unseen ? words("MW.Card.someone") : each);
    expect(reportOf(ruleSet(id), { events, nameOf: named }, words).steps[0].text).toMatch(sentence);
  }
});
