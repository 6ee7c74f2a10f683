import * as v from "valibot";
import { id, ids, optionalId } from "../../references.ts";
import { choice, flag, integer, list, text, whole } from "../../schema.ts";
import { EndTurn, Unwind } from "../../shared/clock.ts";
import { action, command, Give } from "../../shared/commands.ts";
import { Point } from "../../shared/map.ts";
import { DAMAGE_TYPES, DEBRIS } from "./damage.ts";
import { Notation } from "./notation.ts";
import { LOCATIONS } from "./tables.ts";

export const MOST_ENERGY = 100;
export const MOST_SECONDS = 60;

/** `at` is the one struck. Otherwise it is a `position`, in yards, in a `room`. */
const spot = { at: optionalId("creature"), position: v.optional(Point), room: optionalId("room") };

const circumstances = {
  dive: list(id("creature")),
  /** Who throws themself on it without being asked. */
  smother: optionalId("creature"),
  /** These two are the GM's to choose, and follow the house figures unless given. */
  debris: v.optional(v.picklist(DEBRIS)),
  oneRoll: v.optional(v.boolean()),
};

const explosion = { ...spot, airburst: flag(), energy: v.optional(integer(1, MOST_ENERGY)), ...circumstances };

const attack = {
  with: id("item"),
  ...explosion,
  modifier: whole(0, -30, 30),
  /** Whether the one aimed at tries to Dodge. Unless it is given, that is their own choice. */
  dodges: v.optional(v.boolean()),
};

/** A fuse, in seconds. */
const timer = v.optional(integer(0));

/** A planted charge, as the GM names it. */
const planted = { charge: optionalId("thing"), room: optionalId("room") };

export const Command = v.variant("do", [
  action("attack", attack),
  action("throw", attack),
  action("plant", { with: id("item"), ...spot, timer, detonator: optionalId("item") }),
  action("detonate", { charge: optionalId("thing"), with: optionalId("item"), ...circumstances }),
  action("defuse", { charge: optionalId("thing") }),
  action("pick-up", { charge: optionalId("thing") }),
  Give,
  action("door", { door: id("wall"), shut: flag() }),
  action("approach", { at: id("creature") }),
  action("break", {}),
  action("extinguish", { at: optionalId("creature"), water: flag() }),
  command("explode", { damage: Notation, name: text(), ...explosion, ask: flag(true) }),
  command("set-off", { ...planted, ...circumstances, ask: flag(true) }),
  command("move-charge", { charge: optionalId("thing"), ...spot }),
  command("edit-charge", {
    ...planted,
    hidden: v.optional(v.boolean()),
    timer,
    pair: v.optional(v.strictObject({ holder: id("creature"), detonator: id("item") })),
    /** `false` with no `timer` or `pair` leaves it waiting for its planter. */
    safe: v.optional(v.boolean()),
  }),
  command("remove-charge", planted),
  command("harm", {
    at: ids("creature"),
    amount: whole(0),
    type: choice(DAMAGE_TYPES, "cr"),
    location: choice(LOCATIONS, "torso"),
    ignoresDr: flag(),
  }),
  command("heal", { at: ids("creature"), amount: whole(0), whole: flag() }),
  command("survive", { at: id("creature"), rolls: whole(1, 1, 4) }),
  command("pass", { room: optionalId("room"), seconds: whole(10, 1, MOST_SECONDS) }),
  EndTurn,
  Unwind,
]);

export type Command = v.InferOutput<typeof Command>;
export type CommandInput = v.InferInput<typeof Command>;
export type CommandOf<D extends Command["do"]> = Extract<Command, { do: D }>;
export type Attack = CommandOf<"attack" | "throw">;
