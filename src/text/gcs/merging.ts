import { isEqual, omit, pick } from "es-toolkit";
import type { Creature, Item } from "../../rules/rulesets/gurps/figures.ts";
import { identityOf } from "../csv/catalogue.ts";
import { cellOf } from "../csv/cells.ts";
import { fieldWord } from "../field-labels.ts";
import type { Localizer } from "../localizer.ts";
import type { Character } from "./character.ts";

/* A second import sets three things side by side: the sheet, the file, and what the last import brought. */

type Values = Record<string, unknown>;
type Sheet = Character["figures"] & Pick<Creature, "name">;

/** What an import brought. Its items are by their ids on the sheet. */
export interface Brought {
  stats: Values;
  items: Record<string, Item>;
}

/** Something that was made or changed on the sheet, and that the file would overwrite. */
export interface Clash {
  key: string;
  text: string;
  /** The file has something new to say about it too. */
  isNews: boolean;
}

const MOST_SHOWN = 40;

export function statsOf({ skills, ...sheet }: Sheet): Values {
  return { ...pick(sheet, ["name", "st", "dx", "ht", "maxHp", "speed", "dodge", "sm", "dr", "source"]), ...skills };
}

/** A file says nothing of an item's picture. */
const figuresOf = (item: Item): Values => omit(item, ["type", "img", "estimates"]);

/** What a file makes of a sheet. `takes` says which clashes go the file's way. */
export class Merge {
  readonly clashes: Clash[] = [];
  readonly stats: Values;
  /** By id, the items that are new or have other figures. */
  readonly items: Record<string, Item> = {};
  readonly gone: string[] = [];
  readonly brought: Brought;
  readonly #localizer: Localizer;
  readonly #takes: (key: string) => boolean;

  constructor(
    sheet: Creature,
    last: Brought | undefined,
    { name, figures, items }: Character,
    tools: { localizer: Localizer; takes: (key: string) => boolean; newId: () => string },
  ) {
    [this.#localizer, this.#takes] = [tools.localizer, tools.takes];
    const [here, filed] = [statsOf(sheet), statsOf({ name, ...figures })];
    this.brought = { stats: filed, items: {} };
    this.stats = {};
    for (const key of Object.keys(filed))
      Object.assign(this.stats, this.#merged(key, "creature", here, last?.stats, pick(filed, [key])));

    const idsIn = (held: Record<string, Item> = {}) =>
      new Map(Object.entries(held).map(([id, item]) => [identityOf(item), id]));
    const [earlier, namesakes] = [idsIn(last?.items), idsIn(sheet.items)];
    for (const item of items) {
      const [known, namesake] = [earlier.get(identityOf(item)), namesakes.get(identityOf(item))];
      const isFree = namesake && !last?.items[namesake];
      const id = (known && sheet.items[known] ? known : isFree ? namesake : known) ?? tools.newId();
      this.brought.items[id] = item;
      this.#bring(id, sheet.items[id], known ? last?.items[known] : undefined, item);
    }
    for (const [id, item] of Object.entries(sheet.items)) if (!this.brought.items[id]) this.#leftOver(id, item, last);
  }

  /** Notes a clash, and says whether it goes the file's way. */
  #yields(key: string, text: string, isNews: boolean): boolean {
    this.clashes.push({ key, text, isNews });
    return this.#takes(key);
  }

  #shown(field: string, value: unknown): string {
    const localizer = this.#localizer;
    if (typeof value === "boolean") return localizer.say(value ? "Gcs.yes" : "Gcs.no");
    if (typeof value === "number") return localizer.number(value);
    const text = [value]
      .flat()
      .map((each) => localizer.label(field === "locations" ? "location" : field, cellOf(each)))
      .join(", ");
    return text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text || "—";
  }

  /** The file's figures, but for those that were changed here and are to stay. `title` names their item. */
  #merged(key: string, kind: string, here: Values, last: Values | undefined, filed: Values, title?: string): Values {
    const differs = (one: Values | undefined, other: Values, field: string) => !isEqual(one?.[field], other[field]);
    // Filling in a blank loses nothing.
    const edited = Object.keys(filed).filter(
      (field) => differs(filed, here, field) && differs(last, here, field) && (last || (here[field] ?? "") !== ""),
    );
    if (!edited.length) return filed;
    const localizer = this.#localizer;
    const text = edited
      .map((field) =>
        localizer.say("Gcs.clash", {
          field: fieldWord(localizer, "Field", kind, field) ?? field,
          here: this.#shown(field, here[field]),
          filed: this.#shown(field, filed[field]),
        }),
      )
      .join("; ");
    const isNews = edited.some((field) => differs(last, filed, field));
    const line = title ? localizer.say("Card.line", { name: title, text }) : text;
    return this.#yields(key, line, isNews) ? filed : { ...filed, ...pick(here, edited) };
  }

  #bring(id: string, held: Item | undefined, last: Item | undefined, item: Item): void {
    const { name, quantity } = item;
    if (held) {
      const figures = this.#merged(id, item.type, figuresOf(held), last && figuresOf(last), figuresOf(item), held.name);
      const merged = { ...held, ...figures };
      if (!isEqual(merged, held)) this.items[id] = merged;
    } else if (
      !last ||
      this.#yields(id, this.#localizer.say("Gcs.bringBack", { name, quantity }), quantity > last.quantity)
    )
      this.items[id] = item;
  }

  /** An item on the sheet that is not in the file. */
  #leftOver(id: string, held: Item, last: Brought | undefined): void {
    const brought = last?.items[id];
    const asked = (key: string): boolean => this.#yields(id, this.#localizer.say(key, { name: held.name }), true);
    if (brought) {
      if (isEqual(figuresOf(held), figuresOf(brought)) || asked("Gcs.remove")) this.gone.push(id);
    } else if (!last && held.type === "armor" && held.worn && asked("Gcs.takeOff"))
      this.items[id] = { ...held, worn: false };
  }
}
