import type { Creature, Item } from "./rule-set.ts";

/*
 * A command touches few of the items that a crowd carries, and copying and comparing them all would be a third of
 * its work. So a working copy's `items` copies each item when a rule first takes it out, by whatever means. A rule
 * gets the original only from `glanceAt`, which makes it read-only.
 */

type Items<I = Item> = Record<string | symbol, I>;

const PLAIN = Symbol("plain");

class CopyingHandler implements ProxyHandler<Items> {
  readonly #unshared = new Set<string | symbol>();

  get(items: Items, id: string | symbol): Items | Item | undefined {
    if (id === PLAIN) return items;
    if (!this.#unshared.has(id) && Object.hasOwn(items, id)) this.set(items, id, { ...(items[id] as Item) });
    return items[id];
  }

  set(items: Items, id: string | symbol, item: Item): boolean {
    this.#unshared.add(id);
    items[id] = item;
    return true;
  }
}

/** The ordinary record behind a working copy's `items`. What no rule has taken out of it is still the original. */
export function plainItems<I>(items: Record<string, I>): Record<string, I> {
  return (items as { [PLAIN]?: Record<string, I> })[PLAIN] ?? items;
}

export function copiedOnUse(items: Creature["items"]): Creature["items"] {
  return new Proxy({ ...plainItems(items) }, new CopyingHandler());
}

/** The items that pass a test. It gives what a filter of `Object.values` would, and is quicker, since it copies no others. */
export function itemsWhere<I extends Item, Found extends I>(
  creature: Creature<I>,
  test: (item: I) => item is Found,
): Found[];
export function itemsWhere<I extends Item>(creature: Creature<I>, test: (item: Readonly<I>) => boolean): I[];
export function itemsWhere<I extends Item>({ items }: Creature<I>, test: (item: I) => boolean): I[] {
  const plain = plainItems(items);
  const found: I[] = [];
  for (const id in plain) if (test(plain[id] as I)) found.push(items[id] as I);
  return found;
}

/** As `itemsWhere`, for a rule that only reads them: it copies none, so none has to be compared afterwards. */
export function glanceAt<I extends Item, Found extends I>(
  { items }: Creature<I>,
  test: (item: I) => item is Found,
): Readonly<Found>[] {
  return Object.values(plainItems(items)).filter(test);
}
