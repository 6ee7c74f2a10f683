import { isEqual } from "es-toolkit";
import { get, set, unset } from "es-toolkit/compat";
import { klona } from "klona/json";
import { countsKept, withinCeilings } from "../ceilings.ts";
import { type Change, changesBetween } from "../changes.ts";
import { attempt, Refusal } from "../reason.ts";
import type { Figures, Item } from "../rule-set.ts";

export type Fields = Record<string, unknown>;

/** An entry of the compendiums that an earlier release shipped with other figures. The build makes these. */
export interface Reissue {
  /** Its pack and its id, as they stand in its UUID. */
  id: string;
  /** `creature`, or the kind of item. */
  type: string;
  /** Today's first, then any that it had. */
  names: string[];
  /** It has always said where its figures come from, so a namesake that does not is the GM's own work. */
  sourced: boolean;
  /** Only the figures that have changed: as they are now, and as each earlier release had them. */
  now: Fields;
  was: Fields[];
  /** A creature's items that are no copies of the compendium's, such as its bite. */
  carries: Reissue[];
}

/** What a rule set's figures need of one another, once a world's items have been updated. */
export interface Consistency<I extends Item = Item> {
  /** The fields of an item that must keep their old figures for it to work. */
  stillNeeded(before: I, after: I): string[];
  /** The figures of a creature that follow from the items' changes. */
  following(before: Fields, after: Fields): Fields;
}

/** An item's group, such as a Pain table, is one figure: half of the GM's table and half of ours would be nobody's. */
export function differences(type: string, before: Fields, after: Fields): Change[] {
  if (type === "creature") return changesBetween(before, after);
  const fields = Object.keys(after).filter((field) => !isEqual(before[field], after[field]));
  return fields.map((field) => ({ path: [field], before: before[field], after: after[field] }));
}

/**
 * A copy's figures, with today's in place of each that is still as a release shipped it. `wanted` has every figure of
 * today's that the copy lacked, whether it was taken or not.
 */
export function merged(schema: Figures, copy: Fields, reissue: Reissue): { after: Fields; wanted: Change[] } {
  const after = klona(copy);
  const wanted: Change[] = [];
  for (const change of reissue.was.flatMap((was) => differences(reissue.type, was, reissue.now))) {
    const { path } = change;
    const held = get(copy, path) as unknown;
    // A Side's cover has only some of an item's figures, and the GM may have taken a part off a body.
    const hasPlace = path.length > 1 ? !!get(copy, path.slice(0, -1)) : held !== undefined;
    if (!hasPlace || isEqual(held, change.after)) continue;
    wanted.push({ ...change, before: held });
    if (!isEqual(held, change.before)) continue;
    if (change.after === undefined) unset(after, path);
    else set(after, path, klona(change.after));
  }
  const changes = Object.fromEntries(differences("", copy, after).map(({ path }) => [path[0], get(after, path)]));
  const following = attempt(() => withinCeilings(schema.entries, copy, changes));
  // Rounds that a smaller magazine has no room for stay in it until they are fired.
  Object.assign(after, countsKept(schema.entries, copy, changes), following instanceof Refusal ? {} : following);
  return { after, wanted };
}
