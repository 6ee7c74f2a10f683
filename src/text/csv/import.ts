import { isEqual } from "es-toolkit";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import type { Voice } from "../voice.ts";
import { figureOf, type Kind, kindsOf, type KnownItem } from "./columns.ts";
import { headingsOf, readEntries, type Report } from "./entries.ts";
import { readFigures } from "./figures.ts";
import { Matcher } from "./matching.ts";

export interface FieldChange {
  /** As its column is headed, such as `pain.C1`. */
  field: string;
  before: unknown;
  after: unknown;
}

export interface ImportError {
  /** As a spreadsheet numbers it, or 0 for a fault of the whole file. */
  row: number;
  /** Empty for a fault of the whole row or file. */
  column: string;
  message: string;
}

/** A row with an error is in neither list. */
export interface ImportPlan {
  /** An item's `id` is the row's, which may be empty. */
  create: { row: number; item: KnownItem }[];
  change: { row: number; id: string; item: KnownItem; fields: FieldChange[] }[];
  unchanged: number;
  errors: ImportError[];
}

function changedFields(kind: Kind, was: KnownItem, is: KnownItem): FieldChange[] {
  return [...kind.columns.values()]
    .map((column) => ({ field: column.field, before: figureOf(was, column), after: figureOf(is, column) }))
    .filter(({ before, after }) => !isEqual(before, after));
}

/** What a file or a paste would do to the `existing` items, which are left as they are. */
export function planImport(rules: RuleSet, text: string, existing: readonly KnownItem[], voice: Voice): ImportPlan {
  const plan: ImportPlan = { create: [], change: [], unchanged: 0, errors: [] };
  const report: Report = (row, column, reason) => plan.errors.push({ row, column, message: voice.reason(reason) });
  const kinds = kindsOf(rules);
  const headings = headingsOf(kinds);

  const table = attempt(() => readEntries(text, kinds, report));
  if (table instanceof Refusal) {
    report(Number(table.reason.path?.[0] ?? 0), "", { ...table.reason, path: [] });
    return plan;
  }
  const matcher = new Matcher(kinds, existing, table.entries);
  for (const entry of table.entries) {
    const { row } = entry;
    const match = attempt(() => matcher.match(entry));
    if (match instanceof Refusal) {
      report(row, String(match.reason.path?.[0]), { ...match.reason, path: [] });
      continue;
    }
    const { figures, faults } = readFigures(entry, match, table.mark);
    for (const [key, reason] of faults) report(row, headings.get(key) ?? key, reason);
    if (faults.size) continue;

    const id = match.existing?.id ?? entry.cells.get("id") ?? "";
    const item = { id, type: match.kind.type, ...figures } as KnownItem;
    const fields = match.existing && changedFields(match.kind, match.existing, item);
    if (!fields) plan.create.push({ row, item });
    else if (fields.length) plan.change.push({ row, id, item, fields });
    else plan.unchanged++;
  }
  plan.errors.sort((one, other) => one.row - other.row);
  return plan;
}

/** An error with its place, on one line. */
export function errorText({ row, column, message }: ImportError, voice: Voice): string {
  if (!row) return message;
  return voice.say("Place.at", {
    place: voice.say(column ? "Place.cell" : "Place.row", { row, column }),
    cause: message,
  });
}
