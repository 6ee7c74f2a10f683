import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { InvalidInput } from "../reason.ts";
import type { Step } from "../rule-set.ts";
import { flag, group, integer, keyed, LIMITS, map, maybe, name, own, parse, text, whole } from "../schema.ts";
import { Command } from "./commands.ts";
import { type Creature, CreatureFigures, SIDES } from "./creature.ts";
import { House } from "./house.ts";
import { Item, ITEM_KINDS } from "./items.ts";
import { Clouds, Cover, Device, type Encounter, type Room, RoomFigures } from "./room.ts";

export const ROOM = "room";
/** The id of the item that a scenario's `shield` stands for. */
export const SHIELD = "#shield";
export const MOST_STEPS = 10_000;

const fixed = <T extends v.GenericSchema>(value: T) =>
  v.optional(v.lazy((input) => (Array.isArray(input) ? v.pipe(v.array(value), v.minLength(1)) : value)));
const total = fixed(v.number());
const picked = fixed(name);

/** Purposes of other rule sets are unknown here, so a misspelt one is caught. */
const FixedDice = group({
  attack: total,
  agility: total,
  dodge: total,
  limb: total,
  "piece-limb": total,
  ldv: total,
  pieces: total,
  critical: total,
  part: picked,
  fracture: picked,
  race: picked,
});

const { kind, hp, blastResistant } = ITEM_KINDS.shield;
const { room: _room, parts, weakPoints, ...figures } = CreatureFigures.entries;

const ScenarioCreature = v.strictObject({
  ...figures,
  parts: v.optional(parts.wrapped),
  weakPoints: v.optional(weakPoints.wrapped),
  name: text(),
  team: v.optional(v.pipe(v.union([name, v.number()]), v.transform(String)), ""),
  hidden: flag(),
  carries: map(integer(0)),
  shield: maybe(v.strictObject({ kind, hp, blastResistant })),
});

const bySide = <T extends v.GenericSchema>(entry: T) =>
  group({ 1: v.optional(entry), 2: v.optional(entry), 3: v.optional(entry), 4: v.optional(entry) });

const Scenario = v.strictObject({
  house: group(House.entries),
  items: map(Item),
  creatures: keyed(ScenarioCreature),
  cover: bySide(Cover),
  clouds: bySide(Clouds),
  devices: map(Device),
  turn: whole(1, 1),
  steps: v.optional(v.pipe(v.array(v.looseObject({ dice: FixedDice })), v.maxLength(MOST_STEPS)), []),
});

type Scenario = v.InferOutput<typeof Scenario>;
type Path = (string | number)[];

function unknown(what: string, id: string, path: Path): InvalidInput {
  return new InvalidInput(`unknownName.${what}`, { name: id.slice(0, LIMITS.name) }, { path });
}

function readCreature(scenario: Scenario, id: string, given: v.InferOutput<typeof ScenarioCreature>): Creature {
  const { name: called, team, hidden, carries, shield, ...stated } = given;
  const path = ["creatures", id];
  const ownBody = stated.parts || stated.pool !== null;
  const creature: Creature = {
    ...parse(CreatureFigures, {
      ...stated,
      ...(ownBody && { parts: stated.parts ?? {}, weakPoints: stated.weakPoints ?? {} }),
    }),
    room: ROOM,
    name: called || id,
    team,
    hidden,
    items: mapValues(carries, (quantity, itemId) => {
      const item = own(scenario.items, itemId);
      if (!item) throw unknown("item", itemId, [...path, "carries"]);
      return { ...structuredClone(item), name: item.name || itemId, quantity };
    }),
  };
  creature.maxPool ||= creature.pool ?? 0;
  creature.canFly ||= creature.flying;
  if (shield) creature.items[SHIELD] = parse(Item, { type: "shield", ...shield, maxHp: shield.hp, raised: true });
  for (const [field, ids] of Object.entries({
    armor: Object.keys(creature.armor),
    fireRetardant: creature.fireRetardant,
  })) {
    const stray = ids.find((part) => !own(creature.parts, part));
    if (stray !== undefined) throw unknown("part", stray, [...path, field]);
  }
  if (creature.inCover && !scenario.cover[creature.side as 1]) {
    throw new InvalidInput("noCover", { side: creature.side }, { path: [...path, "inCover"] });
  }
  return creature;
}

/** A name that the scenario never defines is a fault in the file, not a refusal by the rules. */
function checkNames(
  scenario: Scenario,
  encounter: Encounter,
  devices: Set<string>,
  command: Command,
  path: Path,
): void {
  const is = {
    creature: (id: string) => !!own(scenario.creatures, id),
    item: (id: string) => !!own(scenario.items, id) || id.startsWith("#"),
    device: (id: string) => devices.has(id),
    target: (id: string) => is.creature(id) || is.device(id),
  };
  const fields = {
    by: "creature",
    others: "creature",
    at: "target",
    with: "item",
    ammo: "item",
    detonator: "item",
    device: "device",
  } as const;
  const given: Record<string, unknown> = command;
  for (const [field, what] of Object.entries(fields)) {
    const stray = ([given[field] ?? []].flat() as string[]).find((id) => !is[what](id));
    if (stray !== undefined) throw unknown(what, stray, [...path, field]);
  }
  if (command.do === "attack" && command.aim !== undefined) {
    const target = own(encounter.creatures, command.at);
    if (target && !own(target.parts, command.aim) && !own(target.weakPoints, command.aim))
      throw unknown("part", command.aim, [...path, "aim"]);
  }
  if (!("as" in command) || command.as === undefined) return;
  if (is.creature(command.as) || command.as in Object.prototype) {
    throw new InvalidInput("nameTaken", { name: command.as }, { path: [...path, "as"] });
  }
  devices.add(command.as);
}

export function readScenario(input: Record<string, unknown>): { encounter: Encounter; steps: Step<Command>[] } {
  const scenario = parse(Scenario, input);
  const { turn, devices } = scenario;
  const sides = Object.fromEntries(
    SIDES.map((side) => [side, { cover: scenario.cover[side], clouds: scenario.clouds[side] }]),
  );
  const room: Room = { ...parse(RoomFigures, { turn, devices, sides }), fight: { id: "scenario", round: turn } };
  const creatures = mapValues(scenario.creatures, (creature, id) => readCreature(scenario, id, creature));
  const encounter = { creatures, rooms: { [ROOM]: room }, house: scenario.house };
  const named = new Set(Object.keys(devices));
  const steps = scenario.steps.map(({ dice, ...step }, index) => {
    const command = parse(Command, step, ["steps", index]);
    checkNames(scenario, encounter, named, command, ["steps", index]);
    return { command, dice };
  });
  return { encounter, steps };
}
