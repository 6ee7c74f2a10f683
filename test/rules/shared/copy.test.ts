import { expect, it } from "vitest";
import { attempt, Dice, loadScenario, Odds, Refusal, resolve, seededRandom } from "../../../src/rules/index.ts";
import { frozen } from "../../support/rules.ts";

const CASES = Object.values(import.meta.glob("../../cases/*.json", { eager: true, import: "default" })).flat();

it.each(CASES)("gives the same odds on a partial copy as on a whole one: $name", ({ scenario }) => {
  const loaded = attempt(() => loadScenario(scenario));
  if (loaded instanceof Refusal) return expect(loaded.reason.path).toBeDefined();
  const { rules, encounter, steps } = loaded;
  const [partial, whole] = [(original, commands) => rules.copy(frozen(original), commands), undefined].map((copy) => {
    const odds = new Odds({ ...rules, copy }, encounter, steps, 1);
    return attempt(() => (odds.sample(10), [odds.shares(), odds.refused()]));
  });
  expect(partial).toEqual(whole);
});

it("copies only the item that is thrown, and the parts that are struck", () => {
  const { rules, encounter, steps } = loadScenario({
    items: { he: { type: "explosive", pain: 10 }, spare: { type: "explosive", pain: 10 } },
    creatures: { a: { side: 1, carries: { he: 1, spare: 1 } }, z: { side: 2 } },
    steps: [{ do: "throw", by: "a", with: "he", at: "z" }],
  });
  const dice = new Dice(seededRandom(1), { strict: false, next: ({ purpose }) => (purpose === "attack" ? 9 : 4) });
  const { a, z } = resolve(rules, frozen(encounter), steps[0].command, { dice }).after.creatures;
  expect([a.items.he.quantity, z.parts.torso.damage]).toEqual([0, 4]);
  expect(a.items.spare).toBe(encounter.creatures.a.items.spare);
  expect(a.parts.torso).toBe(encounter.creatures.a.parts.torso);
});
