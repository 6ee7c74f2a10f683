import { withLevel } from "../../../models/levels.ts";
import { rulesInPlay } from "../../../models/settings.ts";
import { notify, SYSTEM, translator } from "../../../models/system.ts";
import { canAct } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Command } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { type Encounter, inCombat, type Room } from "../../../rules/rulesets/mazeworld/room.ts";
import type { EditionRules } from "../../../rules/rulesets/mazeworld/rule-set.ts";
import { Refusal } from "../../../rules/reason.ts";
import { subtypeOf } from "../../../rules/subtypes.ts";
import { localizerFor } from "../../../text/formatters.ts";
import { idsOf, roomIn } from "../../actions/fields.ts";
import { startAction } from "../../actions/start.ts";
import { loadPartials, openOnce, type Parts, partsIn } from "../../base.ts";
import { Panel } from "../../panel.ts";
import { isDeclaring } from "../../turns.ts";
import { type Situation, present, roomOptions } from "./form-fields.ts";
import { battleOf, buttonsAt } from "./button-places.ts";
import { declarationText } from "./condition.ts";
import { knownOrder } from "./foresight.ts";
import { creatureRow, sidesOf } from "./panel-view.ts";

type Base = foundry.applications.api.ApplicationV2;

function editionInPlay(): EditionRules | undefined {
  const rules = rulesInPlay();
  return "edition" in rules ? (rules as EditionRules) : undefined;
}

function phaseOf(room: Room): string {
  if (room.preparing) return "preparing";
  if (room.unknown) return "ready";
  return inCombat(room) ? "fighting" : "quiet";
}

/** A room's four Sides and all that is on them. It is enough to play with no map. */
export class Battlespace extends Panel<Encounter> {
  static override DEFAULT_OPTIONS = {
    ...Panel.DEFAULT_OPTIONS,
    id: "mazeworld-battlespace",
    window: { title: "MW.mazeworld.panel", icon: "fa-solid fa-table-cells-large", resizable: true },
    position: { width: 820, height: 640, left: 90, top: 30 },
    actions: { ...Panel.DEFAULT_OPTIONS.actions, blankScene: Battlespace.#blankScene, earlier: Battlespace.#earlier },
  };
  static PARTS: Parts = partsIn("mazeworld", "panel");

  static open(): void {
    openOnce(Battlespace.DEFAULT_OPTIONS.id, () => new this());
  }

  /** What the row of a creature that has a body says of its health. An edition may say more. */
  protected painText({ localizer }: Situation, { pain }: Creature): string {
    return localizer.say("Panel.pain", { pain });
  }

  protected fighters(here: Situation): string[] {
    return idsOf(present(here));
  }

  /** What is placed after a room is added or set up belongs in that room. */
  protected override roomToShowAfter(command: Command): string | undefined {
    const turnsToRoom = ["edit-room", "furnish-room", "copy-room", "move-party"].includes(command.do);
    return turnsToRoom && "room" in command ? command.room : undefined;
  }

  static #blankScene(this: Battlespace): Promise<void> {
    const name = translator()("MW.mazeworld.Panel.blankScene");
    const blank = { name, width: 2000, height: 1400, backgroundColor: "#3b3f46", tokenVision: false };
    return this.once(async () => (await Scene.create(withLevel(blank)))?.activate());
  }

  /** Moves a creature ahead of the one that it ties with. */
  static async #earlier(this: Battlespace, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const order = this.shown ? knownOrder(this.shown).map(({ by }) => by) : [];
    const index = order.indexOf(button.dataset.creature ?? "");
    const ties = order.toSpliced(index - 1, 2, ...order.slice(index - 1, index + 1).reverse());
    if (index > 0) await this.once(() => this.combat?.setFlag(SYSTEM, "ties", ties));
  }

  /** The GM sees every declaration. A player sees those of the creatures that they observe. */
  #declarations(here: Situation): object {
    const { view, encounter } = here;
    const order = knownOrder(here);
    const waiting = present(here, (creature, id) => view.observes(id) && canAct(creature) && !creature.declared);
    const rows = order.flatMap(({ by, speed }, index) => {
      const creature = encounter.creatures[by];
      if (!creature) return [];
      return {
        id: by,
        name: creature.name,
        speed: here.localizer.say(speed < Infinity ? "Panel.speed" : "Panel.impossible", { speed }),
        text: declarationText(here, by, creature),
        tied: view.gm && order[index - 1]?.speed === speed,
      };
    });
    return { order: rows, waiting: here.localizer.list(waiting.map(([, { name }]) => name)) };
  }

  #roomContext(here: Situation, room: Room): object {
    const { localizer, encounter, by, creature } = here;
    const battle = battleOf(here);
    const rowOf = (id: string, each: Creature): object => creatureRow(battle, id, each, this.painText(here, each));
    const outside = Object.entries(encounter.creatures).filter(([, each]) => each.room === here.room && each.escaped);
    const turn = creature && { ...here, creature, room: encounter.rooms[creature.room], onSheet: false };
    return {
      room: here.room,
      rooms: roomOptions(here),
      by,
      actors: this.actors(here),
      clock: localizer.say(`Panel.${phaseOf(room)}`, { turn: room.fight?.round ?? room.turn }),
      preparing: room.preparing,
      fighting: !!room.fight,
      declarations: inCombat(room) && isDeclaring() && this.#declarations(here),
      buttons: turn ? buttonsAt("turn", turn) : [],
      tools: [
        ...buttonsAt("gmPlay", { ...here, id: here.room, shown: room }, { room: here.room }),
        ...buttonsAt("gmRoom", { ...here, id: here.room, room }, { room: here.room }),
      ],
      sides: sidesOf(battle, room, rowOf),
      empty: !present(here).length,
      outside: outside.map(([id, each]) => rowOf(id, each)),
    };
  }

  protected override async _prepareContext(): Promise<object> {
    await loadPartials();
    const here = this.look(editionInPlay());
    const context = { id: this.id, gm: game.user.isGM };
    if (here instanceof Refusal)
      return { ...context, problem: localizerFor(rulesInPlay(), translator()).reason(here.reason) };
    const room = roomIn(here);
    return room ? { ...context, ...this.#roomContext(here, room) } : context;
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  /** The GM can drop an actor, an explosive or a piece of cover on a Side. */
  async #onDrop(event: DragEvent): Promise<void> {
    const side = Number((event.target as HTMLElement).closest<HTMLElement>("[data-side]")?.dataset.side);
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    const dropped = side && uuid && game.user.isGM ? await fromUuid(uuid) : undefined;
    const rules = editionInPlay();
    if (!rules || !this.shown || !dropped) return;
    const { room } = this.shown;
    if (dropped instanceof Item) {
      const id = subtypeOf(dropped)?.kind === "cover" ? "set-cover" : "place-device";
      return startAction({ rules, id, preset: { room, side, source: uuid } });
    }
    if (!(dropped instanceof Actor)) return;
    if (subtypeOf(dropped)?.rules !== rules)
      return notify("warn", this.shown.localizer.say("Refusal.otherRulesCreature", { name: dropped.name }));
    const actor = await inWorld(dropped);
    if (actor) await startAction({ rules, id: "put", preset: { room, side, at: [actor.uuid] } });
  }
}

/** Imports a compendium's actor. One whose tokens are unlinked is imported only once, and then reused. */
async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation | undefined> {
  if (!actor.pack) return actor;
  const pattern = game.actors.find(
    ({ _stats, prototypeToken }) => _stats.compendiumSource === actor.uuid && !prototypeToken.actorLink,
  );
  return pattern ?? Actor.create(game.actors.fromCompendium(actor, { clearFolder: true }));
}
