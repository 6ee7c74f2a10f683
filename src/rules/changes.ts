import { isEqual } from "es-toolkit";
import { own } from "./schema.ts";

/** One field's before and after. An absent side means that the entry did not, or does not, exist. */
export interface Change {
  path: string[];
  before?: unknown;
  after?: unknown;
}

type Plain = Record<string, unknown>;

const isRecord = (value: unknown): value is Plain => typeof value === "object" && !!value && !Array.isArray(value);

/** The fields that differ. A list is one field, since Foundry replaces lists whole. */
export function changesBetween(before: object, after: object): Change[] {
  const changes: Change[] = [];
  const path: string[] = [];
  const walk = (was: Plain, is: Plain): void => {
    // A copy keeps its keys in order, and reading values by their place is much faster than by their names.
    const wasKeys = Object.keys(was);
    const isKeys = Object.keys(is);
    const olds = Object.values(was);
    const nows = Object.values(is);
    let sameKeys = wasKeys.length === isKeys.length;
    for (let index = 0; index < wasKeys.length; index++) {
      const key = wasKeys[index] as string;
      const inPlace = key === isKeys[index];
      sameKeys &&= inPlace;
      const old = olds[index];
      const now = inPlace ? nows[index] : own(is, key);
      if (old === now) continue;
      if (isRecord(old) && isRecord(now)) {
        path.push(key);
        walk(old, now);
        path.pop();
      } else if (!old || typeof old !== "object" || !isEqual(old, now))
        changes.push({ path: path.toSpliced(path.length, 0, key), before: old, after: now });
    }
    if (sameKeys) return;
    for (const key of isKeys) if (!Object.hasOwn(was, key)) changes.push({ path: [...path, key], after: is[key] });
  };
  walk(before as Plain, after as Plain);
  return changes;
}
