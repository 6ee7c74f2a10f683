import { fill, h, icon, iconButton, type Child } from "../../shared/dom.ts";
import { configureOwnership } from "../applications/config-dialogs.ts";
import { classOf } from "../config.ts";
import type { Document } from "../entities/document.ts";
import { Scene } from "../entities/scene.ts";
import { Hooks } from "../hooks.ts";
import { i18n, t } from "../i18n.ts";
import { strict } from "../session.ts";
import { collectionOf, me, world } from "../world.ts";
import type { MenuEntry } from "./context-menu.ts";
import { entryList, type Entry } from "./entries.ts";
import { keepDrawn } from "./redraw.ts";

function buttonsFor(document: Document): Child[] {
  if (!me().isGM) return [];
  const activate =
    document instanceof Scene &&
    iconButton("fa-solid fa-bullseye", t("Activate"), {
      "data-action": "activate",
      "aria-pressed": String(document.active),
      onclick: () => document.activate(),
    });
  return [
    activate,
    iconButton("fa-solid fa-trash", t("Delete"), { "data-action": "delete", onclick: () => document.deleteDialog() }),
  ];
}

function menuFor(document: Document): MenuEntry[] {
  const run = (): Promise<void> => configureOwnership(document);
  return me().isGM ? [{ action: "configureOwnership", icon: "lock", label: t("Ownership.Title"), run }] : [];
}

const entryFor = (document: Document): Entry => ({
  uuid: document.uuid,
  documentName: document.documentName,
  data: document._source,
  open: () => (document instanceof Scene ? document.view() : document.sheet?.render({ force: true })),
  buttons: buttonsFor(document),
  menu: menuFor(document),
});

export function buildDirectory(element: HTMLElement, name: string): { render(): void } {
  let redraw: (() => void) | undefined;
  const app = strict(`${name}Directory`, { element, render: (): void => redraw?.() });
  redraw = keepDrawn([name, "Folder"], element, () => {
    const create = h(
      "button",
      {
        type: "button",
        class: "create-entry",
        "data-action": "createEntry",
        onclick: () => classOf(name).createDialog(),
      },
      icon("fa-solid fa-plus"),
      t("Create", { kind: i18n.localize(`DOCUMENT.${name}`) }),
    );
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      me().isGM && name !== "JournalEntry" && create,
    );
    const entries =
      collectionOf(name)
        ?.filter(({ visible }) => visible)
        .map(entryFor) ?? [];
    const folders = world.folders.filter(({ type }) => type === name);
    fill(element, h("header", { class: "directory-header" }, actions), entryList(entries, folders));
    Hooks.callAll(`render${name.replace("Entry", "")}Directory`, app, element, {}, {});
  });
  return app;
}
