import { watchMenus } from "../menus.ts";

/* The parts of a card that open: its trays, its long lists and its menu. */

function fill(tray: Element, contentOf: (key: number) => string): void {
  if (!(tray instanceof HTMLDetailsElement) || !tray.dataset.tray) return;
  tray.insertAdjacentHTML("beforeend", contentOf(Number(tray.dataset.tray)));
  delete tray.dataset.tray;
}

function unfold(button: Element): void {
  const isOpen = button.parentElement?.classList.toggle("mw-unfolded");
  button.ariaExpanded = String(isOpen);
  // The list has shrunk from under the reader.
  if (!isOpen) button.scrollIntoView({ block: "nearest" });
}

/** A message may be drawn in several places at once, so its menu has no id. It is watched only while it is open. */
function listenToMenu(card: HTMLElement): void {
  const menu = card.querySelector<HTMLElement>(".mw-menu");
  const opener = menu?.previousElementSibling;
  if (!menu || !(opener instanceof HTMLButtonElement)) return;
  let stop: (() => void) | undefined;
  opener.popoverTargetElement = menu;
  opener.addEventListener("click", () => (stop ??= watchMenus(card)));
  menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
  menu.addEventListener("toggle", () => {
    if (menu.matches(":popover-open")) return;
    stop?.();
    stop = undefined;
  });
}

/** `contentOf` gives the HTML that a tray opens into. */
export function listenToFolds(card: HTMLElement, contentOf: (key: number) => string): void {
  card.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest("summary, .mw-unfold");
    if (pressed?.matches(".mw-unfold")) unfold(pressed);
    else if (pressed?.parentElement) fill(pressed.parentElement, contentOf);
  });
  // A search of the page opens a tray with no click.
  card.addEventListener("toggle", ({ target }) => fill(target as Element, contentOf), { capture: true });
  listenToMenu(card);
}
