import { readdirSync } from "node:fs";
import { join } from "node:path";
import { sortBy } from "es-toolkit";
import type { RuleSet } from "../rules/rule-set.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import { decodeText, errorText, type KnownItem, planImport } from "../text/csv/index.ts";
import { fromCompendium } from "../text/csv/import-card.ts";
import { localizerFor } from "../text/formatters.ts";
import type { Localizer } from "../text/localizer.ts";
import { builtSystem } from "./built.ts";
import { Failure } from "./failure.ts";
import { readBytes } from "./files.ts";
import { print, printJson, rulesOption, type Subcommand } from "./subcommand.ts";

interface PackEntry {
  _id: string;
  name: string;
  type: string;
  img: string;
  system: object;
}

/** The built compendium's items in every language, this one first. */
async function packedItems(rules: RuleSet, lang: string, localizer: Localizer): Promise<KnownItem[]> {
  const folder = join(builtSystem(localizer), "packs");
  const name = `${rules.id}-items`;
  const packs = readdirSync(folder).filter((pack) => pack.startsWith(name));
  // Loaded late: its database library would slow the start of every other command.
  const { readPack } = await import("../table/serve.ts");
  const ordered = sortBy(
    packs.map((pack) => ({ pack })),
    [({ pack }) => Number(pack !== `${name}-${lang}`), "pack"],
  );
  const entries = (await Promise.all(ordered.map(({ pack }) => readPack(join(folder, pack))))).flat() as PackEntry[];
  return entries.flatMap(({ _id: id, system, ...entry }) => {
    const type = subtypeOf(entry)?.kind;
    return type ? [{ ...system, id, type, name: entry.name, img: entry.img }] : [];
  });
}

export const items: Subcommand = {
  takesFile: true,
  options: { json: { type: "boolean" }, rules: { type: "string" } },
  async run({ file, options, localizer }) {
    const rules = rulesOption(options.rules, localizer);
    const text = decodeText(readBytes(file, localizer));
    const packed = await packedItems(rules, typeof options.lang === "string" ? options.lang : "", localizer);
    const { create, errors } = planImport(rules, text, [], localizerFor(rules, localizer.translator), packed);
    const found = create.map(({ item }) => item);

    if (options.json) printJson({ rules: rules.id, items: found, errors });
    if (errors.length) {
      const heading = localizer.say("Cli.Items.errors", { file, count: errors.length, rules: rules.id });
      throw new Failure([heading, ...errors.map((error) => `  ${errorText(error, localizer)}`)].join("\n"));
    }
    if (options.json) return;
    const lines = create.map(({ item: { name, type }, from, fields }) => {
      const item = localizer.say("Cli.Items.item", { name, type });
      return `  ${from ? localizer.say("Card.line", { name: item, text: fromCompendium(fields, localizer) }) : item}`;
    });
    print([localizer.say("Cli.Items.valid", { count: found.length }), ...lines].join("\n"));
  },
};
