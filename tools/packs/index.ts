import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-ignore The package ships no types.
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { uniq, upperFirst } from "es-toolkit";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { actorDocument } from "./creatures.ts";
import { listed, STATS } from "./embedded.ts";
import { itemDocument } from "./items.ts";
import { Library } from "./library.ts";
import { sceneDocument } from "./scenes.ts";
import { type Data, inFile, type Source, stableId } from "./sources.ts";
import { journalDocument, macroDocument } from "./texts.ts";
import { TRANSLATION_FILES, translationsOf } from "./translations.ts";

interface Kind {
  type: string;
  /** The first part of its documents' keys. */
  collection: string;
  forPlayers: boolean;
  document: (library: Library, source: Source) => Data;
}

/** By the name of its folder, in the order of the sidebar. */
const KINDS: Record<string, Kind> = {
  guide: { type: "JournalEntry", collection: "journal", forPlayers: true, document: journalDocument },
  items: {
    type: "Item",
    collection: "items",
    forPlayers: true,
    document: (library, { data }) => itemDocument(library, data),
  },
  creatures: { type: "Actor", collection: "actors", forPlayers: false, document: actorDocument },
  scenes: { type: "Scene", collection: "scenes", forPlayers: false, document: sceneDocument },
  macros: { type: "Macro", collection: "macros", forPlayers: true, document: macroDocument },
};

export interface Pack extends Pick<Kind, "type" | "forPlayers"> {
  name: string;
  label: string;
  lang: string;
  /** The name of its rule set. */
  group: string;
  documents: Data[];
}

function packOf(library: Library, folder: string, { type, collection, forPlayers, document }: Kind): Pack {
  const { rules, translation } = library;
  const sources = [...library.sources(folder).values()];
  const folderId = (path: string[]): string | null => (path.length ? stableId(rules.id, folder, ...path, "") : null);
  const paths = uniq(sources.flatMap(({ folders }) => folders.map((_, at) => folders.slice(0, at + 1).join("/"))));
  const folders = paths.map((each) => {
    const path = each.split("/");
    const _id = folderId(path);
    const name = translation.text(upperFirst(path.at(-1)!.replaceAll("-", " ")));
    return { _id, _key: `!folders!${_id}`, name, type, folder: folderId(path.slice(0, -1)), _stats: STATS };
  });
  const entries = sources.map((source, index) => ({
    _id: source.id,
    _key: `!${collection}!${source.id}`,
    ...inFile(rules, source.path, () => document(library, source)),
    ...listed(index),
    folder: folderId(source.folders),
  }));
  const { group, lang, suffix } = translation;
  const label = `${group}: ${translation.text(upperFirst(folder))}`;
  return {
    name: `${rules.id}-${folder}${suffix}`,
    label,
    lang,
    group,
    type,
    forPlayers,
    documents: [...folders, ...entries],
  };
}

/** A folder that the build would pass over is a mistake. */
function refuseOthers(folder: string, known: string[]): void {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const other = names.find((name) => !name.startsWith(".") && !known.includes(name));
  if (other) throw new Error(`${join(folder, other)}: expected one of ${known.join(", ")}.`);
}

/** Every pack whose sources are under `root`, checked against the rules. */
export function readPacks(root: string): Pack[] {
  refuseOthers(
    root,
    RULE_SETS.map(({ id }) => id),
  );
  return RULE_SETS.flatMap((rules) => {
    refuseOthers(join(root, rules.id), [...Object.keys(KINDS), ...TRANSLATION_FILES]);
    return translationsOf(root, rules).flatMap((translation) => {
      const library = new Library(root, rules, translation);
      const filled = Object.entries(KINDS).filter(([folder]) => library.sources(folder).size > 0);
      return filled.map(([folder, kind]) => packOf(library, folder, kind));
    });
  });
}

/** Compiles a pack into the database that Foundry reads. */
export async function writePack({ documents }: Pack, destination: string): Promise<void> {
  const scratch = await mkdtemp(join(tmpdir(), "mazeworld-pack-"));
  try {
    await Promise.all(documents.map((each, index) => writeFile(join(scratch, `${index}.json`), JSON.stringify(each))));
    await compilePack(scratch, destination);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
