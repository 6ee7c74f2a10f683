/** Leaves in release/, or in the folder that is named, the zip and the manifest that Foundry installs. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { fail, filesAt, readJson, ROOT } from "./project.js";

const { GITHUB_REPOSITORY, GITHUB_SERVER_URL, GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;

/** The repository that runs this: the workflow's, or else the clone's origin if that is on GitHub. */
function repositoryUrl() {
  if (GITHUB_REPOSITORY) return `${GITHUB_SERVER_URL || "https://github.com"}/${GITHUB_REPOSITORY}`;
  const origin = spawnSync("git", ["remote", "get-url", "origin"], { cwd: ROOT, encoding: "utf8" }).stdout ?? "";
  const [, repository] = /[@/]github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(origin.trim()) ?? [];
  return repository && `https://github.com/${repository}`;
}

const system = join(ROOT, "dist", "mazeworld");
const out = process.argv[2] ?? join(ROOT, "release");
const built = readJson(join(system, "system.json"));
const zip = `${built.id}.zip`;

const tag = GITHUB_REF_TYPE === "tag" ? GITHUB_REF_NAME : `v${built.version}`;
if (tag.replace(/^v/, "") !== built.version) {
  fail(`The tag is ${tag}, but package.json has version ${built.version}. “npm version” sets both.`);
}

const url = repositoryUrl();
const addresses = url && {
  url,
  bugs: `${url}/issues`,
  manifest: `${url}/releases/latest/download/system.json`,
  download: `${url}/releases/download/${tag}/${zip}`,
};
const manifest = Buffer.from(`${JSON.stringify({ ...built, ...addresses }, undefined, 2)}\n`);
const files = filesAt(system).map((file) => [relative(system, file).replaceAll(sep, "/"), readFileSync(file)]);

mkdirSync(out, { recursive: true });
writeFileSync(join(out, zip), zipSync({ ...Object.fromEntries(files), "system.json": manifest }, { level: 9 }));
writeFileSync(join(out, "system.json"), manifest);

console.log(`Wrote ${zip} and system.json, version ${built.version}, in ${out}.`);
console.log(
  addresses
    ? `Manifest URL, once both are attached to the release ${tag}: ${addresses.manifest}`
    : "This clone has no origin on GitHub, so the manifest has no addresses. Set GITHUB_REPOSITORY to OWNER/NAME for them.",
);
