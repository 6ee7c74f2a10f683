/** What the scripts share. They are plain JavaScript on Node's own modules, since they run before any install. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Every file at or under a path, in a fixed order. */
export function filesAt(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesAt(join(path, name)));
}

/** Runs a step of the set-up. Its output goes to stderr, since `npm pack` and others own stdout. */
export function succeeds(command, args, options) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function npm(words) {
  // On Windows npm is a batch file, which only a shell can start.
  if (!succeeds(`npm ${words}`, [], { shell: true })) fail(`“npm ${words}” failed. Its messages are above.`);
}
