import { get } from "es-toolkit/compat";
import { SYSTEM } from "../../models/system.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { FIRST_ROOM } from "../reading/rooms.ts";

/**
 * A Tile flagged `coverOf` is the picture of a Side's cover, and is hidden while that Side has none. It follows from
 * the room, as a status icon follows from a creature, so it is in no card's journal.
 *
 * These are the Tiles that must change to show `rooms`, which are by rule set, as the scene stores them.
 */
export function tileChanges(
  scene: Scene.Implementation,
  rooms: unknown = scene.flags[SYSTEM]?.rooms,
): { _id: string; hidden: boolean }[] {
  return scene.tiles.contents.flatMap((tile) => {
    const side = tile.flags[SYSTEM]?.coverOf;
    if (!side) return [];
    const hidden = !RULE_SETS.some(({ id }) => get(rooms, [id, FIRST_ROOM, "sides", side, "cover", "hp"]));
    return hidden === tile.hidden ? [] : [{ _id: tile.id ?? "", hidden }];
  });
}
