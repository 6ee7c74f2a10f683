import { LIMITS } from "../../schema.ts";
import { assign } from "../../state.ts";
import { hasBody, isBleeding, isDead } from "../mazeworld/body.ts";
import type { Creature } from "../mazeworld/creature.ts";
import type { GmHandler } from "../mazeworld/gm-commands/handler.ts";
import { heal } from "../mazeworld/healing.ts";
import {
  afflictionsOf,
  calmRooms,
  hasTimersOrClouds,
  outlast,
  passTurns,
  TURNS_AN_HOUR,
} from "../mazeworld/passing.ts";
import { inCombat, isDiscovered } from "../mazeworld/room.ts";
import type { ClassicHouse } from "./schemas.ts";

const canRest = (creature: Creature): boolean => !hasBody(creature) || !(creature.burning || isBleeding(creature));

/**
 * Timers and clouds run out first, turn by turn. If that would kill someone, time stops there and nobody rests.
 * The hours that are left go by at once. They end the blindness and the effects of those who rest, however long.
 */
export const rest: GmHandler<"rest"> = (play, { at, hours }) => {
  const resting = play.eachOf(at).filter(({ creature }) => !isDead(creature));
  for (const { creature } of resting) {
    if (inCombat(play.roomOf(creature))) play.forbid("notInCombat");
    if (!canRest(creature)) play.forbid("cannotRest", { name: creature.name });
  }
  const rooms = calmRooms(play);
  const isUnsettled = (): boolean =>
    rooms.map((id) => play.room(id)).some((room) => isDiscovered(room) && hasTimersOrClouds(room));
  const passed = passTurns(play, rooms, LIMITS.figure, isUnsettled);
  if (isUnsettled()) return;
  const { restPain, restBlood, restLimb } = play.house as ClassicHouse;
  play.turnTo("");
  play.tell({ type: "rests", hours });
  for (const patient of resting.filter(({ creature }) => canRest(creature) || play.tools.force)) {
    heal(play, patient, { pain: restPain * hours, blood: restBlood * hours, limb: restLimb * hours });
    if (afflictionsOf(patient.creature)) play.mark(patient, "cured");
    assign(patient.creature, { blind: 0, effects: [] });
  }
  outlast(play, resting, Math.max(0, hours * TURNS_AN_HOUR - passed));
};
