import { memoize } from "es-toolkit";

export type Blanks = Record<string, string | number>;

/** The strings of `lang/`, in one language. */
export interface Translator {
  /**
   * The string at `key`, with its `{blanks}` filled. A `count` picks among plural forms, where the key has them.
   * `{blank:lower}` drops the capital that a label has when it stands alone.
   */
  (key: string, blanks?: Blanks): string;
  has(key: string): boolean;
  list: (items: readonly string[]) => string;
  number: (value: number) => string;
}

export interface Dictionary {
  lang: string;
  has(key: string): boolean;
  localize(key: string): string;
}

/** An abbreviation, such as "HEV" or "C1", keeps its capital. */
const uncapitalised = (text: string): string => text.replace(/^\p{Lu}(?=[\p{Ll} ])/u, (first) => first.toLowerCase());

export function translatorFrom(dictionary: Dictionary): Translator {
  const plurals = new Intl.PluralRules(dictionary.lang);
  const lists = new Intl.ListFormat(dictionary.lang, { type: "conjunction", style: "narrow" });
  const numbers = new Intl.NumberFormat(dictionary.lang, { useGrouping: false });
  const number = memoize((value: number): string => numbers.format(value || 0).replace("-", "−"));
  const say = (key: string, blanks: Blanks = {}): string => {
    const plural = typeof blanks.count === "number" ? `${key}.${plurals.select(blanks.count)}` : undefined;
    return dictionary
      .localize(plural && dictionary.has(plural) ? plural : key)
      .replaceAll(/{(\w+)(:lower)?}/g, (_, name: string, lower?: string) => {
        const value = blanks[name] ?? `{${name}}`;
        if (typeof value === "number") return number(value);
        return lower ? uncapitalised(value) : value;
      });
  };
  return Object.assign(say, {
    has: (key: string) => dictionary.has(key),
    list: (items: readonly string[]) => lists.format(items),
    number,
  });
}

/** The dictionary of one of the files in `lang/`. */
export function dictionaryOf(lang: string, file: object): Dictionary {
  const entries = (node: object, prefix: string): [string, string][] =>
    Object.entries(node).flatMap(([key, value]: [string, string | object]) =>
      typeof value === "string" ? [[prefix + key, value]] : entries(value, `${prefix}${key}.`),
    );
  const strings = new Map(entries(file, ""));
  return { lang, has: (key) => strings.has(key), localize: (key) => strings.get(key) ?? key };
}

/** A label as the language writes it inside a sentence. It is not for names. */
export const inSentence = (translator: Translator, text: string): string => translator("MW.Card.phrase", { text });

/** A list of labels, such as parts of the body. The first is left as it is, since it may begin a sentence. */
export function labelList(translator: Translator, labels: readonly string[]): string {
  return translator.list(labels.map((label, index) => (index ? inSentence(translator, label) : label)));
}

export function signed({ number }: Pick<Translator, "number">, value: number): string {
  return (value < 0 ? "" : "+") + number(value);
}
