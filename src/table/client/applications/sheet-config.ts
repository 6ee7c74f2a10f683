import type { Data } from "../../shared/protocol.ts";
import { subtypesOf } from "../config.ts";
import type { Document } from "../entities/document.ts";
import { strict, violation } from "../session.ts";
import type { ApplicationV2 } from "./application.ts";

type SheetClass = new (options: Data) => ApplicationV2;
type Options = { types?: string[]; makeDefault?: boolean };

const sheets: (Options & { documentName: string; Sheet: SheetClass })[] = [];

export const DocumentSheetConfig = strict("DocumentSheetConfig", {
  registerSheet(
    { documentName }: { documentName: string },
    _scope: string,
    Sheet: SheetClass,
    options: Options = {},
  ): void {
    const unknown = options.types?.find((type) => !subtypesOf(documentName).includes(type));
    if (unknown) violation(`A sheet is registered for the undeclared ${documentName} subtype "${unknown}".`);
    sheets.push({ ...options, documentName, Sheet });
  },
});

export function sheetClassFor({ documentName, _source }: Document): SheetClass | undefined {
  const fitting = sheets.filter(
    (sheet) => sheet.documentName === documentName && (sheet.types?.includes(String(_source.type)) ?? true),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet;
}
