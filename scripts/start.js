import { ensureBuilt } from "./setup.js";

ensureBuilt();
process.argv.splice(2, 0, "table");
await import("../dist/cli/mazeworld.js");
