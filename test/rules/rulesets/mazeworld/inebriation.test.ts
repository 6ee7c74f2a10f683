import { expect, it } from "vitest";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { act, gameOf } from "../../../support/rules.ts";
import { accuracies, armed, fire, play as shoot } from "./arsenal.ts";

const game = gameOf(mazeworld, { beer: { type: "item", hydration: 150, inebriation: 5 } }, {});
const play = (steps, a) => game.play(steps, { calm: true, a }).a;
const drink = (count = 1) => act("eat", "a", { with: "beer", count });
const wait = (periods) => ({ do: "pass-time", at: ["a"], periods });

it("removes 0.4% Stress for each 0.1 that is gained, and no more than there is", () => {
  expect(play(drink(), { stress: 50 })).toMatchObject({ inebriation: 5, stress: 30, hydration: 1550 });
  expect(play(drink(2), { stress: 30 })).toMatchObject({ inebriation: 10, stress: 0 });
  expect(play({ do: "harm", at: ["a"], inebriation: 0.1 }, { stress: 1 })).toMatchObject({ stress: 0.6, pain: 0 });
});

it.each([
  [1, 0],
  [2, 5],
  [3, 10],
  [4, 15],
])("has fallen, %i day periods after a drink, by %i, as in the wiki's example", (periods, fall) => {
  expect(play([drink(), wait(periods)], { inebriation: 45 }).inebriation).toBe(50 - fall);
  expect(play([drink(), Array(periods).fill(wait(1))], { inebriation: 45 }).inebriation).toBe(50 - fall);
});

it("waits a period again after another drink, and stops at 0", () => {
  expect(play([drink(), wait(1), drink(), wait(1)]).inebriation).toBe(10);
  expect(play([drink(), wait(8)]).inebriation).toBe(0);
});

it.each([
  [69.9, [6, 2]],
  [70, [8, 4]],
  [199.9, [8, 4]],
])("at %d%% gives the FT and IR %j", (inebriation, accuracy) =>
  expect(accuracies(shoot(fire(), armed({ a: { inebriation } })))).toEqual([accuracy]),
);

it("takes 2 off Agility from 70%", () => {
  const escapes = (inebriation) =>
    game.play(act("escape", "a", { dice: { agility: 7 } }), { a: { inebriation } }).a.escaped;
  expect([escapes(69), escapes(70)]).toEqual([true, false]);
});

it("is no meal if the drink holds neither food nor water", () => {
  const { story } = game.play(drink(), { items: { beer: { type: "item", inebriation: 40 } } });
  expect(story).toContain("+40% Inebriation");
  expect(story).not.toContain("nutrition");
});

it("kills at 200%", () => expect(play(drink(), { inebriation: 195 }).state).toBe("dead"));

it("is left out of a meal", () =>
  expect(game.refused(act("eat", "a"), { calm: true, a: { hydration: 0 } })).toBe("nothingToEat"));

it("is removed by the GM", () => {
  expect(play({ do: "heal", at: ["a"], inebriation: 30 }, { inebriation: 80 }).inebriation).toBe(50);
  expect(play({ do: "heal", at: ["a"], whole: true }, { inebriation: 200 })).toMatchObject({
    inebriation: 0,
    state: "ok",
  });
});
