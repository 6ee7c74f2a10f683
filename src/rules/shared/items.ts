import * as v from "valibot";
import { decimal, list, name, prose, text, whole } from "../schema.ts";
import { withTraits } from "../traits.ts";

export const writing = () => withTraits(prose(), "unexported", "translated", "descriptive");

const PROVENANCE = {
  /** Where its published figures come from. */
  source: writing(),
  /** The fields whose figures are estimates. */
  estimates: withTraits(list(name), "unexported", "descriptive"),
};

/** The figures that every item has. */
export const ITEM_BASICS = {
  quantity: withTraits(whole(1), "state"),
  weight: decimal(0),
  value: whole(0),
  description: writing(),
  ...PROVENANCE,
};

/** The figures that every creature has. */
export const CREATURE_BASICS = { notes: writing(), ...PROVENANCE };

/** An item away from Foundry's documents: in a scenario, a weapon or a room. */
export const loose = <const K extends string, T extends v.ObjectEntries>(type: K, entries: T) =>
  v.strictObject({ type: v.literal(type), name: text(), img: withTraits(prose(), "unexported"), ...entries });
