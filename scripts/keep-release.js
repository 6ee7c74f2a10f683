/**
 * Keeps the items and creatures of a release's compendiums, so that later releases can tell a GM's edits from them.
 * It reads this checkout, or the one that is named.
 */
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { runnerImport } from "vite";
import { readJson, ROOT } from "./project.js";

const root = resolve(process.argv[2] ?? ROOT);
process.chdir(root);
const { module } = await runnerImport(join(root, "tools/packs/index.ts"), { root, logLevel: "warn" });

const kept = ({ _id, type, name, img, system, items }) => ({ _id, type, name, img, system, items: items?.map(kept) });
const packs = module
  .readPacks("packs")
  .filter(({ type }) => type === "Item" || type === "Actor")
  .map(({ name, documents }) => ({ name, documents: documents.filter(({ system }) => system).map(kept) }));

const file = join(ROOT, "tools/packs/releases", `${readJson(join(root, "package.json")).version}.json.gz`);
// What a release shipped never changes, so its file is never replaced.
writeFileSync(file, gzipSync(JSON.stringify(packs), { level: 9 }), { flag: "wx" });
console.log(`Wrote ${file}.`);
