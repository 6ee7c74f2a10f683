/** `npm run pictures` makes the manual's pictures afresh, at the practice table. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { closeBrowser } from "../../test/support/browser.ts";
import { openTable, type Table, type TableOptions } from "../../test/support/table.ts";
import { throwAnimation } from "./animation.ts";
import type { Pictures } from "./camera.ts";
import { campaigning, fighting, preparing, raiding } from "./stills.ts";

/** Each set of pictures is taken at a table of its own. */
const SETS: Record<string, [TableOptions, (table: Table) => Pictures]> = {
  fight: [{ seats: ["gm", "player1"] }, fighting],
  rooms: [{ seats: ["gm"] }, preparing],
  campaign: [{ seats: ["gm", "player1"] }, campaigning],
  raid: [{ seats: ["gm"], rules: "fort-dole" }, raiding],
  animation: [{ seats: ["gm", "player1"], motion: true }, throwAnimation],
};

/** Makes the sets that are named, or else all of them. */
export async function makePictures(folder: string, names: string[]): Promise<void> {
  for (const set of names.length ? names : Object.keys(SETS)) {
    if (!SETS[set]) throw new Error(`There is no set "${set}". Choose from: ${Object.keys(SETS).join(", ")}.`);
    const [options, take] = SETS[set];
    const table = await openTable(options);
    try {
      for await (const [name, picture] of take(table)) {
        writeFileSync(join(folder, `${name}.webp`), picture);
        console.log(`${name}.webp: ${Math.round(picture.length / 1000)} kB`);
      }
    } finally {
      await table.close().finally(closeBrowser);
    }
  }
}
