import { cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { node, ROOT, scratch } from "../support/command.ts";

/** A project whose build is one copy, with our scripts. */
function project(packages = {}) {
  const folder = scratch({
    "package.json": JSON.stringify({ type: "module", scripts: { build: "node build.cjs" } }),
    "package-lock.json": JSON.stringify({ packages }),
    "build.cjs": 'require("fs").cpSync("src", "dist", { recursive: true });',
    "src/main.js": "1",
  });
  cpSync(join(ROOT, "scripts"), join(folder, "scripts"), { recursive: true });
  return folder;
}

it("builds only when a source has changed or some output is gone", () => {
  const folder = project();
  const builds = () => node(["scripts/prepare.js"], folder).stderr.includes("Building");
  expect([builds(), builds()]).toEqual([true, false]);
  writeFileSync(join(folder, "src/main.js"), "2");
  expect([builds(), builds()]).toEqual([true, false]);
  rmSync(join(folder, "dist/main.js"));
  expect([builds(), builds()]).toEqual([true, false]);
});

it("never reinstalls a node_modules that is a link", () => {
  const shared = scratch({ kept: "" });
  const folder = project({ "node_modules/missing": { version: "1.0.0" } });
  symlinkSync(shared, join(folder, "node_modules"), "junction");
  expect(node(["scripts/prepare.js"], folder)).toMatchObject({ status: 1, stderr: expect.stringContaining("link") });
  expect(readdirSync(shared)).toEqual(["kept"]);
});
