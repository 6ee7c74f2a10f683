import { pick } from "es-toolkit";
import * as v from "valibot";
import { id, ids, optionalId } from "../../references.ts";
import { flag, integer, LIMITS, list, maybe, name, prose, text, whole } from "../../schema.ts";
import { EndTurn, Unwind } from "../../shared/clock.ts";
import { action, command, Give, TakeAway } from "../../shared/commands.ts";
import { isOneOf } from "../../shared/dispatch.ts";
import { AFTERMATH_COMMANDS, LootAll } from "./aftermath-commands.ts";
import { Effect, Side } from "./creature.ts";
import { DAY_ACTIONS, DAY_COMMANDS } from "./day-commands.ts";
import { looseItems, MODES } from "./items.ts";
import { Areas, GASES, roomSchemas } from "./room.ts";
import type { Schemas } from "./schemas.ts";
import { STRAINS } from "./strains.ts";
import { purchaseOf, TRADE_COMMANDS } from "./trade/figures.ts";

const side = v.optional(Side);
/** A situational change to FT. */
const modifier = whole(0, -20, 20);
const count = v.optional(integer(1));

/** `at` names a creature or a device, and `as` names the device that may be left behind. */
const aimed = { at: optionalId("creature", "thing"), side, as: v.optional(name) };
const setting = {
  mode: v.optional(v.picklist(MODES)),
  timer: v.optional(integer(-LIMITS.figure)),
  facing: side,
};
const firing = { ammo: optionalId("item"), aim: v.optional(name), shots: whole(1, 1, 100) };
/** The weapon or grenade in the other hand. */
const second = v.optional(v.strictObject({ with: id("item"), at: aimed.at, side, ...firing }));
const placing = { with: id("item"), ...aimed, ...setting, detonator: optionalId("item"), modifier };

/** What a creature can do. `with` names one of its items. */
export const Action = v.variant("do", [
  action("throw", { ...placing, second }),
  action("plant", { ...placing, carried: v.optional(v.boolean()) }),
  action("attack", { with: id("item"), ...aimed, ...firing, second, modifier }),
  action("detonate", { with: optionalId("item") }),
  action("defuse", { device: id("thing"), toolkit: flag() }),
  action("repair", { device: optionalId("thing"), with: optionalId("item") }),
  action("move", { to: Side, room: optionalId("room"), careful: flag(), stealthy: flag() }),
  action("take-cover", { stealthy: flag() }),
  action("leave-cover", {}),
  action("dodge", {}),
  action("escape", { others: list(id("creature")) }),
  action("fly", {}),
  action("extinguish", { at: optionalId("creature") }),
  action("wait", {}),
  action("improvise", { text: prose(), combat: flag() }),
  action("check", { skill: text(), modifier, difficulty: v.optional(integer(0, 100)) }),
  action("reload", { with: id("item"), ammo: optionalId("item") }),
  action("clear-jam", { with: id("item") }),
  action("equip", { with: id("item") }),
  action("switch", { with: id("item") }),
  /** `content` names a medicine that the item holds, to use that alone. */
  action("use", { with: id("item"), at: optionalId("creature"), part: v.optional(name), content: v.optional(name) }),
  Give,
  action("drop", { with: id("item"), count }),
  action("pick-up", { thing: id("thing") }),
  action("search", {}),
  ...TRADE_COMMANDS,
  LootAll,
  ...DAY_ACTIONS,
  action("loot", { at: id("creature"), with: optionalId("item") }),
]);

const roomFigures = {
  room: id("room"),
  name: v.optional(name),
  preparing: v.optional(v.boolean()),
  areas: v.optional(Areas.wrapped),
  notes: v.optional(prose().wrapped),
  entrance: v.optional(v.nullable(Side)),
};

/** What the GM does to the world, and what passes its time. */
const GM_COMMANDS = [
  EndTurn,
  Unwind,
  command("pass", { room: optionalId("room"), turns: whole(1, 1, 1000) }),
  command("rest", { at: ids("creature"), hours: whole(8, 1, 10_000) }),
  command("afflict", { at: ids("creature"), blind: whole(0), burning: flag(), effect: maybe(Effect) }),
  command("put", { at: ids("creature"), room: id("room"), side: Side }),
  v.strictObject({ ...TakeAway.entries, heir: optionalId("creature") }),
  command("edit-room", { ...roomFigures, reveal: flag() }),
  command("copy-room", { from: id("room"), room: id("room"), name: v.optional(name) }),
  command("move-party", { at: ids("creature"), room: id("room"), side }),
  command("reset-room", { room: id("room") }),
  command("remove-room", { room: id("room") }),
  command("set-cloud", { room: optionalId("room"), side: Side, gas: v.picklist(GASES), turns: whole(0, 0, 1000) }),
  command("edit-device", {
    device: id("thing"),
    hidden: v.optional(v.boolean()),
    prime: flag(),
    timer: setting.timer,
    /** A creature, and the detonator of its that the charge is to answer. */
    pair: v.optional(v.strictObject({ holder: id("creature"), detonator: id("item") })),
  }),
  command("move-thing", { thing: id("thing"), room: optionalId("room"), side: Side, facing: side }),
  command("hide-item", { thing: id("thing"), hidden: flag(true) }),
  command("set-off", { device: id("thing") }),
  command("remove", { thing: id("thing") }),
] as const;

/** The GM's commands, in an edition with these items and creatures. */
function gmCommandsWith({ kinds, CreatureFigures }: Schemas) {
  const strains = pick(CreatureFigures.entries, STRAINS);
  const { Explosive, Item } = looseItems(kinds);
  const { Cover } = roomSchemas(kinds);
  const room = optionalId("room");
  return [
    ...GM_COMMANDS,
    ...AFTERMATH_COMMANDS,
    purchaseOf(Item),
    ...DAY_COMMANDS,
    command("harm", {
      at: ids("creature"),
      pain: whole(0),
      limb: whole(0),
      part: v.optional(name),
      wounds: whole(0, 0, 100),
      fracture: flag(),
      ...strains,
    }),
    command("heal", {
      at: ids("creature"),
      pain: v.optional(integer(0)),
      limb: v.optional(integer(0)),
      ...strains,
      whole: flag(),
    }),
    command("explode", { item: Explosive, room, at: optionalId("creature"), side }),
    command("set-cover", { room, side: Side, cover: maybe(Cover) }),
    command("place-device", { item: Explosive, room, ...aimed, ...setting, hidden: flag(), primed: flag(true) }),
    command("place-item", { item: Item, room, side: Side, hidden: flag(), as: aimed.as }),
    command("roll-cover", { room, from: list(Cover) }),
    command("furnish-room", {
      ...roomFigures,
      /** Each of these Sides gets one of these pieces, at random. */
      cover: v.optional(v.strictObject({ sides: list(Side), from: list(Cover) })),
      devices: list(v.strictObject({ item: Explosive, side: Side, ...setting, hidden: flag() })),
      party: list(id("creature")),
    }),
  ];
}

/** The commands that an edition has chosen. */
export function commandSchema({ schemas, ...tables }: { schemas: Schemas; actions: object; gmCommands: object }) {
  const chosen = Object.keys({ ...tables.actions, ...tables.gmCommands });
  const isChosen = ({ entries }: { entries: { do: { literal: string } } }): boolean =>
    chosen.includes(entries.do.literal);
  const actions = Action.options.filter(isChosen);
  return v.variant("do", [
    ...actions,
    ...gmCommandsWith(schemas).filter(isChosen),
    action("declare", { action: v.nullable(v.variant("do", actions)) }),
    action("act", {}),
  ]);
}

export const isAction = isOneOf(Action);

export type Action = v.InferOutput<typeof Action>;
export type GmCommand = v.InferOutput<ReturnType<typeof gmCommandsWith>[number]>;
export type Command = v.InferOutput<ReturnType<typeof commandSchema>>;
export type CommandInput = v.InferInput<ReturnType<typeof commandSchema>>;
export type CommandOf<D extends Command["do"]> = Extract<Command, { do: D }>;
