#!/usr/bin/env node
import { parseArgs } from "node:util";
import { LANGUAGES } from "../../lang/index.ts";
import { version } from "../../package.json";
import { own } from "../rules/schema.ts";
import { type Localizer, localizerOf } from "../text/localizer.ts";
import { dictionaryOf, translatorFrom } from "../text/translator.ts";
import { demolition } from "./demolition.ts";
import { EXIT, Failure } from "./failure.ts";
import { gcs } from "./gcs.ts";
import { install } from "./install.ts";
import { items } from "./items.ts";
import { names } from "./names.ts";
import { odds } from "./odds.ts";
import { run } from "./run.ts";
import { print, type Subcommand } from "./subcommand.ts";
import { table } from "./table.ts";

const SUBCOMMANDS: Record<string, Subcommand> = { table, install, run, odds, names, items, gcs, demolition };

const COMMON = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  lang: { type: "string" },
} as const;

/** The language is settled first, since the help and every other error are told in it. */
function localizerIn(lang: string | boolean = "en"): Localizer {
  if (typeof lang !== "string") throw new Failure(localizerIn().say("Cli.optionValue.string", { option: "lang" }));
  const file = own(LANGUAGES, lang);
  if (file) return localizerOf(translatorFrom(dictionaryOf(lang, file)));
  throw new Failure(localizerIn().say("Cli.unknownLanguage", { lang, known: Object.keys(LANGUAGES).join(", ") }));
}

function help(commands: string[], localizer: Localizer): string {
  return [
    localizer.say("Cli.about"),
    ...commands.map((name) => localizer.say(`Cli.Help.${name}`)),
    localizer.say("Cli.common"),
  ].join("\n\n");
}

async function main(args: string[]): Promise<void> {
  const [name] = parseArgs({ args, options: COMMON, strict: false }).positionals;
  const subcommand = own(SUBCOMMANDS, name);
  const options: Subcommand["options"] = { ...COMMON, ...subcommand?.options };
  const { values, positionals } = parseArgs({ args, options, strict: false });
  const localizer = localizerIn(values.lang as string | boolean | undefined);
  if (values.version) return print(version);
  if (name !== undefined && !subcommand) throw new Failure(localizer.say("Cli.unknownCommand", { name }));
  if (values.help || !name || !subcommand) return print(help(name ? [name] : Object.keys(SUBCOMMANDS), localizer));

  for (const [option, value] of Object.entries(values)) {
    const type = own(options, option)?.type;
    if (!type) throw new Failure(localizer.say("Cli.unknownOption", { option, name }));
    if (typeof value !== type) throw new Failure(localizer.say(`Cli.optionValue.${type}`, { option }));
  }
  const [, ...files] = positionals;
  if (subcommand.takesFile === "several") {
    if (!files.length) throw new Failure(localizer.say("Cli.someFiles", { name }));
  } else if (files.length !== Number(subcommand.takesFile)) {
    throw new Failure(localizer.say(subcommand.takesFile ? "Cli.oneFile" : "Cli.noFile", { name }));
  }
  await subcommand.run({ file: files[0] ?? "", files, options: values, localizer });
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

main(process.argv.slice(2)).catch((error: Error) => {
  print(`mazeworld: ${error.message}`, process.stderr);
  process.exitCode = error instanceof Failure ? error.status : EXIT.failed;
});
