import type { Explosive } from "../../rules/rulesets/gurps/figures.ts";
import { guarded, writeSheet } from "../csv/sheet.ts";
import { decodeText } from "../decode.ts";
import type { Localizer } from "../localizer.ts";
import { type Character, characterOf } from "./character.ts";
import { explosivesIn, type Reading, stacked } from "./explosives.ts";
import { openGcs, proseFrom } from "./file.ts";

/** What a file of GURPS Character Sheet comes to: a character, or the explosives of an equipment list. */
export interface GcsFile {
  /** Its name, without its folder. */
  file: string;
  character?: Character;
  explosives: Explosive[];
  /** What was simplified or left out. */
  remarks: string[];
}

/** `localizer` is that of GURPS. Throws `InvalidInput` for a file that cannot be read. */
export function readGcs(file: string, bytes: Uint8Array | ArrayBuffer, localizer: Localizer): GcsFile {
  const said = new Set<string>();
  const source = localizer.say("Gcs.source", { file });
  const reading: Reading = {
    localizer,
    source,
    remark: (key, blanks) => said.add(localizer.say(`Gcs.${key}`, blanks)),
  };
  const opened = openGcs(decodeText(bytes));
  if (Array.isArray(opened)) {
    const explosives = explosivesIn(opened, reading).map(({ item }) => item);
    if (!explosives.length) reading.remark("noExplosives");
    return { file, explosives, remarks: [...said] };
  }
  const character = characterOf(opened, file, reading);
  character.figures.source = proseFrom([source, ...said]);
  return { file, character, explosives: [], remarks: [...said] };
}

/** The explosives of some lists, each once. */
export const explosivesListed = (files: GcsFile[]): Explosive[] =>
  stacked(files.flatMap(({ explosives }) => explosives)).map((item) => ({ ...item, quantity: 1 }));

const COLUMNS = ["name", "type", "damage", "delivery", "range", "weight", "value", "description", "source"] as const;

/** The same as a spreadsheet. A figure that the lists lack is an empty cell, which leaves an item's own as it is. */
export function listsAsCsv(files: GcsFile[]): string {
  const cellOf = (figure: string | number): string =>
    typeof figure === "string" ? guarded(figure) : `${figure || ""}`;
  return writeSheet([[...COLUMNS], ...explosivesListed(files).map((item) => COLUMNS.map((key) => cellOf(item[key])))]);
}
