import type { Card, Entry, FieldChange } from "../../models/card.ts";
import { newItemData } from "../../models/figures.ts";
import { SYSTEM } from "../../models/system.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Command, RuleSet } from "../../rules/rule-set.ts";
import { type Catalogue, type ImportPlan, type KnownItem, readImport } from "../../text/csv/index.ts";
import { revisionOf, Revisions } from "../../text/csv/revisions.ts";
import type { Imported } from "../../text/csv/import-card.ts";
import type { Localizer } from "../../text/localizer.ts";
import { applyWithoutCard } from "../writing/applying.ts";
import { keepChanges } from "../writing/entries.ts";
import type { PostedCard } from "../cards/posting.ts";
import { catalogueOf, formerEntryOf } from "../reading/compendiums.ts";
import { itemChanges, reviseCopies, type RevisedCopies } from "./revising.ts";
import { undoParts, writeInParts } from "./parts.ts";

/** All that a file would do to this world. */
export interface PlannedImport {
  rules: RuleSet;
  catalogue: Catalogue;
  plan: ImportPlan;
  copies: RevisedCopies;
}

interface ImportCommand extends Command {
  /** The copies' figures that were already as the file has them, by `fieldKey`. They are not the import's to undo. */
  spared: string[];
}

const MOST_NAMED = 5;

export async function planImportHere(rules: RuleSet, text: string, localizer: Localizer): Promise<PlannedImport> {
  const catalogue = await catalogueOf(rules);
  const { plan, revisions } = readImport(rules, text, catalogue, localizer);
  const copies = reviseCopies(rules, revisions, new Set(plan.change.map(({ id }) => id)));
  return { rules, catalogue, plan, copies };
}

export function countsOf({ plan, copies }: PlannedImport): Pick<Imported, "created" | "changed" | "copies"> {
  const taking = copies.notes.filter(({ taken }) => taken.length);
  return { created: plan.create.length, changed: plan.change.length, copies: taking.length };
}

function creation(rules: RuleSet, { id, ...item }: KnownItem): Entry {
  const isFree = /^[a-z\d]{16}$/i.test(id) && !game.items.has(id);
  const uuid = `Item.${isFree ? id : foundry.utils.randomID()}`;
  return { uuid, name: item.name, changes: [{ path: "", after: newItemData(rules, item) }] };
}

function update(catalogue: Catalogue, before: KnownItem, after: KnownItem): Entry {
  const changes = itemChanges(before, after);
  const [entry] = before.name === after.name ? [] : catalogue.entriesOf(before);
  const item = game.items.get(before.id) as Item.Implementation;
  // Only its old name tied it to the compendium's entry, so the entry's id is now stored on it.
  if (entry && entry.id !== before.id && !formerEntryOf(item))
    changes.push({ path: `flags.${SYSTEM}`, after: { entry: entry.id }, loose: true });
  return { uuid: item.uuid, name: before.name, changes };
}

/**
 * Copies come first. If the import is cut off and run again, the unchanged item still shows which figures they had
 * from it.
 */
function entriesOf({ rules, catalogue, plan, copies }: PlannedImport): Entry[] {
  const world = new Map(catalogue.world.map((item) => [item.id, item]));
  return [
    ...copies.entries,
    ...plan.change.map(({ id, item }) => update(catalogue, world.get(id) as KnownItem, item)),
    ...plan.create.map(({ item }) => creation(rules, item)),
  ];
}

const fieldKey = ({ uuid }: Entry, { path }: FieldChange): string => `${uuid} ${path}`;

/** What takes copies from each item's imported figures back to its old ones. */
function reverting(rules: RuleSet, pairs: [imported: KnownItem, old: KnownItem | undefined][]): Entry[] {
  const revisions = pairs.map(([imported, old]) => revisionOf(rules, old ?? imported, [imported]));
  return reviseCopies(rules, new Revisions(rules, revisions)).entries;
}

/** The fields that Undo would revert although this import has not written them. */
function sparedBy({ rules, catalogue, plan }: PlannedImport): string[] {
  const world = new Map(catalogue.world.map((item) => [item.id, item]));
  return reverting(rules, [
    ...plan.change.map(({ id, item }): [KnownItem, KnownItem | undefined] => [item, world.get(id)]),
    ...plan.create.map(({ from, item }): [KnownItem, KnownItem | undefined] => [item, from]),
  ]).flatMap((entry) => entry.changes.map((change) => fieldKey(entry, change)));
}

/** Writes an import through cards, which make it resumable and undoable. Call it in the write queue. */
export async function writeImport(planned: PlannedImport): Promise<void> {
  const { rules, plan } = planned;
  const spared = sparedBy(planned);
  const names = [...plan.change, ...plan.create].slice(0, MOST_NAMED).map(({ item }) => item.name);
  await writeInParts(rules, entriesOf(planned), (continued) => {
    const command: ImportCommand = { do: "import", spared: continued ? [] : spared };
    const event: Imported = { type: "imported", hidden: true, ...countsOf(planned), names, continued };
    return { command, event };
  });
}

export function isImport({ command }: Pick<Card, "command">): boolean {
  return command.do === "import";
}

/** Undoes all the cards of an import. Copies that were made since then go back to the old figures too. */
export async function undoImport(posted: PostedCard, force: boolean): Promise<void> {
  const rules = ruleSet(posted.card.rules);
  const imported = await catalogueOf(rules);
  const parts = await undoParts(posted, force);

  const restored = new Map((await catalogueOf(rules)).world.map((item) => [item.id, item]));
  const spared = new Set(parts.flatMap((part) => (part.card.command as ImportCommand).spared));
  const entries = reverting(
    rules,
    imported.world.map((item) => [item, restored.get(item.id) ?? imported.entriesOf(item)[0]]),
  ).map((entry) => keepChanges(entry, (change) => !spared.has(fieldKey(entry, change))));
  await applyWithoutCard(rules, entries);
}
