import { join } from "node:path";
import { ROOT } from "./project.js";
import { ensureBuilt } from "./setup.js";

ensureBuilt();
const { ensureChromium } = await import("./chromium.js");
process.env.CHROMIUM = ensureChromium();

const { runnerImport } = await import("vite");
const { module } = await runnerImport(join(ROOT, "tools/pictures/main.ts"), { root: ROOT, logLevel: "warn" });
await module.makePictures(join(ROOT, "docs/images"), process.argv.slice(2));
