import { rulesInPlay } from "../../../models/settings.ts";
import { notify, SYSTEM } from "../../../models/system.ts";
import { canAct } from "../../../rules/rulesets/mazeworld/body.ts";
import type { Command } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import { type Encounter, inCombat, isDiscovered, type Room } from "../../../rules/rulesets/mazeworld/room.ts";
import type { EditionRules } from "../../../rules/rulesets/mazeworld/rule-set.ts";
import { subtypeOf } from "../../../rules/subtypes.ts";
import { idsOf } from "../../actions/fields.ts";
import { startAction } from "../../actions/start.ts";
import { openOnce } from "../../base.ts";
import { inWorld } from "../../panel/add-creatures.ts";
import { Panel } from "../../panel/panel.ts";
import { type Bar, controlsOf, type RoomView, windowButton } from "../../panel/view.ts";
import { isDeclaring } from "../../turns.ts";
import { battleOf, buttonsAt } from "./button-places.ts";
import { declarationText } from "./condition.ts";
import { knownOrder } from "./foresight.ts";
import { needRoom, present, roomOptions, type Situation } from "./form-fields.ts";
import { isBare } from "./furnishing-forms.ts";
import { bandOf, barsOf, sideForFoes } from "./panel-creatures.ts";
import { sectionsOf } from "./panel-view.ts";
import { dragThing, dropInRoom } from "./room-drops.ts";
import { roomNotes } from "./room-notes.ts";
import { stepsOfJourney } from "./travel-forms.ts";

type Base = foundry.applications.api.ApplicationV2;

function phaseOf(room: Room, gm: boolean): string {
  if (!gm && !isDiscovered(room)) return "atTheDoor";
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
    actions: { ...Panel.DEFAULT_OPTIONS.actions, earlier: Battlespace.#earlier },
  };

  static open(): void {
    openOnce(Battlespace.DEFAULT_OPTIONS.id, () => new this());
  }

  protected get rules(): EditionRules | undefined {
    const rules = rulesInPlay();
    return "edition" in rules ? (rules as EditionRules) : undefined;
  }

  /** An edition may show other bars. */
  protected barsOf(here: Situation, creature: Creature): Bar[] {
    return barsOf(here, creature);
  }

  /** A room that is ready may still be added to, until the players find it. */
  protected isPreparing(here: Situation): boolean {
    return !isDiscovered(needRoom(here));
  }

  protected fighters(here: Situation): string[] {
    return idsOf(present(here));
  }

  protected override sideForFoes(here: Situation): number | undefined {
    return sideForFoes(here);
  }

  /** What is placed after a room is added or set up belongs in that room. */
  protected override roomToShowAfter(command: Command): string | undefined {
    const turnsToRoom = ["edit-room", "furnish-room", "copy-room", "move-party", "next-room"].includes(command.do);
    return turnsToRoom && "room" in command ? command.room : undefined;
  }

  /** Moves a creature ahead of the one that it ties with. */
  static async #earlier(this: Battlespace, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const order = this.shown ? knownOrder(this.shown).map(({ by }) => by) : [];
    const index = order.indexOf(button.dataset.creature ?? "");
    const ties = order.toSpliced(index - 1, 2, ...order.slice(index - 1, index + 1).reverse());
    if (index > 0) await this.guard.run(() => this.combat?.setFlag(SYSTEM, "ties", ties));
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
    return {
      summary: here.localizer.say("Panel.declaredOf", { done: rows.length, all: rows.length + waiting.length }),
      order: rows,
      waiting: here.localizer.list(waiting.map(([, { name }]) => name)),
    };
  }

  protected roomView(here: Situation, settingUp: boolean): RoomView & Record<string, unknown> {
    const { localizer, encounter, creature, room: id } = here;
    const room = needRoom(here);
    // These buttons would act in the creature's own room, which is not the one in view.
    const elsewhere = creature?.room === id ? undefined : encounter.rooms[creature?.room ?? ""];
    const turn =
      creature && !elsewhere
        ? buttonsAt("turn", { ...here, creature, room: encounter.rooms[creature.room], onSheet: false })
        : [];
    const won = !present(here, (each) => bandOf(each) === "foes" && canAct(each)).length;
    const likely = ["withdraw", "take-cover", "dodge", "search", "leave-cover"];
    const tools = [
      ...buttonsAt("gmRoom", { ...here, id, room }, { room: id }),
      windowButton(localizer, "exportScenario", "file-export"),
    ];
    const likelyTools = [
      room.preparing && "ready",
      isBare(room) && "furnish-room",
      "addRoom",
      "copy-room",
      "roll-cover",
    ];
    return {
      rooms: roomOptions(here),
      clock: localizer.say(`Panel.${phaseOf(room, here.view.gm)}`, { turn: room.fight?.round ?? room.turn }),
      won,
      left: elsewhere
        ? localizer.say("Panel.elsewhere", { room: elsewhere.name })
        : creature && !canAct(creature)
          ? localizer.say("Panel.cannotAct")
          : "",
      turn: [{ ...controlsOf("turn", turn, likely), label: localizer.say("Panel.more") }],
      playing: buttonsAt("gmPlay", { ...here, id, shown: room }, { room: id }),
      betweenFights: ["lootRoom", "move-party", "bringParty"],
      firstSteps: stepsOfJourney(here, won),
      nextStep: won ? "move-party" : "bringParty",
      tools: { ...controlsOf("tools", tools, likelyTools, 4), label: localizer.say("Panel.more") },
      notes: roomNotes(here, room),
      declarations: inCombat(room) && isDeclaring() && this.#declarations(here),
      sections: sectionsOf(battleOf(here), settingUp, (each) => this.barsOf(here, each)),
    };
  }

  protected override async _onFirstRender(...[context, options]: Parameters<Base["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", dragThing);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  /** The GM can drop an actor, an item or one of the room's own things on a Side. */
  async #onDrop(event: DragEvent): Promise<void> {
    const side = Number((event.target as HTMLElement).closest<HTMLElement>("[data-side]")?.dataset.side);
    const { rules, shown } = this;
    if (!rules || !shown || !side || !game.user.isGM) return;
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    const dropped = data.uuid && (await fromUuid(data.uuid));
    if (!(dropped instanceof Actor)) return dropInRoom(shown, side, data);
    if (subtypeOf(dropped)?.rules !== rules)
      return notify("warn", shown.localizer.say("Refusal.otherRulesCreature", { name: dropped.name }));
    const actor = await inWorld(dropped);
    if (actor) await startAction({ rules, id: "put", preset: { room: shown.room, side, at: [actor.uuid] } });
  }
}
