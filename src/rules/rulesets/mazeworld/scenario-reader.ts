import { isEmptyObject, pick } from "es-toolkit";
import * as v from "valibot";
import { optionalGauges } from "../../ceilings.ts";
import { SIDES } from "../../place.ts";
import { InvalidInput } from "../../reason.ts";
import { group, map, maybe, own, parse, prose } from "../../schema.ts";
import {
  type Names,
  type Path,
  readScenario,
  type ScenarioReader,
  scenarioSchema,
  type Stated,
  stepsWith,
  unknownName,
} from "../../shared/scenario.ts";
import { type Command, commandSchema } from "./commands.ts";
import type { Creature } from "./creature.ts";
import type { Edition } from "./edition.ts";
import type { Event } from "./events.ts";
import { fighterOf } from "./gm-commands/ending.ts";
import { outcomeOf, SHIELD } from "./outcome.ts";
import { Clouds, type Encounter } from "./room.ts";
import type { Schemas } from "./schemas.ts";

const STEPS = stepsWith(
  [
    "attack",
    "agility",
    "stress",
    "fatigue",
    "dodge",
    "cover",
    "limb",
    "piece-limb",
    "ldv",
    "pieces",
    "wounds",
    "critical",
    "fumble",
    "search",
    "cover-chance",
    "rag",
  ],
  ["part", "fracture", "race", "cover-piece"],
);

const bySide = <T extends v.GenericSchema>(entry: T) =>
  group({ 1: v.optional(entry), 2: v.optional(entry), 3: v.optional(entry), 4: v.optional(entry) });

function schemaOf({ kinds, CreatureFigures, House, World, Item, Cover, Device, Lying }: Schemas) {
  const { kind, hp, blastResistant } = kinds.shield;
  const { parts, weakPoints } = CreatureFigures.entries;
  return scenarioSchema({
    House,
    Item,
    creature: {
      ...CreatureFigures.entries,
      parts: v.optional(parts.wrapped),
      weakPoints: v.optional(weakPoints.wrapped),
      character: v.exactOptional(v.boolean()),
      shield: maybe(v.strictObject({ kind, hp, blastResistant })),
    },
    room: {
      cover: bySide(Cover),
      clouds: bySide(Clouds),
      devices: map(Device),
      dropped: map(Lying),
      notes: prose(),
      world: v.optional(World, {}),
    },
    steps: STEPS,
  });
}

type Scenario = v.InferOutput<ReturnType<typeof schemaOf>>;

function readCreature({ schemas }: Edition, scenario: Scenario, stated: Stated<Scenario>, path: Path): Creature {
  const { shield, parts, weakPoints, ...figures } = stated;
  // One that states its own parts, or has a pool, gets none of a human's.
  const ownBody = parts || figures.pool !== null;
  const entries = schemas.CreatureFigures.entries;
  const creature: Creature = {
    ...figures,
    parts: parts ?? (ownBody ? {} : parse(entries.parts, undefined)),
    weakPoints: weakPoints ?? (ownBody ? {} : parse(entries.weakPoints, undefined)),
  };
  for (const [gauge, most] of optionalGauges(entries))
    Reflect.set(creature, most, Reflect.get(creature, most) || Reflect.get(creature, gauge) || 0);
  creature.canFly ||= creature.flying;
  if (shield)
    creature.items[SHIELD] = parse(schemas.Item, { type: "shield", ...shield, maxHp: shield.hp, raised: true });
  const partLists = { armor: Object.keys(creature.armor), fireRetardant: creature.fireRetardant };
  for (const [field, ids] of Object.entries(partLists)) {
    const stray = ids.find((part) => !own(creature.parts, part));
    if (stray !== undefined) throw unknownName("part", stray, [...path, field]);
  }
  if (creature.inCover && !scenario.cover[creature.side as 1]) {
    throw new InvalidInput("noCover", { side: creature.side }, { path: [...path, "inCover"] });
  }
  return creature;
}

/** Checks the part that a command aims at, defines the name that it gives to a device, and says how a fight began. */
function checkStep(command: Command, path: Path, { encounter, names }: { encounter: Encounter; names: Names }): void {
  if (command.do === "end-combat")
    command.began ??= Object.entries(encounter.creatures).map(([id, creature]) => fighterOf(id, creature));
  const checkAim = (at: string | undefined, aim: string | undefined, ...field: string[]): void => {
    const target = own(encounter.creatures, at);
    if (aim !== undefined && target && !own(target.parts, aim) && !own(target.weakPoints, aim))
      throw unknownName("part", aim, [...path, ...field, "aim"]);
  };
  if (command.do === "attack") checkAim(command.at, command.aim);
  if ("second" in command) checkAim(command.second?.at ?? command.at, command.second?.aim, "second");
  if (!("as" in command) || command.as === undefined) return;
  if (names.creature.has(command.as) || command.as in Object.prototype) {
    throw new InvalidInput("nameTaken", { name: command.as }, { path: [...path, "as"] });
  }
  names.thing.add(command.as);
}

/** An item becomes a Side's cover where cover is meant. A device is armed, in its only mode, unless it says otherwise. */
function fit({ Cover, Item }: Schemas, written: Record<string, unknown>, path: Path): Record<string, unknown> {
  const [field, , inStep] = path;
  if (field === "cover" || (field === "steps" && (inStep === "cover" || inStep === "from"))) {
    const item = parse(Item, written, path);
    if (item.type !== "cover") throw new InvalidInput("wrongItem", { item: item.name }, { path });
    return pick(written, Object.keys(Cover.entries));
  }
  if (field !== "devices" || path.length !== 2) return written;
  const item = parse(Item, written.item, path);
  if (item.type !== "explosive") throw new InvalidInput("wrongItem", { item: item.name }, { path });
  const modes = item.delivery === "planted" ? item.modes : [];
  if (modes.length > 1 && !written.mode)
    throw new InvalidInput("chooseMode", { item: item.name }, { path: [...path, "mode"] });
  if (written.mode && !modes.some((mode) => mode === written.mode))
    throw new InvalidInput("noSuchMode", { item: item.name }, { path: [...path, "mode"] });
  const device: Record<string, unknown> = { state: modes.length ? "armed" : "dud", mode: modes[0], ...written };
  const needed = own({ timed: "timer", directional: "facing" }, typeof device.mode === "string" ? device.mode : "");
  if (needed && !(needed in device)) throw new InvalidInput("missingField", undefined, { path: [...path, needed] });
  return device;
}

export function scenarioReader(edition: Edition): ScenarioReader<Encounter, Command, Event> {
  const { schemas } = edition;
  const Scenario = schemaOf(schemas);
  const Command = commandSchema(edition);
  return {
    read(input) {
      const scenario = parse(Scenario, input);
      const { cover, clouds, devices, dropped, notes } = scenario;
      const sides = Object.fromEntries(SIDES.map((side) => [side, { cover: cover[side], clouds: clouds[side] }]));
      return readScenario<Scenario, Encounter, Command>(scenario, {
        ...schemas,
        Command,
        room: { devices, dropped, notes, sides },
        creature: (stated, path) => readCreature(edition, scenario, stated, path),
        checkStep,
      });
    },
    fit: (written, path) => fit(schemas, written, path),
    outcome: (encounter, events) => ({
      ...outcomeOf(edition, encounter, events),
      ...(!isEmptyObject(encounter.world) && { world: encounter.world }),
    }),
  };
}
