import { mapValues } from "es-toolkit";
import { offering } from "../../documents/creating.ts";
import { kindOf } from "../../models/actor-kinds.ts";
import { creatureOf } from "../../models/figures.ts";
import { houseOf } from "../../models/house.ts";
import { worldOf } from "../../models/world.ts";
import { SYSTEM, translator } from "../../models/system.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { ACTOR_KINDS } from "../../rules/actor-kinds.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Encounter, RuleSet } from "../../rules/rule-set.ts";
import { ITEM_SUBTYPES, type Subtype, subtypeOf } from "../../rules/subtypes.ts";
import { GM, viewFor } from "../../rules/view.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { Localizer } from "../../text/localizer.ts";
import { situationOf } from "../actions/situation.ts";
import { toggleWaiver } from "../actions/unable.ts";
import { kindOptions, setKind } from "../actors/switching.ts";
import { confirm, loadPartials, onWorldChange, type Parts, partsIn } from "../base.ts";
import { figureFields, labelFor, unplacedFigures } from "../forms/figures.ts";
import type { FormField, Values } from "../forms/form.ts";
import { type FieldOf, type Situation, uiOf } from "../rule-set-ui.ts";
import { dangerViews, unableView } from "./alerts.ts";
import { dropItem } from "./dropping.ts";
import { EditingActorSheet, isObserved, SHEET_ACTIONS } from "./editing.ts";
import { type Attack, attackRows, inventoryRows } from "./item-rows.ts";
import { noticesFor } from "./notices.ts";
import { besideTheMap } from "./placing.ts";

type Base = foundry.applications.sheets.ActorSheetV2;

/** The tabs of a sheet, each named `MW.Tab.<id>`. It opens on the first. */
export function tabsNamed(initial: string, ...others: string[]) {
  return { primary: { tabs: [initial, ...others].map((id) => ({ id })), initial, labelPrefix: "MW.Tab" } };
}

/** What stands between a sheet's header and its pages: the alerts, which show on every tab, and the tabs. */
export const TAB_BAR: Parts = {
  ...partsIn("sheets", "alerts"),
  tabs: { template: "templates/generic/tab-navigation.hbs" },
};

const SIZE = { width: 450, height: 680 };

/** A situation in which the sheet's creature is the one that acts. */
export type SheetSituation<E extends Encounter> = Situation<E> & { creature: E["creatures"][string] };

/** What every rule set's creature sheet has: saving, the inventory, action buttons, and a bare view for strangers. */
export abstract class CreatureSheet<E extends Encounter = Encounter> extends EditingActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-sheet", "mw-creature-sheet"],
    position: SIZE,
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      openItem: CreatureSheet.#openItem,
      deleteItem: CreatureSheet.#deleteItem,
      createItem: CreatureSheet.#createItem,
      toggleWaiver: CreatureSheet.#toggleWaiver,
      ...SHEET_ACTIONS,
    },
  };

  #shown = "";
  #placed = false;
  #stopWatching: (() => void) | undefined;

  get rules(): RuleSet {
    return (subtypeOf(this.document) as Subtype).rules;
  }

  get localizer(): Localizer {
    return localizerFor(this.rules, translator());
  }

  /** What the rule set's own templates need, beside `creature`, `attacks`, `inventory`, `tabs`, `gm`, `editable` and `id`. */
  protected abstract describe(here: SheetSituation<E>): object;

  /** What the creature can attack with. */
  protected abstract attacks(creature: E["creatures"][string]): Attack[];

  /** What this user knows, as this creature. One in a compendium, or on a scene that cannot be read, is shown alone. */
  #situation(): SheetSituation<E> {
    const rules = this.rules as unknown as RuleSet<E>;
    const { uuid: by, pack } = this.document;
    const here = pack ? undefined : attempt(() => situationOf(rules, { by }));
    if (here && !(here instanceof Refusal) && here.creature) return { ...here, creature: here.creature };
    const creature = creatureOf<E["creatures"][string]>(this.document);
    const alone: Encounter = {
      creatures: { [by]: creature },
      rooms: {},
      house: houseOf(this.rules),
      world: worldOf(this.rules),
    };
    const encounter = alone as E;
    const view = viewFor(GM, this.rules, () => false);
    return { rules, localizer: this.localizer, view, encounter, by, creature, room: "", targets: [], redoing: false };
  }

  /** The inputs for some of the creature's figures. */
  protected fields(keys: readonly FieldOf<E["creatures"][string]>[]): FormField[] {
    return figureFields<E["creatures"][string]>(this.document, keys);
  }

  /** The same, and also for every figure that has no place of its own. A sheet shows one such list. */
  protected fieldsAndTheRest(keys: readonly FieldOf<E["creatures"][string]>[]): FormField[] {
    return figureFields<Values>(this.document, [...keys, ...unplacedFigures(this.rules)]);
  }

  /** The names of the figures that are estimates. */
  protected estimated(keys: readonly string[]): string {
    return this.localizer.list(keys.map((key) => labelFor(this.localizer, "creature", key)));
  }

  #itemAt(element: HTMLElement): Item.Implementation | undefined {
    return this.document.items.get(element.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  static async #openItem(this: CreatureSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.#itemAt(button)?.sheet?.render(true);
  }

  static async #deleteItem(this: CreatureSheet, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const item = this.#itemAt(button);
    if (!item || !this.isEditable) return;
    const text = this.localizer.say("Sheet.deleteText", { item: item.name });
    if (await confirm("MW.Sheet.deleteItem", [text], "MW.Sheet.deleteItem")) await item.delete();
  }

  static async #createItem(this: CreatureSheet): Promise<void> {
    if (this.isEditable)
      await Item.implementation.createDialog({}, { parent: this.document }, offering(ITEM_SUBTYPES, this.rules));
  }

  static #toggleWaiver(this: CreatureSheet): void {
    toggleWaiver(this.rules, this.document);
  }

  /** All that depends on the encounter. */
  #view(): object {
    const { rules, document } = this;
    const here = this.#situation();
    const generic: Situation = here;
    // A row offers what can be done once the actions already declared have been played.
    const holder = uiOf(rules).afterDeclared?.(generic).creature ?? here.creature;
    return {
      creature: creatureOf(document),
      kind: { value: kindOf(document), options: kindOptions(here.localizer) },
      dangers: document.pack ? [] : dangerViews(generic),
      unable: document.pack ? null : unableView(generic, document),
      attacks: attackRows(generic, document, holder, this.attacks(here.creature)),
      inventory: inventoryRows(generic, document, holder),
      ...this.describe(here),
    };
  }

  /** It first opens beside the map, and after that where the user left it. */
  protected override _configureRenderOptions(...[options]: Parameters<Base["_configureRenderOptions"]>): void {
    const isPlaced = this.#placed || options.position?.left !== undefined;
    super._configureRenderOptions(options);
    if (!isPlaced) options.position = { ...options.position, ...besideTheMap(this.document, SIZE) };
    this.#placed = true;
  }

  protected _configureRenderParts(): Parts {
    const { PARTS } = this.constructor as unknown as { PARTS: Parts };
    const parts = isObserved(this.document)
      ? { ...PARTS, ...partsIn("sheets", "notices") }
      : partsIn("sheets", "limited");
    return mapValues(parts, (part) => ({ templates: [], ...part }));
  }

  protected override async _prepareContext(...[options]: Parameters<Base["_prepareContext"]>) {
    await loadPartials();
    const context = Object.assign(await super._prepareContext(options), {
      id: this.id,
      name: this.document.name,
      img: this.document.img,
    });
    if (!isObserved(this.document)) return context;
    const tabs = this._prepareTabs("primary");
    const view = this.#view();
    this.#shown = JSON.stringify(view);
    return Object.assign(context, { tabs, gm: game.user.isGM, notices: noticesFor(this.document) }, view);
  }

  /** The sheet also depends on its room and token, and Foundry does not redraw it when those change. */
  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onWorldChange(() => {
      const exists = actorOf(this.document.uuid) && isObserved(this.document);
      if (exists && JSON.stringify(this.#view()) !== this.#shown) void this.render();
    });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }

  protected override _onChangeForm(...[config, event]: Parameters<Base["_onChangeForm"]>): void {
    const { name, value } = event.target as HTMLSelectElement;
    const kind = name === "actorKind" && ACTOR_KINDS.find((each) => each === value);
    if (kind) void setKind(this.document, kind).then(() => this.render());
    else super._onChangeForm(config, event);
  }

  /** Accepts every drop, since anyone may be given an item. `dropItem` says why if one is refused. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.actor?.uuid === this.document.uuid) return super._onDropItem(event, item);
    await dropItem(this.rules, this, item);
    return null;
  }
}
