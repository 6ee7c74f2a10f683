import { expect, it } from "vitest";
import { attempt } from "../../src/rules/reason.ts";
import { ruleSet } from "../../src/rules/registry.ts";
import { playScenario } from "../../src/rules/scenario.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { translator } from "../support/rules.ts";

function faultOf(like) {
  const { reason } = attempt(() => playScenario({ rules: "fort-dole", items: { it: { like } }, creatures: {} }));
  return localizerFor(ruleSet("fort-dole"), translator).reason(reason);
}

it("suggests no name when none is near, and says how to list them", () => {
  expect(faultOf("Trebuchet")).toContain(
    "no item “Trebuchet”, and no name near it. To list every name, run: mazeworld names --rules fort-dole",
  );
  expect(faultOf("Flashbnag")).toContain("Nearest: Flashbang.");
});

it("names the other rule sets that have the name", () => {
  expect(faultOf("M67")).toMatch(/no name near it\. It is found under other rules: .*mazeworld-classic.*\. To list/);
});
