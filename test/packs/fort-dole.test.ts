import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../lang/index.ts";
import { documentsIn, padding } from "./built.ts";

describe.each([
  ["en", ""],
  ["ru", "-ru"],
])("Fort Dole's compendiums in %s", (lang, suffix) => {
  it("have a guide that names only buttons that exist", () => {
    const [{ pages }] = documentsIn(`fort-dole-guide${suffix}`);
    const html = pages.map(({ text }) => text.content).join();
    const named = [...html.matchAll(/<strong>(.*?)<\/strong>/g)].map(([, words]) => words);
    const strings = JSON.stringify(LANGUAGES[lang]);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((words) => !strings.includes(`"${words}"`))).toEqual([]);
  });

  it("have the siege's traps hidden, where its picture has their places", () => {
    const scene = documentsIn(`fort-dole-scenes${suffix}`).find(({ thumb }) => thumb.includes("siege"));
    const [left, top] = padding(scene).map((pixels) => pixels / scene.grid.size);
    const { traps } = scene.flags.mazeworld.rooms["fort-dole"].first;
    expect(Object.values(traps)).toMatchObject([
      { hidden: true, door: "OfficeDoor000001", position: [left + 13, top + 5.5, 0] },
      { hidden: true, timer: null, position: [left + 17, top + 12.5, 0] },
      { hidden: true, timer: 11, position: [left + 29.5, top + 4.6, 0] },
    ]);
  });
});
