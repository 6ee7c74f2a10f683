import { groupBy, isPlainObject, partition, uniq } from "es-toolkit";
import type { Change } from "../rules/changes.ts";
import type { GameEvent, RuleSet } from "../rules/rule-set.ts";
import { fieldsWith } from "../rules/traits.ts";
import type { CopyUpdate } from "../rules/updating/plan.ts";
import { fieldWord } from "./field-labels.ts";
import type { Localizer } from "./localizer.ts";

/** The one event of the card of an update from the compendium. A large one goes on over cards that are `continued`. */
export interface Updated extends GameEvent {
  type: "updated";
  /** Of the entries. */
  names: string[];
  continued: boolean;
}

/** One entry of the compendium in the preview. The row with no `id` has what follows from the others. */
export interface UpdateRow {
  id: string;
  name: string;
  holders: string;
  changes: string[];
  kept: string[];
}

const MOST_NAMED = 5;

function firstFew(names: string[], localizer: Localizer): string {
  const more = names.length > MOST_NAMED ? [localizer.say("Obstacle.more", { count: names.length - MOST_NAMED })] : [];
  return [...names.slice(0, MOST_NAMED), ...more].join(", ");
}

export function formatUpdate(event: GameEvent, localizer: Localizer): string {
  const { names, continued } = event as Updated;
  const key = continued ? "continued" : names.length ? "named" : "unnamed";
  return localizer.say(`Update.${key}`, { names: firstFew(names, localizer) });
}

/** What a preview needs to put figures into words. */
interface Wording {
  rules: RuleSet;
  localizer: Localizer;
  /** By field: the name under `Label` of its values or its keys. */
  labelledAs: Partial<Record<string, string>>;
}

function valueText(field: string, value: unknown, localizer: Localizer): string {
  if (typeof value === "boolean") return localizer.say(`Update.${value}`);
  if (typeof value === "number") return localizer.number(value);
  if (typeof value === "string" && value) return localizer.label(field, value);
  const figures: unknown[] = Object.values(value ?? []);
  const within = (figures.some(Boolean) ? figures : []).map((each) => valueText(field, each, localizer));
  return within.join(isPlainObject(value) ? "/" : ", ") || localizer.say("Update.none");
}

/** The lines for one copy. Of words and pictures they say only that they change. */
function linesOf({ match, taken, kept }: CopyUpdate, { rules, localizer, labelledAs }: Wording) {
  const { type = "creature", names = [] } = match?.reissue ?? {};
  const wordy = ["img", ...fieldsWith("descriptive", rules.items[type] ?? rules.creature)];
  const namesPart = ({ path }: Change): boolean => path.length > 1 && path.at(-1) === "name";
  const isWordy = (change: Change): boolean =>
    namesPart(change) || (wordy.includes(change.path[0] ?? "") && typeof change.before !== "number");
  const labelOf = ({ path }: Change): string => {
    const [first = "", ...rest] = path;
    const word = (key: string) => fieldWord(localizer, "Field", type, key) ?? localizer.label("figure", key);
    const keysAs = labelledAs[first];
    const keys = rest.map((key, at) => (!at && keysAs ? localizer.label(keysAs, key) : word(key)));
    // A creature's own item, such as its bite, is told in the creature's row.
    return [...(match?.reissue === match?.entry ? [] : names.slice(0, 1)), word(first), ...keys].join(" · ");
  };
  const blanks = (change: Change) => {
    const field = change.path.at(-1) ?? "";
    const text = (value: unknown): string => valueText(labelledAs[field] ?? field, value, localizer);
    return { field: labelOf(change), before: text(change.before), after: text(change.after) };
  };
  const remark = (on: "taken" | "kept", { path }: Change): string => {
    const key = `Update.${on}.${type}-${path[0]}`;
    return localizer.has(key) ? ` ${localizer.say(key)}` : "";
  };
  const [words, figures] = partition(taken, isWordy);
  return {
    figures: figures.map((change) => localizer.say("Update.change", blanks(change)) + remark("taken", change)),
    words: words.map((change) => (namesPart(change) ? localizer.say("Update.partNames") : labelOf(change))),
    kept: kept.map((change) =>
      isWordy(change)
        ? localizer.say("Update.keepsWords", { field: labelOf(change) })
        : localizer.say("Update.keeps", blanks(change)) + remark("kept", change),
    ),
  };
}

/** The entries that have something to change, by name. */
export function updateRows(copies: CopyUpdate[], wording: Wording): UpdateRow[] {
  const { localizer } = wording;
  const byEntry = Object.entries(groupBy(copies, ({ match }) => match?.entry.id ?? ""));
  const holdersOf = (some: CopyUpdate[]): string =>
    firstFew(uniq(some.map(({ holder }) => holder || localizer.say("Update.sidebar"))), localizer);
  const rows = byEntry.flatMap(([id, all]): UpdateRow[] => {
    if (!all.some(({ taken }) => taken.length)) return [];
    const told = all.map((copy) => ({ copy, ...linesOf(copy, wording) }));
    /** Each line once, with whose it is. */
    const owned = (part: "figures" | "kept"): string[] => {
      const lines = told.flatMap((each) => each[part].map((text) => ({ text, copy: each.copy })));
      return Object.entries(groupBy(lines, ({ text }) => text)).map(([text, same]) =>
        localizer.say("Card.line", { name: holdersOf(same.map(({ copy }) => copy)), text }),
      );
    };
    const words = uniq(told.flatMap((each) => each.words));
    const changes = [
      ...(id ? uniq(told.flatMap(({ figures }) => figures)) : owned("figures")),
      ...(words.length ? [localizer.say("Update.words", { fields: words.join(", ") })] : []),
    ];
    const name = all[0]?.match?.entry.names[0] ?? localizer.say("Update.following");
    const holders = id ? holdersOf(all) : "";
    return [{ id, name, holders: holders === name ? "" : holders, changes, kept: owned("kept") }];
  });
  return rows.sort((one, other) => Number(!one.id) - Number(!other.id) || one.name.localeCompare(other.name));
}
