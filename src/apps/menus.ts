/*
 * A menu is the browser's own popover, which no window clips and a redraw leaves open. The browsers that Foundry v13
 * supports cannot yet anchor one with CSS, and Foundry would take its keys, so those two things are done here.
 */

const MENU = ".mw-menu";
const MARGIN = 8;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

const openerOf = (menu: Element): HTMLElement => menu.previousElementSibling as HTMLElement;

/** It opens toward the larger space. The window holds its place, since a redraw would wipe the menu's own style. */
function place(menu: Element, { style }: HTMLElement): void {
  const { top, bottom, right } = openerOf(menu).getBoundingClientRect();
  const below = innerHeight - bottom;
  const [from, to] = below > top ? [`${bottom}px`, "auto"] : ["auto", `${innerHeight - top}px`];
  style.setProperty("--mw-menu-inset", `${from} ${innerWidth - right}px ${to} auto`);
  style.setProperty("--mw-menu-height", `${Math.max(below, top) - MARGIN}px`);
}

function useKey(event: KeyboardEvent, menu: HTMLElement): void {
  const items = [...menu.querySelectorAll("button")];
  const step = STEPS[event.key];
  const at = items.findIndex((item) => item.matches(":focus"));
  if (step) items.at((at + step) % items.length)?.focus();
  else if (event.key === "Escape") {
    menu.hidePopover();
    openerOf(menu).focus();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}

/** Makes the menus of a window work. Returns a function that stops it. */
export function watchMenus(element: HTMLElement): () => void {
  const watching = new AbortController();
  const early = { capture: true, signal: watching.signal };
  const openMenu = () => element.querySelector<HTMLElement>(`${MENU}:popover-open`);
  const onOpening = (type: string, listener: (menu: Element) => void): void =>
    element.addEventListener(
      type,
      (event) => {
        const menu = event.target as Element;
        if ((event as ToggleEvent).newState === "open" && menu.matches(MENU)) listener(menu);
      },
      early,
    );
  onOpening("beforetoggle", (menu) => place(menu, element));
  onOpening("toggle", (menu) => menu.querySelector("button")?.focus());
  element.addEventListener("focusin", ({ target }) => {
    const menu = openMenu();
    if (menu && !menu.parentElement?.contains(target as Node)) menu.hidePopover();
  });
  // Foundry would use Tab to select the next token.
  element.addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation());
  element.ownerDocument.addEventListener(
    "keydown",
    (event) => {
      const menu = openMenu();
      if (menu) useKey(event, menu);
    },
    early,
  );
  return () => watching.abort();
}
