import * as v from "valibot";
import { id, ids, optionalId } from "../../references.ts";
import { flag, integer, list, map, name, text } from "../../schema.ts";
import { action, command } from "../../shared/commands.ts";
import { Side } from "./creature.ts";
import { MOST_ROOMS, ROUTES } from "./journey.ts";

/* The commands for what follows a fight, and for the way to the next. */

/** A creature as it was when a fight began. */
export const Fighter = v.strictObject({
  who: id("creature"),
  name: text(),
  team: text(),
  state: text("ok"),
  hidden: flag(),
  skillPoints: map(integer(0)),
});

export type Fighter = v.InferOutput<typeof Fighter>;

const creatures = v.optional(list(id("creature")).wrapped);

/** `shares` says who gets all the items of a name, or with `null` that they stay. The money is shared `among` these. */
export const LootAll = action("loot-all", {
  shares: list(v.strictObject({ item: name, to: v.nullable(id("creature")) })),
  among: creatures,
});

export const AFTERMATH_COMMANDS = [
  /** Its fields are `Fought`'s, since a table's combat is gone by then. Without them it ends the rooms' own fight. */
  command("end-combat", {
    rooms: v.optional(ids("room")),
    fight: v.optional(v.strictObject({ id: name, round: integer(1, 1e9) })),
    began: v.optional(list(Fighter).wrapped),
    at: creatures,
  }),
  command("set-out", {
    route: v.picklist(ROUTES),
    rooms: v.optional(integer(1, MOST_ROOMS)),
    passed: v.optional(integer(0, MOST_ROOMS)),
  }),
  /** A shortcut has a negative number of rooms. */
  command("detour", { rooms: integer(-MOST_ROOMS, MOST_ROOMS) }),
  /** `room` is cleared of all but those who travel, `at`. If there is no such room, it is made with this `name`. */
  command("next-room", { room: optionalId("room"), name: v.optional(name), at: list(id("creature")) }),
  /** `at` are what was rolled at this threat level. If they are `hidden`, their tokens are until the room is found. */
  command("fill-room", { at: ids("creature"), room: id("room"), side: Side, threat: integer(1, 5), hidden: flag() }),
  /** `room` is one at whose door the party still waits. */
  command("arrive", { at: ids("creature"), skip: flag(), room: optionalId("room") }),
] as const;
