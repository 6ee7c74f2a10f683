import { rulesInPlay } from "../models/settings.ts";
import type { Subtype } from "../rules/subtypes.ts";

/** The option of `createDialog` that offers only one rule set's subtypes. The compiler does not know their names. */
export function offering(subtypes: Subtype[], rules = rulesInPlay()): object {
  return { types: subtypes.filter((subtype) => subtype.rules === rules).map(({ name }) => name) };
}
