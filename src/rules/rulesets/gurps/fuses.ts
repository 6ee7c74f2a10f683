import { attempt, Refusal } from "../../reason.ts";
import { dueAmong, runTimers } from "../../shared/devices.ts";
import { goOff, makeSafe, type Planted, plantedIn } from "./charges.ts";
import { parseDamage } from "./notation.ts";
import type { Play } from "./play.ts";

/** Stored damage may have been written by a macro. A round must end all the same. */
function burnOut(play: Play, planted: Planted): void {
  const { device: charge, room: roomId } = planted;
  const item = charge.item.name;
  const read = attempt(() => parseDamage(charge.item.damage));
  if (read instanceof Refusal) {
    makeSafe(charge);
    return play.tell({ type: "unreadableCharge", item, reason: read.reason, hidden: true });
  }
  const told = play.events.length;
  play.tell({ type: "fuseEnds", item });
  goOff(play, planted, { dive: [] });
  // Even a hidden charge is heard all over its scene.
  for (const event of play.events.slice(told)) {
    event.due = true;
    if (!event.who) event.roomId = roomId;
  }
}

/**
 * The end of a second. In combat the second in which a fuse is lit does not count, so all have a turn for each of its
 * seconds. Outside combat there are no turns to wait for.
 */
export function burnFuses(play: Play, room: string): void {
  const { fight } = play.room(room);
  const blow = (): void => {
    for (const planted of dueAmong(plantedIn(play, room))) burnOut(play, planted);
  };
  if (fight) blow();
  runTimers(plantedIn(play, room), ({ id, device: { item, hidden } }, count) => {
    if (count || fight) play.tell({ type: "countdown", item: item.name, count, charge: id, roomId: room, hidden });
  });
  if (!fight) blow();
}
