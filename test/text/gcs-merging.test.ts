import { expect, it } from "vitest";
import { english } from "../../lang/index.ts";
import { gurps } from "../../src/rules/rulesets/gurps/index.ts";
import { localizerFor } from "../../src/text/formatters.ts";
import { readGcs } from "../../src/text/gcs/index.ts";
import { Merge, statsOf } from "../../src/text/gcs/merging.ts";
import { dictionaryOf, translatorFrom } from "../../src/text/translator.ts";
import { attributes, body, gear, saved, sheet, weapon } from "../support/gcs.ts";

const localizer = localizerFor(gurps, translatorFrom(dictionaryOf("en", english)));
const eggs = (damage) => ({ equipment: [gear("Egg", [weapon(damage, "Throwing")], { quantity: 3 })] });
const read = (more) =>
  readGcs(
    "Mira.gcs",
    Buffer.from(saved(sheet({ settings: body(), spells: [], ...eggs("5d cr ex"), ...more }))),
    localizer,
  ).character;

/** Imports a file over a sheet that came from the first one, or from none, and was then edited. */
function again(edit, more = {}, { takes = false, imported = true } = {}) {
  const { name, figures, items } = read({});
  const here = structuredClone({ name, ...figures, items: { egg: items[0] } });
  const last = imported ? { stats: statsOf(here), items: { egg: items[0] } } : undefined;
  edit(here);
  const merge = new Merge(here, last, read(more), { localizer, takes: () => takes, newId: () => "new" });
  const asked = merge.clashes.map(({ text, isNews }) => `[${isNews ? "x" : " "}] ${text}`);
  return { asked, stats: merge.stats, items: merge.items, gone: merge.gone };
}

it("asks nothing about what changed only in GCS", () => {
  const later = { attributes: attributes({ st: 15 }), ...eggs("6d cr ex") };
  expect(again(() => {}, later)).toMatchObject({
    asked: [],
    stats: { st: 15 },
    items: { egg: { damage: "6d cr ex" } },
  });
  expect(again(() => {}, { equipment: [] })).toMatchObject({ asked: [], gone: ["egg"] });
});

it.each([
  [false, { st: 9, thrown: 16 }],
  [true, { st: 15, thrown: 14 }],
])("asks about stats that were changed here; taken: %s", (takes, stats) => {
  const edit = (here) => Object.assign(here, { st: 9, skills: { ...here.skills, thrown: 16 } });
  expect(again(edit, { attributes: attributes({ st: 15 }) }, { takes })).toMatchObject({
    asked: ["[x] ST 9 → 15", "[ ] Throwing 16 → 14"],
    stats,
  });
});

it("keeps an item's own name and quantity, and gives it the file's new damage", () => {
  const edit = ({ items }) => Object.assign(items.egg, { name: "Lucky", quantity: 1 });
  expect(again(edit, eggs("6d cr ex"))).toMatchObject({
    asked: ["[ ] Lucky: Name Lucky → Egg; Quantity 1 → 3"],
    items: { egg: { name: "Lucky", quantity: 1, damage: "6d cr ex" } },
  });
});

it("asks before it brings back an item that is gone, or removes one that was edited", () => {
  const give = ({ items }) => delete items.egg;
  expect(again(give)).toEqual(expect.objectContaining({ asked: ["[ ] Egg: bring it back (3)"], items: {} }));
  expect(again(give, {}, { takes: true }).items.egg.quantity).toBe(3);
  expect(again(({ items }) => (items.egg.description = "Mine"), { equipment: [] })).toMatchObject({
    asked: ["[x] Egg: remove it, since the file no longer has it"],
    gone: [],
  });
});

it("asks before a first import overwrites an item of the same name", () => {
  const { asked, items } = again(({ items: { egg } }) => (egg.damage = "9d cr ex"), {}, { imported: false });
  expect([asked, items]).toEqual([["[x] Egg: Damage 9d cr ex → 5d cr ex"], {}]);
});
