/** Runs the built command, and the project's scripts, in scratch folders. */
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const COMMAND = join(ROOT, "dist/cli/mazeworld.js");

/** A folder that holds these files, until the test ends. */
export function scratch(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "mazeworld-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function node(args: string[], cwd = ROOT, env = {}) {
  return spawnSync(process.execPath, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8" });
}

export const mazeworld = (args: string[], cwd?: string, env?: object) => node([COMMAND, ...args], cwd, env);
