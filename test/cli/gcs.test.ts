import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { mazeworld, scratch } from "../support/command.ts";
import { body, gear, list, saved, sheet, weapon } from "../support/gcs.ts";

const FILES = {
  "Mira.GCS": saved(sheet()),
  "wolf.gcs": saved(sheet({ profile: { name: "Constructor" }, settings: body({ torso: 1 }, ["torso"], "Quadruped") })),
  "arms.eqp": saved(list(gear("Egg grenade", [weapon("2 cr ex", "Throwing")]))),
  "cut.gcs": saved(sheet()).slice(0, 500),
  "new.gcs": saved(sheet({ version: 9 })),
};

it("prints characters and lists as a scenario that can be played", () => {
  const folder = scratch(FILES);
  const { status, stdout, stderr } = mazeworld(["gcs", "Mira.GCS", "wolf.gcs", "arms.eqp"], folder);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^wolf.gcs: Its body plan \(Quadruped\) is simplified/);
  const scenario = JSON.parse(stdout);
  expect(Object.keys(scenario)).toEqual(["rules", "items", "creatures"]);
  expect(Object.keys(scenario.creatures)).toEqual(["mira-voss", "constructor-2"]);
  expect(scenario.creatures["mira-voss"].carries).toMatchObject({ "egg-grenade-2": 3, "ember-burst": 1 });

  const steps = [{ do: "explode", damage: "12 cr ex", at: "mira-voss" }];
  writeFileSync(join(folder, "fight.json"), JSON.stringify({ ...scenario, steps }));
  const { creatures } = JSON.parse(mazeworld(["run", "fight.json", "--json"], folder).stdout);
  expect(creatures["mira-voss"].hp).toBe(14 - (12 - 5));
});

it("names the fault of each file, and prints no scenario", () => {
  const { status, stdout, stderr } = mazeworld(["gcs", "Mira.GCS", "cut.gcs", "new.gcs"], scratch(FILES));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/cut.gcs: The file is cut short.*\n.*new.gcs: The file is in version 9/);
});
