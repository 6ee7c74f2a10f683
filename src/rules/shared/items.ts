import * as v from "valibot";
import { decimal, list, name, prose, text, whole } from "../schema.ts";
import { withTraits } from "../traits.ts";

/** The figures that every item has. */
export const ITEM_BASICS = {
  quantity: withTraits(whole(1), "state"),
  weight: decimal(0),
  value: whole(0),
  description: prose(),
  /** Where its published figures come from. */
  source: prose(),
  /** The fields whose figures are estimates. */
  estimates: list(name),
};

/** An item away from Foundry's documents: in a scenario, a weapon or a room. */
export const loose = <const K extends string, T extends v.ObjectEntries>(type: K, entries: T) =>
  v.strictObject({ type: v.literal(type), name: text(), img: prose(), ...entries });
