import { isEqual } from "es-toolkit";
import { figuresOf, itemOf } from "../../models/figures.ts";
import { type Operation, writeTogether } from "../../models/versions.ts";
import { changesBetween } from "../../rules/changes.ts";
import { iconPath } from "../../rules/icons.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { subtypeName, subtypeOf } from "../../rules/subtypes.ts";
import type { ImportPlan, KnownItem } from "../../text/csv/index.ts";

export function knownItems(rules: RuleSet, items: Iterable<Item.Implementation>): KnownItem[] {
  return [...items]
    .filter((item) => subtypeOf(item)?.rules === rules)
    .map((item) => ({ ...itemOf(item), id: item.id ?? "" }));
}

function dataOf(rules: RuleSet, { id: _id, type, name, img, ...system }: KnownItem): object {
  const icon = rules.icons[type];
  return { name, type: subtypeName(rules, type), img: img || (icon && iconPath(icon)), system };
}

/**
 * The updates that bring new figures to the copies that the world's creatures carry. A copy takes each changed figure
 * that it still had as the original did, so its own quantity, rounds and edits stay.
 */
export function carriedUpdates(rules: RuleSet, plan: ImportPlan, originals: KnownItem[]): Operation[] {
  const named = ({ type, name }: Pick<KnownItem, "type" | "name">): string => `${type} ${name}`;
  const [byId, byName] = [
    new Map(originals.map((item) => [item.id, item])),
    new Map(originals.map((item) => [named(item), item])),
  ];
  const revisions = new Map(
    [...plan.create, ...plan.change].flatMap(({ item }) => {
      const original = byId.get(item.id) ?? byName.get(named(item));
      return original?.type === item.type ? [[named(original), { original, item }] as const] : [];
    }),
  );
  return game.actors.contents.flatMap((actor): Operation[] => {
    const updates = actor.items.contents.flatMap((copy) => {
      const revision = subtypeOf(copy)?.rules === rules && revisions.get(named(itemOf(copy)));
      if (!revision) return [];
      const [was, is] = [revision.original, revision.item].map((item): Record<string, unknown> => ({ ...item }));
      const figures = figuresOf(copy);
      const changed = Object.keys(figures).filter(
        (key) => !isEqual(was?.[key], is?.[key]) && isEqual(figures[key], was?.[key]),
      );
      return changed.length
        ? [{ _id: copy.id, system: Object.fromEntries(changed.map((key) => [key, is?.[key]])) }]
        : [];
    });
    return updates.length ? [{ action: "update", documentName: "Item", parent: actor, updates }] : [];
  });
}

export async function applyImport(rules: RuleSet, plan: ImportPlan, carried: Operation[]): Promise<void> {
  const isFree = (id: string): boolean => /^[a-z\d]{16}$/i.test(id) && !game.items.has(id);
  const data = plan.create.map(({ item }) => ({
    ...dataOf(rules, item),
    _id: isFree(item.id) ? item.id : foundry.utils.randomID(),
  }));
  const updates = plan.change.map(({ id, item }) => {
    const changes = changesBetween(game.items.get(id)?._source ?? {}, dataOf(rules, item)).filter(
      ({ after }) => after !== undefined,
    );
    return { ...Object.fromEntries(changes.map(({ path, after }) => [path.join("."), after])), _id: id };
  });
  const world = { documentName: "Item", parent: null };
  await writeTogether([
    ...(data.length ? [{ ...world, action: "create" as const, data }] : []),
    ...(updates.length ? [{ ...world, action: "update" as const, updates }] : []),
    ...carried,
  ]);
}
