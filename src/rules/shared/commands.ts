import * as v from "valibot";
import { id, ids } from "../references.ts";
import { flag, integer } from "../schema.ts";

/** The GM's command. */
export const command = <const D extends string, T extends v.ObjectEntries>(what: D, entries: T) =>
  v.strictObject({ do: v.literal(what), ...entries });

/** A creature's command. */
export const action = <const D extends string, T extends v.ObjectEntries>(what: D, entries: T) =>
  command(what, { by: id("creature"), ...entries });

/** Takes creatures out of the fight. With `leave`, what they carry stays on the floor. */
export const TakeAway = command("take-away", { at: ids("creature"), leave: flag() });

/** Without a count, the whole stack. */
export const Give = action("give", { with: id("item"), at: id("creature"), count: v.optional(integer(1)) });
