import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { omit, uniqBy } from "es-toolkit";
import packageJson from "../../package.json" with { type: "json" };
import type { CompendiumEntry } from "../../src/rules/compendium.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import type { Creature, Figures, Item, RuleSet } from "../../src/rules/rule-set.ts";
import { parse } from "../../src/rules/schema.ts";
import { idMaker } from "../../src/rules/shared/export.ts";
import { subtypeOf } from "../../src/rules/subtypes.ts";
import { fieldsWith } from "../../src/rules/traits.ts";
import type { Pack } from "./index.ts";
import type { Data } from "./sources.ts";

/* The packs' creatures and items as a scenario writes them, for `like`. */

interface Entry {
  name: string;
  type: string;
  system: Data;
  items?: Entry[];
}

const kindOf = (entry: Entry): string => subtypeOf(entry)?.kind ?? "";
const itemOf = (entry: Entry) => ({ type: kindOf(entry), name: entry.name, ...entry.system }) as Item;

/** Only what the rules read. */
const played = (figures: Figures, fields: object): Data => omit(fields as Data, fieldsWith("unexported", figures));

function creatureFields(rules: RuleSet, { name, system, items = [] }: Entry): Data {
  const newId = idMaker();
  const carried = items.map(itemOf).map((item) => [newId(item.name), played(rules.items[item.type]!, item)]);
  return { name, ...omit(played(rules.creature, system), ["room"]), items: Object.fromEntries(carried) };
}

/** A gun is loaded, as when it is dropped on a sheet. Who holds what is for the scenario to say. */
function itemFields(rules: RuleSet, item: Item, stock: Item[]): Data {
  const nobody: Creature = { name: "", team: "", hidden: false, room: "", ...parse(rules.creature, {}), items: {} };
  const [ready] = rules.readied?.(item, nobody, stock) ?? [item];
  return omit(played(rules.items[item.type]!, ready), ["held"]);
}

function entriesIn(rules: RuleSet, { documents, lang }: Pack): CompendiumEntry[] {
  const entries = documents.filter(
    (each): each is Data & Entry => subtypeOf({ type: String(each.type) })?.rules === rules,
  );
  const stock = entries.map(itemOf);
  return entries.map((entry) => {
    const kind = kindOf(entry);
    const fields = kind === "creature" ? creatureFields(rules, entry) : itemFields(rules, itemOf(entry), stock);
    return { kind, name: entry.name, lang, fields };
  });
}

/** Writes the module `#compendiums`. */
export async function writeScenarioEntries(packs: Pack[]): Promise<void> {
  const all = RULE_SETS.map((rules) => {
    const entries = packs.flatMap((pack) => entriesIn(rules, pack));
    // A name that is the same in two languages means the first.
    return [rules.id, JSON.stringify(uniqBy(entries, ({ kind, name }) => `${kind} ${name}`))];
  });
  const file = packageJson.imports["#compendiums"];
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `export default ${JSON.stringify(Object.fromEntries(all))};\n`);
}
