import { Refusal } from "../../../reason.ts";
import { own } from "../../../schema.ts";
import type { BasePlan, Planners } from "../../../shared/dispatch.ts";
import type { Attempt } from "../accuracy.ts";
import { canHandle, isDead } from "../body.ts";
import type { Action } from "../commands.ts";
import type { Creature } from "../creature.ts";
import type { Mark } from "../events.ts";
import type { Explosive, Weapon } from "../items.ts";
import { areAllies } from "../learning.ts";
import type { Blow } from "../missiles.ts";
import type { Placed, Play, Someone } from "../play.ts";
import { inCombat, isAt, type Place } from "../room.ts";
import { levelAt, rankIn } from "../skills.ts";

export interface Plan extends BasePlan<Someone> {
  /** A free action does not take the creature's turn. A combat action lets whatever is due go first. */
  kind: "free" | "non-combat" | "combat";
  /** The Weight or Initiative Speed of a combat action. All others have speed 0. */
  speed?: number;
  strike?: Strike;
}

/** The figures that an attack is played with, so that it can be weighed beforehand. */
export interface Strike {
  attempt: Attempt;
  /** What lands: an explosive, or else an ordinary hit. */
  explosive?: Explosive | undefined;
  missile?: Blow;
  /** The shots that there are rounds for. */
  shots: number;
  recoil?: number;
  /** What a critical failure does to it, if it is a gun. */
  failure?: Weapon["failure"] | undefined;
  /** It is a weapon that a critical failure could knock from the hand. */
  droppable?: boolean;
}

export type ActionPlanners = Planners<Play, Someone, Action, Plan>;
export type Planner<D extends Action["do"]> = ActionPlanners[D];

export interface Target extends Place {
  victim?: Someone | undefined;
  placed?: Placed | undefined;
}

export function speedOfWeight({ house }: Pick<Play, "house">, weight: number): number {
  return Math.max(house.leastSpeed, Math.round(weight * house.speedPerWeight));
}

export function needHands(play: Play, creature: Creature): void {
  if (!canHandle(creature)) play.forbid("noHands", { name: creature.name });
}

export function needSkill(
  play: Play,
  creature: Creature,
  skill: string,
  item: { name: string; leastLevel: number },
): void {
  if (rankIn(creature, skill, play.tables.skillSteps) >= item.leastLevel) return;
  play.forbid("skillTooLow", { name: creature.name, item: item.name, level: levelAt(item.leastLevel), skill });
}

/** In combat a creature reaches only its own Side. Outside it, anywhere in its room. */
export function needReach(play: Play, creature: Creature, place: Place): void {
  const { room } = play.placeOf(creature);
  const near = inCombat(play.room(room)) ? isAt(creature, place) : room === place.room;
  if (!near) play.forbid("outOfReach", { name: creature.name });
}

/** Another creature that an action touches. Outside combat it need not be in a room. */
export function withinReach(play: Play, actor: Someone, id: string | undefined): Someone {
  const other = id === undefined ? actor : play.someone(id);
  const fighting = [actor, other].some(({ creature }) => inCombat(play.roomOf(creature)));
  if (other.id !== actor.id && fighting) needReach(play, actor.creature, play.placeOf(other.creature));
  return other;
}

/** The creature, device or Side that an action is aimed at, in the actor's own room. */
export function targetOf(
  play: Play,
  actor: Someone,
  { at, side }: { at?: string | undefined; side?: number | undefined },
): Target {
  const { room } = play.placeOf(actor.creature);
  if (at === undefined) {
    if (side === undefined) throw new Refusal("noTarget");
    return { room, side };
  }
  const creature = own(play.encounter.creatures, at);
  if (!creature) {
    const placed = play.devicesIn(room).find(({ id }) => id === at);
    if (!placed) throw new Refusal("targetGone");
    return { room, side: placed.side, placed };
  }
  const name = { name: creature.name };
  if (creature.escaped || creature.room !== room) throw new Refusal("notHere", name);
  if (isDead(creature)) throw new Refusal("targetDead", name);
  if (creature.stealthed && !areAllies(actor.creature, creature)) play.forbid("stealthed", name);
  return { room, side: creature.side, victim: { id: at, creature } };
}

export function markOf({ victim, placed, room, side }: Target): Mark {
  return { at: victim?.id, atDevice: placed?.device.hidden ? undefined : placed?.device.item.name, side, roomId: room };
}
