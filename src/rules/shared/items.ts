import { decimal, list, name, prose, whole } from "../schema.ts";

/** The figures that every item has. */
export const ITEM_BASICS = {
  quantity: whole(1),
  weight: decimal(0),
  value: whole(0),
  description: prose(),
  /** Where its published figures come from. */
  source: prose(),
  /** The fields whose figures are estimates. */
  estimates: list(name),
};
