import { pick } from "es-toolkit";
import { translator } from "../../models/system.ts";
import { pressButton } from "../actions/buttons.ts";
import { ActorSheetBase, ItemSheetBase, onWorldChange } from "../base.ts";
import { figureAt } from "../forms/figures.ts";
import { valueOf } from "../forms/form.ts";
import { discardTyped, keepTyped, refuse, whileSaving } from "../forms/inputs.ts";
import { nameOf } from "../forms/names.ts";
import { type Edited, inWriteQueue, saveFigures, saveName } from "../forms/saving.ts";
import { removeRow } from "./removing.ts";

/* What the creature and item sheets share. They save one field at a time. */

type Base = foundry.applications.sheets.ActorSheetV2;

export interface Sheet {
  document: Edited;
  isEditable: boolean;
  render(): Promise<unknown>;
}

export async function saveInput(sheet: Sheet, input: HTMLInputElement): Promise<void> {
  if (!sheet.isEditable || !input.dataset.kind) return;
  const { document } = sheet;
  const entered = valueOf(input);
  const value = typeof entered === "string" ? entered.trim() : entered;
  const { itemId } = input.closest<HTMLElement>("[data-item-id]")?.dataset ?? {};
  const edited = itemId && "items" in document ? document.items.get(itemId) : document;
  if (!edited) return;
  const path = input.dataset.path ?? nameOf(input);
  const save = path === "name" ? saveName(edited, String(value)) : saveFigures(edited, { [figureAt(path)]: value });
  // Earlier refusals are cleared once this save succeeds: their boxes already show the stored figures again.
  const refused = input.form?.querySelectorAll("input[aria-invalid]") ?? [];
  const fault = await whileSaving(input, save);
  for (const earlier of fault ? [] : refused) refuse(earlier, undefined);
  refuse(input, fault);
  if (fault && input.dataset.kind === "prose") keepTyped(input);
  await sheet.render();
}

/**
 * Foundry's picture chooser starts from the `<img>` itself, and its tabs are bare links.
 * The keyboard reaches neither.
 */
function reachByKeyboard(element: HTMLElement): void {
  element.querySelector("img[data-action=editImage]")?.setAttribute("alt", translator()("MW.Sheet.picture"));
  for (const control of element.querySelectorAll<HTMLElement>("img[data-action=editImage], a[data-action=tab]")) {
    Object.assign(control, { tabIndex: 0, role: "button" });
    control.onkeydown = ({ key }) => {
      if (key === "Enter" || key === " ") control.click();
    };
  }
}

/**
 * Foundry ignores Escape while a control has the focus. In a field it now gives up what was typed and leaves the field,
 * though a long text is kept. On any other control it closes the sheet, as it does when nothing has the focus.
 */
function leaveOnEscape(sheet: Sheet, event: KeyboardEvent): void {
  const control = event.target as HTMLInputElement;
  if (event.key !== "Escape" || event.isComposing) return;
  const isBox = control.matches("input[type=text], input[type=number]");
  if (isBox || control.matches("textarea, select")) event.stopPropagation();
  if (isBox) discardTyped(control);
  control.blur();
  // The stored figure may have changed while the box was in use.
  if (isBox) void sheet.render();
}

/** Whether this user may see a document's figures. */
export function isObserved(document: Edited): boolean {
  return !!document.pack || document.testUserPermission(game.user, "OBSERVER");
}

export const SHEET_ACTIONS = {
  /** Waits for pending saves, so that the action uses what was just typed. */
  async act(event: PointerEvent, button: HTMLElement): Promise<void> {
    await inWriteQueue(() => undefined);
    await pressButton(event, button);
  },
  async addRow(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await saveFigures(this.document, { [`${figureAt(button.dataset.path)}.+`]: {} });
  },
  async removeRow(this: Sheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (this.isEditable) await removeRow(this.document, button, (path) => [path]);
  },
};

function editing<T>(Plain: T): T {
  class EditingSheet extends (Plain as typeof ActorSheetBase) {
    #stopWatching: (() => void) | undefined;

    /**
     * Reopens the sheet when the user's permissions change.
     * A mere render would leave the forbidden parts on screen.
     */
    protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("keydown", (event) => leaveOnEscape(this, event));
      const rights = (): string => [this.isVisible, isObserved(this.document), this.isEditable].join();
      const opened = rights();
      this.#stopWatching = onWorldChange(async () => {
        if (rights() === opened) return;
        await this.close({ animate: false });
        if (this.isVisible) await this.render({ force: true });
      });
    }

    /**
     * Foundry disables a read-only sheet's buttons.
     * Its items may still open, and it has only actions that this user may start.
     */
    protected override async _onRender(...[context, options]: Parameters<Base["_onRender"]>): Promise<void> {
      await super._onRender(context, options);
      reachByKeyboard(this.element);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>(
        "[data-action=act], [data-action=openItem]",
      ))
        button.disabled = false;
    }

    /** What is being typed is saved as its box is left. */
    protected override async _preClose(...[options]: Parameters<Base["_preClose"]>): Promise<void> {
      this.element.querySelector<HTMLElement>(":focus")?.blur();
      await super._preClose(options);
    }

    protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
      super._onClose(options);
      this.#stopWatching?.();
    }

    protected override _onChangeForm(...[, { target }]: Parameters<Base["_onChangeForm"]>): void {
      void saveInput(this, target as HTMLInputElement);
    }

    /** Foundry's picture chooser submits the whole form, from which only the picture is taken. */
    protected override _processFormData(...[event, form, data]: Parameters<Base["_processFormData"]>): object {
      return pick(super._processFormData(event, form, data) as { img?: string }, ["img"]);
    }
  }
  return EditingSheet as T;
}

export const EditingActorSheet = editing(ActorSheetBase);
export const EditingItemSheet = editing(ItemSheetBase);
