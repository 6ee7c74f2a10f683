import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import type { Plugin } from "vite";
import { LANGUAGES } from "../../lang/index.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import { type Pack, readPacks, writePack } from "../packs/index.ts";
import { keptReleases, reissuesOf } from "../packs/reissues.ts";
import { writeScenarioEntries } from "../packs/scenario-entries.ts";
import { scenePictures } from "../packs/scenes.ts";
import { stableId } from "../packs/sources.ts";
import { soundFiles } from "../sounds/index.ts";
import { filesUnder } from "./files.ts";
import { iconsNamedIn } from "./icons.ts";
import { manifestOf } from "./manifest.ts";

/** Adds all that Foundry loads beside the script and the stylesheet. */
export function systemFiles(): Plugin {
  let packs: Pack[] = [];
  return {
    name: "system-files",
    generateBundle() {
      const emit = (path: string, source: string | Buffer): void =>
        void this.emitFile({ type: "asset", fileName: path.replaceAll(sep, "/"), source });
      for (const path of [...filesUnder("templates"), "CREDITS.md"]) emit(path, readFileSync(path));
      for (const [code, strings] of Object.entries(LANGUAGES))
        emit(`lang/${code}.json`, JSON.stringify(strings, null, 2));

      const icons = iconsNamedIn(["src", "templates", "packs"].flatMap(filesUnder));
      for (const [name, picture] of icons) emit(`icons/${name}.svg`, picture);

      for (const [file, sound] of soundFiles()) emit(file, sound);

      packs = readPacks("packs");
      for (const [file, picture] of scenePictures("packs")) emit(file, picture);
      const releases = keptReleases();
      for (const rules of RULE_SETS) {
        const entries = reissuesOf(rules, packs, releases);
        emit(
          `reissues/${rules.id}.json`,
          JSON.stringify({ stamp: stableId(rules.id, JSON.stringify(entries)), entries }),
        );
      }
      emit("system.json", `${JSON.stringify(manifestOf(packs), null, 2)}\n`);
    },
    async writeBundle({ dir = "" }) {
      await writeScenarioEntries(packs);
      await Promise.all(packs.map((pack) => writePack(pack, join(dir, "packs", pack.name))));
    },
  };
}
