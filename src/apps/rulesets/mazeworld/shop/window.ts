import { clamp } from "es-toolkit";
import { creatureOf } from "../../../../models/figures.ts";
import { creatureRules } from "../../../../models/piles.ts";
import { notify, SYSTEM } from "../../../../models/system.ts";
import { topic } from "../../../../referee/network/socket.ts";
import { actorOf } from "../../../../referee/reading/placement.ts";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import { mazeworld } from "../../../../rules/rulesets/mazeworld/index.ts";
import { isOpen, isShop } from "../../../../rules/rulesets/mazeworld/trade/shops.ts";
import { subtypeOf } from "../../../../rules/subtypes.ts";
import { playCommand, reporting } from "../../../actions/sending.ts";
import { Application, loadPartials, onWorldChange, type Parts, partsIn } from "../../../base.ts";
import { ClickGuard } from "../../../clicks.ts";
import { saveFigures } from "../../../forms/saving.ts";
import { saveInput } from "../../../sheets/editing.ts";
import { itemsDropped, stockShop } from "./stocking.ts";
import { type Choices, shopView, shopWords } from "./view.ts";

type Base = foundry.applications.api.ApplicationV2;

/** The GM may look at any shop, and a player only at one that is open. */
export function mayVisit(actor: Actor.Implementation | undefined): actor is Actor.Implementation {
  if (!actor || creatureRules(actor) !== mazeworld) return false;
  return (game.user.isGM ? isShop : isOpen)(creatureOf<Creature>(actor));
}

const showShop = topic<{ uuid: string }>("shop", ({ uuid }, sender) => {
  if (sender.isGM && !game.user.isGM) ShopWindow.open(uuid);
});

const rowOf = (element: HTMLElement): HTMLElement | null => element.closest("[data-item-id]");

/** A shop, for its customers and for the GM who stocks it. It is no sheet, so a player needs no right to the actor. */
export class ShopWindow extends Application {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-sheet", "mw-shop"],
    position: { width: 560, height: 680 },
    window: { icon: "fa-solid fa-store", resizable: true },
    actions: {
      turnTo: ShopWindow.#turnTo,
      step: ShopWindow.#step,
      deal: ShopWindow.#deal,
      toggleOpen: ShopWindow.#toggleOpen,
      show: ShopWindow.#show,
      openKeeper: ShopWindow.#openKeeper,
      openItem: ShopWindow.#openItem,
      deleteItem: ShopWindow.#deleteItem,
    },
  };
  static PARTS: Parts = partsIn("shop", "header", "goods", "footer");

  static open(uuid: string, customer?: string): void {
    const shop = actorOf(uuid);
    if (!mayVisit(shop)) return;
    const id = `mw-shop-${uuid.replaceAll(".", "-")}`;
    const open = foundry.applications.instances.get(id);
    const window = open instanceof ShopWindow ? open : new ShopWindow(id, shop);
    if (customer && customer !== uuid) window.#choices.customer = customer;
    void window.render({ force: true });
  }

  readonly #shop: Actor.Implementation;
  readonly #choices: Choices;
  readonly #guard = new ClickGuard();
  #stopWatching: (() => void) | undefined;
  /** The deal that is on screen, which is the one that the user agrees to. */
  #command: ReturnType<typeof shopView>["command"];

  constructor(id: string, shop: Actor.Implementation) {
    super({ id });
    this.#shop = shop;
    const basket = { buy: {}, sell: {} };
    this.#choices = { page: "", customer: "", patient: "", kind: "", sought: "", basket, declined: new Set() };
  }

  override get title(): string {
    return this.#shop.name;
  }

  static #turnTo(this: ShopWindow, _event: PointerEvent, button: HTMLElement): void {
    const { page = this.#choices.page, shelf: kind = this.#choices.kind } = button.dataset;
    Object.assign(this.#choices, { page, kind, sought: "" });
    this.element.querySelector(".mw-page")?.scrollTo(0, 0);
    void this.render();
  }

  #count(row: HTMLElement | null, change: (count: number, box: number) => number): void {
    const { itemId = "", box, most } = row?.dataset ?? {};
    const counts = this.#choices.basket[this.#choices.page === "sell" ? "sell" : "buy"];
    const now = Math.min(counts[itemId] ?? 0, Number(most));
    counts[itemId] = clamp(Math.floor(change(now, Number(box))) || 0, 0, Number(most));
  }

  static #step(this: ShopWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#count(rowOf(button), (count, box) => count + box * Number(button.dataset.by));
    void this.render();
  }

  static #deal(this: ShopWindow): Promise<void> {
    return this.#guard.run(async () => {
      const command = this.#command;
      if (!command || (await playCommand(mazeworld, command)).status === "refused") return;
      if (command.do === "trade") this.#choices.basket = { buy: {}, sell: {} };
      await this.render();
    });
  }

  static async #toggleOpen(this: ShopWindow): Promise<void> {
    await saveFigures(this.#shop, { "shop.open": !creatureOf<Creature>(this.#shop).shop.open });
  }

  static async #show(this: ShopWindow): Promise<void> {
    if (await saveFigures(this.#shop, { "shop.open": true })) return;
    showShop({ uuid: this.#shop.uuid });
    notify("info", shopWords().say("Shop.shown", { name: this.#shop.name }));
    if (game.paused) notify("warn", shopWords().say("Shop.stillPaused"));
  }

  static async #openKeeper(this: ShopWindow): Promise<void> {
    await this.#shop.sheet?.render(true);
  }

  static async #openItem(this: ShopWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.#shop.items.get(rowOf(button)?.dataset.itemId ?? "")?.sheet?.render(true);
  }

  static async #deleteItem(this: ShopWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.#guard.run(() => this.#shop.items.get(rowOf(button)?.dataset.itemId ?? "")?.delete());
  }

  #choose(input: HTMLInputElement): void {
    const [choices, { choice }, { value }] = [this.#choices, input.dataset, input];
    if (!choice) return;
    if (choice === "count") this.#count(rowOf(input), () => input.valueAsNumber);
    else if (choice === "line") choices.declined[input.checked ? "delete" : "add"](value);
    else Object.assign(choices, { [choice]: value });
    if (choice === "customer") Object.assign(choices, { patient: "", basket: { ...choices.basket, sell: {} } });
    if (choice === "customer" || choice === "patient") choices.declined.clear();
    void this.render();
  }

  /** What a character carries goes into the basket, to be sold. The GM stocks the shop with anything else. */
  async #takeDrop(event: DragEvent): Promise<void> {
    const [choices, items] = [this.#choices, await itemsDropped(event)];
    const [first] = items;
    const seller = first?.pack ? null : first?.actor;
    const kind = (first && subtypeOf(first)?.kind) ?? choices.kind;
    if (seller?.isOwner && seller !== this.#shop) {
      const sell = { ...(seller.uuid === choices.customer && choices.basket.sell), [first?.id ?? ""]: 1 };
      Object.assign(choices, { page: "sell", kind, customer: seller.uuid, basket: { ...choices.basket, sell } });
    } else if (game.user.isGM && !seller) {
      const count = await reporting(shopWords(), () => stockShop(this.#shop, items));
      if (count) notify("info", shopWords().say("Shop.stocked", { count }));
      Object.assign(choices, { page: "stock", kind });
    }
    await this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const view = shopView(this.#shop, this.#choices);
    this.#command = view.command;
    this.#choices.customer = view.customer.value;
    return view;
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    const sheet = { document: this.#shop, isEditable: game.user.isGM, render: () => this.render() };
    element.addEventListener("input", ({ target }) => this.#choose(target as HTMLInputElement));
    element.addEventListener("change", ({ target }) => {
      const input = target as HTMLInputElement;
      // A count that was too high is put right as its box is left.
      void (input.dataset.kind ? saveInput(sheet, input) : this.render());
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#takeDrop(event);
    });
    this.#stopWatching = onWorldChange(() => {
      if (mayVisit(actorOf(this.#shop.uuid))) return this.render();
      if (!game.user.isGM) notify("info", shopWords().say("Shop.hasClosed"));
      return this.close();
    });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
