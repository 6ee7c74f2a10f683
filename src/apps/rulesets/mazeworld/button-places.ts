import { canAct } from "../../../rules/rulesets/mazeworld/body.ts";
import type { CommandInput } from "../../../rules/rulesets/mazeworld/commands.ts";
import type { Creature } from "../../../rules/rulesets/mazeworld/creature.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import {
  type Device,
  type Encounter,
  inCombat,
  type Lying,
  type Room,
} from "../../../rules/rulesets/mazeworld/room.ts";
import type { ActionForm, ItemPlaces } from "../../actions/action-form.ts";
import { buttonFinder } from "../../actions/buttons.ts";
import { roomIn } from "../../actions/fields.ts";
import type { Situation } from "./form-fields.ts";

/** The Battlespace's situation, with what the creature that the user acts as can reach and has to hand. */
export interface Battle extends Situation {
  /** It is in the room that is shown. */
  inside: boolean;
  /** It stands on this Side of that room. */
  isOn(this: void, side: number): boolean;
  /** It can touch what is on this Side: its own in combat, and otherwise any. */
  reaches(this: void, side: number): boolean;
  /** It is inside, and carries an item that passes the test. */
  carries(this: void, test: (item: Item) => boolean): boolean;
}

/** One who cannot act counts as nobody, and so is offered nothing. */
export function battleOf(here: Situation): Battle {
  const { room } = here;
  const creature = here.creature && canAct(here.creature) ? here.creature : undefined;
  const items = Object.values(creature?.items ?? {}).filter(({ quantity }) => quantity > 0);
  const inside = !!creature && creature.room === room && !creature.escaped;
  return {
    ...here,
    creature,
    by: creature ? here.by : "",
    inside,
    isOn: (side) => inside && creature.side === side,
    reaches: (side) => inside && (creature.side === side || !inCombat(roomIn(here))),
    carries: (test) => inside && items.some(test),
  };
}

/** Where MazeWorld's windows have buttons, and what a button in each place may depend on. */
export interface Places extends ItemPlaces<Item, Creature> {
  /** What a creature does with its turn: on its sheet, and at the top of the Battlespace. `room` is its own. */
  turn: { creature: Creature; room: Room | undefined; onSheet: boolean };
  /** Beside the money on the sheet. */
  purse: { creature: Creature };
  /** A skill's row on the sheet. The form gets it as `skill`. */
  skill: object;
  /** The row of another creature that is in the room. The form gets it as `at`. */
  creature: Battle & { id: string; other: Creature };
  /** The actor's own row. The form gets it as `at`. */
  self: Battle & { id: string };
  /** The heading of a Side. `away` is whether the actor is anywhere else. */
  side: Battle & { side: number; away: boolean; hasCover: boolean };
  /** The cover on the actor's own Side. */
  cover: { creature: Creature | undefined };
  device: Battle & { id: string; device: Device };
  /** An item on the floor. The form gets it as `thing`. */
  dropped: Battle & { lying: Lying };
  /** A fight's summary card, if it leaves something to loot. */
  summary: object;

  /** The Campaign window, beside the day and its period. */
  clock: object;
  /** The Campaign window's row of buttons for the day. The form gets the living `party` as `at`. */
  campaign: Situation & { party: string[] };
  /** A player's own character in the Campaign window. */
  member: { creature: Creature; room: Room | undefined };
  /** The Campaign window's part on travel. The form gets the `room` that the journey uses. */
  travel: Situation;
  /** The GM's tools on a creature's sheet. The form gets it as `at`. */
  gmSheet: object;
  /** The GM's tools for play, at the top of the Battlespace. The form gets the `room`. */
  gmPlay: Situation & { id: string; shown: Room };
  /** The GM's tools for a room, behind the switch Set up. The form gets the `room`. */
  gmRoom: { id: string; room: Room };
  /** Behind the same switch. The form gets the `room` and the `side`. */
  gmSide: object;
  /** In a creature's menu. The form gets it as `at`, and the `room`. */
  gmCreature: { other: Creature };
  /** In a device's menu. The form gets the `room`. */
  gmDevice: { id: string; device: Device };
}

export type MazeWorldForm = ActionForm<Encounter, CommandInput, Places>;
export type Forms = Record<string, MazeWorldForm>;

export const buttonsAt = buttonFinder<Places>();
