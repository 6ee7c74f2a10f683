import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../src/rules/index.ts";
import { COMMAND, node, scratch } from "../support/command.ts";
import { sampled } from "../support/matrix.ts";

const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`n${at}`, value(at)]));

function play(command, scenario) {
  const folder = scratch({ file: JSON.stringify({ seed: 1, ...scenario }) });
  return node(["--max-old-space-size=256", COMMAND, ...command, "file"], folder);
}

const SHREDDERS = {
  mazeworld: { pain: 1, shrapnel: "100d10" },
  "mazeworld-classic": { pain: 1, shrapnel: "100d10" },
  gurps: { damage: "1d cr ex [20d]" },
  "fort-dole": { blast: 1, blastRadius: 50, wave: 1, reach: 100, fragments: "(1)x99" },
};

describe.each(RULE_SETS)("in a heap of 256 MB, a scenario of $id", ({ id: rules, space }) => {
  const turn = RULE_SETS.findIndex(({ id }) => id === rules);
  const commands = sampled(["run", "odds"], (_, index) => index === turn % 2);
  const onMap = space.kind === "map";
  const crowd = (count, figures = {}) =>
    many(count, (at) => ({ ...(onMap ? { position: [at / 1000, 0, 0] } : { side: 2 }), ...figures }));
  const bomb = { type: "explosive", ...SHREDDERS[rules] };
  const explode = onMap ? { do: "explode", with: "bomb", at: "n0" } : { do: "explode", item: bomb, side: 2 };
  const items = many(200, () => ({ type: "explosive" }));

  const scenarios = [
    [
      "blasts among 2,000 creatures",
      { items: { bomb }, creatures: crowd(2000), steps: Array(2000).fill(explode) },
      /step \d+: This is too much/,
    ],
    [
      "200 creatures for 10,000 turns",
      {
        creatures: crowd(200, rules === "gurps" ? { stunned: true } : { blind: 10_000 }),
        steps: Array(10_000).fill({ do: "end-turn" }),
      },
      /step \d+: This is too much/,
    ],
    [
      "1,900 creatures with 200 items each",
      { items, creatures: crowd(1900, { carries: many(200, () => 1) }) },
      /16 MB/,
    ],
  ] as const;
  // In the sample, the rule sets take turns with the scenarios.
  it.each(sampled(scenarios, (_, index) => index === turn % scenarios.length))(
    "is refused for %s",
    (_, scenario, cause) => {
      for (const command of commands)
        expect(play([command], { rules, ...scenario })).toMatchObject({
          status: 2,
          stderr: expect.stringMatching(cause),
        });
    },
  );
});

it("refuses a crowd behind thousands of walls", () => {
  const walls = many(2000, (at) => ({ from: [at, -1], to: [at, 1] }));
  const { status, stderr } = play(["run"], { rules: "gurps", walls, creatures: many(2000, () => ({})) });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/too many walls/)]);
});

it("prints a long outcome as one JSON document", () => {
  const steps = [{ do: "explode", item: { type: "explosive", pain: 60 }, side: 2 }];
  const { stdout } = play(["run", "--json"], { creatures: many(400, () => ({ side: 2 })), steps });
  expect(JSON.parse(stdout).events.length).toBeGreaterThan(1000);
  expect(stdout).toBe(`${JSON.stringify(JSON.parse(stdout), undefined, 2)}\n`);
});
