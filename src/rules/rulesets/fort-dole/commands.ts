import * as v from "valibot";
import { id, ids, optionalId } from "../../references.ts";
import { choice, flag, integer, list, prose, whole } from "../../schema.ts";
import { EndTurn, Unwind } from "../../shared/clock.ts";
import { action, command, Give, TakeAway } from "../../shared/commands.ts";
import { isOneOf } from "../../shared/dispatch.ts";
import { Point } from "../../shared/map.ts";
import { ATTRIBUTES, Waypoints } from "./creature.ts";
import { Explosive, WOUNDS, ZONES } from "./items.ts";
import { MISSION_COMMANDS } from "./mission-figures.ts";
import { Barrier } from "./room.ts";
import { LONGEST_TIMER, TRAP_SETTINGS } from "./trap.ts";

const point = v.optional(Point);
const via = v.optional(Waypoints);
const attribute = v.picklist(ATTRIBUTES);
/** What the situation adds to the difficulty. */
const modifier = whole(0, -100, 100);
const change = whole(0, -1000, 1000);
const helpers = list(id("creature"));
const zone = choice(ZONES, "torso");

/** What a creature can do. `with` names one of its items. */
export const Action = v.variant("do", [
  action("move", { to: point, via, posture: v.optional(v.picklist(["prone", "standing"])) }),
  action("walk", { to: Point, via }),
  action("dash", { to: point, via, cover: flag() }),
  action("hide", {}),
  action("lie-in-wait", {}),
  action("pass", {}),
  action("aim", { at: id("creature") }),
  action("shoot", {
    with: optionalId("item"),
    at: id("creature"),
    shots: whole(1, 1, 1000),
    zone,
    /** The zone is left to the d20. */
    stray: flag(),
    blind: flag(),
    modifier,
    suppression: v.optional(integer(12, 100)),
  }),
  action("swap", { with: optionalId("item") }),
  action("ready", { with: id("item") }),
  action("unload", { with: id("item") }),
  action("load", { with: id("item"), ammo: optionalId("item"), drop: flag() }),
  action("drop", { with: id("item") }),
  Give,
  action("pick-up", { thing: optionalId("thing") }),
  action("throw", { with: id("item"), at: optionalId("creature"), position: point, lob: flag(), modifier }),
  action("melee", { at: id("creature"), with: optionalId("item"), knockout: flag(), dash: flag(), modifier }),
  action("arrest", { at: id("creature"), helpers, dash: flag(), modifier }),
  action("cuff", { at: id("creature"), legs: flag() }),
  action("break-free", {}),
  action("release", { at: id("creature") }),
  action("demand", { at: id("creature"), modifier }),
  action("surprise", { at: ids("creature"), helpers }),
  action("observe", { at: id("creature"), modifier }),
  action("rescue", { at: id("creature"), helpers }),
  action("aid", { at: optionalId("creature"), dress: flag(), modifier }),
  action("door", { door: id("wall"), how: choice(["open", "force", "pick"], "force"), modifier }),
  action("shut", { door: id("wall") }),
  action("plant", { with: id("item"), door: id("wall") }),
  action("detonate", {}),
  action("search", { modifier }),
  action("defuse", { thing: id("thing"), modifier }),
  action("check", { attribute, difficulty: whole(12, 0, 1000), modifier }),
  action("duel", { at: id("creature"), attribute }),
  action("improvise", { text: prose() }),
]);

/** What the GM does to the world, and what passes its time. */
export const GmCommand = v.variant("do", [
  EndTurn,
  Unwind,
  command("order", { room: optionalId("room"), half: integer(1, 2) }),
  command("next", { room: optionalId("room"), half: integer(1, 2), place: whole(0) }),
  command("explode", {
    item: v.optional(Explosive),
    with: optionalId("item"),
    by: optionalId("creature"),
    room: optionalId("room"),
    at: optionalId("creature"),
    position: point,
  }),
  command("harm", { at: ids("creature"), damage: whole(0), zone, wound: choice(WOUNDS, "none") }),
  command("heal", { at: ids("creature") }),
  command("morale", { at: ids("creature"), change }),
  command("stress", { at: ids("creature"), change }),
  command("displace", { at: ids("creature") }),
  command("put", { at: ids("creature"), room: id("room") }),
  TakeAway,
  command("set-barrier", { room: optionalId("room"), wall: id("wall"), barrier: Barrier }),
  command("remove", { room: optionalId("room"), thing: id("thing") }),
  /** The charge hangs on the side of the door that it is nearer to, unless it is to hang on the `farSide`. */
  command("move-charge", { room: optionalId("room"), thing: id("thing"), door: id("wall"), farSide: flag() }),
  /** It is on a `door`, or else at a place. There it waits for its `timer`, or with none to be trodden on. */
  command("set-trap", {
    room: optionalId("room"),
    thing: optionalId("thing"),
    item: v.optional(Explosive),
    with: optionalId("item"),
    door: optionalId("wall"),
    at: optionalId("creature"),
    position: point,
    timer: v.optional(integer(0)),
    ...TRAP_SETTINGS,
  }),
  command("spring-trap", { room: optionalId("room"), thing: id("thing") }),
  command("reveal-trap", { room: optionalId("room"), thing: id("thing") }),
  /** The GM has opened it on the map. */
  command("door-opened", { room: optionalId("room"), door: id("wall") }),
  command("pass-time", { room: optionalId("room"), turns: whole(1, 1, LONGEST_TIMER) }),
  ...MISSION_COMMANDS,
  command("debrief", { room: optionalId("room"), at: v.optional(ids("creature")), change }),
  command("therapy", { at: id("creature"), relief: whole(0, 0, 1000) }),
  command("next-mission", { at: v.optional(ids("creature")), heal: flag() }),
]);

export const Command = v.variant("do", [
  ...Action.options,
  ...GmCommand.options,
  action("declare", { action: v.nullable(Action) }),
]);

export const isAction = isOneOf(Action);

export type Action = v.InferOutput<typeof Action>;
export type GmCommand = v.InferOutput<typeof GmCommand>;
export type Command = v.InferOutput<typeof Command>;
export type CommandInput = v.InferInput<typeof Command>;
export type CommandOf<D extends Command["do"]> = Extract<Command, { do: D }>;
