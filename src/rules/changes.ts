import { isEqual } from "es-toolkit";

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
    let kept = 0;
    for (const key in was) {
      const old = was[key];
      let now = is[key];
      if ((old === now && old !== undefined) || Object.hasOwn(is, key)) kept++;
      else now = undefined;
      if (old === now) continue;
      if (isRecord(old) && isRecord(now)) {
        path.push(key);
        walk(old, now);
        path.pop();
      } else if (typeof old !== "object" || !isEqual(old, now))
        changes.push({ path: [...path, key], before: old, after: now });
    }
    if (kept === Object.keys(is).length) return;
    for (const key in is) if (!Object.hasOwn(was, key)) changes.push({ path: [...path, key], after: is[key] });
  };
  walk(before as Plain, after as Plain);
  return changes;
}
