import { omit, range } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/rules/dice.ts";
import { namedByEvent } from "../../src/rules/named.ts";
import { referencesIn } from "../../src/rules/references.ts";
import { countingIds } from "../../src/rules/resolve.ts";
import { thingsIn } from "../../src/rules/view.ts";
import { CASTS } from "../robustness/cast.ts";
import { legalCommand, startOf } from "../robustness/encounters.ts";
import { mazeOf } from "../robustness/maze.ts";

const textsIn = (value) => (typeof value === "object" && value ? Object.values(value).flatMap(textsIn) : [value]);

const idsOf = (rules, { creatures, rooms }) => [
  ...Object.keys(creatures),
  ...Object.keys(rooms),
  ...Object.values(rooms).flatMap((room) => thingsIn(rules, room).flatMap(Object.keys)),
];

// An id that the rule set does not declare would be missing from its card, or shown although it is hidden.
describe.each(CASTS.map((cast) => mazeOf(cast)))("in $id", (cast) => {
  const { rules } = cast;

  it("every id in a command or an event is declared as one", () => {
    let checked = 0;
    for (const run of range(5)) {
      let encounter = startOf(cast);
      const newId = countingIds();
      for (const step of range(40)) {
        const { command, resolution } = legalCommand(rules, encounter, seededRandom(run * 100 + step), { newId });
        const known = new Set([encounter, resolution.after].flatMap((each) => idsOf(rules, each)));
        const expectDeclared = (value, declared) => {
          const held = textsIn(value).filter((text) => known.has(text));
          expect(declared, JSON.stringify(value)).toEqual(expect.arrayContaining(held));
          checked += held.length;
        };
        const inCommand = (each) => referencesIn(rules.command, each).map(({ id }) => id);
        // `as` names the device that the command is about to leave.
        expectDeclared(omit(command, ["as"]), inCommand(command));
        for (const event of resolution.events)
          expectDeclared(event, [...namedByEvent(rules, event), event.roomId, ...inCommand(event.command)]);
        encounter = resolution.after;
      }
    }
    expect(checked).toBeGreaterThan(200);
  });
});
