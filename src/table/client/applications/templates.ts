/** The real Handlebars, with core's helpers and no others. */
import Handlebars from "handlebars/dist/cjs/handlebars.js";
import { isData } from "../../shared/changes.ts";
import { h } from "../../shared/dom.ts";
import { fetchText } from "../../shared/fetch.ts";
import type { Data } from "../../shared/protocol.ts";
import { i18n, label } from "../i18n.ts";
import { track } from "../session.ts";
import { isEmpty } from "../utils.ts";

type Call = { hash: Data };

function selectOptions(choices: Data | unknown[], { hash }: Call) {
  const { blank, localize, sort, valueAttr, labelAttr = "label" } = hash as Record<string, string | undefined>;
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]) => {
    const given = isData(choice) ? choice : { [labelAttr]: choice };
    const named = valueAttr ?? (Array.isArray(choices) ? "value" : undefined);
    const value = String(((named ? given[named] : undefined) as string | undefined) ?? key);
    const text = String(given[labelAttr]);
    return { value, text: localize ? i18n.localize(text) : text, group: (given.group as string | undefined) ?? "" };
  });
  if (sort) entries.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof blank === "string") entries.unshift({ value: "", text: localize ? label(blank) : blank, group: "" });
  // Options that name a group are gathered in it (prepareSelectOptionGroups in Foundry's API).
  const options = [...new Set(["", ...entries.map(({ group }) => group)])].flatMap((name): HTMLElement[] => {
    const members = entries
      .filter(({ group }) => group === name)
      .map(({ value, text }) => h("option", { value, selected: selected.includes(value) }, text));
    return name ? [h("optgroup", { label: name }, ...members)] : members;
  });
  return new Handlebars.SafeString(options.map(({ outerHTML }) => outerHTML).join(""));
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Call) =>
    isEmpty(hash) ? i18n.localize(String(key)) : i18n.format(String(key), hash),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  numberFormat: (value: unknown, { hash }: Call) =>
    (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
  selectOptions,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});

const compiled = new Map<string, Promise<HandlebarsTemplateDelegate>>();

/** Loading a template also makes it a partial, under its path and under `id`. */
export async function getTemplate(path: string, id = path): Promise<HandlebarsTemplateDelegate> {
  const loading = compiled.get(path) ?? track(fetchText(path).then((text) => Handlebars.compile(text)));
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial({ [path]: template, [id]: template });
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<HandlebarsTemplateDelegate[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    // Handlebars' own exception names no file, and is not a true Error, so browsers report it without its message.
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}

export { Handlebars };
