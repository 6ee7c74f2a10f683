/** What the windows show has a string in each language. `test/types/events.types.ts` does the same for events. */
import { compact, difference } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { english, russian } from "../../lang/index.ts";
import { RULE_SETS, ruleSet } from "../../src/rules/registry.ts";
import { fieldWord } from "../../src/text/field-labels.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { loadApps } from "../support/apps.ts";

const { actionsOf, shapesOf, uiOf, unplacedFigures } = await loadApps();

const SOURCES = import.meta.glob("../../src/apps/**/*.ts", { eager: true, query: "?raw", import: "default" });

/** A form asks for some fields only in some situations, so the keys are found in the source. */
const WRITTEN_KEYS = [
  ["Ask.", /\bform\s*\.(?:select|selectOrNone|oneOf|choose|number|optionalNumber|flag|text|checks)\(\s*"([^"]+)"/g],
  ["Ask.", /\b(?:selectLoose<.*?>\(form|askSides\(\s*form),\s*"([^"]+)"/g],
  ["Action.", /\blabel: (?:[\w.]+ \? )?"([\w-]+)"(?: : "([\w-]+)")?/g],
  ["", /ocalizer(?:\(\))?\.say\(\s*"([^"]+)"/g],
] as const;

/** A Fort Dole event's `kind` may be any string, so the compiler cannot list them. */
const FORT_DOLE_RULES = Object.values(
  import.meta.glob("../../src/rules/rulesets/fort-dole/**/*.ts", { eager: true, query: "?raw", import: "default" }),
).join("\n");
const FORT_DOLE_KINDS = [
  /\bplay\.(does|verdict|work|mark)\(\w+, (?:[^,;?`]+ \? )?"(\w+)"(?: : "(\w+)")?/g,
  /\btype: "(\w+)",\s+kind: "(\w+)"/g,
];

function keysWrittenIn(isWanted: (path: string) => boolean): string[] {
  const source = Object.entries(SOURCES).flatMap(([path, text]) => (isWanted(path) ? text : []));
  return WRITTEN_KEYS.flatMap(([section, pattern]) =>
    [...source.join("\n").matchAll(pattern)].flatMap(([, ...keys]) => compact(keys).map((key) => section + key)),
  );
}

/** A token shows the first two, and the attributes are named under `Label.attribute`. */
const SHOWN_OTHERWISE = ["position", "footprint", "attributes"];

/** The keys that a figure's input needs and does not have. */
function missingFor(rules, localizer, kind: string, key: string, shape): string[] {
  const inner = shape.kind === "list" ? shape.entry : shape;
  if (shape.kind === "map" || shape.kind === "opaque") return [];
  // An Armor Class such as A1 is the same in every language.
  const values = (inner.options ?? []).filter((value) => !/^[A-Z]\d$/.test(value));
  const labels = values.map((value) => `Label.${uiOf(rules).labelledAs?.[key] ?? key}.${value}`);
  return [
    ...(fieldWord(localizer, "Field", kind, key) ? [] : [`Field.${key}`]),
    ...labels.filter((label) => !localizer.has(label)),
    ...Object.entries(inner.entries ?? {}).flatMap(([name, each]) => missingFor(rules, localizer, key, name, each)),
  ];
}

describe.each([
  ["en", english],
  ["ru", russian],
])("in %s", (lang, strings) => {
  const translator = translatorFrom(dictionaryOf(lang, strings));

  it("the shared windows have their strings", () => {
    const keys = keysWrittenIn((path) => !path.includes("/rulesets/"));
    expect(keys).toContain("Ask.loose");
    expect(keys.filter((key) => !RULE_SETS.some((rules) => localizerFor(rules, translator).has(key)))).toEqual([]);
  });

  it("Fort Dole has each kind of event that its rules write out", () => {
    const keys = FORT_DOLE_KINDS.flatMap((pattern) =>
      [...FORT_DOLE_RULES.matchAll(pattern)].flatMap(([, type, ...kinds]) =>
        compact(kinds).map((kind) => `Event.${type === "mark" ? "tag" : type}.${kind}`),
      ),
    );
    expect(keys).toContain("Event.does.liesInWait");
    expect(keys.filter((key) => !localizerFor(ruleSet("fort-dole"), translator).has(key))).toEqual([]);
  });

  describe.each(RULE_SETS)("$id", (rules) => {
    const localizer = localizerFor(rules, translator);
    const missing = (keys: string[]) => keys.filter((key) => !localizer.has(key));

    it("names each action", () => {
      expect(missing(Object.keys(actionsOf(rules)).map((id) => `Action.${id}`))).toEqual([]);
    });

    it("has each form field, button and sentence that its windows name", () => {
      const keys = keysWrittenIn((path) => path.includes(`/rulesets/${rules.id}/`));
      expect(keys.length).toBeGreaterThan(0);
      expect(missing(keys)).toEqual([]);
    });

    it("labels each figure that has an input, and each of its choices", () => {
      const onSheet = difference([...uiOf(rules).placedFigures, ...unplacedFigures(rules)], SHOWN_OTHERWISE);
      const schemas = { creature: rules.creature, house: rules.house, ...rules.items };
      const lacking = Object.entries(schemas).flatMap(([kind, schema]) =>
        Object.entries(shapesOf(schema))
          .filter(([key]) => kind !== "creature" || onSheet.includes(key))
          .flatMap(([key, shape]) => missingFor(rules, localizer, kind, key, shape)),
      );
      expect(lacking).toEqual([]);
    });
  });
});
