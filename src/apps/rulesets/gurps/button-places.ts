import type { CommandInput } from "../../../rules/rulesets/gurps/commands.ts";
import type { Charge, Creature, Encounter, Item } from "../../../rules/rulesets/gurps/figures.ts";
import type { ActionForm, ItemPlaces } from "../../actions/action-form.ts";
import { buttonFinder } from "../../actions/buttons.ts";
import type { Situation } from "./aim.ts";

/** Where the windows of GURPS have buttons, and what a button in each place may depend on. */
export interface Places extends ItemPlaces<Item, Creature> {
  /** The Status tab of a creature that is not an object. */
  turn: { creature: Creature };
  /** A planted charge's row on that tab. The form gets it as `charge`. */
  charge: Situation & { charge: Charge };

  /** The GM's tools on a sheet. The form gets its creature as `at`. */
  gmSheet: object;
  /** The GM's tools in the demolition calculator. */
  gmScene: object;
  /** A planted charge's row, on a sheet or in the calculator. The form gets it as `charge`, and its `room`. */
  gmCharge: object;
  /** The charge that the calculator has worked out. The form gets its `damage` and `name`. */
  calculated: object;
}

export type GurpsForm = ActionForm<Encounter, CommandInput, Places>;
export type Forms = Record<string, GurpsForm>;

export const buttonsAt = buttonFinder<Places>();
