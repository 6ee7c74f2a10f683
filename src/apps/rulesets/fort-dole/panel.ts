import { rulesInPlay } from "../../../models/settings.ts";
import { isAwake, isDead, resists } from "../../../rules/rulesets/fort-dole/body.ts";
import { fortDole } from "../../../rules/rulesets/fort-dole/index.ts";
import { isPlanned } from "../../../rules/rulesets/fort-dole/objectives.ts";
import { type Encounter, ratingOf, type Room } from "../../../rules/rulesets/fort-dole/room.ts";
import { own } from "../../../rules/schema.ts";
import { creaturesIn, idsOf, roomIn } from "../../actions/fields.ts";
import { Panel } from "../../panel/panel.ts";
import {
  type Controls,
  controlsOf,
  type RoomView,
  type Section,
  type ThingRow,
  thingsAndPile,
  windowButton,
} from "../../panel/view.ts";
import { buttonsAt } from "./button-places.ts";
import { turnLeft } from "./condition.ts";
import { type Door, doorsIn, type Situation } from "./form-fields.ts";
import { afterDeclared } from "./forecast.ts";
import { likelyAtDoor } from "./likely.ts";
import { missionAround } from "./mission-scope.ts";
import { missionSection } from "./mission-section.ts";
import { bandsOf } from "./panel-creatures.ts";
import { trapRows } from "./trap-view.ts";
import { buttonGroups } from "./turn-buttons.ts";

/** Only the GM knows why a door is shut. */
function doorState({ view }: Situation, { open, locked }: Door["wall"], barricade: number): string {
  if (open) return "open";
  if (!view.gm) return "shut";
  if (barricade) return "barricaded";
  return locked ? "locked" : "unlocked";
}

/** Traps, doors, charges and what lies on the floor. */
function thingsOf(here: Situation, room: Room, settingUp: boolean): ThingRow[] {
  const { localizer, encounter } = here;
  const later = afterDeclared(here);
  const doors = doorsIn(here).map(({ id, wall, name }): ThingRow => {
    const { difficulty = null, barricade = 0 } = own(room.barriers, id) ?? {};
    const status = localizer.say(`Panel.doorState.${doorState(here, wall, barricade)}`, {
      rating: ratingOf(room, encounter.house, { id, wall }),
      difficulty: (difficulty ?? encounter.house.doorDifficulty) + barricade,
    });
    const buttons = buttonsAt("door", { ...here, id, wall }).map((button) =>
      button.id === "door" ? { ...button, short: localizer.say("Panel.openDoor") } : button,
    );
    const controls = controlsOf(id, buttons, settingUp ? ["set-barrier"] : likelyAtDoor(later, id));
    return { id, kind: "door", name, status, icon: wall.open ? "door-open" : "door-closed", controls };
  });
  const lying = [...Object.entries(room.charges), ...Object.entries(room.floor)].map(([id, { item }]): ThingRow => {
    const charge = own(room.charges, id);
    const controls = controlsOf(id, buttonsAt("thing", { ...here, id, charge }), ["detonate", "pick-up"]);
    const status = localizer.say(charge ? "Panel.charge" : "Panel.onFloor");
    return {
      id,
      kind: charge ? "device" : "dropped",
      name: item.name,
      status,
      icon: charge ? "bomb" : "box",
      live: !!charge,
      controls,
    };
  });
  return [...trapRows(here, room), ...doors, ...lying];
}

export function sectionsOf(here: Situation, settingUp: boolean): Section[] {
  const { localizer, creature } = here;
  const things = thingsOf(creature && isAwake(creature) ? here : { ...here, by: "" }, roomIn(here) as Room, settingUp);
  return [
    ...missionSection(here),
    ...(creaturesIn(here).length ? [{ id: "people", bands: bandsOf(here) }] : []),
    ...(things.length
      ? [{ id: "things", name: localizer.say("Panel.things"), ...thingsAndPile(localizer, things) }]
      : []),
  ];
}

/** A menu for each group of a creature's buttons. What it would do with the thing in its hands stands before them. */
function turnControls(here: Situation): Controls[] {
  const likely = ["break-free", "ready", "shoot", "throw", "plant", "detonate"];
  return buttonGroups(here).map(({ id, label, buttons }) => ({ ...controlsOf(id, buttons, likely, 1), label }));
}

/** The raid at a glance: the team, the others, the doors, and the GM's tools from the breach to the debriefing. */
export class RaidPanel extends Panel<Encounter> {
  static override DEFAULT_OPTIONS = {
    ...Panel.DEFAULT_OPTIONS,
    id: "fort-dole-raid",
    window: { title: "MW.fort-dole.panel", icon: "fa-solid fa-people-group", resizable: true },
  };

  protected get rules(): typeof fortDole | undefined {
    return rulesInPlay().id === fortDole.id ? fortDole : undefined;
  }

  protected isPreparing(): boolean {
    return false;
  }

  protected fighters(here: Situation): string[] {
    return idsOf(creaturesIn(here, (creature) => !isDead(creature)));
  }

  protected roomView(here: Situation, settingUp: boolean): RoomView {
    const { localizer, creature } = here;
    const room = roomIn(here) as Room;
    const able = creature && isAwake(creature);
    const preset = { room: here.room };
    const tools = [...buttonsAt("gmSetUp", here, preset), windowButton(localizer, "exportScenario", "file-export")];
    return {
      clock: localizer.say(room.fight ? "Panel.fighting" : "Panel.quiet", { turn: room.fight?.round ?? 0 }),
      won: !creaturesIn(here, resists).length,
      left: able ? turnLeft(here, creature) : creature ? localizer.say("Panel.cannotAct") : "",
      turn: creature ? turnControls(here) : [],
      pass: buttonsAt("order", here),
      playing: buttonsAt("gmRaid", here, preset),
      betweenFights: [isPlanned(missionAround(here).rooms) ? "debrief" : "brief", "debrief"],
      tools: {
        ...controlsOf("tools", tools, ["set-trap", "next-mission", "therapy"], 3),
        label: localizer.say("Panel.more"),
      },
      sections: sectionsOf(here, settingUp),
    };
  }
}
