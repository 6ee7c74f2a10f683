import * as v from "valibot";
import { map, own, parse, text } from "../../src/rules/schema.ts";
import system from "../../system.json" with { type: "json" };
import { embeddedIn, listed } from "./embedded.ts";
import { HEADING, pictureOf } from "./items.ts";
import type { Library } from "./library.ts";
import type { Data, Source } from "./sources.ts";

const HTML_FORMAT = 1;

/** Foundry's server finds a macro with no author invalid. The id need not be a user's. */
const MACRO_AUTHOR = "mazeworldAuthor0";

const Journal = v.strictObject({
  name: HEADING.name,
  /** Its language, in a pack that has no translated copy. */
  lang: text(),
  pages: v.array(v.strictObject({ name: HEADING.name, html: v.union([v.string(), map(v.string())]) })),
});

const Macro = v.strictObject({ ...HEADING, script: v.string() });

function inLanguage(html: string | Record<string, string>, lang: string): string {
  const found = own(typeof html === "string" ? { en: html } : html, lang);
  if (found === undefined) throw new Error(`A page's \`html\` has no \`${lang}\`.`);
  return found;
}

export function journalDocument({ translation }: Library, { id, data }: Source): Data {
  const { name, lang, pages } = parse(Journal, data);
  return {
    name,
    flags: { [system.id]: { lang: lang || translation.lang } },
    pages: pages.map((page, index) => ({
      ...embeddedIn("journal.pages", id, page.name),
      ...listed(index),
      name: page.name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: inLanguage(page.html, translation.lang) },
    })),
  };
}

export function macroDocument(library: Library, { data }: Source): Data {
  const { name, icon, script } = parse(Macro, data);
  const img = pictureOf(library, "macro", icon);
  return { name, img, type: "script", scope: "global", command: script, author: MACRO_AUTHOR };
}
