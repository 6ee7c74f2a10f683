import { delay, maxBy } from "es-toolkit";
import { topic } from "./socket.ts";

/* One GM may have several tabs open. Each announces itself, and the active GM's newest one referees. */

interface Tab {
  tab: string;
  since: number;
}

const ROLL_CALL_MS = 2000;
const tabs = new Map<string, Tab & { user: string }>();
let own: Tab | undefined;
let onArrival: (() => void)[] = [];

const announce = topic<Tab>("hello", (tab, sender) => {
  if (!sender.isGM) return;
  tabs.set(tab.tab, { ...tab, user: sender.id ?? "" });
  if (refereeTab()) for (const arrived of onArrival.splice(0)) arrived();
});
const callRoll = topic<object>("rollCall", () => own && announce(own));
const takeLeave = topic<Tab>("goodbye", ({ tab }, sender) => sender.isGM && forgetTab(tab));

export function joinTabs(): void {
  if (game.user.isGM) {
    const tab = { tab: foundry.utils.randomID(), since: Date.now() };
    own = tab;
    window.addEventListener("pagehide", () => takeLeave(tab));
  }
  callRoll({});
}

export function forgetTab(tab: string): void {
  tabs.delete(tab);
}

export function forgetTabsOf(user: string): void {
  for (const tab of tabs.values()) if (tab.user === user) forgetTab(tab.tab);
}

export function isThisTab(tab: string | undefined): boolean {
  return !!own && tab === own.tab;
}

export function refereeTab(): string | undefined {
  const gm = game.users.activeGM?.id;
  return maxBy(
    [...tabs.values()].filter(({ user }) => user === gm).sort((one, other) => one.tab.localeCompare(other.tab)),
    ({ since }) => since,
  )?.tab;
}

/** The referee's tab, after a roll call if none is known. Nothing, if no GM answers. */
export async function findReferee(): Promise<string | undefined> {
  if (!game.users.activeGM || refereeTab()) return refereeTab();
  const arrival = new Promise<void>((arrived) => onArrival.push(arrived));
  callRoll({});
  await Promise.race([arrival, delay(ROLL_CALL_MS)]);
  onArrival = [];
  return refereeTab();
}
