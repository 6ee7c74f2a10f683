import { difference } from "es-toolkit";
import { rulesInPlay } from "../../models/settings.ts";
import { notify, sharedLocalizer, SYSTEM } from "../../models/system.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Command } from "../../rules/rule-set.ts";
import { pressButton } from "../actions/buttons.ts";
import { ActionDialog } from "../actions/dialog.ts";
import type { Intent } from "../actions/draft.ts";
import { request } from "../actions/sending.ts";
import { collectActions, startNamedAction } from "../actions/start.ts";
import { Application, loadPartials, onWorldChange, openOnce, type Parts, partsIn } from "../base.ts";
import { ClickGuard } from "../clicks.ts";
import { confirmOnEnter } from "../keys.ts";
import type { Situation } from "../rule-set-ui.ts";
import { isDeclaring } from "../turns.ts";
import { skip } from "./action-order.ts";
import { Changes } from "./changes.ts";
import { playRows } from "./playing.ts";
import { combatIn, enemiesIn, fightInView, queueIn } from "./roster.ts";
import { forecastOf, isPlayed, type Row, rowsRemembered } from "./rows.ts";
import { AS_IT_IS, enemiesView } from "./view.ts";

type Base = foundry.applications.api.ApplicationV2;

const WIDTH = 440;

/** They outlast the window, so that closing it to see the map loses nothing. */
const changes = new Changes();

const creatureAround = (element: Element): string =>
  element.closest<HTMLElement>("[data-creature]")?.dataset.creature ?? "";

/** The GM's creatures that have yet to act, each with an action filled in. One click plays them all. */
export class EnemiesWindow extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mw-enemies",
    classes: [SYSTEM, "mw-enemies"],
    window: { title: "MW.Enemies.title", icon: "fa-solid fa-users" },
    actions: {
      play: EnemiesWindow.#play,
      undo: EnemiesWindow.#undo,
      endTurn: EnemiesWindow.#endTurn,
      skip: EnemiesWindow.#skip,
      select: EnemiesWindow.#select,
      more: EnemiesWindow.#more,
      act: pressButton,
      changeStep: EnemiesWindow.#changeStep,
      removeStep: EnemiesWindow.#removeStep,
    },
  };
  static PARTS: Parts = partsIn("enemies", "orders", "rows", "footer");

  /** As they were last drawn. */
  #rows: Row[] = [];
  /** The rows that "attack this one" is for. With none, it is for all. */
  readonly #selected = new Set<string>();
  /** The row that shows its steps and all its actions. */
  #expanded: string | undefined;
  readonly #rowsOf = rowsRemembered();
  readonly #guard = new ClickGuard();
  #stopWatching: (() => void)[] = [];

  constructor() {
    // Over the sidebar, it leaves the map in view.
    super({ position: { width: WIDTH, left: window.innerWidth - WIDTH - 8, top: 50 } });
  }

  /** Reads the world afresh. */
  #look(): { here: Situation; rows: Row[] } | Refusal {
    return attempt(() => {
      const here = fightInView(rulesInPlay());
      changes.follow(combatIn(here));
      const ids = difference(enemiesIn(here), changes.awaitingApply);
      return { here, rows: this.#rowsOf(here, ids, (id) => changes.of(id)) };
    });
  }

  #rowAround(element: Element): Row | undefined {
    return this.#rows.find(({ id }) => id === creatureAround(element));
  }

  /** Writes to the world once, and then redraws. */
  async #once(work: () => Promise<unknown> | undefined): Promise<void> {
    await this.#guard.run(work);
    // The GM may have begun to type meanwhile.
    if (!this.#guard.busy) await (game.keyboard?.hasFocus ? this.render() : this.#takeFocus());
  }

  /** Redraws, and takes the focus back from the map or a dialog, for Enter. */
  async #takeFocus(): Promise<void> {
    await this.render();
    if (this.rendered) this.element.focus({ preventScroll: true });
  }

  static #play(this: EnemiesWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    return this.#once(async () => {
      const seen = this.#look();
      const rows = seen instanceof Refusal ? [] : seen.rows.filter(isPlayed);
      if (seen instanceof Refusal || !rows.length) return;
      // The reply may wait for a player's answer or for 3D dice. The next drawing puts the button back.
      Object.assign(button, { disabled: true, textContent: seen.here.localizer.say("Enemies.playing") });
      const card = await playRows(seen.here, seen.rows);
      if (!card) return;
      changes.played(
        card,
        rows.map(({ id }) => id),
      );
      this.#selected.clear();
      this.#expanded = undefined;
    });
  }

  static #undo(this: EnemiesWindow): Promise<void> {
    return this.#once(() => request({ kind: "undo", card: changes.undoable ?? "" }));
  }

  static #endTurn(this: EnemiesWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    return this.#once(async () => {
      await game.combats.get(button.dataset.combat ?? "")?.nextRound();
      // The next round's rows would cover the card that tells how the declared actions went.
      if (isDeclaring()) await this.close();
    });
  }

  static #skip(this: EnemiesWindow): Promise<void> {
    return this.#once(() => {
      const seen = this.#look();
      return seen instanceof Refusal ? undefined : skip(seen.here, queueIn(seen.here));
    });
  }

  static #select(this: EnemiesWindow, _event: PointerEvent, button: HTMLElement): void {
    const id = creatureAround(button);
    if (!this.#selected.delete(id)) this.#selected.add(id);
    void this.render();
  }

  static #more(this: EnemiesWindow, _event: PointerEvent, button: HTMLElement): void {
    const id = creatureAround(button);
    this.#expanded = this.#expanded === id ? undefined : id;
    void this.render();
  }

  /** Takes a command from an action's dialog as step number `step` of these commands. */
  #receiver(id: string, commands: Command[], step: number): Intent["handBack"] {
    return (command) => {
      this.#expanded = undefined;
      changes.plan(id, commands.toSpliced(step, 1, command));
      void this.#takeFocus();
    };
  }

  /** The expanded row gains a step if its turn has room. Otherwise the new action is its whole turn. */
  #collect(by: string): Intent["handBack"] {
    const row = this.#rows.find(({ id }) => id === by && id === this.#expanded);
    const commands = row && forecastOf(row).hasRoom ? row.commands : [];
    return row && this.#receiver(by, commands, commands.length);
  }

  static async #changeStep(this: EnemiesWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const [row, step] = [this.#rowAround(button), Number(button.dataset.step)];
    const command = row?.commands[step];
    if (!row || !command) return;
    const handBack = this.#receiver(row.id, row.commands, step);
    await startNamedAction({ rules: row.here.rules, id: command.do, by: row.id, preset: { ...command }, handBack });
  }

  static #removeStep(this: EnemiesWindow, _event: PointerEvent, button: HTMLElement): void {
    const row = this.#rowAround(button);
    if (row) changes.plan(row.id, row.commands.toSpliced(Number(button.dataset.step), 1));
    void this.render();
  }

  /** Tells the selected rows, or all, to attack one creature. With no creature, each picks its own target again. */
  #attack(target: string | undefined): void {
    const selected = this.#rows.filter(({ id }) => this.#selected.has(id));
    for (const row of selected.length ? selected : this.#rows) changes.aim(row, target);
  }

  #onChange(input: HTMLInputElement): void {
    const { name, value, checked } = input;
    const row = this.#rowAround(input);
    if (value === AS_IT_IS) return;
    if (name === "against") this.#attack(value || undefined);
    if (row && name === "included") changes.set(row.id, { included: checked });
    if (row && name === "aim") changes.aim(row, value || undefined);
    if (row && name === "plan") changes.plan(row.id, value ? JSON.parse(value) : undefined);
    void this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const seen = this.#look();
    this.#rows = seen instanceof Refusal ? [] : seen.rows;
    if (seen instanceof Refusal) return { problem: sharedLocalizer().reason(seen.reason) };
    return enemiesView(seen.here, seen.rows, {
      selected: this.#selected,
      expanded: this.#expanded,
      canUndo: !!changes.undoable,
      awaitsApply: changes.awaitingApply.length > 0,
      playing: this.#guard.busy,
    });
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => this.#onChange(target as HTMLInputElement));
    const targeting = Hooks.on("targetToken", (user, { actor }, targeted) => {
      const inDialog = [...foundry.applications.instances.values()].some((open) => open instanceof ActionDialog);
      if (!targeted || user !== game.user || !actor || inDialog) return;
      this.#attack(actor.uuid);
      void this.#takeFocus();
    });
    const redraw = (): void => void this.render();
    // The hooks below fire once for each token or action.
    const redrawSoon = foundry.utils.debounce(redraw, 0);
    const selecting = Hooks.on("controlToken", ({ actor }, controlled) => {
      this.#selected[controlled ? "add" : "delete"](actor?.uuid ?? "");
      redrawSoon();
    });
    const [acting, undoing] = [Hooks.on("mazeworld.action", redrawSoon), Hooks.on("mazeworld.undo", redrawSoon)];
    const deleting = Hooks.on("deleteChatMessage", redrawSoon);
    const ending = Hooks.on("deleteCombat", () => void (game.combats.some(({ started }) => started) || this.close()));
    this.#stopWatching = [
      // While its own commands are written, the world is half changed.
      onWorldChange(() => this.#guard.busy || redraw()),
      collectActions((by) => this.#collect(by)),
      () => Hooks.off("targetToken", targeting),
      () => Hooks.off("controlToken", selecting),
      () => Hooks.off("mazeworld.action", acting),
      () => Hooks.off("mazeworld.undo", undoing),
      () => Hooks.off("deleteChatMessage", deleting),
      () => Hooks.off("deleteCombat", ending),
    ];
    confirmOnEnter(this.element, "[data-action=play]");
  }

  /** Opening it, even when it is open, gives it the focus for Enter. */
  protected override async _onRender(...[context, options]: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(context, options);
    if (options.force) this.element.focus({ preventScroll: true });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    for (const stop of this.#stopWatching) stop();
  }
}

export function openEnemies(): void {
  if (game.user.isGM) openOnce(EnemiesWindow.DEFAULT_OPTIONS.id, () => new EnemiesWindow());
  else notify("warn", sharedLocalizer().reason({ code: "gmOnly" }));
}
