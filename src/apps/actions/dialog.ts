import { cardOf } from "../../models/card.ts";
import { setting } from "../../models/settings.ts";
import { notify, SYSTEM } from "../../models/system.ts";
import { isHeldByPause } from "../../referee/pause.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { Refusal } from "../../rules/reason.ts";
import { Application, loadPartials, onWorldChange, type Parts, partsIn } from "../base.ts";
import { Aiming } from "../canvas/aiming.ts";
import { type FormField, type Note, type Values, valuesIn } from "../forms/form.ts";
import { checkNumbers, showAsDrawn } from "../forms/inputs.ts";
import { confirmOnEnter } from "../keys.ts";
import { actionOf, type Draft, draftOf, type Intent, isUnfinished } from "./draft.ts";
import { OddsChart } from "./odds.ts";
import { playCommand, request } from "./sending.ts";

type Base = foundry.applications.api.ApplicationV2;

/** Sends a drafted action to the referee. Returns whether it was played, declared or handed back. */
export async function sendDraft(intent: Intent, { command, situation }: Draft, entered: Values = {}): Promise<boolean> {
  if (command instanceof Refusal) {
    notify("warn", situation.localizer.reason({ ...command.reason, path: [] }));
    return false;
  }
  const { rules, redo, handBack } = intent;
  if (handBack) {
    handBack(command);
    return true;
  }
  const scene = locateRoom(situation.room)?.scene.id ?? undefined;
  const reply = redo
    ? await request({ kind: "redo", card: redo, command }, situation.localizer)
    : await playCommand(rules, command, {
        scene,
        realDice: !!entered.realDice,
        now: !!entered.now,
      });
  return reply.status === "done" || reply.status === "declared";
}

/** Whether the user may aim at a point of the map, or target a token on it, while the dialog is open. */
function usesTheMap({ form, situation: { by, encounter } }: Draft): boolean {
  const options = form.fields.flatMap((field) => field.options ?? []);
  const picksCreature = options.some(({ value }) => Object.hasOwn(encounter.creatures, value));
  return !!form.onMap || (!!by && !!canvas?.ready && picksCreature);
}

/** One action's form, with what would come of it. */
export class ActionDialog extends Application {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-dialog", "mw-action"],
    tag: "form",
    position: { width: 460, top: 70 },
    form: { handler: ActionDialog.#confirm },
  };
  static PARTS: Parts = partsIn("dialogs", "fields", "forecast", "footer");

  readonly intent: Intent;
  #draft: Draft;
  #entered: Values = {};
  #sending = false;
  #stopWatching: (() => void)[] = [];
  readonly #odds = new OddsChart();
  readonly #aiming = new Aiming((values) => this.#enterFromMap(values));

  constructor(intent: Intent, draft: Draft) {
    // Over the sidebar, it leaves the map free for a click or for T.
    const width = draft.form.onMap ? 380 : ActionDialog.DEFAULT_OPTIONS.position.width;
    const position = usesTheMap(draft) ? { left: window.innerWidth - width - 8, top: 8, width } : {};
    super({ window: { icon: `fa-solid fa-${actionOf(intent).icon}` }, position });
    this.intent = intent;
    this.#draft = draft;
  }

  get draft(): Draft {
    return this.#draft;
  }

  /** Fills in fields as if the user had, for instance from a click on the map. */
  async enter(values: Values): Promise<void> {
    const entered = { ...this.#entered, ...values };
    this.#entered = entered;
    const draft = await draftOf(this.intent, entered, this.#draft.form);
    if (entered !== this.#entered || !this.rendered) return;
    this.#draft = draft;
    await this.render();
  }

  /** A click on the map takes the focus, so this takes it back for Enter. */
  async #enterFromMap(values: Values): Promise<void> {
    await this.enter(values);
    if (!this.rendered) return;
    showAsDrawn(this.element);
    this.element.focus();
  }

  /** Fills in the fields that would have held a newly targeted creature, had it been targeted before. */
  async #followTarget(creature: string): Promise<void> {
    if (this.#draft.form.onMap?.targeted) return;
    const { form } = await draftOf(this.intent);
    const aimed = form.fields.filter(({ value }) => [value].flat().includes(creature));
    if (aimed.length) await this.#enterFromMap(Object.fromEntries(aimed.map(({ name, value }) => [name, value])));
  }

  static async #confirm(this: ActionDialog): Promise<void> {
    if (this.#sending || actionOf(this.intent).hypothetical) return;
    this.#sending = true;
    // The reply may wait for a module's 3D dice, which the dialog would cover.
    const { style } = this.element;
    const posting = Hooks.on("createChatMessage", (message) => {
      const card = cardOf(message);
      if (card?.sending.user === game.user.id && card.command.by === this.intent.by) style.opacity = "0";
    });
    try {
      const entered = { ...this.#entered, ...valuesIn(this.element) };
      if (await sendDraft(this.intent, await draftOf(this.intent, entered, this.#draft.form), entered))
        await this.close();
    } finally {
      Hooks.off("createChatMessage", posting);
      style.opacity = "";
      this.#sending = false;
    }
  }

  override get title(): string {
    const { localizer, creature } = this.#draft.situation;
    const action = localizer.say(`Action.${this.intent.id}`);
    const item = creature?.items[String(this.intent.preset?.with)]?.name;
    const title = [creature?.name, item ? localizer.say("Dialog.withItem", { action, item }) : action]
      .filter(Boolean)
      .join(" · ");
    return this.intent.redo ? localizer.say("Dialog.redo", { title }) : title;
  }

  /** Keeps up with the world. It shows the creature's figures, so it closes if the user no longer owns the creature. */
  async #follow(): Promise<void> {
    const { by } = this.intent;
    if (by && !actorOf(by)?.isOwner) await this.close();
    else if (!this.#sending) await this.enter({});
  }

  #pauseNotes(): Note[] {
    const { command, situation } = this.#draft;
    const isSent = !(command instanceof Refusal) && !actionOf(this.intent).hypothetical;
    const isHeld = isSent && isHeldByPause(game.user, this.intent.rules, command);
    return isHeld ? [{ level: "warning", text: situation.localizer.reason({ code: "paused" }) }] : [];
  }

  #confirmKey(): string {
    const { id, redo, handBack } = this.intent;
    if (handBack) return "Button.handBack";
    if (this.#draft.waits && !this.#entered.now) return "Button.declare";
    return redo ? "Card.redo" : `Action.${id}`;
  }

  #extras(): FormField[] {
    if (this.intent.handBack) return [];
    const { localizer } = this.#draft.situation;
    const flag = (name: string): FormField => ({
      kind: "flag",
      name,
      label: localizer.say(`Ask.${name}`),
      value: this.#entered[name],
    });
    const { waits } = this.#draft;
    const typing = this.#draft.rolls && setting("realDice") && (!waits || !!this.#entered.now);
    return [...(waits && game.user.isGM ? [flag("now")] : []), ...(typing ? [flag("realDice")] : [])];
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const { form, notes, situation } = this.#draft;
    const { icon, hypothetical } = actionOf(this.intent);
    return {
      id: this.id,
      fields: [...form.fields, ...this.#extras()],
      // A forecast would use a number that nobody typed.
      notes: [...(isUnfinished(this.#draft) ? [] : notes), ...this.#pauseNotes()],
      confirm: situation.localizer.say(this.#confirmKey()),
      icon,
      hypothetical,
    };
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", () => void this.enter(valuesIn(this.element)));
    const targeting = Hooks.on("targetToken", (user, { actor }, targeted) => {
      if (targeted && user === game.user && actor) void this.#followTarget(actor.uuid);
    });
    this.#stopWatching = [onWorldChange(() => this.#follow()), () => Hooks.off("targetToken", targeting)];
    confirmOnEnter(this.element);
    // A form that starts with a name is there to be typed into.
    const name = this.#draft.form.fields[0]?.name === "name" ? this.element.querySelector("input") : null;
    (name ?? this.element).focus();
    name?.select();
  }

  protected override async _onRender(...[context, options]: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(context, options);
    checkNumbers(this.element);
    const refused = this.#draft.refused || isUnfinished(this.#draft);
    const chart = actionOf(this.intent).harmless ? null : this.element.querySelector<HTMLElement>(".mw-odds");
    await this.#odds.show(chart, { ...this.#draft, refused });
    this.#aiming.show(this.#draft);
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    for (const stop of this.#stopWatching) stop();
    this.#odds.stop();
    this.#aiming.stop();
  }
}
