import { pick } from "es-toolkit";
import { words } from "../../models/system.ts";
import { saveFigure } from "../forms/figures.ts";
import { valueOf } from "../forms/form.ts";

/* How the creature and item sheets save: one field at a time. */

interface Sheet {
  document: Actor.Implementation | Item.Implementation;
  isEditable: boolean;
  render(): Promise<unknown>;
}

export async function saveInput(sheet: Sheet, { target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  if (!sheet.isEditable || !input.dataset.kind) return;
  const value = valueOf(input);
  const { document } = sheet;
  const { itemId } = input.closest<HTMLElement>("[data-item-id]")?.dataset ?? {};
  const edited = (itemId && "items" in document && document.items.get(itemId)) || document;
  if (input.name === "name" && input.value.trim())
    await (document as Actor.Implementation).update({ name: input.value });
  else if (!(await saveFigure(edited, input.dataset.path ?? input.name, value))) await sheet.render();
}

/** Foundry's picture chooser submits the whole form, of which only the picture is news. */
export function onlyPicture(submitted: object): object {
  return pick(submitted as { img?: string }, ["img"]);
}

const openTrays = new WeakMap<object, Map<string | undefined, boolean>>();

/** Keeps each `<details data-sync>` as the user left it, which Foundry does not promise to do. */
function keepTrays(sheet: { element: HTMLElement }): void {
  const open = openTrays.get(sheet) ?? new Map<string | undefined, boolean>();
  openTrays.set(sheet, open);
  for (const tray of sheet.element.querySelectorAll<HTMLDetailsElement>("details[data-sync]")) {
    tray.open = open.get(tray.dataset.sync) ?? tray.open;
    tray.ontoggle = () => open.set(tray.dataset.sync, tray.open);
  }
}

/** Foundry's picture chooser starts from the `<img>` itself, and its tabs are bare links. The keyboard reaches neither. */
function reachByKeyboard({ element }: { element: HTMLElement }): void {
  element.querySelector("img[data-action=editImage]")?.setAttribute("alt", words()("MW.Sheet.picture"));
  for (const control of element.querySelectorAll<HTMLElement>("img[data-action=editImage], a[data-action=tab]")) {
    Object.assign(control, { tabIndex: 0, role: "button" });
    control.onkeydown = ({ key }) => {
      if (key === "Enter" || key === " ") control.click();
    };
  }
}

/** What each sheet needs after each render. */
export function finishSheet(sheet: { element: HTMLElement }): void {
  keepTrays(sheet);
  reachByKeyboard(sheet);
}

/** The actions behind the buttons that add a row to a list and remove a row or an entry. */
export const ROW_ACTIONS = {
  async addRow(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await saveFigure(this.document, `${button.dataset.path}.+`, {});
  },
  async removeRow(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await saveFigure(this.document, button.dataset.path ?? "", undefined);
  },
};
