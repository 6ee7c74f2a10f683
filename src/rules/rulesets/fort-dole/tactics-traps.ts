import { laidIn } from "../../shared/devices.ts";
import { distanceBetween, type Point } from "../../shared/map.ts";
import { isOfficer } from "./body.ts";
import type { Action } from "./commands.ts";
import type { Creature } from "./creature.ts";
import type { Play } from "./play.ts";
import { POINT_BLANK } from "./ranges.ts";
import { stepUpTo } from "./stepping.ts";
import { firstOnPath } from "./trap-triggers.ts";

/** The points that an action would take its actor through. */
function wayOf(play: Play, actor: Creature, action: Action): readonly Point[] {
  if (action.do === "move" || action.do === "dash") return action.to ? [...(action.via ?? []), action.to] : [];
  if (action.do !== "melee" && action.do !== "arrest") return [];
  const { creature: target } = play.someone(action.at);
  return distanceBetween(actor, target) > POINT_BLANK ? [stepUpTo(play, actor, target)] : [];
}

/** Whether an action would set off a trap that its actor knows of. The suspects know of them all. */
export function wouldTrip(play: Play, actor: Creature, action: Action): boolean {
  const room = play.roomOf(actor);
  const known = laidIn(actor.room, room?.traps ?? {}).filter(({ device }) => !device.hidden || !isOfficer(actor));
  const way = known.length ? wayOf(play, actor, action) : [];
  return !!room && way.length > 0 && !!firstOnPath(room, known, [actor.position, ...way]);
}
