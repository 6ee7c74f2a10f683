import { isEqual, pickBy } from "es-toolkit";
import { houseOf, saveHouse } from "../../models/house.ts";
import { rulesInPlay } from "../../models/settings.ts";
import { SYSTEM, words } from "../../models/system.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { parse } from "../../rules/schema.ts";
import { voiceFor } from "../../text/tellers.ts";
import { reporting } from "../actions/sending.ts";
import { Application, loadPartials, type Parts, partsIn } from "../base.ts";
import { figureField, labelFor, shapesOf, withFigure } from "../forms/figures.ts";
import { type Values, valuesIn } from "../forms/form.ts";

/** The house figures of the rule set in play. */
export class HouseFigures extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-house",
    classes: [SYSTEM, "mw-dialog", "mw-house"],
    tag: "form",
    window: { title: "MW.Setting.house.name", icon: "fa-solid fa-house", resizable: true },
    position: { width: 620, height: 660 },
    form: { handler: HouseFigures.#save },
    actions: { addRow: HouseFigures.#addRow, removeRow: HouseFigures.#removeRow, reset: HouseFigures.#reset },
  };
  static PARTS: Parts = partsIn("dialogs", "house");

  readonly #rules = rulesInPlay();
  readonly #voice = voiceFor(this.#rules, words());
  readonly #ours: Values = parse(this.#rules.house, {});
  #figures: Values | undefined;

  #entered(): Values {
    const inputs = Object.entries(valuesIn(this.element));
    return inputs.reduce(
      (figures, [path, value]) => withFigure(figures, path.split("."), value),
      this.#figures ?? this.#ours,
    );
  }

  /** The figures, checked. A bad one is named by its label. */
  #checked(figures: Values): Values {
    const checked = attempt(() => parse(this.#rules.house, figures));
    if (!(checked instanceof Refusal)) return checked;
    const { code, data, path = [] } = checked.reason;
    throw new Refusal(data?.received === "null" ? "emptyField" : code, data, {
      path: [labelFor(this.#voice, "house", String(path[0]))],
    });
  }

  async #show(figures: Values): Promise<void> {
    await reporting(this.#voice, () => {
      this.#figures = this.#checked(figures);
      return this.render();
    });
  }

  static #addRow(this: HouseFigures, _event: PointerEvent, button: HTMLElement): Promise<void> {
    return this.#show(withFigure(this.#entered(), `${button.dataset.path}.+`.split("."), {}));
  }

  static #removeRow(this: HouseFigures, _event: PointerEvent, button: HTMLElement): Promise<void> {
    return this.#show(withFigure(this.#entered(), button.dataset.path?.split(".") ?? [], undefined));
  }

  static #reset(this: HouseFigures): Promise<void> {
    return this.#show(this.#ours);
  }

  static async #save(this: HouseFigures): Promise<void> {
    await reporting(this.#voice, async () => {
      await saveHouse(
        this.#rules,
        pickBy(this.#checked(this.#entered()), (value, key) => !isEqual(value, this.#ours[key])),
      );
      await this.close();
    });
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const stored = attempt(() => houseOf(this.#rules) as Values);
    const figures = (this.#figures ??= stored instanceof Refusal ? this.#ours : stored);
    const fields = Object.entries(shapesOf(this.#rules.house)).flatMap(
      ([key, shape]) => figureField(this.#voice, "house", key, shape, figures[key]) ?? [],
    );
    return { id: this.id, rules: this.#voice.say("name"), fields };
  }
}
