import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { radiiOf, spell } from "../../../../src/rules/rulesets/gurps/damage.ts";
import { gurps } from "../../../../src/rules/rulesets/gurps/index.ts";
import { parseDamage } from "../../../../src/rules/rulesets/gurps/notation.ts";
import { attempt, InvalidInput } from "../../../../src/rules/reason.ts";
import { refusalOf } from "../../../support/rules.ts";

function respelt(text) {
  const { blasts, fragments } = parseDamage(text);
  return [
    ...blasts.map((blast) => spell(blast) + (blast.explosive ? " ex" : "")),
    ...fragments.map((each) => `[${spell(each)}]`),
  ].join(" ");
}

describe("damage as people write it", () => {
  it.each([
    ...["6d×2", "6dx2", "6d*2", "6dX2", "6d¥2", "6d ¥ 2", "6d6x2", " 6D X 2 CR EX "].map((text) => [
      text,
      "6d×2 cr ex",
    ]),
    ["6d x 220", "6d×220 cr ex"],
    ["6d×1,000 cr ex", "6d×1000 cr ex"],
    ["6d×2.366 cr ex", "6d×2.366 cr ex"],
    ["1d-4", "1d−4 cr ex"],
    ["1d−2", "1d−2 cr ex"],
    ["4d + 1", "4d+1 cr ex"],
    ["2d6+1", "2d+1 cr ex"],
    ["2 burn ex", "2 burn ex"],
    ["6dx3(10) cr ex", "6d×3(10) cr ex"],
    ["4d+2(10) cr ex", "4d+2(10) cr ex"],
    ["6d(10)x3", "6d×3(10) cr ex"],
    ["8d (+1 per die) cr ex", "8d+8 cr ex"],
    ["8dx2 (+1 per die) cr ex [3d  cut]", "8d+8×2 cr ex [3d cut]"],
    ["6dx8(10) (+1 per die) cr inc", "6d+6×8(10) cr"],
    ["4d-1 (+2/die) x2", "4d+7×2 cr ex"],
    ["1d(5) (-1 per die) burn", "1d−1(5) burn"],
    ["4d cr ex [2d (+1 per die)]", "4d cr ex [2d+2 cut]"],
    ["1d (0.5)", "1d(0.5) cr ex"],
    ["9d [2d] cr ex", "9d cr ex [2d cut]"],
    ["4d cr ex [2d]", "4d cr ex [2d cut]"],
    ["4d cr ex[2d]", "4d cr ex [2d cut]"],
    ["[3d] cut", "[3d cut]"],
    ["4d cr ex [2d cut]", "4d cr ex [2d cut]"],
    ["1d+1 cr ex [1d-1 cr]", "1d+1 cr ex [1d−1 cr]"],
    ["6d cr ex [5dx2 cut]", "6d cr ex [5d×2 cut]"],
    ["2d burn ex [1d(0.2) burn]", "2d burn ex [1d(0.2) burn]"],
    ["2d burn ex [1d(0.2)]", "2d burn ex [1d(0.2) burn]"],
    ["4d cr ex [2d ]", "4d cr ex [2d cut]"],
    ["4d cr ex [3d  cut]", "4d cr ex [3d cut]"],
    ["8dx2 cr dkb ex", "8d×2 cr ex"],
    ["6dx5 cr ex inc", "6d×5 cr ex"],
    ["4dx200 burn ex* rad sur", "4d×200 burn ex"],
    ["12d corr ex", "12d cor ex"],
    ["3d crushing explosive", "3d cr ex"],
    ["3d ex", "3d cr ex"],
    ["3d pi+", "3d pi+"],
    ["7d(10) cr ex with 6d [2d] cr ex linked", "7d(10) cr ex 6d cr ex [2d cut]"],
    ["1d+1(10) cr ex, 4d-1 cr ex", "1d+1(10) cr ex 4d−1 cr ex"],
    ["2d + 12d", "2d cr ex 12d cr ex"],
    ["1d burn ex/2 points", "1d burn ex"],
  ])("reads %s", (text, meant) => expect(respelt(text)).toBe(meant));

  it.each([
    ["HT-5 aff (10 yd.)", "noDice", 1],
    ["Smoke (5 yd.)", "noDice", 1],
    ["spec. (2 y)", "noDice", 1],
    ["cr ex", "noDice", 1],
    ["", "noDice", 1],
    ["2d8 cr ex", "faces", 1],
    ["6d cr exx", "word", 7],
    ["6d cr constructor", "word", 7],
    ["6d cr ex [2d] cut", "twoTypes", 15],
    ["6d cr ex [2d", "bracket", 13],
    ["6d cr ex []", "noDice", 11],
    ["6d×2,5", "stray", 5],
    ["6d×2+1 cr ex", "stray", 5],
    ["999999d999999", "faces", 1],
    ["101d", "dice", 1],
    ["0d", "dice", 1],
    ["1d+99999", "add", 3],
    ["6d×0", "multiplier", 3],
    ["6d(0)", "divisor", 3],
    ["1d, 1d, 1d, 1d, 1d", "parts", 16],
  ])("points at the fault in “%s”", (text, code, column) => {
    expect(refusalOf(gurps, () => parseDamage(text))).toBe(`notation.${code}`);
    const { data } = attempt(() => parseDamage(text)).reason;
    expect([data.column, data.pointed.indexOf("▸") + 1]).toEqual([column, column]);
  });

  it("reads any text or refuses it, and never fails otherwise", () => {
    const piece = fc.constantFrom(..."0 1 6 12 d x × ( ) [ ] + - , . / cr ex burn with points".split(" "), " ");
    const check = (pieces) => {
      const read = attempt(() => parseDamage(pieces.join("")));
      return read instanceof InvalidInput || Object.values(radiiOf(read)).every((radius) => radius >= 0);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 12 }), check), { seed: 1, numRuns: 3000 });
  });
});
