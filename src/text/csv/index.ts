export { decodeText } from "../decode.ts";
export { Catalogue } from "./catalogue.ts";
export { cellOf } from "./cells.ts";
export type { FieldChange, KnownItem } from "./columns.ts";
export { itemsToCsv } from "./export.ts";
export { errorText, type ImportError, type ImportPlan, planImport, readImport } from "./import.ts";
export { type Note, revisionOf, Revisions } from "./revisions.ts";
