import { expect, it } from "vitest";
import { mazeworld } from "../../src/rules/rulesets/mazeworld/index.ts";
import { itemsToCsv, planImport } from "../../src/text/csv/index.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { translator } from "../support/rules.ts";

function imported(text) {
  const { create, errors } = planImport(mazeworld, text, [], localizerFor(mazeworld, translator));
  expect(errors).toEqual([]);
  return create.map(({ item }) => item);
}

it("takes a gun and its round from a spreadsheet, and gives them back whole", () => {
  const items = imported(
    [
      "name,type,fireMode,power,dualWield,usesStrength,alsoFires,pain.C1,recoil,pellets,armored.pain",
      'Python,weapon,double-action,1.2,yes,no,".38 Special, .38 Short",,,,',
      "Buckshot,ammunition,,,,,,19,4,1d9,0.5",
    ].join("\n"),
  );
  expect(items).toMatchObject([
    {
      fireMode: "double-action",
      power: 1.2,
      dualWield: true,
      usesStrength: false,
      alsoFires: [".38 Special", ".38 Short"],
    },
    { pain: { C1: 19 }, recoil: 4, pellets: "1d9", armored: { pain: 0.5, limb: 1 } },
  ]);
  const stored = items.map((item, index) => ({ ...item, id: `i${index}` }));
  expect(imported(itemsToCsv(mazeworld, stored))).toEqual(stored);
});
