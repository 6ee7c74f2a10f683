import { pick } from "es-toolkit";
import { withLevel } from "../../models/levels.ts";
import { localizerInPlay } from "../../models/settings.ts";
import { SYSTEM, translator } from "../../models/system.ts";
import { locateRoom } from "../../referee/reading/rooms.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Command, Encounter, RuleSet } from "../../rules/rule-set.ts";
import { turnOf } from "../../rules/shared/clock.ts";
import { isDead } from "../../rules/sight.ts";
import { creaturesIn, roomIn } from "../actions/fields.ts";
import { situationOf } from "../actions/situation.ts";
import { pressButton } from "../actions/buttons.ts";
import { Application, loadPartials, onWorldChange, type Parts, template } from "../base.ts";
import { ClickGuard } from "../clicks.ts";
import { copyRoom } from "../copying/copy.ts";
import { keepsOrder, skip, slotsOf } from "../enemies/action-order.ts";
import { hasYetToAct, nextToAct, queueIn } from "../enemies/roster.ts";
import { openEnemies } from "../enemies/window.ts";
import { watchMenus } from "../menus.ts";
import type { Situation } from "../rule-set-ui.ts";
import type { Option } from "../forms/form.ts";
import { startCombat } from "../start-combat.ts";
import { exportScenario } from "../tools/scenario.ts";
import { isDeclaring } from "../turns.ts";
import { openAddCreatures } from "./add-creatures.ts";
import { gmLine } from "./gm-line.ts";
import { orderLine } from "./order-line.ts";
import { type RoomView, windowButton } from "./view.ts";

type Base = foundry.applications.api.ApplicationV2;

/** A window from which a fight is run: it follows the world, keeps the turns, and acts as one creature at a time. */
export abstract class Panel<E extends Encounter> extends Application {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-panel"],
    position: { width: 500, height: "auto" as const, left: 96, top: 8 },
    actions: {
      act: pressButton,
      openSheet: Panel.#openSheet,
      actAs: Panel.#actAs,
      addCreatures: Panel.#addCreatures,
      blankScene: Panel.#blankScene,
      playEnemies: () => openEnemies(),
      startCombat: Panel.#startCombat,
      endCombat: Panel.#endCombat,
      endTurn: Panel.#endTurn,
      skip: Panel.#skip,
      exportScenario: Panel.#export,
      copyRoom: Panel.#copy,
    },
  };

  static PARTS: Parts = { panel: { template: template("panel"), scrollable: ["[data-lists]"] } };

  /** Wherever it opens it hides some of the map, so it comes back to where its user last had it. */
  static #lastPosition: Partial<foundry.applications.api.ApplicationV2.Position> = {};

  /** What it showed last. */
  protected shown: Situation<E> | undefined;
  protected readonly guard = new ClickGuard();
  /** The room and the creature that the user has chosen, if any. */
  #chosen: { room?: string | undefined; by?: string | undefined } = {};
  /** The switch Set up, and the phase in which it was last set. */
  #setUp = { on: false, phase: "" };
  #stopWatching: (() => void)[] = [];

  constructor() {
    super({ position: Panel.#lastPosition });
  }

  /** Nothing, if the rule set in play is not this panel's. */
  protected abstract get rules(): RuleSet<E> | undefined;

  protected abstract isPreparing(here: Situation<E>): boolean;

  protected abstract roomView(here: Situation<E>, settingUp: boolean): RoomView;

  /** The creatures that join a new combat. */
  protected abstract fighters(here: Situation<E>): string[];

  /** The room to turn to once a command of this user's has been played, if any. */
  protected roomToShowAfter(_command: Command): string | undefined {
    return undefined;
  }

  /** The Side that Add creatures offers first, in a rule set that has Sides. */
  protected sideForFoes(_here: Situation<E>): number | undefined {
    return undefined;
  }

  protected choose(chosen: { room?: string; by?: string | undefined }): void {
    Object.assign(this.#chosen, chosen);
    void this.render();
  }

  protected get combat(): Combat.Implementation | undefined {
    return game.combats.get((this.shown && roomIn(this.shown)?.fight?.id) ?? "");
  }

  static async #openSheet(_event: PointerEvent, button: HTMLElement): Promise<void> {
    await actorOf(button.dataset.creature ?? "")?.sheet?.render(true);
  }

  static #actAs(this: Panel<Encounter>, _event: PointerEvent, button: HTMLElement): void {
    this.choose(JSON.parse(button.dataset.intent ?? "{}"));
  }

  static async #addCreatures(this: Panel<Encounter>, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const { shown } = this;
    if (shown) await openAddCreatures(shown, JSON.parse(button.dataset.intent ?? "{}").side ?? this.sideForFoes(shown));
  }

  static #blankScene(this: Panel<Encounter>): Promise<void> {
    const name = translator()("MW.Panel.blankScene");
    // The walls that the GM draws must hide what is behind them. With no light, players would see only black.
    const sight = { tokenVision: true, environment: { globalLight: { enabled: true } } };
    const blank = { name, width: 2000, height: 1400, backgroundColor: "#3b3f46", ...sight };
    return this.guard.run(async () => (await Scene.create(withLevel(blank)))?.activate());
  }

  static #startCombat(this: Panel<Encounter>): Promise<void> {
    const { shown } = this;
    return this.guard.run(() => shown && startCombat(shown, this.fighters(shown)));
  }

  /** Foundry asks first, and the panel's other buttons work meanwhile. */
  static async #endCombat(this: Panel<Encounter>): Promise<void> {
    await this.combat?.endCombat();
  }

  static #endTurn(this: Panel<Encounter>): Promise<void> {
    return this.guard.run(() => this.combat?.nextRound());
  }

  static #skip(this: Panel<Encounter>): Promise<void> {
    const { shown } = this;
    return this.guard.run(() => shown && skip(shown, queueIn(shown)));
  }

  static #copy(this: Panel<Encounter>): Promise<void> {
    return copyRoom(this.shown?.room);
  }

  static #export(this: Panel<Encounter>): void {
    if (this.shown) exportScenario(this.shown.rules, this.shown.room);
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const { rules } = this;
    const here = rules ? attempt(() => this.#situation(rules)) : new Refusal("otherRulesInPlay");
    this.shown = here instanceof Refusal ? undefined : here;
    if (here instanceof Refusal) return { notice: localizerInPlay().reason(here.reason) };
    const { localizer, by, room } = here;
    const gm = game.user.isGM;
    if (!roomIn(here)) {
      const start = gm && { ...windowButton(localizer, "blankScene", "plus"), primary: true };
      return { notice: localizer.say(gm ? "Panel.noScene" : "Panel.noRoom"), start };
    }
    const empty = !this.fighters(here).length;
    const setUp = gm && this.#isSettingUp(here, empty);
    const view = this.roomView(here, setUp);
    return {
      ...view,
      gm,
      setUp,
      room,
      by,
      actors: this.#actors(here),
      order: orderLine(here, view.pass),
      running: gm && gmLine(here, view, empty),
      empty: !creaturesIn(here).length && localizer.say(gm ? "Panel.emptyForGm" : "Panel.empty"),
    };
  }

  /** The switch is set afresh when the room or its phase changes. Between such changes it is the GM's. */
  #isSettingUp(here: Situation<E>, empty: boolean): boolean {
    const [preparing, fighting] = [this.isPreparing(here), !!roomIn(here)?.fight];
    const phase = [here.room, preparing, fighting].join();
    if (phase !== this.#setUp.phase) this.#setUp = { on: preparing || (empty && !fighting), phase };
    return this.#setUp.on;
  }

  /**
   * The user acts as the creature that they chose or selected, else as their character, else as the one whose turn it
   * is.
   */
  #situation(rules: RuleSet<E>): Situation<E> {
    const preferred = [this.#chosen.by, game.user.character?.uuid, game.combat?.combatant?.actor?.uuid].filter(
      (id) => actorOf(id ?? "")?.isOwner,
    );
    const chosenRoom = this.#chosen.room && locateRoom(this.#chosen.room) ? this.#chosen.room : undefined;
    const seen = situationOf(rules, { room: chosenRoom, named: game.user.isGM ? [] : preferred });
    const { creatures, rooms } = seen.encounter;
    const owned = this.#actors(seen).map(({ value }) => value);
    const inView = owned.filter((id) => creatures[id]?.room === (chosenRoom ?? this.shown?.room));
    const first = [...preferred, ...inView, ...owned].find((id) => id && owned.includes(id));
    const by = this.#movedOn(seen, owned, first ?? "");
    // A player's panel follows their creature into another room.
    if (!game.user.isGM && creatures[by]?.room !== this.shown?.creature?.room) this.#chosen.room = undefined;
    const room =
      [this.#chosen.room, creatures[by]?.room, seen.room, Object.keys(rooms)[0]].find((id) => id && rooms[id]) ?? "";
    return { ...seen, room, by, creature: creatures[by] as Situation<E>["creature"] };
  }

  /**
   * Once the creature that was shown has used its turn, the next takes over. Where first actions come first, that is
   * after each action, and at each turn's start. One that has acted can still be chosen.
   */
  #movedOn(here: Situation<E>, owned: string[], by: string): string {
    const { shown } = this;
    const left = (at: Situation<E>): number => (hasYetToAct(at, by) ? slotsOf(at, by).length || 1 : 0);
    const hasJustActed = shown?.by === by && left(here) < left(shown);
    const now = { ...here, room: shown?.room ?? here.room };
    const turn = turnOf(roomIn(now));
    const starts = keepsOrder(here) && turn && (!this.#chosen.by || (shown && turn !== turnOf(roomIn(shown))));
    if (!hasJustActed && !starts) return by;
    this.#chosen.by = nextToAct(now, owned, by);
    return this.#chosen.by;
  }

  /** The options of the select named `by`. The dead are offered only to a user who has nobody else. */
  #actors({ rules, encounter }: Situation<E>): Option[] {
    const owned = Object.entries(encounter.creatures).filter(([id]) => actorOf(id)?.isOwner);
    const living = owned.filter(([, creature]) => !isDead(rules, creature));
    return (living.length ? living : owned).map(([value, { name }]) => ({ value, label: name }));
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      if (name === "setUp") this.#setUp.on = checked;
      const byCreature = name === "by" && { by: value, room: this.shown?.encounter.creatures[value]?.room ?? "" };
      this.choose(byCreature || (name === "room" ? { room: value } : {}));
    });
    const selecting = Hooks.on("controlToken", (token, controlled) => {
      if (controlled) this.choose({ by: token.actor?.uuid });
    });
    const turning = Hooks.on("combatTurnChange", () => {
      if (game.user.isGM && !isDeclaring()) this.choose({ by: undefined });
    });
    const acting = Hooks.on("mazeworld.action", ({ command, sending }) => {
      const room = sending.user === game.user.id ? this.roomToShowAfter(command) : undefined;
      if (room) this.choose({ room });
    });
    this.#stopWatching = [
      watchMenus(this.element),
      () => Hooks.off("mazeworld.action", acting),
      onWorldChange(() => void this.render()),
      () => Hooks.off("controlToken", selecting),
      () => Hooks.off("combatTurnChange", turning),
    ];
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    Panel.#lastPosition = pick(this.position, ["left", "top"]);
    for (const stop of this.#stopWatching) stop();
  }
}
