import { omit } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Dice, seededRandom } from "../../src/rules/dice.ts";
import { countingIds, resolve } from "../../src/rules/resolve.ts";
import { parse } from "../../src/rules/schema.ts";
import { checkFigures, refusalOf, told } from "../support/rules.ts";
import { CASTS } from "./cast.ts";
import { legalCommand, startOf } from "./encounters.ts";

/** Each number chooses one legal command, and its dice. */
const sequences = fc.array(fc.nat(), { minLength: 1, maxLength: 60, size: "max" });
const RUNS = { seed: 1, numRuns: 15 };

function playAll(cast, seeds, refused?) {
  let encounter = startOf(cast);
  const newId = countingIds();
  return seeds.map((seed) => {
    const played = legalCommand(cast.rules, encounter, seededRandom(seed), { refused, newId });
    encounter = played.resolution.after;
    return played;
  });
}

describe.each(CASTS)("any legal sequence of actions in $id", (cast) => {
  const { rules } = cast;

  it("may begin with the hero's throw", () => {
    const tools = { dice: new Dice(seededRandom(1)), newId: countingIds() };
    expect(resolve(rules, startOf(cast), parse(rules.command, cast.toss()), tools).changes.length).toBeGreaterThan(1);
  });

  it("keeps figures that the schemas accept, and is told or refused in words", () => {
    const kinds = new Set();
    const refused = (refusal) =>
      refusalOf(rules, () => {
        throw refusal;
      });
    const property = fc.property(sequences, (seeds) => {
      for (const { command, resolution } of playAll(cast, seeds, refused)) {
        const { creatures, rooms } = resolution.after;
        checkFigures(rules, { creatures, rooms: Object.values(rooms).map((room) => omit(room, ["walls"])) });
        told(rules, resolution.events);
        kinds.add(command.do);
      }
    });
    fc.assert(property, RUNS);
    expect(kinds.size).toBeGreaterThan(rules.command.options.length / 2);
  });

  it("is back at its start when its changes, stored as JSON, are taken back", () => {
    const property = fc.property(sequences, (seeds) => {
      const played = playAll(cast, seeds).map(({ resolution }) => JSON.parse(JSON.stringify(resolution)));
      const encounter = played.at(-1).after;
      for (const { path, before } of played.flatMap(({ changes }) => changes).toReversed())
        path.slice(0, -1).reduce((at, key) => at[key], encounter)[path.at(-1)] = before;
      expect(encounter).toEqual(startOf(cast));
    });
    fc.assert(property, RUNS);
  });
});
