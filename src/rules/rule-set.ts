import type { ActionOrder } from "./action-order.ts";
import type * as v from "valibot";
import type { AfterFight } from "./after-fight.ts";
import type { Care } from "./care.ts";
import type { KindFigure } from "./actor-kinds.ts";
import type { Creation } from "./creation.ts";
import type { Deed } from "./deed.ts";
import type { Dice } from "./dice.ts";
import type { Favor, FavorOption } from "./favors.ts";
import type { Prognosis } from "./prognosis.ts";
import type { Appearances, Bleeding, Dealt } from "./glimpse.ts";
import type { WrittenPoint } from "./shared/map.ts";
import type { Spectacle } from "./spectacle.ts";
import type { Tactics } from "./tactics.ts";
import type { Consistency, Reissue } from "./updating/reissue.ts";
import type { Trade } from "./trade.ts";

export interface Item {
  type: string;
  name: string;
  img: string;
}

/** What every creature has, beside the figures of its rule set's schema. */
export interface Creature<I extends Item = Item> {
  name: string;
  /** Creatures of one team are allies. An empty team is nobody's ally. */
  team: string;
  /** Players do not know that it is there. */
  hidden: boolean;
  /** No player owns it. A scenario does not say. */
  npc?: boolean;
  /** It is a player character, even if no player owns it yet. */
  character?: boolean;
  /** The id of its room, or empty. */
  room: string;
  items: Record<string, I>;
}

/** The combat that a room is in, and the round that it has reached. */
export interface Fight {
  id: string;
  round: number;
}

export interface Room {
  name: string;
  /** The last round of each fight that has ended here, by the fight's id. */
  ticked: Record<string, number>;
  /** It comes from the combat tracker, and is not stored with the room. */
  fight: Fight | null;
  /** On a map only. They come from the scene, and are not stored with the room. */
  walls?: Record<string, Wall>;
  /** Likewise, by id. A map that is all on the ground has none. */
  levels?: Record<string, Level>;
  /** Likewise: the top left corner of the picture, if the scene has padding. Users are told places from there. */
  corner?: readonly [x: number, y: number];
  /** Likewise, where creatures stand by spaces: the middle of one, and the steps from there to two of its neighbours. */
  grid?: Record<"middle" | "across" | "down", readonly [x: number, y: number]>;
}

/** The fields of a room that are read from the scene and the combat, and never stored. */
export const UNSTORED_ROOM_FIELDS = ["fight", "walls", "levels", "corner", "grid"] as const;

export type Stored<R> = Omit<R, (typeof UNSTORED_ROOM_FIELDS)[number]>;

/** All that the rules see. */
export interface Encounter {
  creatures: Record<string, Creature>;
  rooms: Record<string, Room>;
  house: object;
  /** The figures that belong to no scene or creature, such as the date. Everyone may know them. */
  world?: object;
}

export interface Command {
  do: string;
  /** The creature that acts. A command without one is the GM's. */
  by?: string | undefined;
  /** Its target, or its targets. */
  at?: string | readonly string[] | undefined;
  /** The point of a map that it is aimed at. */
  position?: WrittenPoint | undefined;
}

/** Creatures that come into a room. On a map they name no Side. */
export interface Arrivals {
  at: readonly string[];
  room: string;
  side?: number | undefined;
  /** The tokens that are made for them start hidden. */
  hidden?: boolean;
}

export interface GameEvent {
  type: string;
  /** The creature whose line it belongs to, and whose figures it may hold. */
  who?: string | undefined;
  /** A second creature that the event would give away. */
  about?: string | undefined;
  /** Only the GM may know of it. */
  hidden?: boolean | undefined;
  /** It is no news by itself, so a player is not shown a card that has nothing else for them. */
  minor?: boolean | undefined;
  /** It fell due by itself, as a timer does, so it is public even during a private or unseen action. */
  due?: boolean | undefined;
  /** The room in which it happens, if it can be seen or heard there. */
  roomId?: string | undefined;
  /** The point of a map at which it happens. */
  position?: WrittenPoint | undefined;
  /** In a result: how much of its damage each of the players' creatures dealt. */
  dealt?: Dealt[] | undefined;
  /** In a result: how the creature is now seen to bleed. */
  bleeding?: Bleeding | undefined;
  /** What the button of an `offer` plays. */
  command?: object | undefined;
  /** On a card only: the picture of the item that it names. */
  img?: string | undefined;
  /** On a card's `result` only: the creature's `health` bar before and after the action. */
  health?: { before: number; now: number; max: number } | undefined;
  /** Likewise, for a player's character: its most pressing danger. */
  prognosis?: Prognosis | undefined;
}

/**
 * An event's place on a card. A `beat` is a line of the story, which opens into the `detail`s after it.
 * A `tag` says why a creature has a line, which shows its `result` and opens into its `working`.
 * An `offer` is a button for the GM. Only beats and tags are public, so they hold no creature's figures.
 */
export type EventRole = "beat" | "detail" | "tag" | "working" | "result" | "offer";

/** A choice that a creature's player makes in the middle of an action. */
export interface Question {
  /** Its strings are under `Question.<kind>` in the rule set's section of `lang/`: `text`, and one for each option. */
  kind: string;
  who: string;
  /** Fills the blanks of its `text`, beside `{name}`. Every client is sent it. */
  data?: Record<string, string | number>;
  options: string[];
  /** The answer for the GM's creatures, and for a player who gives none in time. */
  fallback: string;
  /** The GM is asked it if no player is there to be, where otherwise it would take its fallback. */
  askGm?: boolean;
}

/** What stops sight in a room, where that is not just its walls: a window does not, and a curtain does. */
export type Screens = (room: string, walls: Record<string, Wall>) => Wall[];

/** What a rule set works with, beside the encounter. */
export interface Tools {
  dice: Dice;
  newId(): string;
  /**
   * The answers to questions that are put all at once. The referee may break off here and play the command again,
   * with the same dice, when it has them. Where there is nobody to ask it is absent, and each takes its fallback.
   */
  ask?: ((questions: Question[]) => string[]) | undefined;
  /** The GM has overridden whatever the rules forbid. */
  force?: boolean | undefined;
  /** The Favors that have been spent on this command. */
  favors?: readonly Favor[] | undefined;
  /** For rules that depend on what the players have seen. */
  screens?: Screens | undefined;
  /** Nobody will read the events, so a rule set may leave out any. It must roll and change just what it otherwise would. */
  untold?: boolean | undefined;
}

export interface Played<V extends GameEvent = GameEvent> {
  events: V[];
  /** Nothing happened that is worth a card. */
  quiet: boolean;
  /** The Favors that could now be spent on it. */
  favorable?: FavorOption[] | undefined;
}

/** A picture from game-icons.net. The build extracts each one that is named in this form. */
export type Icon = `game-icons:${string}`;

/** A wall of the scene, in the rule set's unit. */
export interface Wall {
  readonly from: readonly [x: number, y: number];
  readonly to: readonly [x: number, y: number];
  readonly door: boolean;
  /** The rules may open a door. */
  readonly open: boolean;
  readonly locked?: boolean;
  /** The ids of the Levels that it stands on. Without this, it stands on all of them. */
  readonly levels?: readonly string[];
}

/** A storey of a map. Its floor lies between it and the next Level below, and counts as a wall. */
export interface Level {
  readonly name: string;
  /** The height of its floor, in the rule set's unit. */
  readonly floor: number;
}

/**
 * How a rule set says where a creature is. `place.ts` has the types of these fields.
 *
 * On `sides`, its schema has `room`, `side` and `escaped`, and its rooms have `areas`.
 * On a `map`, each scene is one room. Its schema has `room`, `position` ([x, y, height] of its centre) and
 * `footprint` ([width, depth]), and a room is given the scene's `walls` and `levels`, by id.
 * With `bySpaces`, a footprint spans only the middles of a token's grid spaces, so an ordinary token is a point.
 * A token's place overrides the stored one, and a token follows when the rules change it.
 */
export type Space = { kind: "sides" } | MapSpace;

export interface MapSpace {
  kind: "map";
  metresPerUnit: number;
  bySpaces?: boolean;
  /** The rules move a creature only by throwing it, which must not carry its token into the scene's padding. */
  keepsOnPicture?: boolean;
}

/** A token icon that follows a creature's figures. */
export interface Status<C extends Creature = Creature> {
  /** Its name is `MW.Status.<id>`. Rule sets that share an id share the icon. */
  id: string;
  icon: Icon;
  holds(creature: C): boolean;
  /** The true-or-false field that switches it, where the GM may do so from the token. */
  field?: string;
  /** Figures that give it to a default creature, which stands in for one whose icons are all that a player knows. */
  like?: Partial<C>;
}

export interface Bar {
  value: number;
  max: number;
}

/** A figure that a token's bar can show, and be typed into. */
export interface Gauge<C extends Creature = Creature> {
  read(creature: C): Bar;
  /** The figures that make it read this value. */
  set(creature: C, value: number): Partial<C>;
}

export type Figures = v.StrictObjectSchema<v.ObjectEntries, undefined>;

export interface Step<C extends Command = Command> {
  command: C;
  dice: Partial<Record<string, number | string | (number | string)[]>>;
  /** Each is spent in turn once the step has been played, with the `dice` for what is then rolled afresh. */
  favors?: { for: string; by?: string | undefined; roll?: number | undefined; dice: Step["dice"] }[] | undefined;
}

export interface RuleSet<
  E extends Encounter = Encounter,
  C extends Command = Command,
  V extends GameEvent = GameEvent,
  /** A command as it is sent, before its defaults are filled in. */
  Input extends Command = Command,
> {
  /** Also the name of its folders, and of its section of `lang/`. */
  id: string;
  /** Starts the names of its Actor and Item subtypes. */
  prefix: string;
  space: Space;
  creature: Figures;
  items: Record<string, Figures>;
  room: Figures;
  house: Figures;
  world?: Figures;
  command: v.GenericSchema<Input, C>;
  /** By event type. A type that is not listed is a beat. */
  eventRoles: Record<string, EventRole>;
  /** The default picture of a `creature`, and of each kind of item. */
  icons: Record<string, Icon>;
  /** The figure that says whether a creature is a player character, an enemy or a neutral, if the rules have one. */
  kindFigure?: KindFigure;
  /** The states that a creature can be in, from unhurt to dead. */
  states: readonly string[];
  statuses: Status<E["creatures"][string]>[];

  /** Plays a command on `encounter`, which it changes in place, as far as `state.ts` allows. Throws a `Refusal` if it cannot. */
  play(encounter: E, command: C, tools: Tools): Played<V>;
  /** The ids of the creatures and things that an event names, beside its `who` and `about`. */
  namedIn?(event: V): (string | undefined)[];
  /** The deed that an event tells of, if it is one that opens an action's story. */
  deedIn(event: V): Deed | undefined;
  /** What there is to see and hear, in order. It is given only those of an action's events that a user may know. */
  spectaclesIn(events: readonly V[]): Spectacle[];
  /** What two actions' events of one type, on one creature's line, come to together. Nothing, if both are to be told. */
  netOf(earlier: V, later: V): V | undefined;
  /** The creatures that a sender must own. With none, only a GM may send it. */
  actorsOf(command: C): string[];
  /** Whether a command is no action, so that a player may send it while the game is paused. */
  isAllowedInPause?(command: C): boolean;
  /** Whether a command can affect rooms that it does not name, on other scenes too. */
  reachesEveryRoom(command: C): boolean;
  /** Takes out of a copy of the encounter the things, other than creatures, that only the GM knows. */
  conceal(encounter: E): void;
  /** The command that plays what follows from figures that were typed by hand, if anything may. */
  afterEdit?(id: string, creature: E["creatures"][string], fields: string[]): C | undefined;
  /** An item from the compendium as it reaches a creature, ready for use, and then whatever of `stock` it comes with. */
  readied?(item: Item, holder: E["creatures"][string], stock: readonly Item[]): [Item, ...Item[]];
  /** Whether the players know what it sees, although none of them owns it. */
  isPlayerCharacter?(creature: E["creatures"][string]): boolean;
  /** Whether the players know of a room and what is in it. Without this, they know of every room. */
  isDiscovered?(room: E["rooms"][string]): boolean;
  /** The creatures that a command other than `put` brings into a room. Any that lacks a token there is given one. */
  arrivalsBy?(command: C): Arrivals | undefined;
  /**
   * Brings data of an earlier stored format up to date, in place. `kind` is `creature`, `room`, `house`, `event`,
   * `command`, `combatant` or a kind of item, wherever that item lies. It is also given partial updates and data that is already
   * new, so guard each path, and let a new field that is there win.
   */
  upgrade?(data: Record<string, unknown>, kind: string): void;
  /**
   * Keeps an update from the compendium from breaking what works. `items` are all of the world's, as they will be, and
   * `reissues` those that the GM has not turned down.
   */
  consistencyIn?(items: Item[], reissues: Reissue[]): Consistency;
  /** How many Favors it holds, if the rules have them. */
  favorsOf?(creature: E["creatures"][string]): number;
  /** Its card for the end of a combat, if it has one. */
  afterFight?: AfterFight<E["creatures"][string], C>;
  /** Its rules for making a player character, if it has any. */
  creation?: Creation;
  /** Its prices and shops, if it has any. */
  trade?: Trade;
  stateOf(creature: E["creatures"][string]): string;
  appearances: Appearances<V>;
  care: Care<E>;
  /** What a token's bars can show, by name. A new token shows the first two. */
  bars: Record<string, Gauge<E["creatures"][string]>>;

  turns: {
    /** The command that ends a turn in these rooms. */
    end(rooms: string[]): C;
    /** The command that sets their clocks back to the start of a fight's round. */
    unwind(rooms: string[], fight: Fight): C;
    /** Whether it has no turns at all, as a door has not. The ready fight leaves it out of the combat. */
    inert?(creature: E["creatures"][string]): boolean;
    /** The figure that the combat tracker shows for a creature. The lowest acts first, unless `rank` says otherwise. */
    initiative(creature: E["creatures"][string], house: E["house"]): number;
    /** A creature's place in the tracker, lowest first, given the figure that is shown, which the GM may have typed. */
    rank?(initiative: number, creature: E["creatures"][string]): number;
    /** The command that holds an action until the turn is resolved, if it is one that must wait. */
    declare(encounter: E, command: C): C | undefined;
    /** The actions that a creature has declared. */
    declaredBy(id: string, creature: E["creatures"][string]): C[];
    /** The commands that play what is declared in these rooms, in order. `ties` is the GM's order of creatures. */
    declared(encounter: E, rooms: string[], ties: string[]): C[];
    /** Only in a game where everyone's first action comes before anyone's second. */
    order?: ActionOrder<E, C>;
  };

  tactics: Tactics<E, C>;

  /** In Foundry it has only `write`. The build leaves out the rest, which comes from `scenario-reader.ts`. */
  scenario: {
    /** Checks a scenario, less its `rules` and `seed`. Throws `InvalidInput`. */
    read(input: Record<string, unknown>): { encounter: E; steps: Step<C>[] };
    /** Adapts what was `like` an entry of the compendiums, and is now written out, to its place in a scenario. */
    fit?(written: Record<string, unknown>, path: (string | number)[]): Record<string, unknown>;
    outcome(encounter: E, events: V[]): object;
    /** The scenario that starts from a room as it stands, less its `rules` and `seed`. */
    write(encounter: E, room: string): object;
  };
}
