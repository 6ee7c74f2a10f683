import { creatureOf, itemOf } from "../../../models/figures.ts";
import { notify, SYSTEM, translator } from "../../../models/system.ts";
import { type Charge, chargeForDamage, chargeOfWeight, REF } from "../../../rules/rulesets/gurps/demolition.ts";
import { type Creature, Explosive } from "../../../rules/rulesets/gurps/figures.ts";
import { gurps } from "../../../rules/rulesets/gurps/index.ts";
import { iconPath } from "../../../rules/icons.ts";
import { attempt, Refusal } from "../../../rules/reason.ts";
import { own, parse } from "../../../rules/schema.ts";
import { stackFor } from "../../../rules/shared/inventory.ts";
import { subtypeName, subtypeOf } from "../../../rules/subtypes.ts";
import { chargeName, chargeText } from "../../../text/rulesets/gurps/demolition.ts";
import { localizerFor } from "../../../text/formatters.ts";
import { reporting } from "../../actions/sending.ts";
import { situationOf } from "../../actions/situation.ts";
import { pressButton } from "../../actions/buttons.ts";
import { chosenActor } from "../../api.ts";
import { Application, loadPartials, onWorldChange, type Parts, partsIn, renderParts } from "../../base.ts";
import { type FormField, Form, type Values, valuesIn } from "../../forms/form.ts";
import { exportScenario } from "../../tools/scenario.ts";
import { buttonsAt } from "./button-places.ts";
import { chargeRows } from "./charge-rows.ts";

type Base = foundry.applications.api.ApplicationV2;

/** The demolition calculator, with the GM's tools for a scene. */
export class Demolition extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-demolition",
    classes: [SYSTEM, "mw-dialog", "mw-panel", "mw-demolition"],
    window: { title: "MW.gurps.panel", icon: "fa-solid fa-bomb" },
    position: { width: 440 },
    actions: { act: pressButton, makeCharge: Demolition.#makeCharge, exportScenario: Demolition.#export },
  };
  static PARTS: Parts = { ...partsIn("dialogs", "fields"), ...partsIn("gurps", "demolition") };

  readonly #localizer = localizerFor(gurps, translator());
  #entered: Values = { explosive: "tnt", ref: 1, pounds: 1, blast: "6d×2" };
  /** The box that was last typed in. The other follows from it. */
  #from: "weight" | "damage" = "weight";
  /** The damage as it last stood. A new weight keeps its fragments and type. */
  #lastDamage: string | undefined;
  #selecting: number | undefined;
  #stopWatching: (() => void) | undefined;

  get #explosive(): string | undefined {
    const { explosive } = this.#entered;
    return explosive === "other" ? undefined : String(explosive);
  }

  #charge(): Charge | Refusal {
    const { ref, pounds, blast } = this.#entered;
    const force = own<number>(REF, this.#explosive) ?? Number(ref);
    return attempt(() =>
      this.#from === "weight"
        ? chargeOfWeight(Number(pounds), force, this.#lastDamage)
        : chargeForDamage(String(blast), force),
    );
  }

  /** Whoever is to carry a new charge. With nobody, it goes among the world's items. */
  static #carrier(): Actor.Implementation | undefined {
    const actor = chosenActor();
    return actor?.isOwner && subtypeOf(actor)?.rules === gurps ? actor : undefined;
  }

  static async #makeCharge(this: Demolition): Promise<void> {
    const charge = this.#charge();
    if (charge instanceof Refusal) return;
    const name = chargeName(this.#localizer, charge, this.#explosive);
    const system = { damage: charge.damage, delivery: "planted", weight: Math.round(charge.pounds * 100) / 100 };
    const type = subtypeName(gurps, "explosive") as Item.SubType;
    const parent = Demolition.#carrier();
    const stackId =
      parent && stackFor(creatureOf<Creature>(parent).items, parse(Explosive, { type: "explosive", name, ...system }));
    const stack = parent?.items.get(stackId ?? "");
    const made = await (stack
      ? stack.update({ system: { quantity: itemOf<Explosive>(stack).quantity + 1 } })
      : Item.create({ name, type, img: iconPath("game-icons:dynamite"), system }, parent && { parent }));
    if (made)
      notify(
        "info",
        this.#localizer.say(parent ? "Demolition.given" : "Demolition.made", { item: name, name: parent?.name ?? "" }),
      );
  }

  static async #export(this: Demolition): Promise<void> {
    await reporting(this.#localizer, () => exportScenario(gurps, situationOf(gurps, {}).room));
  }

  #fields(): FormField[] {
    const localizer = this.#localizer;
    const form = new Form(localizer, {}, this.#entered);
    const listed = Object.entries(REF).map(([value, ref]) => ({
      value,
      label: localizer.say("Demolition.option", { explosive: localizer.label("explosive", value), ref }),
    }));
    form.select("explosive", [...listed, { value: "other", label: localizer.say("Demolition.another") }]);
    if (!this.#explosive) form.number("ref", 1, { min: 0, step: "any" });
    form.number("pounds", 1, { min: 0, step: "any" });
    form.text("blast");
    return form.fields;
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const localizer = this.#localizer;
    const charge = this.#charge();
    const tools = buttonsAt("gmScene", { rules: gurps });
    const context = { id: this.id, fields: this.#fields(), tools, charges: chargeRows(situationOf(gurps, {})) };
    if (charge instanceof Refusal)
      return { ...context, notes: [{ level: "warning", text: localizer.reason(charge.reason) }] };
    const [text, detail] = chargeText(localizer, charge, this.#explosive, this.#from);
    const preset = { damage: charge.damage, name: chargeName(localizer, charge, this.#explosive) };
    const carrier = Demolition.#carrier()?.name;
    const make = carrier
      ? localizer.say("Demolition.give", { name: carrier })
      : game.user.isGM && localizer.say("Demolition.make");
    const buttons = buttonsAt("calculated", { rules: gurps }, preset);
    return { ...context, notes: [{ level: "chance", text, detail }], make, buttons };
  }

  #onInput({ name }: HTMLInputElement): void {
    if (name === "pounds" || name === "blast") this.#from = name === "pounds" ? "weight" : "damage";
    Object.assign(this.#entered, valuesIn(this.element));
    const charge = this.#charge();
    if (!(charge instanceof Refusal)) {
      this.#lastDamage = charge.damage;
      if (this.#from === "weight") this.#entered.blast = charge.damage.replace(/ cr ex(?= \[|$)/, "");
      else this.#entered.pounds = Number(charge.pounds.toFixed(3));
    }
    void this.render();
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => this.#onInput(target as HTMLInputElement));
    this.#selecting = Hooks.on("controlToken", () => void renderParts(this, "demolition"));
    this.#stopWatching = onWorldChange(() => renderParts(this, "demolition"));
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    this.#stopWatching?.();
    if (this.#selecting !== undefined) Hooks.off("controlToken", this.#selecting);
  }
}
