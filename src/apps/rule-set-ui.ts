import { memoize, pickBy } from "es-toolkit";
import * as v from "valibot";
import type { Card } from "../models/card.ts";
import type { Reading } from "../referee/reading/encounter.ts";
import type { Point } from "../referee/reading/sides.ts";
import type { Place } from "../rules/place.ts";
import type { Command, Encounter, Icon, Item as RulesItem, RuleSet, Stored } from "../rules/rule-set.ts";
import type { View } from "../rules/view.ts";
import type { Localizer } from "../text/localizer.ts";
import type { RoomList } from "../text/markdown/room.ts";
import type { ActionForm } from "./actions/action-form.ts";
import type { ButtonGroup, ButtonView } from "./actions/buttons.ts";
import type { Form, Note, Values } from "./forms/form.ts";

/** What the user who is about to act knows. */
export interface Situation<E extends Encounter = Encounter> {
  rules: RuleSet<E>;
  localizer: Localizer;
  view: View;
  /** Without what is hidden from this user. It still holds figures that must be shown only if `view.knowsFigures`. */
  encounter: E;
  /** The id of the creature that acts. Empty for the GM's own tools. */
  by: string;
  creature: E["creatures"][string] | undefined;
  /** The room that it happens in, if any. */
  room: string;
  /** The creatures that the user has targeted on the canvas. */
  targets: string[];
  /** The GM is changing a card that has been played, so the encounter is as that card left it. */
  redoing: boolean;
}

/** The name of a field of a creature, or of any kind of item. */
export type FieldOf<T> = T extends unknown ? keyof T & string : never;

/** An item of whichever rule set, whose fields are known only at run time. */
export type AnyItem = RulesItem & Record<string, unknown>;

/** A short phrase about an item, with the field that it comes from. */
export interface Fact<I> {
  field: FieldOf<I>;
  text: string;
}

/** Something drawn on the map, in pixels. With a `level`, it shows only while that Level is in view. */
export type Marker = { level?: string | undefined } & (
  | { kind: "polygon"; points: Point[]; color: number; fill: number; line: number }
  | { kind: "cloud"; points: Point[]; color: number; density: number }
  | { kind: "circle"; at: Point; radius: number; color: number; fill: number; line: number }
  | { kind: "text"; at: Point; text: string; size: number; color: number; anchor?: Point }
);

/** How a token is taken to a place. */
export interface Way {
  /** The places of its waypoints. */
  via: Place[];
  /** Each waypoint, and the end, is one press of an arrow key. */
  byKeys: boolean;
}

/** One of a rule set's `actions`, and the values that its form starts from. */
export interface DoorAction {
  id: string;
  preset: Values;
}

/** An action that a token's HUD offers, if the creature has a button for it. */
export interface MainAction {
  action: string;
  /** How many items get a button for it. Without this, one. */
  most?: number;
  /** The kind of item that it is offered with. Without this, any. */
  of?: string;
  /** It is offered only when the rule set's tactics would think of it, as with reloading. */
  ifSensible?: boolean;
}

/** What a new creature starts with, beyond its schema's defaults. */
export interface Outfit {
  icon: Icon | undefined;
  system: object;
  items: object[];
}

/**
 * How a rule set shows itself. Each is the export `ruleSetUi` of the folder named after its rule set.
 * `C` is its commands as they are written, and `Places` the places in its windows that have buttons.
 */
export interface RuleSetUi<
  E extends Encounter = Encounter,
  I extends RulesItem = AnyItem,
  C extends Command = Command,
  Places = Record<string, unknown>,
> {
  /** A subclass of `CreatureSheet`. */
  creatureSheet: foundry.applications.api.DocumentSheetV2.AnyConstructor;
  /** The figures that the sheet gives a place of their own. It lists all others together: see `unplacedFigures`. */
  placedFigures: readonly string[];
  /** The kinds of item that the sheet gives a place of their own, outside the inventory. */
  placedKinds?: readonly string[];
  /** By id. An action named after a command's `do` also serves to redo that command's cards. */
  actions: Record<string, ActionForm<E, C, Places>>;
  /** What a living creature can do, apart from its items' own buttons. */
  buttonGroups(situation: Situation<E>): ButtonGroup[];
  /** The actions that this user may start from a card, such as looting from a fight's summary. */
  cardButtons?(card: Readonly<Card>): ButtonView[];
  /** Whether they have anything to do now. They are hidden while they have not. */
  cardButtonsServe?(card: Readonly<Card>): boolean;
  /** The most wanted first. */
  mainActions: readonly MainAction[];
  /** Adds its own questions to Create Actor, and gives the way to get what the answers come to. */
  askOutfit?(form: Form, rules: RuleSet, localizer: Localizer): () => Promise<Outfit>;
  /** Opens the guide to making a character, for a rule set that has `creation`. */
  makeCharacter?(): Promise<void>;
  itemFacts(item: I, localizer: Localizer): Fact<I>[];
  /** Whether a field is worth showing on this item's sheet. */
  itemShows?(item: I, field: FieldOf<I>): boolean;
  /** For a list whose entries are labelled as another field's values are: the name of that field. */
  labelledAs?: { [Field in FieldOf<I | E["creatures"][string]>]?: string };
  /** Whether the figure at this path only records an injury. Typing it leaves an estimate marked as one. */
  isInjury?(path: string[]): boolean;
  /** The options of an item's list field whose schema has none, such as the parts that armour covers. */
  itemOptions?(
    field: FieldOf<I>,
    creature: E["creatures"][string] | undefined,
    localizer: Localizer,
  ): { value: string; label: string }[] | undefined;
  /** What the dialog says before the user confirms, such as the chance to hit. Warnings make a dialog appear. */
  forecast?(command: Command, situation: Situation<E>): Note[];
  /** For a rule set in which a creature declares several actions: the situation after those that precede `action`. */
  afterDeclared?(situation: Situation<E>, action?: string): Situation<E>;
  /** For a rule set that orders declarations by their whole command: the situation when this one would be played. */
  whenPlayed?(situation: Situation<E>, command: Command): Situation<E>;
  /** The command that dragging a token to a place amounts to. With none, the token just moves. */
  drag?(situation: Situation<E>, to: Place, way: Way): C | undefined;
  /** The GM's command for a token that has got somewhere with no Move. It is sent only if something comes of it. */
  arrival?(by: string, at: Place): C | undefined;
  /** Whether a creature with these figures has something that it loses when its token is put elsewhere, such as cover. */
  losesByMoving?(figures: Partial<E["creatures"][string]>): boolean;
  /** Whether anything could come of arriving in a room. */
  isTrapped?(room: Stored<E["rooms"][string]>): boolean;
  /** The GM's command that tells the players what a ready fight is about, once it has been imported. */
  opening?(room: string): C;
  /** What a player's click on a door starts. With nothing, Foundry opens it. It must not depend on what is secret. */
  doorAction?(encounter: E, room: string, door: string): DoorAction | undefined;
  /** Called on the referee's client when a door has been opened by hand. */
  doorOpened?(scene: Scene.Implementation, door: string): Promise<void>;
  markers?(known: Reading<E> & { view: View }, scene: Scene.Implementation, localizer: Localizer): Marker[];
  /** The colour of each gas that an explosive can let out. */
  gasColors?: Record<string, number>;
  /** Who and what is in the room, for Copy as text. */
  listRoom(situation: Situation<E>): RoomList;
  /** The house figures that are long tables, each with a window of its own that saves it. */
  houseTables?: { names: readonly string[]; open(rules: RuleSet, name: string, onSaved: () => unknown): void };
  /** Opens the window from which a fight is run. Its name is `panel`. */
  openPanel?(): void;
  /** The window for what happens between fights. Its name is `Campaign.title`, and `time` is such as "Day 3, Morning". */
  campaign?: { open(): void; time(): string };
  /** Files of another program, which the importer hands over. `label` is the key of what its file chooser then says. */
  ownFiles?: { endings: string[]; label: string; take(files: File[]): Promise<void> };
  /** Called in `init`, for hooks of its own. */
  setUp?(): void;
}

const uis = new Map<string, RuleSetUi>();

/** `found` is by path, such as `./apps/rulesets/gurps/index.ts`. */
export function registerUis(found: Record<string, RuleSetUi>): void {
  for (const [path, ruleSetUi] of Object.entries(found)) uis.set(path.split("/").at(-2) ?? "", ruleSetUi);
}

export function uiOf(rules: RuleSet): RuleSetUi {
  return uis.get(rules.id) as RuleSetUi;
}

export function hasCommand(rules: RuleSet, name: string): boolean {
  // A command that exists may lack its other fields here, but only an unknown one fails at its `do`.
  return v.safeParse(rules.command, { do: name }).issues?.[0].type !== "variant";
}

/** The actions that users can start. Editions share their forms, so those of commands that one lacks are left out. */
export const actionsOf = memoize(
  (rules: RuleSet): Record<string, ActionForm> =>
    pickBy(uiOf(rules).actions, ({ sends }, id) => hasCommand(rules, sends ?? id)) as Record<string, ActionForm>,
);
