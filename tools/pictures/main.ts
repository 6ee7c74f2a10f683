/** `npm run pictures` makes the manual's pictures afresh, at the practice table. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { closeBrowser } from "../../test/support/browser.ts";
import { throwAnimation } from "./throw.ts";

const PICTURES = { "throw.webp": throwAnimation };

export async function makePictures(folder: string): Promise<void> {
  for (const [name, make] of Object.entries(PICTURES)) {
    const picture = await make().finally(closeBrowser);
    writeFileSync(join(folder, name), picture);
    console.log(`${name}: ${Math.round(picture.length / 1000)} kB`);
  }
}
