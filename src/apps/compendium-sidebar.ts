import { rulesInPlay } from "../models/settings.ts";
import { SYSTEM, translator } from "../models/system.ts";
import { compendiumsFor } from "../referee/reading/compendiums.ts";
import { onWorldChange } from "./base.ts";
import { addButton } from "./interface-buttons.ts";

/*
 * Each user's Compendium sidebar lists only the packs of the rule set in play, in that user's language, until they ask
 * for the rest. Folders are the whole world's and the GM's to arrange, so nothing is moved or stored.
 */

const SHELVED = "mw-shelved";
const BUTTON = "compendiums";

let showsAll = false;

const packsIn = (element: Element): HTMLElement[] => [...element.querySelectorAll<HTMLElement>("[data-pack]")];

function shelve(directory: HTMLElement): void {
  const wanted = compendiumsFor(rulesInPlay());
  const rows = packsIn(directory);
  const others = rows.filter(({ dataset: { pack = "" } }) => pack.startsWith(`${SYSTEM}.`) && !wanted.includes(pack));
  const footer = directory.querySelector(".directory-footer");
  // Nothing is hidden unless there is a button to bring it back.
  if (!footer || !others.length) return;
  const isShelved = (row: HTMLElement): boolean => !showsAll && others.includes(row);
  for (const row of rows) row.classList.toggle(SHELVED, isShelved(row));
  for (const folder of directory.querySelectorAll(".directory-item.folder")) {
    const inside = packsIn(folder);
    folder.classList.toggle(SHELVED, inside.length > 0 && inside.every(isShelved));
  }
  const label = translator()(showsAll ? "MW.Compendiums.fewer" : "MW.Compendiums.more", { count: others.length });
  addButton(footer, BUTTON, label, showsAll ? "eye-slash" : "eye", () => {
    showsAll = !showsAll;
    shelve(directory);
    footer.querySelector<HTMLElement>(`[data-mw="${BUTTON}"]`)?.focus();
  });
}

export function shelveCompendiums(): void {
  // The sidebar's tab, and its window if it is popped out.
  let directories: HTMLElement[] = [];
  let shownFor: string | undefined;
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    directories = [element, ...directories.filter((each) => each !== element && each.isConnected)];
    shelve(element);
  });
  onWorldChange(() => {
    if (shownFor === rulesInPlay().id) return;
    shownFor = rulesInPlay().id;
    directories.forEach(shelve);
  });
}
