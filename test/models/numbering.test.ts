import { expect, it } from "vitest";
import { numberedName } from "../../src/models/numbering.ts";

it.each([
  ["Bandit", "Bandit", [], "Bandit 1"],
  ["Bandit (2)", "Bandit", ["Bandit 1", "Bandit 3", "Bandit chief 9"], "Bandit 4"],
  ["Bandit (2)", "Bandit", ["Bandit (1)"], "Bandit 2"],
  ["Bandit 1", "Bandit", ["Bandit 1", "Bandit 2"], "Bandit 3"],
  ["Bandit 7", "Bandit", ["Bandit 1"], "Bandit 7"],
  ["Lookout", "Bandit", ["Bandit 1"], "Lookout"],
  ["Lookout", "Bandit", ["Lookout"], "Lookout 2"],
  ["Model 9", "Model 9", ["Model 9 1"], "Model 9 2"],
])("calls a token %s of %s, among %j, %s", (name, pattern, taken, expected) => {
  expect(numberedName(name, pattern, taken)).toBe(expected);
});
