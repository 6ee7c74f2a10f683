import { sortBy, uniq } from "es-toolkit";
import leven from "leven";

/* Finds things by a name that a person has typed. */

const MOST_NEAREST = 3;
/** How far one wrong letter, or two that are swapped, puts a name from the one that was meant. */
const SLIP = 2;

const wordsOf = (name: string): string[] =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ё", "е")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Those that are called `typed`, whatever the letter case, spaces and punctuation. Failing that, those whose names
 * have all its words, as "M18A1 Claymore" has "claymore".
 */
export function called<T>(typed: string, all: readonly T[], nameOf: (each: T) => string): T[] {
  const words = wordsOf(typed);
  if (!words.length) return [];
  const named = all.map((each) => ({ each, has: wordsOf(nameOf(each)) }));
  const whole = named.filter(({ has }) => has.join("") === words.join(""));
  const found = whole.length ? whole : named.filter(({ has }) => words.every((word) => has.includes(word)));
  return found.map(({ each }) => each);
}

/** The few names that `typed` is most like, as a whole or as one of their words. There are none if none is close. */
export function nearest(typed: string, names: readonly string[]): string[] {
  const wanted = wordsOf(typed).join("");
  const ranked = uniq(names).map((name) => {
    const words = wordsOf(name);
    const whole = leven(wanted, words.join(""));
    // Of names that are equally far, the likelier has the same letters in another order.
    const lacks = wanted.split("").filter((letter) => !words.join("").includes(letter)).length;
    return { name, whole, distance: lacks + Math.min(whole, ...words.map((word) => leven(wanted, word))) };
  });
  const first = sortBy(ranked, ["distance", "whole"]).slice(0, MOST_NEAREST);
  const least = first[0]?.distance ?? 0;
  const farthest = Math.min(least + 1, Math.max(SLIP, wanted.length / 2));
  return first.filter(({ distance }) => distance <= farthest).map(({ name }) => name);
}
