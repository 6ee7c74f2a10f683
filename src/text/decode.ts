import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** UTF-8, or UTF-16 with the byte order mark that spreadsheets and editors write. */
export function decodeText(bytes: Uint8Array | ArrayBuffer): string {
  return legacyHookDecode(bytes);
}

/** Whether text has the marks that bytes of another encoding, or of no text at all, leave in it. */
export function isGarbled(text: string): boolean {
  return text.includes("\uFFFD") || text.includes("\0");
}
