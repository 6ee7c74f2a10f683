import { partition, pickBy } from "es-toolkit";
import type { RollMode } from "./card.ts";
import { OWN_WRITE } from "./system.ts";

/* All that differs between Foundry v13 and v14. The types are v13's, so this file declares what v14 adds. */

export type Parent =
  Actor.Implementation | TokenDocument.Implementation | Scene.Implementation | Combat.Implementation | null;

/** Writes of one kind to documents of one type and parent. */
export type Operation = { documentName: string; parent: Parent } & (
  { action: "create"; data: object[] } | { action: "update"; updates: object[] } | { action: "delete"; ids: string[] }
);

interface V14 {
  documents: { modifyBatch(operations: object[]): Promise<unknown> };
  data: { operators: { ForcedDeletion: new () => object; ForcedReplacement: { create(value: unknown): object } } };
  CONST: { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
}

interface Writable {
  createDocuments(data: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

const v14 = (): V14 | undefined => (game.release.generation >= 14 ? (foundry as unknown as V14) : undefined);

/** The key and value that delete an entry in an update. */
export function deletion(path: string): [key: string, value: unknown] {
  const Deletion = v14()?.data.operators.ForcedDeletion;
  return Deletion ? [path, new Deletion()] : [path.replace(/[^.]*$/, "-=$&"), null];
}

/** The key and value that replace an object in an update, where it would be merged. */
export function replacement(path: string, value: unknown): [key: string, value: unknown] {
  const Replacement = v14()?.data.operators.ForcedReplacement;
  return Replacement ? [path, Replacement.create(value)] : [path.replace(/[^.]*$/, "==$&"), value];
}

export const TOKEN_POSITION = ["x", "y", "elevation", "level"];

/**
 * Foundry takes a token's new position for a walk, which walls cut short and Regions on the way notice. A displacement
 * is a teleport that nothing stops. v13 reads `constrainOptions` only under each token's id, and v14 beside the updates.
 */
function displacing(updates: object[]): object {
  const unhindered = () => ({ constrainOptions: { ignoreWalls: true, ignoreCost: true } });
  const movement = updates.flatMap((update) => {
    const to = pickBy({ ...update }, (_, key) => TOKEN_POSITION.includes(key));
    if (!("_id" in update) || !Object.keys(to).length) return [];
    const how = { ...unhindered(), autoRotate: false, showRuler: false };
    return [[update._id, { waypoints: [{ ...to, action: "displace" }], ...how }]];
  });
  return movement.length ? { animate: false, movement: Object.fromEntries(movement), ...(v14() && unhindered()) } : {};
}

function optionsFor(operation: Operation): object {
  return {
    ...OWN_WRITE,
    ...(operation.action === "create" && { keepId: true }),
    ...(operation.action === "update" && operation.documentName === "Token" && displacing(operation.updates)),
  };
}

function writeAlone(operation: Operation): Promise<unknown> {
  const { documentName, parent } = operation;
  const { documentClass } = (CONFIG as unknown as Record<string, { documentClass: Writable }>)[documentName] as {
    documentClass: Writable;
  };
  const options = { ...optionsFor(operation), parent };
  if (operation.action === "create") return documentClass.createDocuments(operation.data, options);
  if (operation.action === "delete") return documentClass.deleteDocuments(operation.ids, options);
  if (parent?.documentName !== "Token") return documentClass.updateDocuments(operation.updates, options);
  // An unlinked token's actor is written through itself, never through the token's delta.
  const actor = parent.actor as unknown as { update(data: unknown, options: object): Promise<unknown> };
  return actor.update(operation.updates[0], { ...OWN_WRITE });
}

/** The most that one request holds, in characters of JSON. Two bytes each still stay under 500 kB. */
const LARGEST_REQUEST = 240_000;

/** Splits things into groups that each fit into one request. */
function inRequests<T>(things: T[], sizeOf: (thing: T) => number): T[][] {
  const groups: T[][] = [];
  let left = -1;
  for (const thing of things) {
    const size = sizeOf(thing);
    if (size > left) {
      groups.push([]);
      left = LARGEST_REQUEST;
    }
    groups.at(-1)?.push(thing);
    left -= size;
  }
  return groups;
}

const lengthOf = (data: unknown): number => JSON.stringify(data).length + 1;

function split(operation: Operation): Operation[] {
  if (operation.action === "create")
    return inRequests(operation.data, lengthOf).map((data) => ({ ...operation, data }));
  if (operation.action === "delete") return inRequests(operation.ids, lengthOf).map((ids) => ({ ...operation, ids }));
  const sizeOf = (update: object): number => lengthOf([update, optionsFor({ ...operation, updates: [update] })]);
  return inRequests(operation.updates, sizeOf).map((updates) => ({ ...operation, updates }));
}

/** Waits for all of them before it throws, so that nothing is still on its way when the documents are read back. */
export async function sideBySide(writes: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(writes)) if (result.status === "rejected") throw result.reason;
}

/**
 * One round trip of separate calls, in which a veto drops only its own document. New combatants take a second, since
 * their tokens must be there first.
 */
export async function writeApart(operations: Operation[]): Promise<void> {
  const isJoining = ({ action, documentName }: Operation): boolean =>
    action === "create" && documentName === "Combatant";
  const [joining, others] = partition(operations.flatMap(split), isJoining);
  await sideBySide(others.map(writeAlone));
  await sideBySide(joining.map(writeAlone));
}

/** Writes everything in one round trip: in a batch on v14, and in separate calls on v13. */
export function writeTogether(operations: Operation[]): Promise<void> {
  const documents = v14()?.documents;
  if (!documents) return writeApart(operations);
  const batches = inRequests(
    operations.flatMap(split).map((each) => ({ ...each, ...optionsFor(each) })),
    (each) => lengthOf({ ...each, parent: each.parent?.uuid }) + 100,
  );
  return sideBySide(batches.map((batch) => documents.modifyBatch(batch)));
}

/** The roll mode that this user has chosen. */
export function chosenRollMode(): RollMode {
  const settings = game.settings as unknown as { get(scope: string, key: string): string };
  const mode = settings.get("core", v14() ? "messageMode" : "rollMode").replace(/roll$/, "");
  return mode === "gm" || mode === "blind" || mode === "self" ? mode : "public";
}

/** What an effect needs to show on its token. By default, v14 draws only effects that have a duration. */
export function shownOnToken(): object {
  const always = v14()?.CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
  return always === undefined ? {} : { showIcon: always };
}

/** Replaces the status icons. Assigning a whole list works in both versions, where `splice` does not. */
export function setStatusEffects(effects: typeof CONFIG.statusEffects): void {
  CONFIG.statusEffects = effects;
}
