import { range } from "es-toolkit";
import { klona } from "klona/json";
import { describe, expect, it } from "vitest";
import { changesBetween } from "../../src/rules/changes.ts";
import { attempt, countingIds, Dice, Odds, parse, resolve, seededRandom } from "../../src/rules/index.ts";
import { oddsKey } from "../../src/rules/odds-key.ts";
import { CASTS } from "../robustness/cast.ts";
import { legalCommand, startOf } from "../robustness/encounters.ts";
import { mazeOf } from "../robustness/maze.ts";
import { frozen } from "../support/rules.ts";

const WORDS = ["name", "img", "notes", "description", "source", "species"];
/** Only the screens read these. */
const NUMBERS = ["threat", "traitPoints"];

/** Each number, flag and text in some data, as its holder and its key. `estimates` only lists names of fields. */
const leavesOf = (holder) =>
  Object.entries(holder)
    .filter(([key]) => key !== "estimates")
    .flatMap(([key, value]) => (typeof value === "object" && value ? leavesOf(value) : [{ holder, key }]));

describe.each(CASTS.map((cast) => mazeOf(cast)))("the odds in $id", (cast) => {
  const { rules } = cast;
  const toss = parse(rules.command, cast.toss());
  const newId = countingIds();
  let last = startOf(cast);
  const steps = range(80).map((seed) => {
    const before = frozen(last);
    const { command, resolution } = legalCommand(rules, before, seededRandom(seed), { newId });
    last = resolution.after;
    return { before, command: parse(rules.command, command) };
  });

  it("have a key that no name, note or picture changes, and are the same without them", () => {
    for (const { before, command } of steps) {
      const reworded = klona(before);
      for (const { holder, key } of leavesOf([reworded.creatures, reworded.rooms]))
        if (WORDS.includes(key)) holder[key] += "!";
        else if (NUMBERS.includes(key) && typeof holder[key] === "number") holder[key]++;
      expect(oddsKey(rules, reworded, command)).toBe(oddsKey(rules, before, command));
      const [one, other] = [before, reworded].map((encounter) => {
        const odds = new Odds(rules, encounter, [{ command, dice: {} }], 1);
        odds.sample(3);
        return odds.shares();
      });
      expect(other).toEqual(one);
    }
  });

  it("have a key that every other figure changes", () => {
    const encounter = klona(last);
    const [id, creature] = Object.entries(encounter.creatures).find(([, { items }]) => Object.keys(items).length);
    const few = { ...encounter, creatures: { [id]: creature } };
    const command = klona(toss);
    const before = oddsKey(rules, few, command);
    const ignored = leavesOf([few, command]).filter(({ holder, key }) => {
      const value = holder[key];
      holder[key] = "other";
      const after = oddsKey(rules, few, command);
      holder[key] = value;
      return after === before;
    });
    expect([...WORDS, ...NUMBERS]).toEqual(expect.arrayContaining([...new Set(ignored.map(({ key }) => key))]));
  });

  it("may be counted untold, since every command then rolls and changes the same", () => {
    for (const { before, command } of [{ before: startOf(cast), command: toss }, ...steps]) {
      const [told, untold] = [false, true].map((untold) => {
        const dice = new Dice(seededRandom(1));
        const result = attempt(() => resolve(rules, before, command, { dice, newId: countingIds(), untold }));
        return { rolls: dice.log, after: result.after, reason: result.reason };
      });
      expect(changesBetween(told, untold)).toEqual([]);
    }
  });
});
