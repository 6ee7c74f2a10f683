import type { ParseArgsConfig } from "node:util";
import { chunk } from "es-toolkit";
import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS, ruleSet } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import type { Localizer } from "../text/localizer.ts";
import { Failure } from "./failure.ts";

export interface Invocation {
  /** The first of the `files`. */
  file: string;
  files: string[];
  options: Record<string, unknown>;
  localizer: Localizer;
}

/** Its help is the string `MW.Cli.Help.<name>`. */
export interface Subcommand {
  takesFile: boolean | "several";
  options: NonNullable<ParseArgsConfig["options"]>;
  run(invocation: Invocation): void | Promise<void>;
}

/** Prints text, less any control characters in users' names that a terminal would obey. */
export function print(text: string, to: NodeJS.WriteStream = process.stdout): void {
  to.write(`${text.replaceAll(/(?![\n\t])\p{Cc}/gu, "\uFFFD")}\n`);
}

/** A long output is written in pieces, since as one string it would take more memory than all that it tells of. */
const AT_ONCE = 1000;

export function printLines(lines: string[]): void {
  for (const piece of chunk(lines, AT_ONCE)) print(piece.join("\n"));
}

/** Prints what `JSON.stringify(value, undefined, 2)` would give. */
export function printJson(value: object): void {
  const write = (text: string): boolean => process.stdout.write(text);
  const indented = (inner: unknown): string => JSON.stringify(inner, undefined, 2).replaceAll("\n", "\n  ");
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  for (const [place, [key, field]] of fields.entries()) {
    write(`${place ? "," : "{"}\n  ${JSON.stringify(key)}: `);
    if (!Array.isArray(field) || !field.length) write(indented(field));
    else {
      const listEnd = "\n  ]";
      for (const [at, piece] of chunk(field, AT_ONCE).entries())
        write((at ? "," : "[") + indented(piece).slice("[".length, -listEnd.length));
      write(listEnd);
    }
  }
  write("\n}\n");
}

/** The value of an option or variable that must be a whole number. */
export function wholeNumber(
  name: string,
  given: unknown,
  range: { least: number; most: number },
  localizer: Localizer,
): number {
  const received = String(given);
  const value = /^\d+$/.test(received) ? Number(received) : NaN;
  if (value >= range.least && value <= range.most) return value;
  throw new Failure(localizer.say("Cli.notWhole", { name, received, ...range }));
}

/** The rule set that `--rules` names, or else the first. */
export function rulesOption(given: unknown, localizer: Localizer): RuleSet {
  const rules = attempt(() => ruleSet(typeof given === "string" ? given : RULE_SETS[0].id));
  if (rules instanceof Refusal) throw new Failure(localizer.reason({ ...rules.reason, path: ["--rules"] }));
  return rules;
}
