import { fill, h, icon, iconButton } from "../../shared/dom.ts";
import type { Data } from "../../shared/protocol.ts";
import { ApplicationV2 } from "../applications/application.ts";
import { Hooks, watch } from "../hooks.ts";
import { label, t } from "../i18n.ts";
import { notifications } from "../notifications.ts";
import { packs, type CompendiumCollection } from "../packs.ts";
import { manifest, strict } from "../session.ts";
import { collectionOf, me } from "../world.ts";
import { entryList, type Entry, folderRow } from "./entries.ts";

function entryFor(pack: CompendiumCollection, data: Data): Entry {
  const id = String(data._id);
  const onclick = async (): Promise<void> => {
    await collectionOf(pack.documentName)?.importFromCompendium(pack, id);
    notifications.info(t("Imported", { name: data.name }));
  };
  return {
    uuid: String(data.uuid),
    documentName: pack.documentName,
    data,
    open: async () => (await pack.getDocument(id))?.sheet?.render({ force: true }),
    buttons: [me().isGM && iconButton("fa-solid fa-download", t("Import"), { class: "icon import", onclick })],
  };
}

class Compendium extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { top: 20, left: 60, width: 340, height: 620 },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const pack = this.options.pack as CompendiumCollection;
    const list = (query: string): HTMLElement => {
      const found = pack.index.filter(({ name }) => String(name).toLowerCase().includes(query.toLowerCase()));
      return entryList(
        found.map((data) => entryFor(pack, data)),
        pack.folders.contents,
      );
    };
    const oninput = (): void => search.nextElementSibling?.replaceWith(list(search.value));
    const search = h("input", { type: "search", placeholder: t("Search"), "aria-label": t("Search"), oninput });
    return [search, list("")];
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    fill(content, ...(result as HTMLElement[]));
  }
}

function rowFor(pack: CompendiumCollection): HTMLElement {
  const title = label(pack.title);
  const app = new Compendium({ id: `compendium-${pack.metadata.name}`, window: { title }, pack });
  watch([`open ${pack.collection}`], () => void app.render({ force: true }));
  const open = h("button", { type: "button", class: "entry-name", onclick: () => pack.render(true) }, title);
  return h("li", { class: "directory-item entry", "data-pack": pack.collection }, icon("fa-solid fa-book-atlas"), open);
}

/**
 * Packs lie in the manifest's `packFolders` (API SystemManifestData). The hook and the classes are those that dsa5 and
 * dnd-banish-empty-folders use.
 */
export function buildCompendiums(element: HTMLElement): void {
  const visible = packs.filter((pack) => pack.visible);
  const folders = manifest.packFolders ?? [];
  const rowsIn = (folder: object | undefined): HTMLElement[] =>
    visible
      .filter(({ metadata }) => folders.find((each) => each.packs?.includes(metadata.name)) === folder)
      .map(rowFor);
  const filled = folders.flatMap((folder) => {
    const rows = rowsIn(folder);
    return rows.length ? folderRow(folder.name, rows) : [];
  });
  const list = h("ol", { class: "directory-list plain" }, ...filled, ...rowsIn(undefined));
  fill(element, list, h("footer", { class: "directory-footer" }));
  Hooks.callAll("renderCompendiumDirectory", strict("CompendiumDirectory", { element }), element, {}, {});
}
