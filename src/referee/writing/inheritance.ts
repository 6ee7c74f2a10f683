import { groupBy, isEqual } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { Entry, FieldChange } from "../../models/card.ts";
import { actorOf } from "../reading/placement.ts";
import { ownItemsOf, unlinkedActors } from "../reading/tokens.ts";
import { locate } from "./locating.ts";

/* A change to a base actor would show on each of its unlinked tokens too. A shield is the entry that changes it back. */

const topDocumentOf = (uuid: string): string => uuid.split(".", 2).join(".");

/** Whether a token's document now shows the base actor's old value. An empty path asks whether an item is there. */
function inherits(uuid: string, { path, before }: FieldChange): boolean {
  const source = locate(uuid)?.document?._source;
  return path ? !!source && isEqual(get(source, path), before) : !source === !before;
}

/** The shields for these entries. Ask for them before the entries are written, and write them afterwards. */
export function shieldsFor(entries: Entry[]): Entry[] {
  const changesTo = new Map(entries.map(({ uuid, changes }) => [uuid, changes]));
  const bases = entries.flatMap(({ uuid }) => actorOf(topDocumentOf(uuid)) ?? []);
  const heirs = groupBy(unlinkedActors(...bases), ({ token }): string => `Actor.${token?.actorId}`);

  const reversed = (uuid: string, { path, before, after }: FieldChange): FieldChange[] => {
    // The same action may change the token too. If that write fails while the base actor's lands, the shield makes it.
    const own = changesTo.get(uuid)?.find((change) => change.path === path);
    return own && !path ? [] : [{ path, before: after, after: own ? own.after : before }];
  };
  return entries.flatMap(({ uuid: changed, name, changes }) => {
    const base = topDocumentOf(changed);
    return (heirs[base] ?? []).flatMap((heir): Entry[] => {
      const uuid = changed.replace(base, heir.uuid);
      const back = changes.filter((change) => inherits(uuid, change)).flatMap((change) => reversed(uuid, change));
      if (back.length) return [{ uuid, name, changes: back, inherited: "apply" }];
      // Undo brings a deleted item back to the base actor. A token that had already lost that item must not regain it.
      const deleted = changes.find(({ path, after }) => !path && !after);
      const lacksIt = deleted && !locate(uuid)?.document;
      return lacksIt ? [{ uuid, name, changes: [{ path: "", after: deleted.before }], inherited: "undo" }] : [];
    });
  });
}

/** Whether an entry is a shield of Undo against an item that its token stores itself, and so has not inherited. */
export function isNeedless({ uuid, inherited }: Entry): boolean {
  const at = inherited === "undo" ? locate(uuid) : undefined;
  return !!at?.actor?.token && ownItemsOf(at.actor.token).some(({ id }) => id === at.id);
}
