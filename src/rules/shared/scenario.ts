import { mapValues } from "es-toolkit";
import { klona } from "klona/json";
import * as v from "valibot";
import { InvalidInput } from "../reason.ts";
import { type ReferenceKind, referencesIn } from "../references.ts";
import type { Command, Creature, Encounter, Figures, GameEvent, Item, RuleSet, Step } from "../rule-set.ts";
import { check, flag, group, integer, keyed, LIMITS, map, name, own, parse, text, whole } from "../schema.ts";
import { fieldsWith } from "../traits.ts";
import { coordinate, type Layout, type WrittenPoint } from "./map.ts";

/** The id of a scenario's one room. */
export const ROOM = "room";
const MOST_STEPS = 10_000;
const MOST_FAVORS = 10;

export type Path = (string | number)[];

/** What a rule set's `scenario-reader.ts` gives, by its export `scenarioReader`. */
export type ScenarioReader<E extends Encounter, C extends Command, V extends GameEvent> = Omit<
  RuleSet<E, C, V>["scenario"],
  "write"
>;

const fixed = <T extends v.GenericSchema>(value: T) =>
  v.optional(v.lazy((input) => (Array.isArray(input) ? v.pipe(v.array(value), v.minLength(1)) : value)));

/** A scenario's `steps`, whose dice may fix these totals and picks. Any other purpose is a misspelling. */
export function stepsWith(totals: readonly string[], picks: readonly string[] = []) {
  const dice: Record<string, v.GenericSchema<unknown, Step["dice"][string]>> = Object.fromEntries([
    ...totals.map((purpose) => [purpose, fixed(v.number())]),
    ...picks.map((purpose) => [purpose, fixed(name)]),
  ]);
  const favor = v.strictObject({ for: name, by: v.optional(name), roll: v.optional(integer(1)), dice: group(dice) });
  const favors = v.optional(v.pipe(v.array(favor), v.maxLength(MOST_FAVORS)));
  return v.optional(v.pipe(v.array(v.looseObject({ dice: group(dice), favors })), v.maxLength(MOST_STEPS)), []);
}

const MOST_LEVELS = 100;

const flatPoint = v.strictTuple([coordinate, coordinate]);

/** A map's walls and Levels, as a scenario gives them. */
export const SCENARIO_LAYOUT = {
  walls: map(
    v.strictObject({
      from: flatPoint,
      to: flatPoint,
      door: v.optional(v.boolean(), false),
      open: v.optional(v.boolean(), false),
      locked: v.optional(v.boolean(), false),
      levels: v.exactOptional(v.pipe(v.array(name), v.minLength(1), v.maxLength(MOST_LEVELS))),
    }),
  ),
  levels: v.exactOptional(
    v.pipe(
      keyed(v.strictObject({ name: text(), floor: coordinate })),
      check((all) => Object.keys(all).length <= MOST_LEVELS, "tooManyLevels"),
    ),
  ),
};

/** The spaces that creatures stand on: the middle of one, and the steps from there to two of its neighbours. */
export const ScenarioGrid = v.pipe(
  v.strictObject({ middle: flatPoint, across: flatPoint, down: flatPoint }),
  check(({ across, down }) => Math.abs(across[0] * down[1] - across[1] * down[0]) > 1e-9, "flatGrid"),
);

/** What a scenario says of any creature, beside the figures of its rule set. */
const WHO = {
  name: text(),
  team: v.optional(v.pipe(v.union([name, v.number()]), v.transform(String)), ""),
  hidden: flag(),
  carries: map(integer(0)),
};

export function unknownName(
  what: "creature" | "item" | "device" | "wall" | "level" | "target" | "part",
  id: string,
  path: Path,
): InvalidInput {
  return new InvalidInput(`unknownName.${what}`, { name: id.slice(0, LIMITS.name) }, { path });
}

interface SchemaParts<H, I, C, R> {
  House: H;
  Item: I;
  /** What may be said of a creature. Its room is the scenario's. */
  creature: C;
  /** The fields that describe the room, and `world` if the rule set has one. */
  room: R;
  steps: ReturnType<typeof stepsWith>;
}

type Output<T extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<T, undefined>>;

/** What every scenario has, once it has been checked. */
interface Checked<H = object, I = Item, C = object> {
  house: H;
  world?: object;
  items: Record<string, I>;
  creatures: Record<string, C & Output<typeof WHO> & { items: Record<string, I> }>;
  turn: number;
  steps: (Omit<Step, "command"> & Record<string, unknown>)[];
}

/** A rule set's scenario, less its `rules` and `seed`. */
export function scenarioSchema<H extends object, I, C extends v.ObjectEntries, R extends v.ObjectEntries>(
  parts: SchemaParts<v.GenericSchema<unknown, H>, v.GenericSchema<unknown, I>, C, R>,
): v.GenericSchema<unknown, Checked<H, I, Omit<Output<C>, "room">> & Output<R>> {
  const { room: _room, ...figures } = parts.creature;
  const schema: v.GenericSchema = v.strictObject({
    house: v.optional(parts.House, {}),
    items: map(parts.Item),
    creatures: keyed(v.strictObject({ ...figures, ...WHO, items: map(parts.Item) })),
    ...parts.room,
    turn: whole(1, 1, 1e9),
    steps: parts.steps,
  });
  return schema as ReturnType<typeof scenarioSchema<H, I, C, R>>;
}

/** A creature as its scenario states it, with its name, its room, its own `items`, and a copy of each that it `carries`. */
export type Stated<S extends Checked> = Omit<S["creatures"][string], "carries" | "items"> & {
  room: string;
  items: Record<string, S["items"][string]>;
};

function stated<S extends Checked>(scenario: S, id: string, { carries, ...given }: Checked["creatures"][string]) {
  const carried = mapValues(carries, (quantity, key) => {
    const item = own(scenario.items, key);
    if (!item) throw unknownName("item", key, ["creatures", id, "carries"]);
    return { ...klona(item), name: item.name || key, quantity };
  });
  const items = { ...mapValues(given.items, (item, key) => ({ ...item, name: item.name || key })), ...carried };
  return { ...given, name: given.name || id, room: ROOM, items } as object as Stated<S>;
}

/** The ids that a scenario has defined so far, by kind. Ids of any other kind are not checked. */
export type Names = Record<"creature" | "item" | "thing" | "wall", Set<string>>;

const CALLED = { creature: "creature", item: "item", thing: "device", wall: "wall" } as const;

/** A name that the scenario never defines is a fault in the file, not a refusal by the rules. */
function checkNames(schema: v.GenericSchema, command: Command, names: Names, at: Path): void {
  const defined: Partial<Record<ReferenceKind, Set<string>>> = names;
  for (const { id, kinds, path } of referencesIn(schema, command)) {
    const madeInPlay = id.startsWith("#") && (kinds.includes("item") || kinds.includes("thing"));
    if (madeInPlay || kinds.some((kind) => defined[kind]?.has(id) ?? true)) continue;
    throw unknownName(kinds.length > 1 ? "target" : CALLED[kinds[0] as keyof Names], id, [...at, ...path]);
  }
}

function checkLevel({ levels = {} }: Layout, level: string | undefined, path: Path): void {
  if (level !== undefined && !own(levels, level)) throw unknownName("level", level, path);
}

/** Checks the Levels that a creature's or a command's points name. */
function checkPoints(layout: Layout, holder: object, path: Path): void {
  const points: { position?: WrittenPoint; to?: unknown } = holder;
  for (const field of ["position", "to"] as const) {
    const point = points[field];
    if (Array.isArray(point)) checkLevel(layout, point[3], [...path, field]);
  }
}

interface Reader<S extends Checked, E extends Encounter, C extends Command> {
  Command: v.GenericSchema<unknown, C>;
  RoomFigures: Figures;
  /** The room's figures that the scenario states, and its walls, Levels and grid if it is on a map. */
  room: Layout & Record<string, unknown>;
  creature(stated: Stated<S>, path: Path): E["creatures"][string];
  /** Checks what a command's schema cannot. It may define names for the later steps. */
  checkStep(command: C, path: Path, so: { encounter: E; names: Names }): void;
}

/** The encounter that a checked scenario starts from, and its steps. */
export function readScenario<S extends Checked, E extends Encounter, C extends Command>(
  scenario: S,
  reader: Reader<S, E, C>,
): { encounter: E; steps: Step<C>[] } {
  const { turn, house, world } = scenario;
  const { walls, levels, grid, ...figures } = reader.room;
  const room = parse(reader.RoomFigures, { ...figures, turn });
  const creatures: Record<string, Creature> = mapValues(scenario.creatures, (given, id) =>
    reader.creature(stated(scenario, id, given), ["creatures", id]),
  );
  const layout = { ...(walls && { walls }), ...(levels && { levels }), ...(grid && { grid }) };
  for (const [id, wall] of Object.entries(walls ?? {}))
    for (const level of wall.levels ?? []) checkLevel(layout, level, ["walls", id, "levels"]);
  for (const [id, creature] of Object.entries(creatures)) checkPoints(layout, creature, ["creatures", id]);
  const rooms = { [ROOM]: { ...room, ...layout, fight: { id: "scenario", round: turn } } };
  const encounter = { creatures, rooms, house, ...(world && { world }) } as object as E;

  const names: Names = {
    creature: new Set(Object.keys(creatures)),
    item: new Set([scenario, ...Object.values(scenario.creatures)].flatMap(({ items }) => Object.keys(items))),
    thing: new Set(fieldsWith("things", reader.RoomFigures).flatMap((field) => Object.keys(room[field] as object))),
    wall: new Set(Object.keys(walls ?? {})),
  };
  const steps = scenario.steps.map(({ dice, favors, ...step }, index) => {
    const path = ["steps", index];
    const command = parse(reader.Command, step, path);
    checkNames(reader.Command, command, names, path);
    checkPoints(layout, command, path);
    reader.checkStep(command, path, { encounter, names });
    for (const [nth, { by }] of favors?.entries() ?? [])
      if (by !== undefined && !names.creature.has(by)) throw unknownName("creature", by, [...path, "favors", nth]);
    return { command, dice, ...(favors && { favors }) };
  });
  return { encounter, steps };
}
