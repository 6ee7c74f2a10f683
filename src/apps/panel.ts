import { SYSTEM } from "../models/system.ts";
import { locateRoom } from "../referee/rooms.ts";
import { actorOf } from "../referee/survey.ts";
import type { Encounter, RuleSet } from "../rules/rule-set.ts";
import { own } from "../rules/schema.ts";
import { situationOf } from "./actions/situation.ts";
import { pressButton } from "./actions/start.ts";
import { Application, onWorldChange } from "./base.ts";
import type { Situation } from "./face.ts";
import type { Option } from "./forms/form.ts";
import { exportScenario } from "./tools/scenario.ts";
import { isDeclaring } from "./turns.ts";

type Base = foundry.applications.api.ApplicationV2;

/** A window from which a fight is run: it follows the world, keeps the turns, and acts as one creature at a time. */
export abstract class Panel<E extends Encounter> extends Application {
  static override DEFAULT_OPTIONS = {
    classes: [SYSTEM, "mw-panel"],
    window: { resizable: true },
    actions: {
      act: pressButton,
      openSheet: Panel.#openSheet,
      startCombat: Panel.#startCombat,
      endTurn: Panel.#endTurn,
      exportScenario: Panel.#export,
    },
  };

  /** What it showed last. */
  protected here: Situation<E> | undefined;
  /** The room and the creature that the user has chosen, if any. */
  #chosen: { room?: string | undefined; by?: string | undefined } = {};
  #stopWatching: (() => void)[] = [];

  /** Those whom a new combat takes in. */
  protected abstract fighters(here: Situation<E>): string[];

  protected get combat(): Combat.Implementation | undefined {
    return game.combats.get((this.here && own(this.here.encounter.rooms, this.here.room)?.fight?.id) ?? "");
  }

  static async #openSheet(_event: PointerEvent, button: HTMLElement): Promise<void> {
    await actorOf(button.dataset.creature ?? "")?.sheet?.render(true);
  }

  /** A combat of everyone in the room, tokens or not. */
  static async #startCombat(this: Panel<Encounter>): Promise<void> {
    const { here } = this;
    const scene = locateRoom(here?.room ?? "")?.scene;
    if (!here || !scene) return;
    const combatants = this.fighters(here).flatMap((id) => {
      const actor = actorOf(id);
      const hidden = here.encounter.creatures[id]?.hidden;
      const token = actor?.token ?? scene.tokens.find(({ actorLink, actorId }) => actorLink && actorId === actor?.id);
      return actor ? [{ actorId: actor.id, hidden, ...(token && { tokenId: token.id, sceneId: scene.id }) }] : [];
    });
    const combat = await Combat.create({ scene: scene.id, active: true });
    await combat?.createEmbeddedDocuments("Combatant", combatants);
    await combat?.startCombat();
  }

  static async #endTurn(this: Panel<Encounter>, event: PointerEvent): Promise<void> {
    if (event.detail < 2) await this.combat?.nextRound();
  }

  static #export(this: Panel<Encounter>): void {
    if (this.here) exportScenario(this.here.rules, this.here.room);
  }

  /** The room in view, and the creature that the user acts as: the one chosen, selected or theirs, else whose turn it is. */
  protected look(rules: RuleSet<E>): Situation<E> {
    const theirs = [this.#chosen.by, game.user.character?.uuid, game.combat?.combatant?.actor?.uuid].filter(
      (id) => actorOf(id ?? "")?.isOwner,
    );
    const chosen = this.#chosen.room && locateRoom(this.#chosen.room) ? this.#chosen.room : undefined;
    const seen = situationOf(rules, { room: chosen, about: game.user.isGM ? undefined : theirs });
    const { creatures, rooms } = seen.encounter;
    const mine = this.actors(seen).map(({ value }) => value);
    const by = [...theirs, ...mine].find((id) => id && mine.includes(id)) ?? "";
    const room = [chosen, creatures[by]?.room, seen.room, Object.keys(rooms)[0]].find((id) => id && rooms[id]) ?? "";
    return { ...seen, room, by, creature: creatures[by] as Situation<E>["creature"] };
  }

  /** The options of the select named `by`. */
  protected actors({ encounter }: Situation<E>): Option[] {
    return Object.entries(encounter.creatures).flatMap(([value, { name }]) =>
      actorOf(value)?.isOwner ? [{ value, label: name }] : [],
    );
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    const choose = (chosen: { room?: string; by?: string | undefined }): void => {
      Object.assign(this.#chosen, chosen);
      void this.render();
    };
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      choose(name === "by" ? { by: value, room: this.here?.encounter.creatures[value]?.room ?? "" } : { room: value });
    });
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

  protected override _onClose(...[options]: Parameters<Base["_onClose"]>): void {
    super._onClose(options);
    for (const stop of this.#stopWatching) stop();
  }
}
