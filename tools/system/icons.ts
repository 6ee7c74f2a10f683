import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { own } from "../../src/rules/schema.ts";

const NAMED = /game-icons:([\w-]+)/g;

/** A light glyph on a dark tile reads in both themes. Foundry's canvas needs the width and height. */
function tile(glyph: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="0 0 640 640" color="#f2ead8">` +
    `<rect x="8" y="8" width="624" height="624" rx="96" fill="#23262d" stroke="#6d7380" stroke-width="16"/>` +
    `<g transform="translate(64 64)">${glyph}</g></svg>\n`
  );
}

/** The picture of each icon that these files name, by the icon's name. */
export function iconsNamedIn(files: string[]): Map<string, string> {
  const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
    icons: Record<string, { body: string }>;
  };
  const pictures = new Map<string, string>();
  for (const file of files) {
    for (const [, name = ""] of readFileSync(file, "utf8").matchAll(NAMED)) {
      const icon = own(set.icons, name);
      if (!icon) throw new Error(`${file}: game-icons.net has no icon named "${name}".`);
      pictures.set(name, tile(icon.body));
    }
  }
  return pictures;
}
