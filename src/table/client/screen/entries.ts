/** Lists of documents by folder, for the sidebar and for packs. */
import { h, icon, type Child } from "../../shared/dom.ts";
import type { Data } from "../../shared/protocol.ts";
import { setDragData } from "../applications/ux.ts";
import { openContextMenu, type MenuEntry } from "./context-menu.ts";

export interface Entry {
  uuid: string;
  documentName: string;
  data: Data;
  open(): unknown;
  buttons: Child[];
  menu?: MenuEntry[];
}

const inOrder = (a: Data, b: Data): number =>
  Number(a.sort ?? 0) - Number(b.sort ?? 0) || String(a.name).localeCompare(String(b.name));

function row(entry: Entry): HTMLElement {
  const { uuid, documentName, data, buttons, menu = [] } = entry;
  const oncontextmenu = (event: MouseEvent): void => openContextMenu(event, menu);
  const ondragstart = (event: DragEvent): void => setDragData(event, { type: documentName, uuid });
  const open = { type: "button", class: "entry-name", "data-focus": uuid, onclick: () => entry.open() };
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": String(data._id), draggable: "true", ondragstart, oncontextmenu },
    typeof data.img === "string" &&
      h("img", { class: "thumbnail", src: data.img, alt: "", loading: "lazy", draggable: "false" }),
    h("button", open, String(data.name)),
    ...buttons,
  );
}

export function folderRow(name: string, inside: HTMLElement[], ofRow = {}, ofHeader = {}): HTMLElement {
  const summary = h("summary", ofHeader, icon("fa-solid fa-folder"), ` ${name}`);
  const details = h("details", { open: true }, summary, h("ol", { class: "plain" }, ...inside));
  return h("li", { class: "directory-item folder", ...ofRow }, details);
}

/** Folders with nothing to show are left out. One is dragged as any document is (dnd5e's container sheet takes such drops). */
export function entryList(entries: Entry[], documents: { uuid: string; _source: Data }[]): HTMLElement {
  const folders = documents.map(({ uuid, _source }): Data => ({ ..._source, uuid }));
  const known = new Set(folders.map(({ _id }) => _id));
  const parentOf = ({ folder }: Data): unknown => (known.has(folder) ? folder : null);
  const level = (parent: unknown): HTMLElement[] => [
    ...folders
      .filter((folder) => parentOf(folder) === parent)
      .sort(inOrder)
      .flatMap(({ _id, name, uuid }) => {
        const inside = level(_id);
        const ondragstart = (event: DragEvent): void => setDragData(event, { type: "Folder", uuid });
        const dragging = { draggable: "true", ondragstart };
        return inside.length > 0 ? [folderRow(String(name), inside, { "data-folder-id": String(_id) }, dragging)] : [];
      }),
    ...entries
      .filter(({ data }) => parentOf(data) === parent)
      .sort((a, b) => inOrder(a.data, b.data))
      .map(row),
  ];
  return h("ol", { class: "directory-list plain" }, ...level(null));
}
