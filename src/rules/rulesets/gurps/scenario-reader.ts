import { mapValues, omit, pick } from "es-toolkit";
import * as v from "valibot";
import { InvalidInput } from "../../reason.ts";
import { own, parse } from "../../schema.ts";
import {
  type Path,
  readScenario,
  ROOM,
  SCENARIO_LAYOUT,
  ScenarioGrid,
  type ScenarioReader,
  scenarioSchema,
  type Stated,
  stepsWith,
  unknownName,
} from "../../shared/scenario.ts";
import { stateOf } from "./body.ts";
import { Command } from "./commands.ts";
import type { Event } from "./events.ts";
import {
  type Creature,
  CreatureFigures,
  type Encounter,
  Item,
  type Room,
  RoomFigures,
  ScenarioHouse,
} from "./figures.ts";

const { hp, maxHp } = CreatureFigures.entries;

// prettier-ignore
const PURPOSES = [
  "attack", "scatter", "dodge", "damage", "fragment-attack", "location", "fragment-damage", "fire",
  "knockdown", "death", "consciousness", "recovery", "extinguish",
];

const Scenario = scenarioSchema({
  House: ScenarioHouse,
  Item,
  creature: { ...CreatureFigures.entries, hp: v.optional(hp.wrapped), maxHp: v.optional(maxHp.wrapped) },
  room: { ...SCENARIO_LAYOUT, grid: v.exactOptional(ScenarioGrid), charges: RoomFigures.entries.charges },
  steps: stepsWith(PURPOSES),
});

type Scenario = v.InferOutput<typeof Scenario>;

/** A creature starts unhurt unless it is given both `hp` and `maxHp`. */
function readCreature(stated: Stated<Scenario>): Creature {
  const full = stated.maxHp ?? (stated.hp !== undefined && stated.hp > 0 ? stated.hp : maxHp.default);
  return { ...stated, hp: stated.hp ?? full, maxHp: full };
}

/** An `explode` step names one of the scenario's items, which nobody need carry, where the command has its damage. */
function withDamage({ items }: Scenario, step: Scenario["steps"][number], index: number): Scenario["steps"][number] {
  const { with: id, ...rest } = step;
  if (step.do !== "explode" || (id === undefined && "damage" in step)) return step;
  const path = ["steps", index, "with"];
  if (id === undefined) {
    // A misspelling is the likelier cause, so it is named first.
    parse(Command, { ...omit(rest, ["dice"]), damage: "6d" }, ["steps", index]);
    throw new InvalidInput("missingField", undefined, { path });
  }
  const named = parse(v.string(), id, path);
  const item = own(items, named);
  if (!item) throw unknownName("item", named, path);
  if (item.type !== "explosive") throw new InvalidInput("wrongItem", { item: item.name || named }, { path });
  return { name: item.name || named, damage: item.damage, ...rest };
}

function checkStep(command: Command, path: Path): void {
  if (
    ("airburst" in command || command.do === "plant") &&
    (command.at === undefined) === (command.position === undefined)
  ) {
    throw new InvalidInput("atOrPosition", undefined, { path });
  }
}

function outcome({ creatures, rooms }: Encounter, events: Event[]): object {
  const fragments = new Map<string | undefined, number>();
  for (const { type, who } of events) if (type === "fragment") fragments.set(who, (fragments.get(who) ?? 0) + 1);
  const { turn, charges, walls = {} } = rooms[ROOM] as Room;
  return {
    turn,
    creatures: mapValues(creatures, (creature, id) => {
      const { position, posture, burning, crippled, stunned, unconscious } = creature;
      return {
        hp: creature.hp,
        state: stateOf(creature),
        fragments: fragments.get(id) ?? 0,
        position,
        posture,
        burning: burning !== "none" && burning,
        hotFragments: creature.hotFragments.length,
        crippled,
        stunned,
        unconscious,
        carries: mapValues(creature.items, ({ quantity }) => quantity),
      };
    }),
    walls: mapValues(walls, ({ open }) => ({ open })),
    charges: Object.values(charges).map(({ item, position, timer, safe }) => ({
      item: item.name,
      position,
      ...(timer !== null && { timer }),
      ...(safe && { safe }),
    })),
  };
}

export const scenarioReader = (): ScenarioReader<Encounter, Command, Event> => ({
  read(input) {
    const given = parse(Scenario, input);
    const room = pick(given, ["walls", "levels", "grid", "charges"]);
    const steps = given.steps.map((step, index) => withDamage(given, step, index));
    return readScenario<Scenario, Encounter, Command>(
      { ...given, steps },
      { Command, RoomFigures, room, creature: readCreature, checkStep },
    );
  },
  outcome,
});
