import { kebabCase } from "es-toolkit";
import type { Localizer } from "../../../text/localizer.ts";

/** The compendiums are in English. This translates the text of a species or a trait, unless the GM has reworded it. */
export function entryWords(localizer: Localizer, text: string): string {
  const key = `Label.entry.${kebabCase(text)}`;
  return localizer.has(key) ? localizer.say(key) : text;
}
