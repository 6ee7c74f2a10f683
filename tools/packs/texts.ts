import * as v from "valibot";
import { parse } from "../../src/rules/schema.ts";
import { embeddedIn, listed } from "./embedded.ts";
import { HEADING, pictureOf } from "./items.ts";
import type { Library } from "./library.ts";
import type { Data, Source } from "./sources.ts";

const HTML_FORMAT = 1;

/** Foundry's server finds a macro with no author invalid. The id need not be a user's. */
const MACRO_AUTHOR = "mazeworldAuthor0";

const Journal = v.strictObject({
  name: HEADING.name,
  pages: v.array(v.strictObject({ name: HEADING.name, html: v.string() })),
});

const Macro = v.strictObject({ ...HEADING, script: v.string() });

export function journalDocument(_library: Library, { id, data }: Source): Data {
  const { name, pages } = parse(Journal, data);
  return {
    name,
    pages: pages.map((page, index) => ({
      ...embeddedIn("journal.pages", id, page.name),
      ...listed(index),
      name: page.name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: page.html },
    })),
  };
}

export function macroDocument(library: Library, { data }: Source): Data {
  const { name, icon, script } = parse(Macro, data);
  const img = pictureOf(library, "macro", icon);
  return { name, img, type: "script", scope: "global", command: script, author: MACRO_AUTHOR };
}
