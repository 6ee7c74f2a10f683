/** The clicks of MazeWorld's campaign: the guide to a new character, the Campaign window, and a journey. */
import type { Frame, Locator } from "playwright-core";
import { expect } from "vitest";
import type { Fight } from "./fight.ts";
import { pressInPanel } from "./panel.ts";

export const pressInGuide = (guide: Frame | Locator, does: string, id: string): Promise<void> =>
  guide.locator(`[data-does=${does}][data-id="${id}"]`).first().click();

export async function openCampaign(fight: Fight, seat: string): Promise<Locator> {
  const frame = await fight.seat(seat);
  await fight.closeWindows(seat);
  await frame.click("#sidebar-tabs [data-tab=actors]");
  await frame.click("[data-mw=campaign]");
  return frame.locator(".mw-campaign");
}

/** Presses the panel's first button, which must be `id`. */
export async function pressFirst(fight: Fight, panel: Locator, id: string): Promise<void> {
  const first = panel.locator(".mw-primary").first();
  expect((await first.getAttribute("data-act")) || (await first.getAttribute("data-action"))).toBe(id);
  await first.click();
  await fight.settled();
}

/** From a panel, or else from the tracker. */
export async function endCombat(fight: Fight, panel?: Locator): Promise<void> {
  await (panel ? pressInPanel(panel, "endCombat") : fight.tracker("endCombat"));
  await fight.client("gm").click("dialog [data-action=yes]");
  await fight.settled();
}
