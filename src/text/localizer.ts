import { memoize } from "es-toolkit";
import type { Reason } from "../rules/reason.ts";
import type { Blanks, Translator } from "./translator.ts";

/** The words of one rule set. A key is sought in its sections of `lang/`, then in what all rule sets share. */
export interface Localizer extends Pick<Translator, "list" | "number"> {
  translator: Translator;
  say(key: string, blanks?: Blanks): string;
  has(key: string): boolean;
  /** What to call a value of a field, such as the part `left-arm`. A value with no label is shown as it is. */
  label(field: string, value: string): string;
  /** The plain fields of an event or a reason, as blanks, each value by its label. */
  blanks(data: object): Blanks;
  /** Why something cannot be done, with its place if it has one. */
  reason(reason: Reason): string;
}

/** The command or house figure that was not known. If a release has removed it, `Retired` says what to do instead. */
function unknownNameIn({ code, data, path = [] }: Reason): string {
  if (code === "oneOf" && (path.at(-1) ?? "do") === "do") return String(data?.received).replaceAll('"', "");
  return code === "unknownField" && path[0] === "house" ? path.slice(1).join(".") : "";
}

export function localizerOf(translator: Translator, sections: readonly string[] = []): Localizer {
  // A card seeks a label for every value of every event, and most have none.
  const find = memoize((key: string): string | undefined =>
    [...sections.map((section) => `MW.${section}.${key}`), `MW.${key}`].find(
      (full) => translator.has(full) || translator.has(`${full}.other`),
    ),
  );
  const say = (key: string, blanks?: Blanks): string => translator(find(key) ?? `MW.${key}`, blanks);
  const label = (field: string, value: string): string => {
    const key = find(`Label.${field}.${value}`);
    return key ? translator(key) : value;
  };
  const blanks = (data: object): Blanks => {
    const filled: Blanks = {};
    for (const [field, value] of Object.entries(data)) {
      if (typeof value === "number") filled[field] = value;
      if (typeof value === "string") filled[field] = label(field, value);
    }
    return filled;
  };
  const place = ([first, second, ...rest]: (string | number)[]): string => {
    if (first !== "steps" || typeof second !== "number") return [first, second ?? [], ...rest].flat().join(".");
    return say(rest.length ? "Place.stepField" : "Place.step", { step: second + 1, field: rest.join(".") });
  };
  const reason = (given: Reason): string => {
    const { code, data = {}, path = [] } = given;
    const retired = `Retired.${unknownNameIn(given)}`;
    const cause = say(find(retired) ? retired : `Refusal.${code}`, blanks(data));
    return path.length ? say("Place.at", { place: place(path), cause }) : cause;
  };
  const { list, number } = translator;
  return { translator, list, number, say, has: (key) => !!find(key), label, blanks, reason };
}
