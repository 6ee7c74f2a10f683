import { statSync } from "node:fs";
import { expect, it } from "vitest";

it("keeps the script that Foundry loads within 400 kB", () => {
  expect(statSync("dist/mazeworld/mazeworld.js").size).toBeLessThanOrEqual(400_000);
});
