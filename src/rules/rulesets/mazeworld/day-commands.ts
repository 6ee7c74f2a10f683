import * as v from "valibot";
import { id, ids, optionalId } from "../../references.ts";
import { flag, integer, list, whole } from "../../schema.ts";
import { action, command } from "../../shared/commands.ts";
import { PERIODS } from "./world.ts";

/** Those for whom the Daily Reset is played. With nobody, only the clock moves. */
const party = list(id("creature")).wrapped;
const periods = whole(1, 1, 40);

export const DAY_ACTIONS = [
  /** With no item, it eats and drinks its fill from what it carries. */
  action("eat", { with: optionalId("item"), count: whole(1, 1) }),
  action("lie-down", { asleep: flag(true) }),
] as const;

export const DAY_COMMANDS = [
  command("new-day", { at: party }),
  command("pass-time", { at: party, periods }),
  command("sleep", { at: ids("creature"), awake: list(id("creature")), periods }),
  command("set-clock", { day: v.optional(integer(1)), period: v.optional(v.picklist(PERIODS)) }),
  command("feed", { at: ids("creature") }),
] as const;
