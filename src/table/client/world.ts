/** The world's collections of documents, and finding a document by its UUID. */
import { chunk, omit } from "es-toolkit";
import type { Data } from "../shared/protocol.ts";
import { DocumentCollection } from "./collection.ts";
import { classOf } from "./config.ts";
import type { Actor } from "./entities/actor.ts";
import type { ChatMessage } from "./entities/chat-message.ts";
import type { Combat } from "./entities/combat.ts";
import type { Document } from "./entities/document.ts";
import type { Scene } from "./entities/scene.ts";
import type { Folder, Macro, Setting } from "./entities/simple.ts";
import type { User } from "./entities/user.ts";
import { packs } from "./packs.ts";
import { session, userId } from "./session.ts";

class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(document: Document | Data, options: Record<string, boolean> = {}): Data {
    const { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = options;
    const held = document instanceof classOf(this.documentName) ? document : undefined;
    const data: Data = omit(held?.toObject() ?? (document as Data), [
      ...(keepId ? [] : ["_id"]),
      ...(clearFolder ? ["folder"] : []),
      ...(clearSort ? ["sort"] : []),
      "active",
    ]);
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [userId]: 3 };
    if (held?.pack) data._stats = { ...(data._stats as Data), compendiumSource: held.uuid };
    return data;
  }

  async importFromCompendium(
    pack: { getDocument(id: string): Promise<Document | null> },
    id: string,
    changes: Data = {},
    options: Record<string, boolean> = {},
  ): Promise<Document | undefined> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack has no document ${id}.`);
    return classOf(this.documentName).create({ ...this.fromCompendium(document, options), ...changes }, options);
  }
}

class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return this.get(session.viewedSceneId);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene === world.scenes.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

/** In the order in which they are built: a document may look at those before it. */
export const world = {
  users: new Users("User"),
  folders: new WorldCollection<Folder>("Folder"),
  actors: new WorldCollection<Actor>("Actor"),
  items: new WorldCollection("Item"),
  scenes: new Scenes("Scene"),
  combats: new Combats("Combat"),
  journal: new WorldCollection("JournalEntry"),
  macros: new WorldCollection<Macro>("Macro"),
  messages: new WorldCollection<ChatMessage>("ChatMessage"),
};
const collections: WorldCollection[] = [new WorldCollection<Setting>("Setting"), ...Object.values(world)];

export const collectionOf = (name: string): WorldCollection | undefined =>
  collections.find(({ documentName }) => documentName === name);

export const me = (): User => world.users.get(userId) as User;

const synced = new Map<string, unknown>();

/** Rebuilds from source each document whose stored data has changed. */
export function syncWorld(): void {
  for (const collection of collections) {
    const name = collection.documentName;
    const stored = session.world[name];
    if (synced.get(name) === stored) continue;
    synced.set(name, stored);
    collection._sync(
      stored ?? [],
      (data) => new (classOf(name))(data),
      (held, data) => held._adopt(data),
    );
  }
  for (const scene of world.scenes) for (const token of scene.tokens) token._refreshActor();
}

export function parseUuid(uuid: string) {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType = "", primaryId, ...embedded] = parts;
  const collection = pack ? packs.get(pack) : collectionOf(primaryType);
  const [type, id] = parts.slice(-2);
  return { uuid, collection, type, id, primaryType, primaryId, embedded, documentId: primaryId };
}

function descend(root: Document | null | undefined, embedded: string[]): Document | null {
  const step = (held: Document | null | undefined, [name = "", id = ""]: string[]) => held?._child(name, id);
  return chunk(embedded, 2).reduce(step, root) ?? null;
}

/** For pack content this gives only an index entry, even when the document is loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { collection, primaryId, embedded } = parseUuid(uuid ?? "");
  if (!collection) return null;
  if (collection instanceof WorldCollection) return descend(collection.get(primaryId), embedded);
  if (embedded.length === 0) return collection.index.get(primaryId) ?? null;
  if (strict) throw new Error(`${uuid} is embedded in a pack, and cannot be found synchronously.`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { collection, primaryId = "", embedded } = parseUuid(uuid ?? "");
  if (!collection) return null;
  const root =
    collection instanceof WorldCollection ? collection.get(primaryId) : await collection.getDocument(primaryId);
  return descend(root, embedded);
}
