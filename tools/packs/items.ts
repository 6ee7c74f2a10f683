import * as v from "valibot";
import { iconPath } from "../../src/rules/icons.ts";
import type { Figures, Icon } from "../../src/rules/rule-set.ts";
import { name, parse } from "../../src/rules/schema.ts";
import { subtypeName } from "../../src/rules/subtypes.ts";
import { type Library, mapItems } from "./library.ts";
import type { Data } from "./sources.ts";

const IconName = v.pipe(
  v.string(),
  v.regex(/^game-icons:/),
  v.transform((icon) => icon as Icon),
);

/** What every entry has. */
export const HEADING = { name: v.pipe(name, v.minLength(1)), icon: v.optional(IconName) };

export function pictureOf({ rules }: Library, kind: string, icon = rules.icons[kind]): string {
  if (!icon) throw new Error("It needs an icon.");
  return iconPath(icon);
}

/** Checks figures and fills in their defaults. An item that they hold, such as a loaded round, is written out. */
export function figuresOf(library: Library, schema: Figures, figures: unknown, at: string[] = []): Data {
  const written = mapItems(figures, (item) => {
    const { system, ...heading } = itemOf(library, item);
    return { ...heading, ...system };
  });
  const parsed: Data = parse(schema, written, at);
  const stray = ((parsed.estimates ?? []) as string[]).find((field) => !(field.split(".")[0]! in schema.entries));
  if (stray) throw new Error(`estimates: there is no field "${stray}".`);
  return parsed;
}

function itemOf(library: Library, data: Data): { type: string; name: string; img: string; system: Data } {
  const { items } = library.rules;
  const Entry = v.looseObject({ ...HEADING, type: v.picklist(Object.keys(items)) });
  const { name, icon, type, ...figures } = parse(Entry, library.inherit("items", data));
  return { type, name, img: pictureOf(library, type, icon), system: figuresOf(library, items[type]!, figures) };
}

export function itemDocument(library: Library, data: Data): Data {
  const item = itemOf(library, data);
  return { ...item, type: subtypeName(library.rules, item.type), effects: [] };
}
