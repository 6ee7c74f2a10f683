import { difference } from "es-toolkit";
import { creatureOf, figuresOf, itemOf } from "../../models/figures.ts";
import { SYSTEM, translator } from "../../models/system.ts";
import type { ITEM_BASICS } from "../../rules/shared/items.ts";
import { type Subtype, subtypeOf } from "../../rules/subtypes.ts";
import { localizerFor } from "../../text/formatters.ts";
import { itemButtons, viewsOf } from "../actions/buttons.ts";
import { isWaived, whyUnable } from "../actions/unable.ts";
import { loadPartials, onWorldChange, type Parts, partsIn } from "../base.ts";
import { type AnyItem, uiOf } from "../rule-set-ui.ts";
import { figureFields } from "../forms/figures.ts";
import type { FormField } from "../forms/form.ts";
import { EditingItemSheet, isObserved, SHEET_ACTIONS } from "./editing.ts";
import { noticesFor } from "./notices.ts";

type Base = foundry.applications.sheets.ItemSheetV2;
type Basics = typeof ITEM_BASICS;

const SHOWN_ELSEWHERE: (keyof Basics)[] = ["quantity", "description", "source", "estimates"];

/**
 * The sheet of every item.
 * Its figures come from the rule set's schema, and its buttons from the rule set's actions.
 */
export class ItemSheet extends EditingItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-sheet", "mw-item-sheet"],
    position: { width: 630 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: SHEET_ACTIONS,
  };
  static PARTS: Parts = partsIn("sheets", "item");

  #stopWatching: (() => void) | undefined;

  /** Why its holder is offered no actions, unless the GM has asked for them anyway. */
  #unable(): string {
    const { actor } = this.document;
    const rules = actor && !actor.pack && isObserved(actor) && subtypeOf(actor)?.rules;
    const reason = rules && !isWaived(rules, actor) && whyUnable(rules, actor);
    return reason ? localizerFor(rules, translator()).reason(reason) : "";
  }

  /** Foundry does not redraw an item's sheet when its holder changes. */
  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    let shown = this.#unable();
    this.#stopWatching = onWorldChange(() => {
      if (shown === this.#unable()) return;
      shown = this.#unable();
      void this.render();
    });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }

  protected override async _prepareContext(...[options]: Parameters<Base["_prepareContext"]>) {
    await loadPartials();
    const item = this.document;
    const { rules, figures: schema } = subtypeOf(item) as Subtype;
    const ruleSetUi = uiOf(rules);
    const localizer = localizerFor(rules, translator());
    const known = itemOf<AnyItem>(item);
    const figures = figuresOf(item);
    const estimates = (figures.estimates as string[] | undefined) ?? [];
    const holder = item.actor && subtypeOf(item.actor)?.rules === rules ? creatureOf(item.actor) : undefined;
    const keys = difference(Object.keys(schema.entries), SHOWN_ELSEWHERE).filter(
      (key) => ruleSetUi.itemShows?.(known, key) ?? true,
    );
    const withOptions = (field: FormField): FormField => {
      const key = field.name.replace("system.", "");
      const offered = ruleSetUi.itemOptions?.(key, holder, localizer);
      if (!offered) return field;
      const held = figures[key] as string[];
      const strays = held
        .filter((value) => !offered.some((option) => option.value === value))
        .map((value) => ({ value, label: value }));
      return {
        ...field,
        kind: "checks",
        options: [...offered, ...strays].map((option) => ({ ...option, checked: held.includes(option.value) })),
      };
    };
    return Object.assign(await super._prepareContext(options), {
      id: this.id,
      item: known,
      hidden: !isObserved(item),
      notices: noticesFor(item),
      unable: this.#unable(),
      typeLabel: translator()(`TYPES.Item.${item.type}`),
      quantity: figureFields<Basics>(item, ["quantity"])[0],
      buttons: viewsOf({ rules, by: item.actor?.uuid }, itemButtons(item, holder)),
      facts: ruleSetUi
        .itemFacts(known, localizer)
        .map((fact) => ({ ...fact, estimate: estimates.includes(fact.field) })),
      estimated: estimates.length > 0,
      figures: figureFields<AnyItem>(item, keys).map(withOptions),
      about: figureFields<Basics>(item, ["description", "source"]),
    });
  }
}
