import { statSync } from "node:fs";
import { expect, it } from "vitest";

it("keeps the script that Foundry loads within 800 kB", () => {
  expect(statSync("dist/mazeworld/mazeworld.js").size).toBeLessThanOrEqual(800_000);
});
