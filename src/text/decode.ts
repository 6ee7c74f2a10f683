import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, or UTF-16 with the byte order mark that spreadsheets and editors write. */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  return legacyHookDecode(bytes);
}

/** Whether text has the marks that bytes of another encoding, or of no text at all, leave in it. */
export function isGarbled(text: string): boolean {
  return text.includes("\uFFFD") || text.includes("\0");
}

/** How many of its characters are among these. A parser's memory goes by such marks, more than by the text's length. */
export function countOf(marks: string, text: string): number {
  let count = 0;
  for (const mark of marks) for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) count++;
  return count;
}
