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

it("gives a Dodge, the cover of one who lies on a grenade, and adds for each die their imported figures", () => {
  const rows = [gear("Thimble", [weapon("12d (+1 per die) cr ex nkb", "Throwing")])];
  const tam = sheet({ profile: { name: "Tam" }, skills: [{ name: "Throwing", calc: { level: 18 } }], equipment: rows });
  const folder = scratch({ ...FILES, "tam.gcs": saved(tam) });
  const scenario = JSON.parse(mazeworld(["gcs", "Mira.GCS", "tam.gcs"], folder).stdout);
  const hpAfter = (yards, step) => {
    scenario.creatures["mira-voss"].position = [0, 0];
    scenario.creatures.tam.position = [yards, 0];
    writeFileSync(join(folder, "fight.json"), JSON.stringify({ ...scenario, seed: 1, steps: [step] }));
    const { creatures } = JSON.parse(mazeworld(["run", "fight.json", "--json"], folder).stdout);
    return [creatures["mira-voss"].hp, creatures.tam.hp];
  };
  const thrown = (dodge) => ({
    do: "throw",
    by: "tam",
    with: "thimble",
    at: "mira-voss",
    dodges: true,
    dice: { attack: 9, dodge, damage: 12 },
  });
  expect(hpAfter(10, thrown(10))).toEqual([14 - ((12 + 12) / 3 - 5), 14]);
  expect(hpAfter(10, thrown(11))).toEqual([14 - (12 + 12 - 5), 14]);

  // He is a yard away, behind her DR 5 and HP 14.
  const lying = { do: "explode", with: "thimble", position: [0, 0], smother: "mira-voss", dice: { damage: 66 } };
  expect(hpAfter(1, lying)).toEqual([14 - (12 * 7 - 5), 14 - ((66 + 12) / 3 - (5 + 14) - 5)]);
});

it("names the fault of each file, and prints no scenario", () => {
  const { status, stdout, stderr } = mazeworld(["gcs", "Mira.GCS", "cut.gcs", "new.gcs"], scratch(FILES));
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/cut.gcs: The file is cut short.*\n.*new.gcs: The file is in version 9/);
});
