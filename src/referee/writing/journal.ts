import { groupBy, omit, pick } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { Entry, FieldChange } from "../../models/card.ts";
import type { Drop } from "../../models/drop.ts";
import { figuresOf, newItemData } from "../../models/figures.ts";
import { levelsOf } from "../../models/levels.ts";
import { sharedLocalizer } from "../../models/system.ts";
import { worldUuid } from "../../models/world.ts";
import type { Change } from "../../rules/changes.ts";
import { type Place, PLACE_FIELDS } from "../../rules/place.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Resolution } from "../../rules/resolve.ts";
import {
  type Creature,
  type Item as RulesItem,
  type Room,
  type RuleSet,
  UNSTORED_ROOM_FIELDS,
} from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { fieldsWith, refundOf } from "../../rules/traits.ts";
import { withDepartures } from "./departures.ts";
import { loosened, wholeOf } from "./entries.ts";
import { shieldsFor } from "./inheritance.ts";
import { DOOR_CLOSED, DOOR_OPEN } from "../reading/map.ts";
import type { Reading } from "../reading/encounter.ts";
import { locateRoom, roomsPath } from "../reading/rooms.ts";
import { freeSpot, type Spot, type Taken } from "../reading/sides.ts";
import { actorOf } from "../reading/placement.ts";

type Placed = Creature & Place;

/** What the rules changed, and what came of it. */
export type Outcome = Omit<Resolution, "quiet">;

/** Where dragged tokens were let go, by their creatures' ids. */
export type Drops = Partial<Record<string, Drop | undefined>>;

/** Turns what the rules changed into what must be written to each document. */
export function journalOf(reading: Reading, resolution: Outcome, drops: Drops = {}): Entry[] {
  const journal = new Journal(reading, resolution);
  const byOwner = groupBy(resolution.changes, ({ path }) => `${path[0]} ${path[1]}`);
  for (const changes of Object.values(byOwner)) {
    const [group, id = ""] = changes[0]?.path ?? [];
    const inner = changes.map((change) => ({ ...change, path: change.path.slice(2) }));
    if (group === "world") journal.addWorld(changes);
    else if (group === "rooms") journal.addRoom(id, inner);
    else journal.addCreature(id, inner, drops[id]);
  }
  const entries = withDepartures([...journal.entries.values()], resolution.events, reading.placement);
  return [...entries, ...shieldsFor(entries).map(loosened)];
}

/** Foundry reads dots and these marks in a key as instructions. */
function checkKeys(path: string[]): void {
  const unsafe = path.find((key) => /\.|^$|^[-=]=|^(__proto__|constructor|prototype)$/.test(key));
  if (unsafe !== undefined) throw new Refusal("unsafeKey", { name: unsafe });
}

class Journal {
  readonly entries = new Map<string, Entry>();
  readonly #reading: Reading;
  readonly #resolution: Outcome;
  readonly #rules: RuleSet;
  /** Where this action has put tokens so far. */
  readonly #spots: Taken[] = [];

  constructor(reading: Reading, resolution: Outcome) {
    this.#reading = reading;
    this.#resolution = resolution;
    this.#rules = reading.placement.rules;
  }

  addWorld(changes: Change[]): void {
    const name = sharedLocalizer().say("Obstacle.world");
    for (const change of changes)
      this.#add(worldUuid(this.#rules), name, "", { ...change, path: change.path.slice(1) });
  }

  addRoom(id: string, changes: Change[]): void {
    const found = locateRoom(id);
    if (!found) throw new Refusal("roomGone");
    const { scene, key } = found;
    checkKeys([key]);
    const stored = (room: unknown): object | undefined => (room ? omit(room as Room, UNSTORED_ROOM_FIELDS) : undefined);
    const after = this.#resolution.after.rooms[id];
    // A room that could not be read back would stop the whole scene.
    if (after) parse(this.#rules.room, stored(after));
    const name = (after ?? this.#reading.encounter.rooms[id])?.name ?? "";
    for (const change of changes) {
      const [field, wallId = ""] = change.path;
      const prefix = `${roomsPath(this.#rules)}.${key}`;
      const wall = field === "walls" ? scene.walls.get(wallId) : undefined;
      if (wall)
        this.#add(wall.uuid, name, "ds", { path: [], before: wall.ds, after: change.after ? DOOR_OPEN : DOOR_CLOSED });
      else if (!field)
        this.#add(scene.uuid, name, prefix, { path: [], before: stored(change.before), after: stored(change.after) });
      else if (field !== "fight") this.#add(scene.uuid, name, prefix, change);
    }
  }

  addCreature(id: string, changes: Change[], drop: Drop | undefined): void {
    const actor = actorOf(id);
    const creature: Placed | undefined = this.#resolution.after.creatures[id];
    if (!actor || !creature) throw new Refusal("creatureGone");
    for (const [field, within] of Object.entries(groupBy(changes, ({ path }) => path[0] ?? ""))) {
      if (field === "items") for (const change of within) this.#addItem(actor, creature, change);
      else if (field === "hidden") {
        const token = this.#reading.placement.tokenOf(actor);
        if (token) for (const change of within) this.#add(token.uuid, creature.name, "", change);
      } else if (refundOf(this.#rules.creature, field)) {
        // A tally is journalled whole.
        const before = structuredClone(figuresOf(actor)[field]);
        this.#add(id, creature.name, "system", { path: [field], before, after: get(creature, field) });
      } else if (!PLACE_FIELDS.includes(field))
        for (const change of within) this.#add(id, creature.name, "system", change);
    }
    if (drop || changes.some(({ path }) => PLACE_FIELDS.includes(path[0] ?? ""))) this.#addPlace(actor, creature, drop);
  }

  #addItem(actor: Actor.Implementation, creature: Creature, change: Change): void {
    const [, id = "", ...path] = change.path;
    const uuid = `${actor.uuid}.Item.${id}`;
    const held = actor.items.get(id);
    const label = `${creature.name}: ${held?.name ?? creature.items[id]?.name}`;
    if (path.length) return this.#add(uuid, label, "system", { ...change, path });
    if (held) return this.#add(uuid, label, "", { path, before: wholeOf(held) });
    this.#add(uuid, label, "", { path, after: newItemData(this.#rules, change.after as RulesItem) });
  }

  /** A token goes where its creature has gone. Where it cannot, the place is stored on the actor. */
  #addPlace(actor: Actor.Implementation, creature: Placed, drop: Drop | undefined): void {
    const token = this.#reading.placement.tokenOf(actor);
    if (actor.token && creature.room && locateRoom(creature.room)?.scene !== actor.token.parent)
      throw new Refusal("otherScene", { name: creature.name });
    const spot = token && this.#spotFor(token, creature, drop);
    const { room, side, position } = creature;
    const stored: Partial<Record<keyof Place, unknown>> = spot
      ? { room: "" }
      : { room, side, position: position?.slice(0, 3) };
    const write = (uuid: string, prefix: string, source: object, fields: object): void => {
      for (const [field, after] of Object.entries(fields)) {
        const before = (source as Record<string, unknown>)[field];
        if (after !== undefined && after !== before)
          this.#add(uuid, creature.name, prefix, { path: [field], before, after });
      }
    };
    write(actor.uuid, "system", figuresOf(actor), stored);
    if (token && spot) write(token.uuid, "", token._source, spot);
  }

  /** The corner at which a token stands for its creature's new place. Nothing, if the scene has no such place. */
  #spotFor(token: TokenDocument.Implementation, creature: Placed, drop: Drop | undefined): Spot | undefined {
    const { placement } = this.#reading;
    const scene = token.parent as Scene.Implementation;
    const scale = placement.scale(scene);
    if (scale) return creature.position && scale.fieldsFor(token, creature.position);
    const here = { x: token._source.x, y: token._source.y };
    const fits = (corner: Spot): boolean => {
      const place = placement.placeAt(token, corner);
      return place.escaped ? !!creature.escaped : place.room === creature.room && place.side === creature.side;
    };
    const onScene = !drop?.level || levelsOf(scene).some(({ id }) => id === drop.level);
    if (drop && onScene && fits(drop)) return pick(drop, ["x", "y", "elevation", "level"]);
    if (fits(here) || !creature.room) return here;
    const areas = placement.areas(scene);
    const area = areas.find(({ room, side }) => room === creature.room && side === creature.side);
    const spot = area && freeSpot(areas, area, token, [...scene.tokens.map(({ _source }) => _source), ...this.#spots]);
    if (spot) this.#spots.push({ ...token._source, ...spot });
    return spot;
  }

  #add(uuid: string, name: string, prefix: string, { path, before, after }: Change): void {
    checkKeys(path);
    const change: FieldChange = { path: [prefix, ...path].filter(Boolean).join("."), before, after };
    const clocks = uuid.includes(".Item.") ? [] : fieldsWith("clock", this.#rules.creature, this.#rules.room);
    if (clocks.includes(path[0] ?? "")) change.loose = true;
    const entry = this.entries.get(uuid) ?? { uuid, name, changes: [] };
    this.entries.set(uuid, entry);
    entry.changes.push(change);
  }
}
