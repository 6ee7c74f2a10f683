/**
 * Foundry's helper copies "in a cross-browser compatible way" (API, ClipboardHelper), also on plain HTTP, where a page
 * has no `navigator.clipboard` (foundryvtt#8173). There the browser allows it only shortly after a click or a key.
 */
export async function copyPlainText(text: string): Promise<void> {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  // oxlint-disable-next-line typescript/no-deprecated -- Nothing else can copy without a secure context.
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
}
