import { expect, it } from "vitest";
import { mazeworld } from "../support/command.ts";

const demolition = (...options) => mazeworld(["demolition", ...options]);

it("works out the weight for a damage, and shows the sum", () => {
  expect(demolition("--damage", "6dx8", "--explosive", "Dynamite").stdout).toBe(
    "6d×8 cr ex takes 20 lb of Dynamite, and reaches 96 yards.\n(8 × 8) ÷ (4 × REF 0.8) = 20 lb\n",
  );
});

it("works out the damage of a weight, of TNT unless told otherwise", () => {
  const charge = (...options) => JSON.parse(demolition("--json", "--weight", ...options).stdout);
  expect(charge("1")).toEqual({ explosive: "tnt", pounds: 1, ref: 1, multiplier: 2, damage: "6d×2 cr ex", radius: 24 });
  expect(charge("20", "--ref", "0.8").damage).toBe("6d×8 cr ex");
});

it("lists the explosives when it is asked nothing", () => {
  expect(demolition().stdout).toContain("0.8  dynamite");
});

it.each([
  [["--weight", "heavy"], "A charge weighs"],
  [["--damage", "6d×"], "6d▸×"],
  [["--weight", "1", "--explosive", "constructor"], "not one of: serpentine-powder"],
  [["--weight", "1", "--damage", "6d"], "either --weight or --damage"],
  [["--weight", "1", "--ref", "1", "--explosive", "tnt"], "not both"],
])("refuses %j, and names the cause", (options, cause) => {
  expect(demolition(...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
