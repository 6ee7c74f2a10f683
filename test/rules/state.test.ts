import { klona } from "klona/json";
import { expect, it } from "vitest";
import { itemsWhere } from "../../src/rules/carried-items.ts";
import {
  attempt,
  countingIds,
  Dice,
  loadScenario,
  Odds,
  Refusal,
  resolve,
  seededRandom,
} from "../../src/rules/index.ts";
import { workingCopy } from "../../src/rules/state.ts";
import { frozen } from "../support/rules.ts";

const CASES = Object.values(import.meta.glob("../cases/*.json", { eager: true, import: "default" })).flat();

it.each(CASES)("plays alike on a working copy and on a whole one: $name", ({ scenario }) => {
  const loaded = attempt(() => loadScenario(scenario));
  if (loaded instanceof Refusal) return expect(loaded.reason.path).toBeDefined();
  const { rules, encounter, steps } = loaded;
  const tools = () => ({ dice: new Dice(seededRandom(1)), newId: countingIds() });
  let state = encounter;
  for (const { command } of steps) {
    const whole = klona(state);
    const resolved = attempt(() => resolve(rules, frozen(state), command, tools()));
    const played = attempt(() => rules.play(whole, command, tools()));
    expect(resolved).toMatchObject(played instanceof Refusal ? { reason: played.reason } : { ...played, after: whole });
    state = resolved.after ?? state;
  }
  const odds = new Odds(rules, encounter, steps, 1);
  const sampled = attempt(() => odds.sample(10));
  expect(sampled instanceof Refusal || odds.runs === 10).toBe(true);
});

it("records a change to any item, and shares the parts that are not struck", () => {
  const { rules, encounter, steps } = loadScenario({
    items: { he: { type: "explosive", pain: 10 }, spare: { type: "explosive", pain: 10 } },
    creatures: { a: { side: 1, carries: { he: 1, spare: 1 } }, z: { side: 2 } },
    steps: [{ do: "throw", by: "a", with: "he", at: "z" }],
  });
  const dice = new Dice(seededRandom(1), { strict: false, next: ({ purpose }) => (purpose === "attack" ? 9 : 4) });
  const play = (copy, ...rest) => {
    copy.creatures.a.items.spare.dud = true;
    return rules.play(copy, ...rest);
  };
  const { after, changes } = resolve({ ...rules, play }, frozen(encounter), steps[0].command, { dice });
  const { a, z } = after.creatures;
  expect([a.items.he.quantity, z.parts.torso.damage]).toEqual([0, 4]);
  expect(changes).toContainEqual({ path: ["creatures", "a", "items", "spare", "dud"], before: false, after: true });
  expect(a.parts.torso).toBe(encounter.creatures.a.parts.torso);
});

it.each([
  ["its id", (creature) => creature.items.he],
  ["Object.values", (creature) => Object.values(creature.items)[0]],
  ["a spread", (creature) => ({ ...creature.items }).he],
  ["itemsWhere", (creature) => itemsWhere(creature, ({ quantity }) => quantity === 1)[0]],
])("records a change to an item that was found by %s, and hands back plain data", (_, find) => {
  const { rules, encounter } = loadScenario({
    items: { he: { type: "explosive" }, spare: { type: "explosive" } },
    creatures: { a: { side: 1, carries: { he: 1, spare: 2 } } },
  });
  const play = ({ creatures: { a } }) => {
    const trial = workingCopy({ creatures: { a }, rooms: {} }).creatures.a;
    const item = find(a);
    find(trial).dud = true;
    expect(find(a)).toBe(item);
    item.quantity = 5;
    return { events: [], quiet: true };
  };
  const { after, changes } = resolve({ ...rules, play }, frozen(encounter), { do: "anything" }, {});
  expect(changes).toEqual([{ path: ["creatures", "a", "items", "he", "quantity"], before: 1, after: 5 }]);
  expect(structuredClone(after)).toEqual(after);
});
