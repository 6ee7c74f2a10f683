import type { Reason } from "../../rules/reason.ts";
import { keyOf, type Kind } from "./columns.ts";
import { type DecimalMark, decimalMarkOf } from "./numbers.ts";
import { lettersOf, readSheet } from "./sheet.ts";

/** What a row says, by the key of each column. */
export interface Entry {
  row: number;
  cells: Map<string, string>;
}

/** `column` is a field, or a heading as the file has it. It is empty where the fault is in no one column. */
export type Report = (row: number, column: string, reason: Reason) => void;

/** Every heading that a rule set knows, by key. */
export function headingsOf(kinds: Kind[]): Map<string, string> {
  const fields = kinds.flatMap(({ columns }) => [...columns.values()].map(({ field }) => field));
  return new Map(["id", "type", ...fields].map((field) => [keyOf(field), field]));
}

/** A comment or a Markdown fence, but not a spreadsheet's error such as `#REF!`. */
const isNote = (text = ""): boolean => /^(?:#(?!\w+[!?/])|```)/.test(text);

/** Any other unknown heading is refused: it may be a misspelt field, whose figures would be lost. */
const NOTES = /^(?:note|comment|remark)s?$/;

/** The rows under a file's header. Throws `InvalidInput` if it holds no table. */
export function readEntries(text: string, kinds: Kind[], report: Report): { entries: Entry[]; mark?: DecimalMark } {
  const known = headingsOf(kinds);
  const { separator, header, rows } = readSheet(text, known);
  const places = new Map<string, number>();
  for (const [index, heading] of header.cells.entries()) {
    const key = keyOf(heading);
    if (!heading || isNote(heading)) continue;
    if (places.has(key)) report(header.row, heading, { code: "csv.columnTwice" });
    else if (known.has(key)) places.set(key, index);
    else if (!NOTES.test(key) && rows.some(({ cells }) => cells[index]))
      report(header.row, heading, { code: "csv.unknownColumn" });
  }

  const entries = rows.flatMap(({ row, cells }) => {
    const stray = cells.findIndex((cell, index) => cell && !header.cells[index]);
    const [first, second] = cells.filter(Boolean);
    if (isNote(first) && !second) return [];
    if (stray >= 0) report(row, lettersOf(stray), { code: "csv.noHeading", data: { separator } });
    const entry = { row, cells: new Map([...places].map(([key, index]) => [key, cells[index] ?? ""])) };
    return stray < 0 && [...entry.cells.values()].some(Boolean) ? [entry] : [];
  });

  const numeric = [...places.keys()].filter((key) =>
    kinds.some(({ columns }) => columns.get(key)?.shape.kind === "number"),
  );
  const numbers = entries.flatMap(({ cells }) => numeric.map((key) => cells.get(key) ?? "").filter(Boolean));
  // Where the decimal mark is a comma, spreadsheets separate with something else.
  const usual = separator === "," && !numbers.some((number) => /,\d{1,2}(?!\d)/.test(number)) ? "." : undefined;
  return { entries, mark: decimalMarkOf(numbers) ?? usual };
}
