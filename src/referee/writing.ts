import { isEqual } from "es-toolkit";
import type { Entry, FieldChange } from "../models/card.ts";
import { FORMAT } from "../models/migrations.ts";
import { SYSTEM } from "../models/system.ts";
import { deletion, type Operation, type Parent, writeTogether } from "../models/versions.ts";
import { Refusal } from "../rules/reason.ts";
import type { RuleSet } from "../rules/rule-set.ts";
import { storedRooms } from "./rooms.ts";
import { actorOf } from "./survey.ts";

export type Direction = "apply" | "undo";

/** A field that holds neither the value expected nor the one wanted, or a document that is gone. */
export interface Obstacle {
  name: string;
  path: string;
  gone: boolean;
}

interface Stored {
  _source: object;
  parent: unknown;
}

/** Where a UUID points, whether or not the document is there. Nothing, if its parent is gone. */
function locate(
  uuid: string,
): { documentName: string; id: string; parent: Parent; document: Stored | undefined } | undefined {
  const steps = uuid.split(".");
  const [documentName = "", id = ""] = steps.slice(-2);
  if (documentName === "Actor") {
    const actor = actorOf(uuid);
    return actor && { documentName, id, parent: actor.token, document: actor };
  }
  const scene = game.scenes.get(steps[1] ?? "");
  if (documentName === "Scene") return { documentName, id, parent: null, document: scene };
  if (documentName === "Token") return scene && { documentName, id, parent: scene, document: scene.tokens.get(id) };
  if (documentName === "Wall") return scene && { documentName, id, parent: scene, document: scene.walls.get(id) };
  const actor = actorOf(steps.slice(0, -2).join("."));
  return (
    actor && {
      documentName,
      id,
      parent: actor,
      document: (documentName === "Item" ? actor.items : actor.effects).get(id),
    }
  );
}

function valueAt(source: unknown, path: string[]): unknown {
  return path.reduce(
    (at, key) =>
      typeof at === "object" && at && Object.hasOwn(at, key) ? (at as Record<string, unknown>)[key] : undefined,
    source,
  );
}

const plain = (value: unknown): unknown => (typeof value === "object" ? JSON.parse(JSON.stringify(value)) : value);

function isSameDocument(source: object, data: unknown): boolean {
  return ["name", "system"].every((key) => isEqual(plain(valueAt(source, [key])), valueAt(data, [key])));
}

/**
 * What is left to write. One rule serves apply, resume and undo: write a field that holds the expected value,
 * skip one that is already right, and otherwise name what is in the way. `force` overwrites it instead.
 */
export function planWrites(
  rules: RuleSet,
  entries: readonly Entry[],
  direction: Direction,
  force = false,
): { operations: Operation[]; obstacles: Obstacle[] } {
  const operations = new Map<string, Operation>();
  const obstacles: Obstacle[] = [];
  const sides = ({ before, after }: FieldChange): unknown[] =>
    direction === "apply" ? [before, after] : [after, before];

  for (const { uuid, name, changes } of entries) {
    const found = locate(uuid);
    const block = ({ path, loose }: FieldChange, gone: boolean): void => {
      if (!loose) obstacles.push({ name, path, gone });
    };
    const whole = changes.find(({ path }) => !path);
    if (!found || (!found.document && !whole)) {
      const needed = changes.find(({ loose }) => !loose);
      if (needed) block(needed, true);
      continue;
    }
    const { documentName, id, parent, document } = found;
    const join = <O extends Operation>(empty: O): O => {
      const key = `${empty.action} ${documentName} ${parent?.uuid}`;
      if (!operations.has(key)) operations.set(key, empty);
      return operations.get(key) as O;
    };

    if (whole) {
      const [expected, wanted] = sides(whole);
      if (wanted && !document)
        join({ action: "create", documentName, parent, data: [] as object[] }).data.push({
          ...structuredClone(wanted),
          _id: id,
        });
      if (wanted || !document) continue;
      if (whole.loose || force || isSameDocument(document._source, expected))
        join({ action: "delete", documentName, parent, ids: [] as string[] }).ids.push(id);
      else block(whole, false);
      continue;
    }

    const scene = documentName === "Scene" ? game.scenes.get(id) : undefined;
    const source = scene
      ? { flags: { [SYSTEM]: { rooms: { [rules.id]: storedRooms(scene, rules) } } } }
      : document?._source;
    const update: Record<string, unknown> = {};
    for (const change of changes) {
      const [expected, wanted] = sides(change);
      const steps = change.path.split(".");
      const now = plain(valueAt(source, steps));
      if (isEqual(now, wanted)) continue;
      // A field of something that is gone cannot be written, even by force: it would leave half an entry.
      const orphan = !valueAt(source, steps.slice(0, -1));
      if (orphan || !(isEqual(now, expected) || (force && !change.loose))) block(change, false);
      else if (wanted === undefined) Object.assign(update, Object.fromEntries([deletion(change.path)]));
      else update[change.path] = structuredClone(wanted);
    }
    if (!Object.keys(update).length) continue;
    if (scene) update[`flags.${SYSTEM}.version`] = FORMAT;
    join({ action: "update", documentName, parent, updates: [] as object[] }).updates.push({ ...update, _id: id });
  }
  return { operations: [...operations.values()], obstacles };
}

const TRIES = 2;

/** Foundry may fail halfway or skip a write without a word, so each is read back, and tried once more if need be. */
export async function persist(send: () => Promise<unknown>, isDone: () => boolean): Promise<void> {
  let cause = "";
  for (let tries = 0; !isDone(); tries++) {
    if (tries === TRIES) throw new Refusal("writeFailed", { cause });
    await send().catch((error: Error) => (cause = error.message));
  }
}

/** Writes what is left, and returns what was in the way. */
export async function write(
  rules: RuleSet,
  entries: readonly Entry[],
  direction: Direction,
  force = false,
): Promise<Obstacle[]> {
  let plan: ReturnType<typeof planWrites> = { operations: [], obstacles: [] };
  await persist(
    () => writeTogether(plan.operations),
    () => !(plan = planWrites(rules, entries, direction, force)).operations.length,
  );
  return plan.obstacles;
}
