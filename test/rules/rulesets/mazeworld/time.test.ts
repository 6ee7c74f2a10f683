import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { attempt, Dice, parse, seededRandom } from "../../../../src/rules/index.ts";
import { CURRENT } from "../../../../src/rules/rulesets/mazeworld/current.ts";
import { mazeworld } from "../../../../src/rules/rulesets/mazeworld/index.ts";
import { ruleSetOf } from "../../../../src/rules/rulesets/mazeworld/rule-set.ts";
import { countdown } from "../../../../src/rules/shared/clock.ts";
import { END, gameOf } from "../../../support/rules.ts";

const CreatureFigures = v.strictObject({ ...CURRENT.schemas.CreatureFigures.entries, cooldown: countdown() });
const { play } = gameOf(
  ruleSetOf({ ...CURRENT, schemas: { ...CURRENT.schemas, CreatureFigures } }, "mazeworld", "x"),
  {},
  {},
);

describe("a countdown that tells nothing", () => {
  const left = (steps, who = "z") =>
    play(steps, { calm: true, z: { cooldown: 10_000 }, y: { cooldown: 10_000 } }).encounter.creatures[who].cooldown;

  it("drops by 1 at a turn's end", () => expect(left(END)).toBe(9999));
  it("drops by every turn that is passed", () => expect(left({ do: "pass", turns: 100 })).toBe(9900));

  it("drops by six hours of turns in a day period, for those who stand by too", () => {
    const period = { do: "pass-time", at: ["z"] };
    expect([left(period), left(period, "y")]).toEqual([5680, 5680]);
  });

  it("stops at 0", () => expect(left({ do: "new-day", at: ["z"] })).toBe(0));
});

describe("an edition", () => {
  const { wait: _wait, ...actions } = CURRENT.actions;
  const { sleep: _sleep, ...gmCommands } = CURRENT.gmCommands;
  const rules = ruleSetOf({ ...CURRENT, actions, gmCommands }, "mazeworld", "x");
  const wait = { do: "wait", by: "a" };

  it.each([wait, { do: "declare", by: "a", action: wait }, { do: "sleep", at: ["a"] }])(
    "refuses a command that it has not chosen: $do",
    (command) => {
      expect(parse(mazeworld.command, command)).toMatchObject(command);
      expect(attempt(() => parse(rules.command, command)).reason.code).toBe("oneOf");
      const { encounter } = rules.scenario.read({ creatures: { a: {} } });
      const played = attempt(() => rules.play(encounter, command, { dice: new Dice(seededRandom(1)) }));
      expect(played.reason.code).toBe("oneOf");
    },
  );
});
