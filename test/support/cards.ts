import type { Locator } from "playwright-core";

/** Presses a card's button by its `data-card` name, opening the card's menu first if it lives there. */
export async function pressOn(card: Locator, name: string) {
  const button = card.locator(`[data-card=${name}]`).first();
  if (await button.evaluate((element) => !!element.closest(".mw-menu"))) await card.locator("[data-menu]").click();
  await button.click();
}

/** Runs in a page. Opens every tray and folded list under these elements, since working is drawn only then. */
export function openAll(roots: Element[]) {
  const closed = () =>
    roots.flatMap((root) => [
      ...root.querySelectorAll("details:not([open]) > summary, .mw-unfold[aria-expanded=false]"),
    ]);
  for (let left = closed(); left.length; left = closed()) for (const each of left) each.click();
}

/** All that a card tells once it is opened, on one line. */
export async function wholeText(card: Locator) {
  await card.waitFor({ state: "attached" });
  await card.evaluateAll(openAll);
  return (await card.textContent()).replaceAll(/\s+/g, " ");
}
