import { get } from "es-toolkit/compat";
import { describe, expect, it } from "vitest";
import { attempt, InvalidInput } from "../src/rules/reason.ts";
import { ruleSet } from "../src/rules/registry.ts";
import { playScenario } from "../src/rules/scenario.ts";
import { refusalOf, told } from "./support/rules.ts";

const FILES = import.meta.glob("./cases/*.json", { eager: true, import: "default" });

/** 0, false, an empty list and absent are alike, and lists compare unordered. */
function canonical(value) {
  if (!Array.isArray(value)) return value || 0;
  return value.length ? value.map(String).toSorted((one, other) => one.localeCompare(other)) : 0;
}

describe.each(Object.entries(FILES))("%s", (_, cases) => {
  it.each(cases)("$name", ({ scenario, expect: wanted }) => {
    if (wanted === "refused") {
      refusalOf(ruleSet(scenario.rules), () => playScenario(scenario));
      return expect(attempt(() => playScenario(scenario))).not.toBeInstanceOf(InvalidInput);
    }
    const { rules, steps, outcome } = playScenario(scenario);
    for (const [path, value] of Object.entries(wanted)) {
      expect(canonical(get(outcome, path)), path).toEqual(canonical(value));
    }
    told(rules, steps.flat());
  });
});
