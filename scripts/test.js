import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { ROOT } from "./project.js";
import { ensureBuilt } from "./setup.js";

const args = process.argv.slice(2);
const { project } = parseArgs({ args, options: { project: { type: "string" } }, strict: false }).values;

ensureBuilt();
if (project !== "node") {
  const { ensureChromium } = await import("./chromium.js");
  process.env.CHROMIUM = ensureChromium();
}
const vitest = ["node_modules/vitest/vitest.mjs", "run", ...args];
process.exitCode = spawnSync(process.execPath, vitest, { cwd: ROOT, stdio: "inherit" }).status ?? 1;
