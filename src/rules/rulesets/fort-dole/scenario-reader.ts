import { countBy, mapValues, pick } from "es-toolkit";
import * as v from "valibot";
import { called } from "../../names.ts";
import { InvalidInput, Refusal } from "../../reason.ts";
import { integer, map, own, parse } from "../../schema.ts";
import { middlesOf, Point } from "../../shared/map.ts";
import {
  type Path,
  readScenario,
  ROOM,
  SCENARIO_LAYOUT,
  type ScenarioReader,
  scenarioSchema,
  type Stated,
  stepsWith,
  unknownName,
} from "../../shared/scenario.ts";
import { bleeding, custodyOf, hpOf, isOfficer, stateOf, stunOf } from "./body.ts";
import { Command } from "./commands.ts";
import { type Creature, CreatureFigures, ROLES } from "./creature.ts";
import type { Event } from "./events.ts";
import { inHands, roundsIn } from "./gear.ts";
import { House } from "./house.ts";
import { Item } from "./items.ts";
import { CIVILIAN_MORALE } from "./minds.ts";
import { MISSION_FIELDS, type Objective } from "./mission-figures.ts";
import { progressOf } from "./objectives.ts";
import { type Encounter, RoomFigures } from "./room.ts";
import { Trap } from "./trap.ts";

// prettier-ignore
const PURPOSES = [
  "attack", "check", "pain", "suppression", "knockdown", "knockout", "location", "fragment-attack", "duel", "scatter",
  "survival", "symptom",
];

/** The room's figures that a scenario states as they are stored. */
const IN_THE_ROOM = ["barriers", "charges", "floor", "alertFrom", ...MISSION_FIELDS] as const;

const Scenario = scenarioSchema({
  House,
  Item,
  creature: {
    ...CreatureFigures.entries,
    role: v.optional(v.picklist(ROLES)),
    morale: v.optional(integer(0)),
    /** The item in its hands, if that is not the first weapon that it carries. Empty for none. */
    holds: v.optional(v.string()),
  },
  room: {
    ...SCENARIO_LAYOUT,
    ...pick(RoomFigures.entries, IN_THE_ROOM),
    traps: map(v.strictObject({ ...Trap.entries, position: v.optional(Point) })),
  },
  steps: stepsWith(PURPOSES),
});

type Scenario = v.InferOutput<typeof Scenario>;

function readCreature({ holds, role, morale, ...stated }: Stated<Scenario>, path: Path): Creature {
  const first = Object.values(stated.items).find(({ type, quantity }) => type === "weapon" && quantity);
  const held = holds === undefined ? first : own(stated.items, holds);
  if (holds && !held) throw unknownName("item", holds, [...path, "holds"]);
  if (held) held.held = true;
  return {
    ...stated,
    role: role ?? (morale === undefined ? "officer" : "suspect"),
    morale: morale ?? (role === "civilian" ? CIVILIAN_MORALE : CreatureFigures.entries.morale.default),
  };
}

/** An `explode` or `set-trap` step names one of the scenario's items, which nobody need carry, where the command has the item itself. */
function checkStep(scenario: Scenario, command: Command, path: Path): void {
  if (command.do !== "explode" && command.do !== "set-trap") return;
  const { door, thing } = command.do === "set-trap" ? command : {};
  if (command.at === undefined && !command.position && !door) {
    throw new InvalidInput("missingField", undefined, { path: [...path, "position"] });
  }
  if (command.item || (thing && !command.with)) return;
  const item = own(scenario.items, command.with);
  if (!item) throw new InvalidInput("missingField", undefined, { path: [...path, "with"] });
  const name = item.name || (command.with as string);
  if (item.type !== "explosive") throw new Refusal("wrongItem", { item: name }, { path });
  command.item = { ...item, name };
}

/** A trap on a door needs no `position`, and one with no name takes its id. */
function readTraps({ traps, walls, levels }: Scenario): Record<string, Trap> {
  return mapValues(traps, ({ position, ...trap }, id) => {
    const wall = own(walls, trap.door);
    if (trap.door && !wall?.door) throw unknownName("wall", trap.door, ["traps", id, "door"]);
    const at = position ?? (wall && middlesOf({ ...(levels && { levels }) }, wall)[0]);
    if (!at) throw new InvalidInput("missingField", undefined, { path: ["traps", id, "position"] });
    return { ...trap, item: { ...trap.item, name: trap.item.name || id }, position: at };
  });
}

/** An objective with no name of its own takes its target's. */
function readObjectives({ objectives, creatures }: Scenario, traps: Record<string, Trap>): Record<string, Objective> {
  return mapValues(objectives, (objective, id) => {
    const { at, thing, name } = objective;
    const [creature, trap] = [own(creatures, at), own(traps, thing)];
    if (at && !creature) throw unknownName("creature", at, ["objectives", id, "at"]);
    // An exported objective keeps its name and its progress when its trap has been removed.
    if (thing && !trap && !name) throw unknownName("device", thing, ["objectives", id, "thing"]);
    return { ...objective, name: name || creature?.name || at || (trap?.item.name ?? "") };
  });
}

function outcome({ creatures, rooms }: Encounter, events: Event[]): object {
  const tally = (type: Event["type"], kind: string): Record<string, number> =>
    countBy(
      events.filter((event) => event.type === type && "kind" in event && event.kind === kind),
      ({ who }) => `#${who}`,
    );
  const room = rooms[ROOM];
  const [checks, fragments] = [tally("verdict", "passed"), tally("work", "fragment")];
  return {
    creatures: mapValues(creatures, (creature, id) => ({
      position: creature.position,
      hp: hpOf(creature),
      ...(isOfficer(creature) ? { stress: creature.stress } : { morale: creature.morale }),
      state: stateOf(creature),
      custody: custodyOf(creature),
      stun: stunOf(creature),
      wounds: creature.wounds.length,
      bleeding: bleeding(creature),
      prone: creature.prone,
      inCover: creature.inCover,
      suppressed: creature.suppressed > 0,
      blind: creature.blind,
      fragments: fragments[`#${id}`] ?? 0,
      checks: checks[`#${id}`] ?? 0,
      symptoms: creature.symptoms.map(({ roll }) => roll),
      ptsd: creature.ptsd,
      holds: inHands(creature).map(({ name }) => name),
      carries: mapValues(creature.items, ({ quantity }) => quantity),
      loaded: mapValues(creature.items, (item) => (item.type === "weapon" ? roundsIn(item) : undefined)),
    })),
    walls: mapValues(rooms[ROOM]?.walls ?? {}, ({ open }) => ({ open })),
    traps: mapValues(rooms[ROOM]?.traps ?? {}, ({ state, found, timer }) => ({ state, found, timer })),
    objectives: room && mapValues(room.objectives, (_, id) => progressOf(room, id)),
  };
}

/** A person from the compendium holds what their entry does, unless `holds` names something else. */
function fit(written: Record<string, unknown>, path: Path): Record<string, unknown> {
  if (path[0] !== "creatures" || path.length !== 2) return written;
  const items = parse(map(Item), written.items, [...path, "items"]);
  const { holds } = written;
  if (holds === undefined) return Object.values(items).some(({ held }) => held) ? { ...written, holds: "" } : written;
  const carried = [...Object.keys(items), ...Object.keys(Object(written.carries))];
  const [id = holds] = typeof holds === "string" ? called(holds, carried, String) : [];
  return { ...written, holds: id, items: mapValues(items, (item) => ({ ...item, held: false })) };
}

export const scenarioReader = (): ScenarioReader<Encounter, Command, Event> => ({
  read(input) {
    const given = parse(Scenario, input);
    const traps = readTraps(given);
    return readScenario<Scenario, Encounter, Command>(given, {
      Command,
      RoomFigures,
      room: { ...pick(given, ["walls", "levels", ...IN_THE_ROOM]), traps, objectives: readObjectives(given, traps) },
      creature: readCreature,
      checkStep: (command, path) => checkStep(given, command, path),
    });
  },
  fit,
  outcome,
});
