import type { CommandInput } from "../../../rules/rulesets/fort-dole/commands.ts";
import type { Creature } from "../../../rules/rulesets/fort-dole/creature.ts";
import type { Item } from "../../../rules/rulesets/fort-dole/items.ts";
import type { Objective, Progress } from "../../../rules/rulesets/fort-dole/mission-figures.ts";
import type { Encounter, Room } from "../../../rules/rulesets/fort-dole/room.ts";
import type { Trap } from "../../../rules/rulesets/fort-dole/trap.ts";
import type { Wall } from "../../../rules/rule-set.ts";
import type { ActionForm, ItemPlaces } from "../../actions/action-form.ts";
import { buttonFinder } from "../../actions/buttons.ts";
import type { Situation } from "./form-fields.ts";

/** A creature that is awake, as its declared actions will leave it. */
export interface Turn extends Situation {
  creature: Creature;
  hasDeclared: boolean;
  /** Its hands are free, and it has not surrendered. */
  fights: boolean;
}

/** Where Fort Dole's windows have buttons, and what a button in each place may depend on. */
export interface Places extends ItemPlaces<Item, Creature> {
  /** The four groups of a creature's buttons, on its sheet and in the panel. Their names are under `Sheet.group`. */
  fight: Turn;
  people: Turn;
  move: Turn;
  other: Turn;
  /** In the panel's line that says whose action it is. */
  order: object;
  /** An item in the hand of one who `fights`. These stand in the group `fight`. The form gets the item as `with`. */
  inHand: { item: Item };
  /** An attribute's row on the sheet. The form gets it as `attribute`. */
  attribute: object;
  /**
   * A living creature's row in the panel, if the actor is awake. The form gets it as `at`.
   * It is `opposed` if only one of the two is an officer, and `free` if it is awake and not in custody.
   */
  creature: { actor: Creature; other: Creature; opposed: boolean; free: boolean };
  door: Situation & { id: string; wall: Wall };
  /** A charge that is set, or else an item on the floor. */
  thing: Situation & { id: string; charge: Room["charges"][string] | undefined };
  /** A trap's or a bomb's row. The form gets it as `thing`. */
  trap: Situation & { trap: Trap };
  /** The mission's heading in the panel, and an objective's row. The form gets the `room`, and the `objective`. */
  mission: { ended: boolean };
  objective: { objective: Objective; progress: Progress; ended: boolean };

  /** The GM's tools on a creature's sheet. The form gets it as `at`. */
  gmSheet: { by: string; creature: Creature };
  /** The GM's tools in the panel: for play, and behind the switch Set up. The form gets the `room`. */
  gmRaid: Situation;
  gmSetUp: object;
  /** In a creature's menu in the panel, after the tools of its sheet. The form gets it as `at`. */
  gmCreature: { creature: Creature };
}

export type Forms = Record<string, ActionForm<Encounter, CommandInput, Places>>;

export const buttonsAt = buttonFinder<Places>();
