import { describe, expect, it } from "vitest";
import { ruleSet } from "../../src/rules/registry.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { pastedRows } from "../../src/text/rulesets/mazeworld/pasted-rows.ts";
import { effectsOf } from "../../src/text/rulesets/mazeworld/row-effects.ts";
import { refusalOf, translator } from "../support/rules.ts";

const rules = ruleSet("mazeworld");
const hits = (text) => pastedRows("criticals", text);
const listed = (text) => hits(text).map(({ weight, text: words }) => [weight, words]);
const effects = (table, text) => effectsOf(pastedRows(table, text)[0], localizerFor(rules, translator));

describe("the rows of a pasted critical table", () => {
  it.each([
    ["a numbered list", "1-3: Ouch, that hurt\n4. Bad\n5) Worse"],
    ["a d100 table with long dashes", "95–97 — Ouch, that hurt\r\n\r\n99 - Bad\r\n00 Worse\r\n"],
    ["a spreadsheet's cells", "1-3\tOuch, that hurt\t\n4\tBad\t\n5\tWorse\t\n"],
    ["cells under a title and a header", "My table\t\nd5\tResult\n1 to 3\tOuch, that hurt\n4\tBad\n5\tWorse"],
    ["CSV with weights", 'Effect,Weight\n"Ouch, that hurt",3\nBad,1\nWorse,1'],
    ["semicolons", "1-3;Ouch, that hurt\n4;Bad\n5;Worse"],
    ["a Markdown table", "| Roll | Effect |\n|---|---|\n| 1-3 | Ouch, that hurt |\n| 4 | Bad |\n| 5 | Worse |"],
    ["a title and a wrapped line", "Critical hits\n1-3 Ouch, that\n   hurt\n4 Bad\n5 Worse"],
    [
      "CSV in a fence, under notes",
      '```csv\nMine\nBy me\nToday\nRoll,Effect\n1-3,"Ouch, that hurt"\n4,Bad\n5,Worse\nTotal,5\n```',
    ],
    [
      "two Discord messages",
      "Ann — Today at 9:14 PM\n## Hits\n**1-3** Ouch,\u00A0that hurt\n> `4` Bad\nAnn — 01/02/2024 21:15\n__5.__ Worse",
    ],
    ["weights that do not count upward", "3 Ouch, that hurt\n1 Bad\n1 Worse"],
    ["percentages", "3% - Ouch, that hurt\n1% - Bad\n1% - Worse"],
  ])("are read from %s", (_, text) => {
    expect(listed(text)).toEqual([
      [3, "Ouch, that hurt"],
      [1, "Bad"],
      [1, "Worse"],
    ]);
  });

  it("weigh 1 each in a plain list, and keep a figure that begins their words", () => {
    expect(listed("• Bad\n- 10% Pain more\n2x damage")).toEqual([
      [1, "Bad"],
      [1, "10% Pain more"],
      [1, "2x damage"],
    ]);
  });

  it("take their kind of attack from a heading or a cell", () => {
    const kinds = (text) => hits(text).map(({ attack }) => attack);
    expect(kinds("1 A\nMelee weapons:\n1 B\n2 C\nFirearms\n1 D")).toEqual(["any", "melee", "melee", "ranged"]);
    expect(kinds("1\tA\tGrenades\n2\tB\t")).toEqual(["explosive", "any"]);
  });

  it("take their factors and effects from columns", () => {
    const [first, second] = hits("Roll\tWords\tLimb\tPain\tFracture\n1\tA\t2\t1,25\tyes\n2\tB\t\t150%\tno");
    expect(first).toMatchObject({ text: "A", pain: 1.25, limb: 2, fracture: true });
    expect(second).toMatchObject({ text: "B", pain: 1.5, limb: 1, fracture: false });
    expect(hits("1\tA\tx2\t3")).toMatchObject([{ text: "A", pain: 2, limb: 3 }]);
  });

  it("are refused with their cause", () => {
    const refused = (text) => refusalOf(rules, () => hits(text));
    expect(refused(" \n---\n")).toBe("noRows");
    expect(refused("A row\n".repeat(501))).toBe("tooManyRows");
    expect(() => hits("Words\tPain\nA\t2\nB\t#REF!")).toThrow(
      expect.objectContaining({ reason: expect.objectContaining({ path: [1, "pain"] }) }),
    );
    expect(refused("1 Fine\n2 Pain x50")).toBe("outOfRange.max_value");
    expect(refused("1 ".repeat(99_000))).toBe("outOfRange.max_length");
  });
});

describe("a pasted row's words", () => {
  it.each([
    ["Pain and Limb Damage x1.5", 1.5, 1.5],
    ["Pain x2, limb damage ×3", 2, 3],
    ["x2 Pain, 3x limb damage", 2, 3],
    ["Limb damage is doubled", 1, 2],
    ["Double damage", 2, 2],
    ["1,Боль и урон х1,5", 1.5, 1.5],
    ["Pain x0, limb damage x2", 0, 2],
    ["Max 3 turns of shame", 1, 1],
  ])("give the factors in “%s”", (text, pain, limb) => expect(hits(text)).toMatchObject([{ pain, limb }]));

  it.each([
    ["criticals", "Inflicts a Deep Wound and a fracture", ["Deep Wound", "fracture"]],
    ["criticals", "It bleeds, but no fracture", ["Light Wound"]],
    ["criticals", "Dazed: FT +1 for 2 turns", ["FT +1, 2 turns"]],
    ["criticals", "Blinded for 3 turns, and set on fire", ["on fire", "blind, 3 turns"]],
    ["criticals", "5% Pain per turn for 4 turns", ["5% Pain a turn, 4 turns"]],
    ["criticals", "Глубокая рана и перелом", ["Deep Wound", "fracture"]],
    ["fumbles", "The gun jams and you take 10% Pain", ["Jams", "+10% Pain"]],
    ["fumbles", "You drop your weapon", ["drops the weapon"]],
    ["fumbles", "Failure to eject", ["Fails to eject"]],
    ["fumbles", "Nothing happens", []],
  ])("give the effects of %s in “%s”", (table, text, expected) => expect(effects(table, text)).toEqual(expected));
});
