import { attempt, isPlainObject } from "es-toolkit";

/** The object that a setting or a figure holds as JSON. Nothing, if a macro has put something else there. */
export function objectIn<T extends object = Record<string, unknown>>(text: string): T | undefined {
  const [, stored] = attempt(() => JSON.parse(text));
  return isPlainObject(stored) ? (stored as T) : undefined;
}
