import { difference, partition } from "es-toolkit";
import { actorOf } from "../../referee/reading/placement.ts";
import { outlookOf } from "../../rules/prognosis.ts";
import type { Creature } from "../../rules/rule-set.ts";
import type { Allegiance } from "../../rules/shared/camps.ts";
import type { Localizer } from "../../text/localizer.ts";
import { prognosisText } from "../../text/prognosis.ts";
import type { Situation } from "../rule-set-ui.ts";
import { barWidth, type Chip } from "../summaries.ts";

/* What `templates/panel.hbs` draws. The Battlespace and the Raid panel are both made of these. */

/** An action's `ButtonView`, or a button for one of the window's own actions. */
export interface PanelButton {
  id: string;
  label: string;
  /** What it says outside a menu, if its label is too long for that. */
  short?: string;
  icon: string;
  /** The window's action, if it starts no action of the game's. */
  action?: string;
  /** What it acts on, as JSON. */
  intent?: string;
  primary?: boolean;
}

/** A few buttons in words, and a menu of the rest. */
export interface Controls {
  /** Tells its menu from the window's others. */
  key: string;
  shown: PanelButton[];
  menu: PanelButton[];
  /** What the menu's own button says. A row's menu has only dots, and is named after the row. */
  label?: string;
}

/** Shows the first `most` of the `likely` ids that are among these buttons. */
export function controlsOf(key: string, buttons: PanelButton[], likely: unknown[] = [], most = 2): Controls {
  const shown = likely.flatMap((wanted) => buttons.find(({ id }) => id === wanted) ?? []).slice(0, most);
  return {
    key,
    shown: shown.map((each) => ({ ...each, label: each.short ?? each.label })),
    menu: difference(buttons, shown),
  };
}

/** A button for one of the window's own actions. Its label is `Button.<action>`. */
export function windowButton(localizer: Localizer, action: string, icon: string, intent?: object): PanelButton {
  return { id: action, action, icon, label: localizer.say(`Button.${action}`), intent: JSON.stringify(intent ?? {}) };
}

export interface Bar {
  id: string;
  text: string;
  /** How full it is, in percent. */
  width: number;
}

/** The bar whose words are `Panel.bar.<id>`. */
export function barOf(localizer: Localizer, id: string, value: number, max: number): Bar {
  return { id, text: localizer.say(`Panel.bar.${id}`, { value, max }), width: barWidth(value, max) };
}

/** What a rule set says of a creature. Its bars are shown only to a user who may know its figures. */
interface Condition {
  dead: boolean;
  acted: boolean;
  bars: Bar[];
  chips: Chip[];
  buttons: PanelButton[];
  likely: unknown[];
}

export type CreatureRow = ReturnType<typeof creatureRow>;

export function creatureRow(here: Situation, id: string, creature: Creature, condition: Condition) {
  const { dead, acted, bars, chips, buttons, likely } = condition;
  const actor = actorOf(id);
  const prognosis = outlookOf(here.rules, here.encounter, id, here.view);
  const danger =
    prognosis?.dangers.some(({ outIn, diesIn }) => outIn ?? diesIn) && prognosisText(here.localizer, prognosis);
  const acting = id === here.by;
  const actAs = actor?.isOwner && !acting && !dead ? [windowButton(here.localizer, "actAs", "user", { by: id })] : [];
  return {
    id,
    name: creature.name,
    img: actor?.token?.texture.src ?? actor?.img,
    hidden: creature.hidden,
    opens: here.view.observes(id),
    acting,
    dead,
    acted,
    bars: dead ? [] : bars,
    // When it will bleed to death says more than how fast it bleeds.
    chips: danger
      ? [
          ...chips.filter((chip) => !chip.id.startsWith(prognosis?.dangers[0]?.id ?? "")),
          { id: "danger", text: danger },
        ]
      : chips,
    controls: controlsOf(id, [...actAs, ...buttons], likely),
  };
}

/** Creatures that are on one side of the fight. */
export interface Band {
  id: Allegiance;
  label: string;
  rows: CreatureRow[];
}

/** A device, a door, an item on the floor, or an objective by its progress. */
export interface ThingRow {
  id: string;
  kind: "device" | "door" | "dropped" | "open" | "met" | "failed";
  name: string;
  status: string;
  img?: string | undefined;
  icon?: string;
  /** It may go off. */
  live?: boolean;
  /** The user may drag it to another Side. */
  draggable?: boolean;
  controls: Controls;
}

/** A Side, or another part of the list. */
export interface Section {
  id: string;
  side?: number;
  name?: string;
  /** Its cover and clouds. */
  facts?: (Chip & { icon: string })[];
  /** A longer text, and any rows that go with it, folded under a label. */
  prose?: { label: string; text: string; things: ThingRow[] } | undefined;
  controls?: Controls;
  bands?: Band[];
  things?: ThingRow[];
  /** What lies on the floor, if there is so much that it is folded away. */
  pile?: { summary: string; things: ThingRow[] };
}

/** What a rule set's panel shows of a room. */
export interface RoomView {
  clock: string;
  /** Nobody is left to fight. */
  won: boolean;
  /** What the user's creature has left of its turn, and its buttons. */
  left: string;
  turn: Controls[];
  /** Its button in the line that says whose action it is. */
  pass?: PanelButton[];
  /** The GM's buttons for play, and the ids of those that are likely outside combat. */
  playing: PanelButton[];
  betweenFights: string[];
  /** Those that come before all others, as on a journey. */
  firstSteps?: string[];
  /** The one of those that comes before Start combat, if there is no fight to be had here. */
  nextStep?: string | undefined;
  /** The GM's buttons behind the switch. */
  tools: Controls;
  sections: Section[];
}

const MOST_UNFOLDED = 2;

/** Loot may be dozens of items, which would push the next Side out of view. */
export function thingsAndPile(localizer: Localizer, all: ThingRow[]): Pick<Section, "things" | "pile"> {
  const [dropped, things] = partition(all, ({ kind }) => kind === "dropped");
  if (dropped.length <= MOST_UNFOLDED) return { things: all };
  return { things, pile: { summary: localizer.say("Panel.pile", { count: dropped.length }), things: dropped } };
}
