/** The screen of one client, and the `ui` global. */
import { h, iconButton } from "../../shared/dom.ts";
import { DocumentSheetConfig } from "../applications/sheet-config.ts";
import { setDragData } from "../applications/ux.ts";
import { JournalEntry } from "../entities/simple.ts";
import { t } from "../i18n.ts";
import { notificationList, notifications } from "../notifications.ts";
import { strict, welcome } from "../session.ts";
import { fromUuid, parseUuid } from "../world.ts";
import { buildBoard } from "./board.ts";
import { buildChat, chat } from "./chat.ts";
import { buildTracker, tracker } from "./combat.ts";
import { buildCompendiums } from "./compendiums.ts";
import { buildControls, buildHotbar, controls, hotbar } from "./controls.ts";
import { buildDirectory } from "./directories.ts";
import { buildHud } from "./hud.ts";
import { JournalReader } from "./journal.ts";
import { listenToKeys } from "./keys.ts";
import { buildLevelSwitch } from "./levels.ts";
import { buildPause, buildPlayers } from "./players.ts";
import { buildSettings } from "./settings.ts";
import { buildTooltip } from "./tooltip.ts";

const TABS: Record<string, { icon: string; build(pane: HTMLElement): unknown }> = {
  chat: { icon: "comments", build: (pane) => pane.append(...buildChat()) },
  combat: { icon: "hand-fist", build: buildTracker },
  scenes: { icon: "map", build: (pane) => buildDirectory(pane, "Scene") },
  actors: { icon: "user", build: (pane) => Object.assign(ui, { actors: buildDirectory(pane, "Actor") }) },
  items: { icon: "suitcase", build: (pane) => Object.assign(ui, { items: buildDirectory(pane, "Item") }) },
  journal: { icon: "book-open", build: (pane) => buildDirectory(pane, "JournalEntry") },
  compendium: { icon: "book-atlas", build: buildCompendiums },
  settings: { icon: "gears", build: buildSettings },
};

const sidebar = h("aside", { id: "sidebar" });

function changeTab(tab: string): void {
  for (const button of sidebar.querySelectorAll<HTMLElement>("#sidebar-tabs button")) {
    button.ariaPressed = String(button.dataset.tab === tab);
  }
  for (const pane of sidebar.querySelectorAll(".sidebar-tab")) pane.classList.toggle("active", pane.id === tab);
}

export const ui = strict("ui", {
  notifications,
  chat,
  combat: tracker,
  controls,
  hotbar,
  sidebar: strict("ui.sidebar", { changeTab }),
});

function buildSidebar(): void {
  const buttons = Object.entries(TABS).map(([tab, { icon }]) =>
    iconButton(`fa-solid fa-${icon}`, t(`Tab.${tab}`), { "data-tab": tab, onclick: () => changeTab(tab) }),
  );
  sidebar.append(h("nav", { id: "sidebar-tabs", "aria-label": t("Sidebar") }, ...buttons));
  for (const [id, tab] of Object.entries(TABS)) {
    tab.build(sidebar.appendChild(h("section", { id, class: "sidebar-tab", "aria-label": t(`Tab.${id}`) })));
  }
  changeTab("chat");
}

function setTheme(theme: string): void {
  for (const name of ["dark", "light"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

const linkedUuid = ({ target }: Event): string | undefined =>
  target instanceof Element ? target.closest<HTMLElement>("a.content-link")?.dataset.uuid : undefined;

function listenToPage(): void {
  addEventListener("theme", (event) => setTheme((event as CustomEvent<string>).detail));
  addEventListener(
    "click",
    (event) => void fromUuid(linkedUuid(event)).then((linked) => linked?.sheet?.render({ force: true })),
  );
  addEventListener("dragstart", (event) => {
    const uuid = linkedUuid(event);
    if (uuid) setDragData(event, { type: parseUuid(uuid).type, uuid });
  });
}

export function buildScreen(): void {
  document.title = t("Shell.Title");
  setTheme(welcome.theme);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalReader);
  const overBoard = [buildHud(), buildControls(), buildLevelSwitch(), buildPlayers(), buildHotbar(), buildPause()];
  document.body.prepend(buildBoard(), ...overBoard, sidebar, notificationList, buildTooltip());
  buildSidebar();
  listenToPage();
  listenToKeys();
}
