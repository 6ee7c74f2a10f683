import { pick } from "es-toolkit";
import { faultText, readHouse, saveHouse } from "../../models/house.ts";
import { rulesInPlay, setting } from "../../models/settings.ts";
import { notify, SYSTEM, translator } from "../../models/system.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { parse } from "../../rules/schema.ts";
import { localizerFor } from "../../text/formatters.ts";
import { reporting } from "../actions/sending.ts";
import { Application, confirm, loadPartials, type Parts, partsIn } from "../base.ts";
import { figureField, labelFor, shapesOf, withFigure } from "../forms/figures.ts";
import { type Values, valuesIn } from "../forms/form.ts";
import { refuse, showAsDrawn } from "../forms/inputs.ts";
import { nameOf } from "../forms/names.ts";
import { uiOf } from "../rule-set-ui.ts";

/** The house figures of the rule set in play. */
export class HouseFigures extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-house",
    classes: [SYSTEM, "mw-dialog", "mw-house"],
    tag: "form",
    window: { title: "MW.Setting.house.name", icon: "fa-solid fa-house", resizable: true },
    position: { width: 620, height: 660 },
    form: { handler: HouseFigures.#save },
    actions: { openTable: HouseFigures.#openTable, reset: HouseFigures.#reset },
  };
  static PARTS: Parts = partsIn("dialogs", "house");

  readonly #rules = rulesInPlay();
  readonly #localizer = localizerFor(this.#rules, translator());
  readonly #defaults: Values = parse(this.#rules.house, {});
  readonly #stored = readHouse(this.#rules);
  #figures = this.#stored.value;

  /** The long tables, as their own windows last saved them. */
  #tables(): Values {
    const shapes = shapesOf(this.#rules.house);
    const names = uiOf(this.#rules).houseTables?.names.filter((name) => shapes[name] && !shapes[name].unused);
    return pick(readHouse(this.#rules).value, names ?? []);
  }

  #entered(): Values {
    const inputs = Object.entries(valuesIn(this.element));
    return inputs.reduce((figures, [path, value]) => withFigure(figures, path.split("."), value), this.#figures);
  }

  /** The figures, checked. The first bad one is refused at its field. */
  #checked(figures: Values): Values | undefined {
    const checked = attempt(() => parse(this.#rules.house, figures));
    if (!(checked instanceof Refusal)) return checked;
    const { code, data, path = [] } = checked.reason;
    const cause = this.#localizer.reason({
      code: data?.received === "null" ? "emptyField" : code,
      ...(data && { data }),
    });
    const inputs = [...this.element.querySelectorAll<HTMLInputElement>("[data-kind]")];
    const input = inputs.find((each) => `${path.join(".")}.`.startsWith(`${nameOf(each)}.`));
    if (input) refuse(input, cause);
    input?.focus();
    notify(
      "warn",
      this.#localizer.say("Place.at", { place: labelFor(this.#localizer, "house", String(path[0])), cause }),
    );
    return undefined;
  }

  async #show(figures: Values): Promise<void> {
    this.#figures = figures;
    await this.render();
    showAsDrawn(this.element);
  }

  static #openTable(this: HouseFigures, _event: PointerEvent, { dataset }: HTMLElement): void {
    uiOf(this.#rules).houseTables?.open(this.#rules, dataset.table ?? "", () => this.rendered && this.render());
  }

  static async #reset(this: HouseFigures): Promise<void> {
    const title = "MW.Setting.house.reset";
    if (await confirm(title, [this.#localizer.say("House.resetText")], title)) await this.#show(this.#defaults);
  }

  static async #save(this: HouseFigures): Promise<void> {
    const figures = this.#checked(this.#entered());
    if (!figures) return;
    await reporting(this.#localizer, async () => {
      await saveHouse(this.#rules, { ...figures, ...this.#tables() });
      await this.close();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const stored = this.#tables();
    const tables = Object.entries(stored).map(([name, rows]) => ({
      name,
      label: labelFor(this.#localizer, "house", name),
      button: this.#localizer.say("Table.edit", { count: (rows as unknown[]).length }),
    }));
    const fields = Object.entries(shapesOf(this.#rules.house))
      .filter(([key]) => !(key in stored))
      .flatMap(([key, shape]) => figureField(this.#rules, "house", key, shape, this.#figures[key]) ?? []);
    // A setting that cannot be read at all is shown as it is, since saving will overwrite it.
    const notes = this.#stored.faults.map((fault) => ({
      level: "warning",
      text: faultText(this.#rules, fault),
      detail: fault.path.length ? "" : setting("house").slice(0, 2000),
    }));
    return { id: this.id, rules: this.#localizer.say("name"), tables, fields, notes };
  }
}
