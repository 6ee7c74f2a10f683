import { join } from "node:path";
import { parseArgs } from "node:util";
import { fail, ROOT } from "./project.js";
import { ensureBuilt } from "./setup.js";

function readOptions() {
  try {
    return parseArgs({ options: { json: { type: "boolean" }, all: { type: "boolean" }, rules: { type: "string" } } });
  } catch (error) {
    return fail(`${error.message}\nUsage: npm run bench -- [--json] [--all] [--rules ID]`);
  }
}

const options = readOptions().values;
ensureBuilt();
const { ensureChromium } = await import("./chromium.js");
process.env.CHROMIUM = ensureChromium();

// Node loads the built rules itself: vite's runner, which reads the bench's TypeScript, would slow their imports.
const built = await import("../dist/rules/index.js");
const known = built.RULE_SETS.map(({ id }) => id);
if (options.rules && !known.includes(options.rules)) fail(`--rules must be one of ${known.join(", ")}.`);
const { runnerImport } = await import("vite");
const { module } = await runnerImport(join(ROOT, "tools/bench/main.ts"), { root: ROOT, logLevel: "warn" });
console.log(await module.bench(built, options));
