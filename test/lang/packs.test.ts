import { expect, it } from "vitest";
import { readPacks } from "../../tools/packs/index.ts";
import { scratch } from "../support/command.ts";

const packsWith = (russian) =>
  readPacks(scratch({ "fort-dole/items/ram.yaml": "name: Ram\ntype: gear\nforcing: 6", "fort-dole/ru.yaml": russian }));

it("builds a translated copy of a pack, with the same ids and figures", () => {
  const [english, russian] = packsWith("Items: Предметы\nRam: Таран");
  expect(russian).toMatchObject({ name: "fort-dole-items-ru", label: "Форт-Доул: Предметы" });
  expect(russian.documents).toEqual([{ ...english.documents[0], name: "Таран" }]);
});

it("names a text that has no translation, and its file", () => {
  expect(() => packsWith("Items: Предметы")).toThrow(/ram\.yaml: .*ru\.yaml has no translation of "Ram"/);
});
