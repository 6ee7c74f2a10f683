import { fromBase64, toBase64 } from "@exodus/bytes/base64.js";
import { attempt, mapValues, pick } from "es-toolkit";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/* A card of hundreds of victims is mostly repetition, so its long lists are stored compressed. */

const LISTS = ["dice", "events", "cast", "acts", "entries"] as const;
/** In characters of JSON. */
const LARGEST_PLAIN = 100_000;

type Packable = Partial<Record<(typeof LISTS)[number], unknown>> & { packed?: string };

/** Fields of a card as they are stored. If they hold one of its lists, they must hold all. */
export function pack(fields: Packable): object {
  const stored: Packable = JSON.parse(JSON.stringify(fields));
  if (!stored.events) return stored;
  const lists = pick(stored, LISTS);
  const text = JSON.stringify(lists);
  if (text.length <= LARGEST_PLAIN) return { ...stored, packed: "" };
  return { ...stored, ...mapValues(lists, () => []), packed: toBase64(deflateSync(strToU8(text))) };
}

const unpacked = new WeakMap<object, { packed: string; lists: object | null }>();

/** The lists are kept unpacked for as long as `holder` lives. Nothing, if they have been spoilt. */
export function unpack<T extends Packable>(stored: T, holder: object): T | undefined {
  const { packed } = stored;
  if (!packed) return stored;
  if (unpacked.get(holder)?.packed !== packed) {
    const [, lists] = attempt((): object => JSON.parse(strFromU8(inflateSync(fromBase64(packed)))));
    unpacked.set(holder, { packed, lists });
  }
  const lists = unpacked.get(holder)?.lists;
  return lists ? { ...stored, ...lists } : undefined;
}
