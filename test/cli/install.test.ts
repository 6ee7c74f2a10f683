import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { replaceFolder } from "../../src/cli/install.ts";
import { mazeworld, scratch } from "../support/command.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

const SYSTEM = "Data/systems/mazeworld";
const install = (data) => mazeworld(["install", "--data", data]);

it("replaces an old install whole, and touches nothing else", () => {
  const data = scratch({ [`${SYSTEM}/stale.js`]: "", "Data/worlds/mine/world.json": "mine" });
  expect(install(data).status).toBe(0);
  expect(readdirSync(join(data, SYSTEM))).toContain("system.json");
  expect(readdirSync(join(data, SYSTEM))).not.toContain("stale.js");
  expect(readdirSync(join(data, "Data/systems"))).toEqual(["mazeworld"]);
  expect(readFileSync(join(data, "Data/worlds/mine/world.json"), "utf8")).toBe("mine");
});

it("leaves the old install when the copy or the swap fails", async () => {
  const folder = scratch({ "systems/old/system.json": "old", "new/system.json": "new" });
  const target = join(folder, "systems/old");
  expect(() => replaceFolder(target, join(folder, "missing"))).toThrow("ENOENT");

  const fs = await vi.importActual<typeof import("node:fs")>("node:fs");
  vi.mocked(renameSync)
    .mockImplementationOnce(fs.renameSync)
    .mockImplementationOnce(() => {
      throw new Error("in use");
    });
  expect(() => replaceFolder(target, join(folder, "new"))).toThrow("in use");
  expect(readFileSync(join(target, "system.json"), "utf8")).toBe("old");
  expect(readdirSync(join(folder, "systems"))).toEqual(["old"]);
});

it("replaces a link, and not what it points to", () => {
  const data = scratch({ "Data/systems/other": "", "work/kept": "" });
  symlinkSync(join(data, "work"), join(data, SYSTEM), "junction");
  expect(install(data).status).toBe(0);
  expect(readdirSync(join(data, "work"))).toEqual(["kept"]);
});

it("does not replace a git clone", () => {
  const data = scratch({ [`${SYSTEM}/.git/HEAD`]: "" });
  expect(install(data)).toMatchObject({ status: 1, stderr: expect.stringContaining("git clone") });
  expect(readdirSync(join(data, SYSTEM))).toEqual([".git"]);
});

it("refuses a folder that holds no Data, and says which one is meant", () => {
  const data = scratch({ "Data/file": "", "other/file": "" });
  expect(install(join(data, "other")).status).toBe(2);
  expect(install(join(data, "Data")).stderr).toContain(`--data "${data}"`);
});

it.runIf(process.platform === "linux")("finds the usual folder, and follows it to where the data has moved", () => {
  const moved = scratch({ "Data/file": "" });
  const usual = scratch({ ".local/share/FoundryVTT/Data/file": "" });
  const pointing = scratch({ ".local/share/FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }) });
  for (const HOME of [usual, pointing])
    mazeworld(["install"], HOME, { HOME, XDG_DATA_HOME: "", FOUNDRY_VTT_DATA_PATH: "" });
  expect(existsSync(join(usual, ".local/share/FoundryVTT", SYSTEM, "system.json"))).toBe(true);
  expect(existsSync(join(moved, SYSTEM, "system.json"))).toBe(true);
});
