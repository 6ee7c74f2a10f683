import packageJson from "../../package.json" with { type: "json" };
import system from "../../system.json" with { type: "json" };
import { type Data, stableId } from "./sources.ts";

/** The first stable release of the oldest Foundry that we support. A newer stamp would not load there. */
export const STATS = { coreVersion: "13.341", systemId: system.id, systemVersion: packageJson.version };

/** The step in which Foundry numbers `sort`. */
export const SORT_STEP = 100_000;

/** The id and key of a document within another. `collection` is a path, such as `actors.items`. */
export function embeddedIn(
  collection: string,
  parent: string,
  name: string,
  _id = stableId(collection, parent, name),
): { _id: string; _key: string } {
  return { _id, _key: `!${collection}!${parent}.${_id}` };
}

/** The fields of a document that has a place in its parent's list. */
export function listed(index: number): Data {
  return { sort: (index + 1) * SORT_STEP, _stats: STATS };
}
