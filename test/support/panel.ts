import type { Locator } from "playwright-core";

/**
 * Presses a panel's button wherever it is: in view, in a menu, in a folded list, or behind the switch Set up.
 * `scope` is the panel or a part of it. `id` is the button's `data-act`, or the window's own `data-action`.
 */
export async function pressInPanel(scope: Locator, id: string): Promise<void> {
  const buttons = scope.locator(`[data-act="${id}"], [data-action="${id}"]`);
  await scope.first().waitFor();
  if (!(await buttons.count())) {
    await scope
      .first()
      .locator("xpath=ancestor-or-self::*[contains(@class, 'mw-panel')]")
      .locator("[name=setUp]")
      .check();
    await buttons.first().waitFor({ state: "attached" });
  }
  const inView = buttons.filter({ visible: true });
  if (await inView.count()) return inView.first().click();
  const button = buttons.first();
  for (const opener of ["details[not(@open)]/summary", "*[@popover]/preceding-sibling::*[@data-menu]"]) {
    const found = button.locator(`xpath=ancestor::${opener}`);
    if (await found.count()) await found.click();
  }
  await button.click();
}
