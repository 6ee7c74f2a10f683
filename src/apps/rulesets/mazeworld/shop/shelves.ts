import { groupBy } from "es-toolkit";
import { mazeworld } from "../../../../rules/rulesets/mazeworld/index.ts";
import type { Item } from "../../../../rules/rulesets/mazeworld/items.ts";
import { subtypeName } from "../../../../rules/subtypes.ts";
import type { Localizer } from "../../../../text/localizer.ts";
import { wareFacts } from "../ware-facts.ts";

/** A longer list is slow to scroll through and to draw, so it is shown one kind at a time. */
const MOST_ROWS = 50;

function labelOf(localizer: Localizer, kind: string): string {
  return localizer.has(`Label.wareKind.${kind}`)
    ? localizer.label("wareKind", kind)
    : localizer.translator(`TYPES.Item.${subtypeName(mazeworld, kind)}`);
}

/** The rows by name under the heading of their kind, and a long list's buttons for its kinds. A search is of all kinds. */
export function shelvesOf(localizer: Localizer, rows: { item: Item }[], choices: { kind: string; sought: string }) {
  const sought = choices.sought.trim().toLowerCase();
  const byKind = groupBy(rows, ({ item }): string => item.type);
  const all = Object.keys(mazeworld.items).filter((kind) => byKind[kind]);
  const isLong = rows.length > MOST_ROWS;
  const only = isLong && !sought && (all.find((kind) => kind === choices.kind) ?? all[0]);
  const factsOf = (item: Item): string[] => wareFacts(item, localizer, item.type === "weapon" ? item.loadedWith : null);
  const shelves = (only ? [only] : all).flatMap((kind) => {
    const label = labelOf(localizer, kind);
    const found = (byKind[kind] ?? [])
      .toSorted((one, other) => one.item.name.localeCompare(other.item.name))
      .map((row) => ({ ...row, facts: factsOf(row.item).join(" · ") }))
      .filter(({ item, facts }) => `${item.name} ${facts} ${label}`.toLowerCase().includes(sought));
    return found.length ? { label, rows: found } : [];
  });
  return { shelves, kinds: isLong ? all.map((id) => ({ id, label: labelOf(localizer, id), shown: id === only })) : [] };
}
