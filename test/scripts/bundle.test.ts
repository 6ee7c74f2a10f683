import { readFileSync, statSync } from "node:fs";
import { SourceMap } from "node:module";
import { describe, expect, it } from "vitest";

// The goal is 800 kB, which the script misses: see docs/performance.md. This only keeps it from growing unnoticed.
it("keeps the script that Foundry loads within 1,100 kB", () => {
  expect(statSync("dist/mazeworld/mazeworld.js").size).toBeLessThanOrEqual(1_100_000);
});

it("keeps the names of classes and arrow functions, although it shortens their constants", () => {
  const script = readFileSync("dist/mazeworld/mazeworld.js", "utf8");
  expect(script).toContain("{Refusal:class");
  expect(script).toContain("{isOfficer:(");
  expect(script).not.toContain("new Refusal(");
});

it("has no code that reads a scenario, and none that asks for it", () => {
  const { sources } = JSON.parse(readFileSync("dist/mazeworld/mazeworld.js.map", "utf8"));
  expect(sources).toContain("src/rules/shared/export.ts");
  expect(sources).not.toContain("src/rules/shared/scenario.ts");
  const script = readFileSync("dist/mazeworld/mazeworld.js", "utf8");
  expect([...new Set(script.match(/\.scenario\.\w+/g))]).toEqual([".scenario.write"]);
});

describe.each(["dist/mazeworld/mazeworld.js", "dist/cli/mazeworld.js"])("the source map of %s", (path) => {
  const script = readFileSync(path, "utf8");
  const map = JSON.parse(readFileSync(`${path}.map`, "utf8"));

  it("leads from a place in the script to its line in the source", () => {
    expect(script).toMatch(/^\/\/# sourceMappingURL=mazeworld\.js\.map$/m);
    const declaration = "function seededRandom(";
    const linesBefore = script.slice(0, script.indexOf(declaration)).split("\n");
    const column = linesBefore.at(-1).length + "function ".length;
    const { originalSource, originalLine } = new SourceMap(map).findEntry(linesBefore.length - 1, column);

    expect(originalSource).toBe("src/rules/dice.ts");
    const source = readFileSync(originalSource, "utf8");
    expect(source.split("\n")[originalLine]).toContain(declaration);
    expect(map.sourcesContent[map.sources.indexOf(originalSource)]).toBe(source);
  });

  it("names no folder outside the project", () => {
    expect(map.sources.filter((source) => !/^(src|lang|dist|node_modules)\/|^package\.json$/.test(source))).toEqual([]);
  });
});
