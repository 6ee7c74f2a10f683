import * as v from "valibot";
import { integer, LIMITS, name } from "../schema.ts";

export const id = v.optional(name);
export const ids = v.pipe(v.array(name), v.minLength(1), v.maxLength(LIMITS.entries));

/** The GM's command. */
export const command = <const D extends string, T extends v.ObjectEntries>(what: D, entries: T) =>
  v.strictObject({ do: v.literal(what), ...entries });

/** A creature's command. */
export const action = <const D extends string, T extends v.ObjectEntries>(what: D, entries: T) =>
  command(what, { by: name, ...entries });

/** Without a count, the whole stack. */
export const Give = action("give", { with: name, at: name, count: v.optional(integer(1)) });
