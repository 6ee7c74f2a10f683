import { readdirSync } from "node:fs";
import { join } from "node:path";
import { sortBy } from "es-toolkit";
import { attempt, Refusal } from "../rules/reason.ts";
import { RULE_SETS, ruleSet } from "../rules/registry.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { subtypeOf } from "../rules/subtypes.ts";
import { decodeText, errorText, type KnownItem, planImport } from "../text/csv/index.ts";
import { fromCompendium } from "../text/csv/telling.ts";
import { voiceFor } from "../text/tellers.ts";
import type { Voice } from "../text/voice.ts";
import { builtSystem } from "./built.ts";
import { Failure } from "./failure.ts";
import { readBytes } from "./files.ts";
import { print, printJson, type Subcommand } from "./subcommand.ts";

interface PackEntry {
  _id: string;
  name: string;
  type: string;
  img: string;
  system: object;
}

/** The built compendium's items in every language, this one first. */
async function packedItems(rules: RuleSet, lang: string, voice: Voice): Promise<KnownItem[]> {
  const folder = join(builtSystem(voice), "packs");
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
  async run({ file, options, voice }) {
    const rules = attempt(() => ruleSet((options.rules as string | undefined) ?? RULE_SETS[0].id));
    if (rules instanceof Refusal) throw new Failure(voice.reason({ ...rules.reason, path: ["--rules"] }));
    const text = decodeText(readBytes(file, voice));
    const packed = await packedItems(rules, typeof options.lang === "string" ? options.lang : "", voice);
    const { create, errors } = planImport(rules, text, [], voiceFor(rules, voice.words), packed);
    const found = create.map(({ item }) => item);

    if (options.json) printJson({ rules: rules.id, items: found, errors });
    if (errors.length) {
      const heading = voice.say("Cli.Items.errors", { file, count: errors.length, rules: rules.id });
      throw new Failure([heading, ...errors.map((error) => `  ${errorText(error, voice)}`)].join("\n"));
    }
    if (options.json) return;
    const lines = create.map(({ item: { name, type }, from, fields }) => {
      const item = voice.say("Cli.Items.item", { name, type });
      return `  ${from ? voice.say("Card.line", { name: item, text: fromCompendium(fields, voice) }) : item}`;
    });
    print([voice.say("Cli.Items.valid", { count: found.length }), ...lines].join("\n"));
  },
};
