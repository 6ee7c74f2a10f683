import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Every file under a folder, as sorted paths that start with it. A folder that is not there has none. */
export function filesUnder(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile())
    .sort();
}
