import { expect, it } from "vitest";
import { mazeworld, scratch } from "../support/command.ts";

const SCENARIO = JSON.stringify({
  rules: "fort-dole",
  items: { ПП: { type: "weapon", damage: 6, wound: "light", recoil: 3, automatic: true } },
  creatures: { Ада: { carries: { ПП: 1 } }, Громила: { position: [10, 0], morale: 18 } },
  steps: [{ do: "shoot", by: "Ада", at: "Громила", shots: 5, dice: { attack: 6 } }],
});
const inRussian = (content, ...args) => mazeworld([...args, "file", "--lang", "ru"], scratch({ file: content }));

it.each(["table", "install", "run", "odds", "items", "demolition"])("gives the help of %s in Russian", (name) => {
  const { status, stdout } = mazeworld(["--lang", "ru", name, "--help"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`mazeworld ${name}.*\\n +(GURPS: )?[А-я]`));
});

it("tells a story, its odds and an error in Russian", () => {
  expect(inRussian(SCENARIO, "run").stdout).toContain("Ада даёт очередь в 5 патронов (ПП). Цель — Громила.");
  expect(inRussian(SCENARIO, "odds", "--runs", "21").stdout).toContain("По 21 прогону.");
  expect(inRussian("", "run")).toMatchObject({ status: 2, stderr: "mazeworld: Файл file пуст.\n" });
});

it("reads да and нет in a spreadsheet", () => {
  const { stdout } = inRussian("name;type;neverDud;incendiary\nФ-1;explosive;Да;нет\n", "items", "--json");
  expect(JSON.parse(stdout).items).toMatchObject([{ name: "Ф-1", neverDud: true, incendiary: false }]);
});

it.each([
  [["run", "--lang", "de"], "There is no language “de”. Give --lang one of: en, ru."],
  [["--lang=constructor"], "There is no language"],
  [["run", "--lang"], "--lang needs a value."],
])("refuses %j", (args, message) => {
  expect(mazeworld(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
