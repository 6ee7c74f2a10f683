/** The write cycle: `pre` steps on the caller, one request to the server, then the rest on every client. */
import { omit } from "es-toolkit";
import { LEVELS } from "../../shared/permissions.ts";
import type { Action, Data, Operation, ToClient } from "../../shared/protocol.ts";
import { applyOperation } from "../../shared/store.ts";
import { classOf } from "../config.ts";
import { DataModel, DataModelValidationError } from "../data/model.ts";
import { announce, Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { fault, guarded, send, session, track, userId, violation } from "../session.ts";
import { expandObject, isEmpty, randomID } from "../utils.ts";
import { collectionOf, fromUuidSync, me, syncWorld } from "../world.ts";
import type { Document } from "./document.ts";

export type WriteOptions = Data & { parent?: Document | null };
export type WriteRequest = WriteOptions & {
  action: Action;
  documentName: string;
  data?: (Data | Document)[];
  updates?: Data[];
  ids?: string[];
};

const waiting = new Map<string, { resolve(results: Document[][]): void; reject(error: Error): void }>();

const find = (name: string, parent: Document | null | undefined, id: unknown): Document | undefined =>
  parent ? parent._child(name, String(id)) : collectionOf(name)?.get(String(id));

function existing(name: string, { parent }: WriteOptions, id: unknown): Document {
  if (!id) throw new Error(`Each ${name} to be written needs an _id.`);
  const document = find(name, parent, id);
  if (!document) throw new Error(`${name} "${id as string}" does not exist.`);
  return document;
}

/** Foundry shows the error and skips the document, without rejecting. */
function skippingInvalid<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DataModelValidationError)) throw error;
    notifications.error(error.message);
    fault(`An invalid write was skipped. ${error.message}`);
    return undefined;
  }
}

const allowed = (hook: string, options: Data, ...args: unknown[]): boolean =>
  Boolean(options.noHook) || Hooks.call(hook, ...args, options, userId);

/** Each of these gives the entry to send, `null` when there is nothing to change, or `undefined` for a refusal. */
async function prepareCreate(name: string, given: Data | Document, options: WriteOptions): Promise<Data | undefined> {
  const data = given instanceof DataModel ? given.toObject() : expandObject(given);
  if (!options.keepId) delete data._id;
  const document = skippingInvalid(() => new (classOf(name))(data, { parent: options.parent }));
  if (!document || (await document._preCreate(data, options, me())) === false) return undefined;
  if (!allowed(`preCreate${name}`, options, document, data)) return undefined;
  const source = document.toObject();
  if (source.ownership && !options.parent) source.ownership = { [userId]: LEVELS.OWNER, ...(source.ownership as Data) };
  return { ...source, _id: source._id ?? randomID() };
}

async function prepareUpdate(name: string, given: Data, options: WriteOptions): Promise<Data | null | undefined> {
  const document = existing(name, options, given._id);
  const changes = document._migrateChanges(expandObject(given));
  if ((await document._preUpdate(changes, options, me())) === false) return undefined;
  if (!allowed(`preUpdate${name}`, options, document, changes)) return undefined;
  const preview = skippingInvalid(() => document._preview(expandObject(omit(changes, ["_id"])), options));
  const changed = preview && document._review(preview.changed, options);
  return changed && (isEmpty(changed) ? null : { ...changed, _id: document.id });
}

async function prepareDelete(name: string, id: string, options: WriteOptions): Promise<Data | undefined> {
  const document = existing(name, options, id);
  if ((await document._preDelete(options, me())) === false) return undefined;
  return allowed(`preDelete${name}`, options, document) ? { _id: id } : undefined;
}

async function prepare(request: WriteRequest): Promise<{ operation: Operation; refused: boolean }> {
  const { action, documentName: name, data, updates, ids, ...rest } = request;
  const options: WriteOptions = { action, parent: null, render: true, ...rest };
  if (options.pack || options.parent?.pack) throw new Error("A locked pack refuses writes.");
  if ("temporary" in options) violation("The option temporary is deprecated.");
  if (!{ create: data, update: updates, delete: ids }[action]) violation(`A ${action} of ${name} lists no documents.`);

  const prepared: (Data | null | undefined)[] = [];
  for (const given of data ?? []) prepared.push(await prepareCreate(name, given, options));
  for (const given of updates ?? []) prepared.push(await prepareUpdate(name, given, options));
  for (const id of ids ?? []) prepared.push(await prepareDelete(name, id, options));
  const entries = prepared.filter((entry): entry is Data => Boolean(entry));
  const parentUuid = options.parent?.uuid ?? null;
  return {
    operation: { action, documentName: name, parentUuid, entries, options: omit(options, ["parent"]) },
    refused: prepared.includes(undefined),
  };
}

async function submit(requests: WriteRequest[], allOrNothing: boolean): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const request of requests) {
    const { operation, refused } = await prepare(request);
    if (refused && allOrNothing) return [];
    operations.push(operation);
  }
  const sent = operations.filter(({ entries }) => entries.length > 0);
  if (sent.length === 0) return operations.map(() => []);
  const id = randomID();
  const results = await new Promise<Document[][]>((resolve, reject) => {
    send({ kind: "write", id, operations: sent });
    waiting.set(id, { resolve, reject });
  });
  return operations.map((operation) => results[sent.indexOf(operation)] ?? []);
}

/** A veto drops only its own document from the call. */
export const write = async (request: WriteRequest): Promise<Document[]> =>
  (await track(submit([request], false)))[0] ?? [];

/** A veto of one operation cancels all of them. */
export const modifyBatch = (requests: WriteRequest[]): Promise<Document[][]> => track(submit(requests, true));

function commit(operation: Operation, author: string): Document[] {
  const { action, documentName: name, parentUuid, entries } = operation;
  const parent = fromUuidSync(parentUuid) as Document | null;
  const options = { ...operation.options, parent };
  const before = entries.map(({ _id }) => find(name, parent, _id));
  session.world = applyOperation(session.world, operation);
  syncWorld();

  const documents = entries.flatMap((entry, index) => {
    const document = action === "delete" ? before[index] : find(name, parent, entry._id);
    if (!document) return [];
    guarded(() => {
      if (action === "create") document._onCreate(structuredClone(entry), options, author);
      else if (action === "update") document._onUpdate(entry, options, author);
      else document._onDelete(options, author);
    });
    Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [entry] : []), options, author);
    return [document];
  });
  if (operation.options.render !== false) for (let held = parent; held; held = held.parent) held.render();
  announce(name);
  return documents;
}

export function receiveWrite({ id, userId: author, operations, error }: ToClient & { kind: "written" }): void {
  const results = operations.map((operation) => commit(operation, author));
  const request = waiting.get(id);
  waiting.delete(id);
  if (error === undefined) return request?.resolve(results);
  if (request) notifications.error(error);
  request?.reject(new Error(error));
}
