import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { storyOf } from "../../src/text/story.ts";
import { taleOf } from "../../src/text/tale.ts";
import { CASTS, HERO } from "../robustness/cast.ts";
import { startOf } from "../robustness/encounters.ts";
import { translator } from "../support/rules.ts";

describe.each(CASTS)("several actions as one story, in $id", ({ rules, harm, ...cast }) => {
  /** What is told of harming the hero by each of these multiples in turn. */
  function harmed(...multiples) {
    let encounter = startOf({ rules, ...cast });
    return multiples.map((times) => {
      const fields = Object.entries(harm).map(([key, value]) => [
        key,
        typeof value === "number" ? value * times : value,
      ]);
      const command = parse(rules.command, { ...Object.fromEntries(fields), at: [HERO] });
      const { events, after } = resolve(rules, encounter, command, {
        dice: new Dice(seededRandom(1)),
        newId: countingIds(),
      });
      encounter = after;
      return { events, nameOf: () => "Hero" };
    });
  }

  it("gives a victim of two blows one line, with the result that one blow of both would have", () => {
    const { paragraphs, lines } = taleOf(rules, harmed(1, 2), translator);
    const [{ events, nameOf }] = harmed(3);
    const [{ tags, result }] = storyOf(rules, events, translator, nameOf).lines;
    expect(lines).toMatchObject([{ id: HERO, tags, result }]);
    expect(new Set([result, ...paragraphs.map((each) => each.lines[0].result)]).size).toBe(3);
  });
});
