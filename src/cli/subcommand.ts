import type { ParseArgsConfig } from "node:util";
import type { Voice } from "../text/voice.ts";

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
