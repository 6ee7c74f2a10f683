import { isEqual } from "es-toolkit";
import { set, unset } from "es-toolkit/compat";
import { klona } from "klona/json";
import type { Entry, FieldChange } from "../../models/card.ts";
import { creatureOf } from "../../models/figures.ts";
import { FORMAT } from "../../models/migrations.ts";
import { SYSTEM } from "../../models/system.ts";
import { deletion, type Operation } from "../../models/versions.ts";
import { saveWorld, worldOf, worldUuid } from "../../models/world.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { tileChanges } from "./cover-tiles.ts";
import { isNeedless } from "./inheritance.ts";
import { locate, type Located } from "./locating.ts";
import { storedRooms } from "../reading/rooms.ts";
import { unlinkedActors } from "../reading/tokens.ts";
import { statusEntries } from "./statuses.ts";

const VERSION = `flags.${SYSTEM}.version`;

export type Direction = "apply" | "undo";

/** A change that was not written: its field holds another value, its document is gone, or a module vetoed it. */
export interface Obstacle {
  uuid: string;
  name: string;
  path: string;
  why: "changed" | "gone" | "vetoed";
}

/** A change that has yet to be written. */
export interface Pending extends Omit<Obstacle, "why">, Pick<FieldChange, "loose"> {
  at: Located;
  /** The field's value or the whole document's data. Nothing, to delete it. */
  wanted: unknown;
}

function valueAt(source: unknown, path: string[]): unknown {
  return path.reduce(
    (at, key) =>
      typeof at === "object" && at && Object.hasOwn(at, key) ? (at as Record<string, unknown>)[key] : undefined,
    source,
  );
}

/** As a card stores it. */
const asJson = (value: unknown): unknown => (typeof value === "object" ? JSON.parse(JSON.stringify(value)) : value);

function isSameDocument(source: object, data: unknown): boolean {
  return ["name", "system"].every((key) => isEqual(asJson(valueAt(source, [key])), valueAt(data, [key])));
}

/** What a document holds. A scene's rooms are read with their defaults. */
function sourceOf(rules: RuleSet, { documentName, id, document }: Located): object | undefined {
  const scene = documentName === "Scene" && game.scenes.get(id);
  return scene ? { flags: { [SYSTEM]: { rooms: { [rules.id]: storedRooms(scene, rules) } } } } : document?._source;
}

const WORLD = "World";

/** The world's figures are planned as a document's are, although a setting holds them. */
const worldAt = (rules: RuleSet): Located => ({
  documentName: WORLD,
  id: rules.id,
  parent: null,
  document: { _source: worldOf(rules) },
});

function put(figures: object, path: string[], wanted: unknown): void {
  if (wanted === undefined) unset(figures, path);
  else set(figures, path, wanted);
}

type Verdict = "right" | "write" | Obstacle["why"];

/**
 * One rule serves apply, resume and undo: write a field that holds the expected value, skip one that is already right,
 * and otherwise name what is in the way. `force` overwrites it instead.
 */
function judge(source: object | undefined, path: string, expected: unknown, wanted: unknown, force: boolean): Verdict {
  if (!path) {
    if (!source === !wanted) return "right";
    return !source || force || isSameDocument(source, expected) ? "write" : "changed";
  }
  if (!source) return "gone";
  const steps = path.split(".");
  const now = asJson(valueAt(source, steps));
  if (isEqual(now, wanted)) return "right";
  // A field of something that is gone cannot be written, even by force: it would leave half an entry.
  const orphan = !valueAt(source, steps.slice(0, -1));
  return !orphan && (force || isEqual(now, expected)) ? "write" : "changed";
}

/** What is left to write of a journal's entries, and what is in the way. */
export class WritePlan {
  readonly pending: Pending[] = [];
  readonly obstacles: Obstacle[] = [];
  readonly #rules: RuleSet;

  constructor(rules: RuleSet, entries: readonly Entry[], direction: Direction, force = false) {
    this.#rules = rules;
    const actors = new Map<Actor.Implementation, Pending[]>();
    for (const entry of entries) {
      if (entry.inherited && (entry.inherited !== direction || isNeedless(entry))) continue;
      const at = entry.uuid === worldUuid(rules) ? worldAt(rules) : locate(entry.uuid);
      const pending = this.#add(entry, at, direction, force);
      if (at?.actor) actors.set(at.actor, [...(actors.get(at.actor) ?? []), ...pending]);
      if (at?.documentName === "Scene") this.#addTiles(game.scenes.get(at.id), pending);
    }
    // Unlinked tokens inherit their base actor's icons too.
    for (const heir of unlinkedActors(...actors.keys())) if (heir.isOwner && !actors.has(heir)) actors.set(heir, []);
    for (const [actor, pending] of actors) this.#addIcons(actor, pending);
  }

  #add({ uuid, name, changes }: Entry, at: Located | undefined, direction: Direction, force: boolean): Pending[] {
    const source = at && sourceOf(this.#rules, at);
    const pending: Pending[] = [];
    for (const { path, before, after, loose } of changes) {
      const [expected, wanted] = direction === "apply" ? [before, after] : [after, before];
      const why = at ? judge(source, path, expected, wanted, force && !loose) : "gone";
      if (at && why === "write") pending.push({ uuid, name, path, loose, at, wanted });
      else if (why !== "write" && why !== "right" && !loose) this.obstacles.push({ uuid, name, path, why });
    }
    this.pending.push(...pending);
    return pending;
  }

  /** Icons are in no journal. They follow the figures as this plan will leave them, whatever else has been undone. */
  #addIcons(actor: Actor.Implementation, pending: Pending[]): void {
    const rules = subtypeOf(actor)?.rules;
    if (!rules) return;
    const { items, ...figures } = creatureOf(actor);
    const creature = { ...klona(figures), items };
    for (const { uuid, path, wanted } of pending) {
      const [part, ...steps] = path.split(".");
      if (uuid === actor.uuid && part === "system") put(creature, steps, wanted);
    }
    for (const entry of statusEntries(rules, actor, creature)) this.#add(entry, locate(entry.uuid), "apply", true);
  }

  /** The pictures of cover follow the room in the same way. */
  #addTiles(scene: Scene.Implementation | undefined, pending: Pending[]): void {
    if (!scene?.tiles.size || !pending.length) return;
    const flags = { [SYSTEM]: { rooms: klona(scene.flags[SYSTEM]?.rooms) } };
    for (const { path, wanted } of pending) put({ flags }, path.split("."), klona(wanted));
    for (const { _id, hidden } of tileChanges(scene, flags[SYSTEM].rooms)) {
      const uuid = `${scene.uuid}.Tile.${_id}`;
      const changes: FieldChange[] = [{ path: "hidden", before: !hidden, after: hidden, loose: true }];
      this.#add({ uuid, name: scene.name, changes }, locate(uuid), "apply", false);
    }
  }

  /** Writes the changes to the world's figures, which no operation holds. */
  async writeWorld(): Promise<void> {
    const changes = this.pending.filter(({ at }) => at.documentName === WORLD);
    if (!changes.length) return;
    const figures = worldOf(this.#rules);
    for (const { path, wanted } of changes) put(figures, path.split("."), wanted);
    await saveWorld(this.#rules, figures);
  }

  /** One operation for each kind of write to the documents of one type and parent. */
  operations(): Operation[] {
    const operations = new Map<string, Operation>();
    const updates = new Map<string, Record<string, unknown>>();
    for (const { uuid, path, at, wanted } of this.pending) {
      const { documentName, id, parent } = at;
      if (documentName === WORLD) continue;
      const operationLike = <O extends Operation>(empty: O): O => {
        const key = `${empty.action} ${documentName} ${parent?.uuid}`;
        if (!operations.has(key)) operations.set(key, empty);
        return operations.get(key) as O;
      };
      if (!path) {
        const data = wanted && { ...structuredClone(wanted), _id: id };
        if (data) operationLike({ action: "create", documentName, parent, data: [] as object[] }).data.push(data);
        else operationLike({ action: "delete", documentName, parent, ids: [] as string[] }).ids.push(id);
        continue;
      }
      const update = updates.get(uuid) ?? { _id: id, ...(documentName === "Scene" && { [VERSION]: FORMAT }) };
      if (!updates.has(uuid))
        operationLike({ action: "update", documentName, parent, updates: [] as object[] }).updates.push(update);
      updates.set(uuid, update);
      const [key, value] = wanted === undefined ? deletion(path) : [path, structuredClone(wanted)];
      update[key] = value;
    }
    return [...operations.values()];
  }
}
