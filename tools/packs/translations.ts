import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isPlainObject, mapValues } from "es-toolkit";
import * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { LANGUAGES } from "../../lang/index.ts";
import type { RuleSet } from "../../src/rules/rule-set.ts";
import { own, parse } from "../../src/rules/schema.ts";
import { fieldsWith } from "../../src/rules/traits.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import system from "../../system.json" with { type: "json" };
import { type Data, inFile, translator } from "./sources.ts";

/** One language's copy of a rule set's packs. */
export interface Translation {
  lang: string;
  /** What its packs' names end in. */
  suffix: string;
  /** The name of the rule set. */
  group: string;
  text(english: string): string;
}

export const TRANSLATION_FILES = system.languages.map(({ lang }) => `${lang}.yaml`);

/** The English of the sources, then each language that has a file such as `ru.yaml` beside them. */
export function translationsOf(root: string, rules: RuleSet): Translation[] {
  const name = `MW.${rules.id}.name`;
  const others = system.languages.flatMap(({ lang }) => {
    const path = join(root, rules.id, `${lang}.yaml`);
    if (!existsSync(path)) return [];
    const Texts = v.record(v.string(), v.string());
    const texts = inFile(rules, path, () => parse(Texts, parseYaml(readFileSync(path, "utf8"))));
    const text = (english: string): string => {
      const found = own(texts, english);
      if (found === undefined) throw new Error(`${path} has no translation of "${english}".`);
      return found;
    };
    const group = translatorFrom(dictionaryOf(lang, LANGUAGES[lang] ?? {}))(name);
    return [{ lang, suffix: `-${lang}`, group, text }];
  });
  return [{ lang: "en", suffix: "", group: translator(name), text: (english) => english }, ...others];
}

/** An entry's fields, with each text that users read translated, at any depth. */
export function translated(rules: RuleSet, data: Data, translation: Translation): Data {
  const texts = ["name", ...fieldsWith("translated", rules.creature, rules.room, ...Object.values(rules.items))];
  const inValue = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(inValue);
    return isPlainObject(value) ? inFields(value) : value;
  };
  const inFields = (fields: Data): Data =>
    mapValues(fields, (value, field) =>
      typeof value === "string" && texts.includes(field) ? translation.text(value) : inValue(value),
    );
  return inFields(data);
}
