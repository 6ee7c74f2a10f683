/** Keeps the world in IndexedDB, which has room for a long chat log where localStorage has not. */
import type { World } from "../shared/protocol.ts";

const STORE = "worlds";
const KEY = "practice";

function answer<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class WorldStorage {
  #waiting: World | undefined;
  #saving: Promise<void> | undefined;

  private constructor(readonly database: IDBDatabase) {}

  static async open(): Promise<WorldStorage> {
    const request = indexedDB.open("practice-table");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return new WorldStorage(await answer(request));
  }

  get busy(): boolean {
    return this.#saving !== undefined;
  }

  load(): Promise<World | undefined> {
    return answer(this.#store().get(KEY) as IDBRequest<World | undefined>);
  }

  /** Writes that arrive during a save are saved together after it. */
  save(world: World): void {
    this.#waiting = world;
    this.#saving ??= this.#drain().finally(() => (this.#saving = undefined));
  }

  async clear(): Promise<void> {
    await this.#saving;
    await answer(this.#store().delete(KEY));
  }

  async #drain(): Promise<void> {
    while (this.#waiting) {
      const world = this.#waiting;
      this.#waiting = undefined;
      await answer(this.#store().put(world, KEY));
    }
  }

  #store(): IDBObjectStore {
    return this.database.transaction(STORE, "readwrite", { durability: "relaxed" }).objectStore(STORE);
  }
}
