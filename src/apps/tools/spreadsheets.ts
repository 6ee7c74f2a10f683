import { isEqual, sumBy } from "es-toolkit";
import { rulesInPlay } from "../../models/settings.ts";
import { notify, SYSTEM, words } from "../../models/system.ts";
import type { Operation } from "../../models/versions.ts";
import { cellOf, decodeText, errorText, type ImportPlan, itemsToCsv, planImport } from "../../text/csv/index.ts";
import { SHEET_LIMITS } from "../../text/csv/sheet.ts";
import { voiceFor } from "../../text/tellers.ts";
import { packed } from "../actions/catalogue.ts";
import { reporting } from "../actions/sending.ts";
import { situationOf } from "../actions/situation.ts";
import { Application, type Parts, partsIn, renderParts } from "../base.ts";
import { applyImport, carriedUpdates, knownItems } from "./importing.ts";
import { exportScenario } from "./scenario.ts";

type Base = foundry.applications.api.ApplicationV2;
const MOST_LISTED = 200;

/** Items to and from a spreadsheet. Nothing is written until the preview is confirmed. */
export class Spreadsheets extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-spreadsheets",
    classes: [SYSTEM, "mw-dialog", "mw-spreadsheets"],
    tag: "form",
    window: { title: "MW.Setting.spreadsheets.name", icon: "fa-solid fa-file-csv", resizable: true },
    position: { width: 600, top: 40 },
    form: { handler: Spreadsheets.#import },
    actions: { exportItems: Spreadsheets.#exportItems, exportScenario: Spreadsheets.#exportScenario },
  };
  static PARTS: Parts = partsIn("dialogs", "spreadsheets", "import-preview");

  readonly #rules = rulesInPlay();
  readonly #voice = voiceFor(this.#rules, words());
  #text = "";
  #toCarried = true;
  #shown: ImportPlan | undefined;

  static async #exportItems(this: Spreadsheets, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const { from = "" } = button.dataset;
    const items = knownItems(this.#rules, from === "world" ? game.items : await packed(this.#rules, "items", Item));
    if (items.length)
      foundry.utils.saveDataToFile(itemsToCsv(this.#rules, items), "text/csv", `${this.#rules.id}-${from}-items.csv`);
    else notify("warn", this.#voice.say("Import.noItems"));
  }

  static async #exportScenario(this: Spreadsheets): Promise<void> {
    await reporting(this.#voice, () => exportScenario(this.#rules, situationOf(this.#rules, {}).room));
  }

  static async #import(this: Spreadsheets): Promise<void> {
    const shown = this.#shown;
    this.#shown = undefined;
    const { plan, carried } = await this.#plan();
    if (!shown || plan.errors.length) return;
    // The world may have changed since the preview was drawn.
    if (!isEqual(plan, shown)) notify("warn", this.#voice.say("Import.stale"));
    else {
      await applyImport(this.#rules, plan, this.#toCarried ? carried : []);
      notify("info", this.#voice.say("Import.done", { created: plan.create.length, changed: plan.change.length }));
    }
    await renderParts(this, "import-preview");
  }

  async #plan(): Promise<{ plan: ImportPlan; carried: Operation[] }> {
    const existing = knownItems(this.#rules, game.items);
    const plan = planImport(this.#rules, this.#text, existing, this.#voice);
    const originals = [...knownItems(this.#rules, await packed(this.#rules, "items", Item)), ...existing];
    return { plan, carried: carriedUpdates(this.#rules, plan, originals) };
  }

  protected override async _prepareContext(): Promise<object> {
    if (!this.#text.trim()) return {};
    const voice = this.#voice;
    const { plan, carried } = await this.#plan();
    this.#shown = plan;
    const { create, change, unchanged, errors } = plan;
    const listed = (lines: string[]): string[] =>
      lines.length > MOST_LISTED
        ? [...lines.slice(0, MOST_LISTED), voice.say("Obstacle.more", { count: lines.length - MOST_LISTED })]
        : lines;
    const copies = sumBy(carried, (operation) => (operation.action === "update" ? operation.updates.length : 0));
    const changes = change.map(({ item, fields }) => {
      // An estimate loses its mark with each new figure, which goes without saying.
      const told = fields.length > 1 ? fields.filter(({ field }) => field !== "estimates") : fields;
      const each = told.map(({ field, before, after }) =>
        voice.say("Import.field", { field, before: cellOf(before), after: cellOf(after) }),
      );
      return voice.say("Card.line", { name: item.name, text: each.join("; ") });
    });
    return {
      summary: voice.say("Import.summary", {
        created: create.length,
        changed: change.length,
        unchanged,
        errors: errors.length,
      }),
      errors: listed(errors.map((error) => errorText(error, voice))),
      created: listed(create.map(({ item }) => item.name)),
      changed: listed(changes),
      copies: copies > 0 && voice.say("Import.copies", { count: copies }),
      toCarried: this.#toCarried,
      ready: !errors.length && create.length + change.length > 0,
    };
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    const preview = foundry.utils.debounce(() => void renderParts(this, "import-preview"), 150);
    this.element.addEventListener("input", async ({ target }) => {
      const { name, value, checked, files } = target as HTMLInputElement;
      const [file] = files ?? [];
      if (name === "toCarried") this.#toCarried = checked;
      else if (!file) this.#text = name === "pasted" ? value : "";
      else if (file.size > SHEET_LIMITS.characters)
        notify("warn", this.#voice.say("Cli.tooLarge", { file: file.name, most: SHEET_LIMITS.characters / 2 ** 20 }));
      else this.#text = decodeText(await file.arrayBuffer());
      preview();
    });
  }
}
