import type { ParseArgsConfig } from "node:util";
import type { Voice } from "../text/voice.ts";
import { Failure } from "./failure.ts";

export interface Invocation {
  file: string;
  options: Record<string, unknown>;
  voice: Voice;
}

/** Its help is the string `MW.Cli.Help.<name>`. */
export interface Subcommand {
  takesFile: boolean;
  options: NonNullable<ParseArgsConfig["options"]>;
  run(invocation: Invocation): void | Promise<void>;
}

/** Prints text, less any control characters in users' names that a terminal would obey. */
export function print(text: string, to: NodeJS.WriteStream = process.stdout): void {
  to.write(`${text.replaceAll(/(?![\n\t])\p{Cc}/gu, "\uFFFD")}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value, undefined, 2)}\n`);
}

/** The value of an option or variable that must be a whole number. */
export function wholeNumber(
  name: string,
  given: unknown,
  range: { least: number; most: number },
  voice: Voice,
): number {
  const received = String(given);
  const value = /^\d+$/.test(received) ? Number(received) : NaN;
  if (value >= range.least && value <= range.most) return value;
  throw new Failure(voice.say("Cli.notWhole", { name, received, ...range }));
}
