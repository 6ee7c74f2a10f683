import { describe, expect, it } from "vitest";
import { english, russian } from "../../lang/index.ts";
import tableEnglish from "../../lang/table/en.json";
import tableRussian from "../../lang/table/ru.json";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";

/** Each key with its string, or with its plural forms. */
function entriesOf(node, prefix = "") {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" || ("one" in value && "other" in value)
      ? [[prefix + key, value]]
      : entriesOf(value, `${prefix}${key}.`),
  );
}

const isPlural = (value) => typeof value !== "string";
const formsOf = (value) => (isPlural(value) ? Object.values(value) : [value]);
const blanksOf = (text: string) => [...new Set(text.match(/{\w+/g))].sort().join();

describe.each([
  ["the system", new Map(entriesOf(english)), new Map(entriesOf(russian))],
  ["the practice table", new Map(entriesOf(tableEnglish)), new Map(entriesOf(tableRussian))],
])("the strings of %s", (_, en, ru) => {
  const keysWhere = (test) => [...en.keys()].filter((key) => ru.has(key) && test(en.get(key), ru.get(key)));

  it("have the same keys in both languages", () => {
    const lacking = (from, other) => [...other.keys()].filter((key) => !from.has(key));
    expect({ notInRussian: lacking(ru, en), notInEnglish: lacking(en, ru) }).toEqual({
      notInRussian: [],
      notInEnglish: [],
    });
  });

  it("have the same blanks in both languages", () => {
    const differ = (ours, theirs) => formsOf(theirs).some((form) => blanksOf(form) !== blanksOf(formsOf(ours).at(-1)));
    expect(keysWhere(differ)).toEqual([]);
  });

  it("have all four Russian forms wherever either language counts", () => {
    const incomplete = (ours, theirs) =>
      (isPlural(ours) || isPlural(theirs)) && Object.keys(theirs).sort().join() !== "few,many,one,other";
    expect(keysWhere(incomplete)).toEqual([]);
  });
});

it.each([
  [1, "1 ярд", "1 yard"],
  [2, "2 ярда", "2 yards"],
  [5, "5 ярдов", "5 yards"],
  [11, "11 ярдов", "11 yards"],
  [21, "21 ярд", "21 yards"],
  [1.5, "1,5 ярда", "1.5 yards"],
])("counts %d as each language does", (count, inRussian, inEnglish) => {
  const yards = (lang, file) => translatorFrom(dictionaryOf(lang, file))("MW.gurps.Count.yards", { count });
  expect([yards("ru", russian), yards("en", english)]).toEqual([inRussian, inEnglish]);
});
