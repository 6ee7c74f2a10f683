import { isEqual } from "es-toolkit";
import { itemData, itemOf } from "../../models/figures.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import type { Item as RulesItem, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { Revisions } from "../../text/csv/revisions.ts";
import { catalogueOf, compendiumDocuments } from "../reading/compendiums.ts";
import { reviseCopies } from "./revising.ts";
import { write } from "../writing/write.ts";

/* An import cannot change a compendium, so whatever is taken out of one is given the imported figures as it arrives. */

async function worldFigures(rules: RuleSet): Promise<Revisions> {
  const hasItems = game.items.some((item) => subtypeOf(item)?.rules === rules);
  return hasItems ? Revisions.since(rules, await catalogueOf(rules)) : new Revisions(rules, []);
}

/** An item as the rules know it. One that is in a compendium has the world's figures. */
export async function arrivingItem<I extends RulesItem = RulesItem>(item: Item.Implementation): Promise<I> {
  const rules = item.pack ? subtypeOf(item)?.rules : undefined;
  return rules ? (await worldFigures(rules)).ofCopy(itemOf<I>(item)).after : itemOf<I>(item);
}

/** Every item of a rule set's compendium, with the world's figures. */
export async function stockOf<I extends RulesItem = RulesItem>(rules: RuleSet): Promise<I[]> {
  const [revisions, items] = await Promise.all([worldFigures(rules), compendiumDocuments(rules, "items", Item)]);
  return items.map((item) => revisions.ofCopy(itemOf<I>(item)).after);
}

function updateFor(item: Item.Implementation, revisions: Revisions): object | undefined {
  const before = itemOf(item);
  const { after } = revisions.ofCopy(before);
  return isEqual(before, after) ? undefined : itemData(after);
}

/** A duplicate is left as its original is. */
function isArriving({ pack, _source }: Actor.Implementation | Item.Implementation | Scene.Implementation): boolean {
  return !pack && !!_source._stats.compendiumSource && !_source._stats.duplicateSource;
}

/** For a scene that has just been created: its cover, its devices and what its tokens carry. */
export async function takeWorldFiguresOn(scene: Scene.Implementation): Promise<void> {
  for (const rules of isArriving(scene) ? RULE_SETS : []) {
    const { entries } = reviseCopies(rules, await worldFigures(rules));
    await write(
      rules,
      entries.filter(({ uuid }) => uuid.startsWith(scene.uuid)),
      "apply",
    );
  }
}

/** For an actor or item that is about to be created. */
export async function takeWorldFigures(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const rules = subtypeOf(document)?.rules;
  if (!rules || !isArriving(document)) return;
  const revisions = await worldFigures(rules);
  if (document instanceof Item) {
    document.updateSource(updateFor(document, revisions) ?? {});
    return;
  }
  const items = document.items.contents.flatMap((item) => {
    const update = subtypeOf(item)?.rules === rules && updateFor(item, revisions);
    return update ? [{ _id: item.id, ...update }] : [];
  });
  if (items.length) document.updateSource({ items } as Actor.UpdateData);
}
