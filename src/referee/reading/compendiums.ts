import { memoize, sortBy } from "es-toolkit";
import { itemOf } from "../../models/figures.ts";
import { SYSTEM } from "../../models/system.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { Catalogue } from "../../text/csv/catalogue.ts";
import type { KnownItem } from "../../text/csv/columns.ts";

type DocumentClass<T> = abstract new (...args: never[]) => T;

/** One of a rule set's compendiums in each language, the user's first. */
function translationsOf(rules: RuleSet, pack: string) {
  const name = `${SYSTEM}.${rules.id}-${pack}`;
  const found = game.packs.filter(({ collection }) => collection === name || collection.startsWith(`${name}-`));
  return sortBy(found, [({ collection }) => Number(collection !== `${name}-${game.i18n.lang}`), "collection"]);
}

/** The ids of a rule set's compendiums, each in the user's language if it has a copy in it. */
export function compendiumsFor(rules: RuleSet): string[] {
  const inEnglish = new RegExp(`^${SYSTEM}\\.${rules.id}-([a-z]+)$`);
  return game.packs.contents.flatMap(({ collection }) => {
    const kind = inEnglish.exec(collection)?.[1];
    return (kind && translationsOf(rules, kind)[0]?.collection) ?? [];
  });
}

async function documentsOf<T>(pack: { getDocuments(): Promise<unknown[]> } | undefined, kind: DocumentClass<T>) {
  return ((await pack?.getDocuments()) ?? []).filter((document) => document instanceof kind) as T[];
}

/** The documents of one of a rule set's compendiums, from its copy in the user's language if there is one. */
export function compendiumDocuments<T>(rules: RuleSet, pack: string, kind: DocumentClass<T>): Promise<T[]> {
  return documentsOf(translationsOf(rules, pack)[0], kind);
}

/** The names of those documents, in the compendium's order. Nothing is loaded. */
export function compendiumNames(rules: RuleSet, pack: string): string[] {
  const entries = (translationsOf(rules, pack)[0]?.index.contents ?? []) as { name?: string; sort?: number }[];
  return sortBy(entries, ["sort"]).map(({ name = "" }) => name);
}

export function knownItems(rules: RuleSet, items: Iterable<Item.Implementation>): KnownItem[] {
  return [...items]
    .filter((item) => subtypeOf(item)?.rules === rules)
    .map((item) => ({ ...itemOf(item), id: item.id ?? "" }));
}

const packedItems = memoize(async (rules: RuleSet) => {
  const packs = await Promise.all(translationsOf(rules, "items").map((pack) => documentsOf(pack, Item)));
  return knownItems(rules, packs.flat());
});

/** The id of the compendium's entry that an item stood for, until an import renamed it. */
export function formerEntryOf(item: Item.Implementation): string | undefined {
  return (item._source.flags as { [SYSTEM]?: { entry?: string } })[SYSTEM]?.entry;
}

export async function catalogueOf(rules: RuleSet): Promise<Catalogue> {
  const entries = await packedItems(rules);
  const renamed = game.items.contents.flatMap((item) => {
    const entry = formerEntryOf(item);
    return entry ? [[item.id ?? "", entry] as const] : [];
  });
  return new Catalogue(rules, structuredClone(knownItems(rules, game.items)), entries, new Map(renamed));
}
