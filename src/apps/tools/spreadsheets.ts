import { isEqual } from "es-toolkit";
import { localizerInPlay, rulesInPlay } from "../../models/settings.ts";
import { notify, SYSTEM } from "../../models/system.ts";
import { compendiumDocuments, knownItems } from "../../referee/reading/compendiums.ts";
import { countsOf, planImportHere, writeImport } from "../../referee/importing/import.ts";
import { inWriteQueue } from "../../referee/writing/write-queue.ts";
import { decodeText, itemsToCsv } from "../../text/csv/index.ts";
import { SHEET_LIMITS } from "../../text/csv/sheet.ts";
import { reporting } from "../actions/sending.ts";
import { situationOf } from "../actions/situation.ts";
import { Application, onWorldChange, type Parts, partsIn } from "../base.ts";
import { uiOf } from "../rule-set-ui.ts";
import { shortened } from "../summaries.ts";
import { type Preview, previewOf } from "./import-preview.ts";
import { exportScenario } from "./scenario.ts";

type Base = foundry.applications.api.ApplicationV2;
const ID = "mazeworld-spreadsheets";
const MOST_LISTED = 1000;

/** Items to and from a spreadsheet, under the rule set in play. Nothing is written until the preview is confirmed. */
export class Spreadsheets extends Application {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [SYSTEM, "mw-dialog", "mw-spreadsheets"],
    tag: "form",
    window: { title: "MW.Setting.spreadsheets.name", icon: "fa-solid fa-file-csv", resizable: true },
    position: { width: 600, top: 40 },
    form: { handler: Spreadsheets.#import },
    actions: {
      exportItems: Spreadsheets.#exportItems,
      exportScenario: Spreadsheets.#exportScenario,
      saveListing: Spreadsheets.#saveListing,
    },
  };
  static PARTS: Parts = partsIn("dialogs", "spreadsheets", "import-preview");

  #text = "";
  /** The name of the file that the text came from, unless it was pasted. */
  #file = "";
  /** What was simplified or left out, when the text was made from files of another format. */
  #remarks: string[] = [];
  #shown: Preview | undefined;
  #importing = false;
  #stopWatching: (() => void) | undefined;

  /** Opens the window on a spreadsheet that was made from a `file` of another format. */
  static preview(file: string, text: string, remarks: string[]): void {
    const window = (foundry.applications.instances.get(ID) as Spreadsheets | undefined) ?? new Spreadsheets();
    [window.#file, window.#text, window.#remarks] = [file, text, remarks];
    void window.render({ force: true });
  }

  static async #exportItems(this: Spreadsheets, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const { from = "" } = button.dataset;
    const rules = rulesInPlay();
    const items = knownItems(rules, from === "world" ? game.items : await compendiumDocuments(rules, "items", Item));
    if (items.length)
      foundry.utils.saveDataToFile(itemsToCsv(rules, items), "text/csv", `${rules.id}-${from}-items.csv`);
    else notify("warn", localizerInPlay().say("Import.noItems"));
  }

  static async #exportScenario(this: Spreadsheets): Promise<void> {
    const rules = rulesInPlay();
    await reporting(localizerInPlay(), () => exportScenario(rules, situationOf(rules, {}).room));
  }

  static #saveListing(this: Spreadsheets): void {
    const lists = this.#shown?.lists.map(({ heading, lines }) => [heading, ...lines].join("\n")) ?? [];
    foundry.utils.saveDataToFile(lists.join("\n\n"), "text/plain", "import-preview.txt");
  }

  static async #import(this: Spreadsheets): Promise<void> {
    const shown = this.#shown;
    if (this.#importing || !shown?.ready) return;
    this.#importing = true;
    const work = async (): Promise<void> => {
      const planned = await planImportHere(rulesInPlay(), this.#text, localizerInPlay());
      // The world may have changed since the preview was drawn.
      if (!isEqual(previewOf(planned, localizerInPlay()), shown))
        return notify("warn", localizerInPlay().say("Import.stale"));
      await writeImport(planned);
      notify(
        "info",
        `${localizerInPlay().say("Import.done", countsOf(planned))} ${localizerInPlay().say("Import.undoHint")}`,
      );
    };
    void this.render();
    await reporting(localizerInPlay(), () => inWriteQueue(work)).finally(() => (this.#importing = false));
    await this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    const rules = rulesInPlay();
    if (!this.#importing)
      this.#shown = this.#text.trim()
        ? previewOf(await planImportHere(rules, this.#text, localizerInPlay()), localizerInPlay())
        : undefined;
    const { summary, lists: planned = [], ready } = this.#shown ?? {};
    const remarks = { id: "remarks", heading: localizerInPlay().say("Import.remarks"), lines: this.#remarks };
    const lists = remarks.lines.length ? [remarks, ...planned] : planned;
    const { endings = [], label = "Import.file" } = uiOf(rules).ownFiles ?? {};
    return {
      chooser: {
        label: localizerInPlay().say(label),
        accept: [".csv", ".tsv", ".txt", ...endings].join(),
        multiple: !!endings[0],
      },
      rules: localizerInPlay().say("Import.rules", { name: localizerInPlay().say("name") }),
      file: this.#file && localizerInPlay().say("Import.loaded", { file: this.#file }),
      pasted: this.#file ? "" : this.#text,
      summary,
      lists: lists.map((list) => ({ ...list, lines: shortened(localizerInPlay(), list.lines, MOST_LISTED) })),
      cutShort: lists.some(({ lines }) => lines.length > MOST_LISTED),
      faulty: lists.some(({ id }) => id === "errors"),
      ready: ready && !this.#importing,
    };
  }

  async #load(files: File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    const { ownFiles } = uiOf(rulesInPlay());
    [this.#file, this.#text, this.#remarks] = ["", "", []];
    if (ownFiles?.endings.some((ending) => files.some(({ name }) => name.toLowerCase().endsWith(ending))))
      return ownFiles.take(files);
    if (files.length > 1) return notify("warn", localizerInPlay().say("Import.oneFile"));
    const fits = file.size <= SHEET_LIMITS.characters;
    if (fits) [this.#file, this.#text] = [file.name, decodeText(await file.arrayBuffer())];
    else
      notify(
        "warn",
        localizerInPlay().say("Cli.tooLarge", { file: file.name, most: SHEET_LIMITS.characters / 2 ** 20 }),
      );
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    const redraw = foundry.utils.debounce(() => void (this.rendered && this.render()), 150);
    this.#stopWatching = onWorldChange(redraw);
    this.element.addEventListener("input", async ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.name === "file") {
        const files = [...(input.files ?? [])];
        // A browser says nothing when the file that an input holds is chosen again, however it has changed.
        input.value = "";
        await this.#load(files);
      } else [this.#file, this.#text, this.#remarks] = ["", input.value, []];
      redraw();
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length) event.preventDefault();
      void this.#load(files).then(redraw);
    });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
