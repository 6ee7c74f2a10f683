import type { Data } from "../shared/protocol.ts";
import type { Document } from "./entities/document.ts";
import { fault, strictInstances } from "./session.ts";

/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const found = this.#entries.get(id ?? "");
    if (strict && !found) throw new Error(`The key ${id} does not exist in the collection.`);
    return found;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as Data).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: T): this {
    this.#entries.set(id, value);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): Iterable<string> {
    return this.#entries.keys();
  }

  values(): Iterable<T> {
    return this.#entries.values();
  }

  entries(): Iterable<[string, T]> {
    return this.#entries.entries();
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (entry: T) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(change: (entry: T) => U): U[] {
    return this.contents.map(change);
  }

  reduce<U>(step: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }

  toJSON(): T[] {
    return this.contents;
  }

  [Symbol.iterator](): Iterator<T> {
    return this.#entries.values();
  }
}
strictInstances(Collection);

export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: string) {
    super();
  }

  /**
   * Brings the collection in line with stored data, keeping the instances that it has.
   * A document that fails validation vanishes from it (foundryvtt#8486), unless the caller wants the error.
   */
  _sync(
    stored: readonly Data[],
    build: (data: Data) => T,
    refresh: (held: T, data: Data) => void,
    rethrow = false,
  ): void {
    const before = new Map(this.entries());
    this.clear();
    for (const data of stored) {
      const id = String(data._id);
      try {
        const held = before.get(id);
        if (held) refresh(held, data);
        this.set(id, held ?? build(data));
        this.invalidDocumentIds.delete(id);
      } catch (error) {
        if (rethrow) throw error;
        if (!this.invalidDocumentIds.has(id)) fault(`${this.documentName} ${id} is invalid: ${(error as Error).stack}`);
        this.invalidDocumentIds.add(id);
      }
    }
  }
}
