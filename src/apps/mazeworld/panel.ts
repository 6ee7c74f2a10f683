import { rulesInPlay } from "../../models/settings.ts";
import { SYSTEM, words } from "../../models/system.ts";
import { FIRST_ROOM, locateRoom } from "../../referee/rooms.ts";
import { actorOf } from "../../referee/survey.ts";
import { canAct } from "../../rules/mazeworld/body.ts";
import { declarationsIn } from "../../rules/mazeworld/declaring.ts";
import { type Encounter, inCombat, type Room } from "../../rules/mazeworld/room.ts";
import type { EditionRules } from "../../rules/mazeworld/rule-set.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import { voiceFor } from "../../text/tellers.ts";
import { situationOf } from "../actions/situation.ts";
import { buttonsFor, pressButton, startAction } from "../actions/start.ts";
import { Application, loadPartials, onWorldChange, type Parts, partsIn } from "../base.ts";
import { exportScenario } from "../tools/scenario.ts";
import { isDeclaring } from "../turns.ts";
import { type Here, present, roomIn } from "./asking.ts";
import { declarationText, turnOffers } from "./condition.ts";
import { creatureRow, sidesOf } from "./panel-view.ts";

type Base = foundry.applications.api.ApplicationV2;

/** A room's four Sides and all that is on them. It is enough to play with no map. */
export class Battlespace extends Application {
  static override DEFAULT_OPTIONS = {
    id: "mazeworld-battlespace",
    classes: [SYSTEM, "mw-panel"],
    window: { title: "MW.mazeworld.panel", icon: "fa-solid fa-table-cells-large", resizable: true },
    position: { width: 820, height: 640, left: 90, top: 30 },
    actions: {
      act: pressButton,
      openSheet: Battlespace.#openSheet,
      blankScene: Battlespace.#blankScene,
      startCombat: Battlespace.#startCombat,
      endTurn: Battlespace.#endTurn,
      earlier: Battlespace.#earlier,
      exportScenario: Battlespace.#export,
    },
  };
  static PARTS: Parts = partsIn("mazeworld", "panel");

  /** The room and the creature that the user has chosen, if any. */
  #chosen: { room?: string | undefined; by?: string | undefined } = {};
  #here: Here | undefined;
  #stopWatching: (() => void)[] = [];

  static open(): void {
    const open = foundry.applications.instances.get("mazeworld-battlespace");
    void (open ?? new Battlespace()).render({ force: true });
  }

  get #combat(): Combat.Implementation | undefined {
    return game.combats.get((this.#here && roomIn(this.#here)?.fight?.id) ?? "");
  }

  static async #openSheet(_event: PointerEvent, button: HTMLElement): Promise<void> {
    await actorOf(button.dataset.creature ?? "")?.sheet?.render(true);
  }

  static async #blankScene(): Promise<void> {
    const name = words()("MW.mazeworld.Panel.blankScene");
    await (await Scene.create({ name, width: 2000, height: 1400, padding: 0, tokenVision: false }))?.activate();
  }

  /** A combat of everyone in the room, tokens or not. */
  static async #startCombat(this: Battlespace): Promise<void> {
    const scene = locateRoom(this.#here?.room ?? "")?.scene;
    if (!this.#here || !scene) return;
    const combatants = present(this.#here).flatMap(([id, { hidden }]) => {
      const actor = actorOf(id);
      const token = actor?.token ?? scene.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor?.id);
      return actor ? [{ actorId: actor.id, hidden, ...(token && { tokenId: token.id, sceneId: scene.id }) }] : [];
    });
    const combat = await Combat.create({ scene: scene.id, active: true });
    await combat?.createEmbeddedDocuments("Combatant", combatants);
    await combat?.startCombat();
  }

  static async #endTurn(this: Battlespace, event: PointerEvent): Promise<void> {
    if (event.detail < 2) await this.#combat?.nextRound();
  }

  /** Moves a creature ahead of the one that it ties with. */
  static async #earlier(this: Battlespace, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const order = this.#here ? this.#order(this.#here).map(({ by }) => by) : [];
    const index = order.indexOf(button.dataset.creature ?? "");
    if (index > 0)
      await this.#combat?.setFlag(
        SYSTEM,
        "ties",
        order.toSpliced(index - 1, 2, ...order.slice(index - 1, index + 1).reverse()),
      );
  }

  static #export(this: Battlespace): void {
    if (this.#here) exportScenario(this.#here.rules, this.#here.room);
  }

  #order({ encounter, room, rules }: Here): ReturnType<typeof declarationsIn> {
    return declarationsIn(
      encounter,
      [room],
      this.#combat?.flags.mazeworld?.ties ?? [],
      (rules as EditionRules).edition,
    );
  }

  /** The room in view, and the creature that the user acts as: the one chosen, selected or theirs, else whose turn it is. */
  #look(rules: EditionRules): Here {
    const own = [this.#chosen.by, game.user.character?.uuid, game.combat?.combatant?.actor?.uuid].filter(
      (id) => actorOf(id ?? "")?.isOwner,
    );
    const chosen = this.#chosen.room && locateRoom(this.#chosen.room) ? this.#chosen.room : undefined;
    const seen = situationOf<Encounter>(rules, { room: chosen, about: game.user.isGM ? undefined : own });
    const mine = Object.keys(seen.encounter.creatures).filter((id) => actorOf(id)?.isOwner);
    const first = [...own, ...mine].find((id) => id && mine.includes(id));
    const room =
      [chosen, seen.encounter.creatures[first ?? ""]?.room, seen.room, Object.keys(seen.encounter.rooms)[0]].find(
        (id) => id && seen.encounter.rooms[id],
      ) ?? "";
    return { ...seen, room, by: first ?? "", creature: seen.encounter.creatures[first ?? ""] };
  }

  /** The GM sees every declaration. A player sees those of the creatures that they observe. */
  #declarations(here: Here): object {
    const { view, encounter } = here;
    const order = this.#order(here).filter(({ by }) => view.observes(by));
    const waiting = present(here, (creature, id) => view.observes(id) && canAct(creature) && !creature.declared);
    return {
      order: order.flatMap(({ by, speed }, index) => {
        const creature = encounter.creatures[by];
        return creature
          ? [
              {
                id: by,
                name: creature.name, speed: here.voice.say(speed < Infinity ? "Panel.speed" : "Panel.impossible", { speed }),
                text: declarationText(here, by, creature),
                tied: view.gm && order[index - 1]?.speed === speed,
              },
            ]
          : [];
      }),
      waiting: here.voice.words.list(waiting.map(([, { name }]) => name)),
    };
  }

  #roomContext(here: Here, room: Room): object {
    const { voice, rules, encounter, by, creature, view } = here;
    const preset = { room: here.room };
    const fighting = inCombat(room);
    const tools = [
      { id: "prepare", label: room.preparing ? "ready" : "prepare", preset },
      !fighting && { id: "pass", preset },
      !fighting && { id: "rest", preset },
      ...["harm", "heal", "afflict", "edit-room"].map((id) => ({ id, preset })),
      { id: "edit-room", label: "addRoom", icon: "plus", preset: { ...preset, fresh: true } },
      { id: "reset-room", preset },
      locateRoom(here.room)?.key !== FIRST_ROOM && { id: "remove-room", preset },
    ];
    const known = (id: string, each: Room): boolean => view.gm || id === here.room || !each.preparing;
    const outside = Object.entries(encounter.creatures).filter(([, each]) => each.room === here.room && each.escaped);
    const blocked = room.preparing && !view.gm;
    return {
      room: here.room,
      rooms: Object.entries(encounter.rooms).flatMap(([value, each]) =>
        known(value, each) ? [{ value, label: each.name }] : [],
      ),
      by,
      actors: Object.entries(encounter.creatures).flatMap(([value, { name }]) =>
        actorOf(value)?.isOwner ? [{ value, label: name }] : [],
      ),
      clock: voice.say(room.preparing ? "Panel.preparing" : fighting ? "Panel.fighting" : "Panel.quiet", {
        turn: room.turn,
      }),
      preparing: room.preparing,
      fighting: !!room.fight,
      declarations: fighting && isDeclaring() && this.#declarations(here),
      buttons: creature
        ? buttonsFor(
            rules,
            turnOffers(creature, encounter.rooms[creature.room]).filter(({ id }) => id !== "move"),
            by,
          )
        : [],
      tools: buttonsFor(rules, tools),
      sides: blocked ? [] : sidesOf(here, room),
      empty: !blocked && !present(here).length,
      outside: outside.map(([id, each]) => creatureRow(here, id, each)),
    };
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const rules = rulesInPlay() as EditionRules;
    const here = rules.edition ? attempt(() => this.#look(rules)) : new Refusal("otherRulesInPlay");
    const context = { id: this.id, gm: game.user.isGM };
    this.#here = here instanceof Refusal ? undefined : here;
    if (here instanceof Refusal) return { ...context, problem: voiceFor(rules, words()).reason(here.reason) };
    const room = roomIn(here);
    return room ? { ...context, ...this.#roomContext(here, room) } : context;
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    const choose = (chosen: { room?: string; by?: string | undefined }): void => {
      Object.assign(this.#chosen, chosen);
      void this.render();
    };
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      choose(name === "by" ? { by: value, room: this.#here?.encounter.creatures[value]?.room ?? "" } : { room: value });
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
    const selecting = Hooks.on("controlToken", (token, controlled) => {
      if (controlled) choose({ by: token.actor?.uuid });
    });
    const turning = Hooks.on("combatTurnChange", () => {
      if (game.user.isGM && !isDeclaring()) choose({ by: undefined });
    });
    this.#stopWatching = [
      onWorldChange(() => void this.render()),
      () => Hooks.off("controlToken", selecting),
      () => Hooks.off("combatTurnChange", turning),
    ];
  }

  /** The GM can drop an actor, an explosive or a piece of cover on a Side. */
  async #onDrop(event: DragEvent): Promise<void> {
    const side = Number((event.target as HTMLElement).closest<HTMLElement>("[data-side]")?.dataset.side);
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    const dropped = side && uuid && game.user.isGM ? await fromUuid(uuid) : undefined;
    if (!this.#here || !dropped) return;
    const { rules, room } = this.#here;
    if (dropped instanceof Item) {
      const id = dropped.type.endsWith("Cover") ? "set-cover" : "place-device";
      return startAction({ rules, id, preset: { room, side, source: uuid } });
    }
    const actor =
      dropped instanceof Actor &&
      (dropped.pack ? await Actor.create(game.actors.fromCompendium(dropped, { clearFolder: true })) : dropped);
    if (actor) await startAction({ rules, id: "put", preset: { room, side, at: [actor.uuid] } });
  }

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    for (const stop of this.#stopWatching) stop();
  }
}
