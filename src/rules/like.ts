import { countBy, isPlainObject, omit, pick } from "es-toolkit";
import { gaugesFollowing } from "./ceilings.ts";
import { type CompendiumEntry, findEntry } from "./compendium.ts";
import { withCarriedNames, withCounts } from "./like-items.ts";
import { InvalidInput } from "./reason.ts";
import type { RuleSet } from "./rule-set.ts";
import { type SchemaNode, stepOf } from "./schema-node.ts";
import { LIMITS, name, own, parse } from "./schema.ts";
import type { Path } from "./shared/scenario.ts";
import { fieldsWith } from "./traits.ts";

/*
 * Writes out whatever in a scenario is `like` an entry of the compendiums. The scenario has not been checked yet, so
 * all that makes no sense here is left for its rule set to refuse.
 */

type Fields = Record<string, unknown>;

/** The deepest item is the round in a gun that a creature has of its own, or a piece of cover in a step's list. */
const DEEPEST = 5;
/** Each is written out in full, so a small file could otherwise fill the memory. */
const MOST = 10_000;

/** `mapValues` would lose a key named `__proto__`, which the rule set must see to refuse. */
const mapEntries = (fields: Fields, change: (value: unknown, key: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

/** A creature's or an item's fields, with those `given` over them. A group keeps what is not given, unlike a list. */
function overlaid(fields: Readonly<Fields>, given: Fields): Fields {
  const merged = mapEntries(given, (value, key) => {
    const under = own(fields, key);
    const isGroup = isPlainObject(value) && isPlainObject(under) && !("type" in value);
    return isGroup ? overlaid(under, value) : value;
  });
  return { ...fields, ...merged };
}

/** An id may be "like" too, but then it stands for an object. */
const isLike = (value: unknown): value is Fields =>
  isPlainObject(value) && "like" in value && !isPlainObject(value.like);

/** The fields that a thing in a room, such as a device, has beside its `item`. Anywhere else there are none. */
function thingFields({ room }: RuleSet, [field, ...rest]: Path): string[] | undefined {
  if (rest.length !== 1 || !fieldsWith("things", room).includes(String(field))) return undefined;
  const things: SchemaNode | undefined = room.entries[String(field)];
  return Object.keys((things?.wrapped && stepOf(things.wrapped, "record")?.value?.entries) ?? {});
}

/** Creatures that took the same name from the compendium are told apart by their ids, as in "Bandit (b2)". */
function toldApart(given: Fields, written: Fields): Fields {
  const nameOf = (creature: unknown): string =>
    isPlainObject(creature) && typeof creature.name === "string" ? creature.name : "";
  const namesakes = countBy(Object.values(written), nameOf);
  return mapEntries(written, (creature, id) => {
    const shared = nameOf(creature);
    if (!isLike(given[id]) || "name" in given[id] || namesakes[shared] === 1) return creature;
    return { ...Object(creature), name: `${shared} (${id})`.slice(0, LIMITS.name) };
  });
}

/** The scenario, less its `rules` and `seed`, with no `like` left in it. Throws `InvalidInput`. */
export function writtenOut(rules: RuleSet, scenario: Fields): Fields {
  let count = 0;
  const known = { creature: new Map<string, CompendiumEntry>(), item: new Map<string, CompendiumEntry>() };

  function entryUnder(what: "creature" | "item", { like, ...given }: Fields, at: Path): Fields {
    const path = [...at, "like"];
    if (++count > MOST) throw new InvalidInput("tooMany", { entries: MOST }, { path });
    const typed = parse(name, like, path);
    const entry = known[what].get(typed) ?? findEntry(rules, what, typed, path);
    known[what].set(typed, entry);
    const { entries } = rules.items[entry.kind] ?? rules.creature;
    return overlaid(entry.fields, { ...given, ...gaugesFollowing(entries, entry.fields, given) });
  }

  const fitted = (written: Fields, path: Path): Fields => rules.scenario.fit?.(written, path) ?? written;

  function withItems(value: unknown, path: Path): unknown {
    if (path.length > DEEPEST) return value;
    if (Array.isArray(value)) return value.map((each, index) => withItems(each, [...path, index]));
    if (!isPlainObject(value)) return value;
    const fields = mapEntries(value, (each, key) => withItems(each, [...path, key]));
    if (!isLike(fields)) return fields;
    const outer = thingFields(rules, path);
    if (!outer) return fitted(entryUnder("item", fields, path), path);
    return fitted({ ...pick(fields, outer), item: entryUnder("item", omit(fields, outer), path) }, path);
  }

  function creature(given: unknown, path: Path): unknown {
    if (!isPlainObject(given)) return given;
    const fields = "items" in given ? { ...given, items: withItems(given.items, [...path, "items"]) } : given;
    return isLike(fields)
      ? fitted(withCounts(entryUnder("creature", fields, path), scenario.items, path), path)
      : fields;
  }

  const written = mapEntries(scenario, (value, key) => {
    if (key !== "creatures") return isLike(value) ? value : withItems(value, [key]);
    if (!isPlainObject(value)) return value;
    return toldApart(
      value,
      mapEntries(value, (given, id) => creature(given, [key, id])),
    );
  });
  return count ? withCarriedNames(rules, written) : scenario;
}
