export { decodeText } from "../decode.ts";
export { cellOf } from "./cells.ts";
export type { KnownItem } from "./columns.ts";
export { itemsToCsv } from "./export.ts";
export { errorText, type FieldChange, type ImportError, type ImportPlan, planImport } from "./import.ts";
