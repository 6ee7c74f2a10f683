import type { Explosive, Item } from "../../rules/rulesets/gurps/figures.ts";
import { identityOf, indexBy } from "../csv/catalogue.ts";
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

const COLUMNS = [
  "name",
  "type",
  "damage",
  "delivery",
  "range",
  "weight",
  "value",
  "description",
  "source",
  "img",
] as const;

/** The same as a spreadsheet. An item of the `world` keeps its picture, and whatever the lists say nothing of. */
export function listsAsCsv(files: GcsFile[], world: Item[] = []): string {
  const cellOf = (figure: string | number): string =>
    typeof figure === "string" ? guarded(figure) : `${figure || ""}`;
  const namesakesOf = indexBy(world, identityOf);
  const rows = explosivesListed(files).map((item) => {
    const [known] = namesakesOf(identityOf(item));
    // An empty cell leaves a number or a picture as it is, but would clear a text.
    const row = known ? { ...item, img: "", description: item.description || known.description } : item;
    return COLUMNS.map((key) => cellOf(row[key]));
  });
  return writeSheet([[...COLUMNS], ...rows]);
}
