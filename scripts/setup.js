import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fail, filesAt, npm, readJson, ROOT } from "./project.js";

const SOURCES = [
  "src",
  "templates",
  "styles",
  "lang",
  "packs",
  "assets",
  "tools",
  "package.json",
  "package-lock.json",
  "system.json",
  "tsconfig.json",
  "vite.config.ts",
  "README.md",
];
const STAMP = join(ROOT, "dist", ".built");

function isInstalled() {
  return Object.entries(readJson(join(ROOT, "package-lock.json")).packages).every(([path, locked]) => {
    if (!path) return true;
    const manifest = join(ROOT, path, "package.json");
    return existsSync(manifest) ? readJson(manifest).version.replace(/^v/, "") === locked.version : locked.optional;
  });
}

export function ensureInstalled() {
  if (isInstalled()) return;
  if (lstatSync(join(ROOT, "node_modules"), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail("node_modules is out of date, and is a link that others may share. Run “npm ci” in the folder that owns it.");
  }
  console.error("Installing the packages…");
  // No package here needs its install script, and our own `prepare` would come back to this line.
  npm("ci --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false");
}

function digest(files, read) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${relative(ROOT, file)}\0`).update(read(file));
  return hash.digest("hex");
}

const sources = () =>
  digest(
    SOURCES.flatMap((path) => filesAt(join(ROOT, path))),
    readFileSync,
  );

/** Covers the output too, so that a build that was cut short or partly deleted is not taken for current. */
function stampOf(builtFrom) {
  const output = filesAt(join(ROOT, "dist")).filter((file) => file !== STAMP);
  return `${builtFrom} ${digest(output, (file) => String(statSync(file).mtimeMs))}`;
}

export function recordBuild(builtFrom = sources()) {
  writeFileSync(STAMP, stampOf(builtFrom));
}

export function ensureBuilt() {
  ensureInstalled();
  const builtFrom = sources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stampOf(builtFrom)) return;
  console.error("Building…");
  npm("run --silent build");
  recordBuild(builtFrom);
}
