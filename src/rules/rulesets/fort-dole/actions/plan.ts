import { uniq } from "es-toolkit";
import { Refusal } from "../../../reason.ts";
import { type Body, distanceBetween, isFloor, type Point, wallsBetween } from "../../../shared/map.ts";
import type { BasePlan, Planners } from "../../../shared/dispatch.ts";
import { hasSurrendered, isDead, stateOf, stunOf } from "../body.ts";
import type { Action } from "../commands.ts";
import type { Creature } from "../creature.ts";
import { isOverloaded } from "../gear.ts";
import type { Hit } from "../injury.ts";
import type { Item } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { POINT_BLANK } from "../ranges.ts";
import { stepUpTo } from "../stepping.ts";
import { spend, spentBy } from "../turn.ts";

export interface Plan extends BasePlan<Someone> {
  /** Of a shot: each one in the line of fire, with the chance, 0 to 1, that a bullet hits them. */
  chances?(): Map<string, number>;
  /** Of an attack: each hit that it may land on its target, and how many of them to expect. */
  expects?(): { hit: Hit; count: number };
  /** Of an attack: does to the actor what it would, such as using up rounds, with no roll and nothing to the target. */
  expend?: () => void;
}

export type ActionPlanners = Planners<Play, Someone, Action, Plan>;
export type Planner<D extends Action["do"]> = ActionPlanners[D];

export function needConscious(play: Play, creature: Creature): void {
  const state = stateOf(creature);
  if (state !== "ok") play.forbid(`cannotAct.${state}`, { name: creature.name });
}

/** Those who join an action, each once. */
export function helpersOf(play: Play, actor: Someone, ids: readonly string[]): Someone[] {
  const helpers = uniq(ids).flatMap((id) => (id === actor.id ? [] : [play.someone(id)]));
  for (const { id } of helpers) needConscious(play, livingOne(play, actor, id).creature);
  return helpers;
}

export function needHands(play: Play, creature: Creature): void {
  const name = { name: creature.name };
  if (creature.heldBy.length) play.forbid("isHeld", name);
  if (creature.handsTied) play.forbid("handsTied", name);
}

export function needFight(play: Play, creature: Creature): void {
  needHands(play, creature);
  if (hasSurrendered(creature)) play.forbid("hasSurrendered", { name: creature.name });
}

/** Outside combat there is time to draw it. */
export function needInHand(play: Play, creature: Creature, item: Item): void {
  if (!item.held && play.turnOf(creature)) play.forbid("notInHand", { name: creature.name, item: item.name });
}

/** A living creature on the actor's map. */
export function livingOne(play: Play, actor: Someone, id: string): Someone {
  const other = play.someone(id);
  const name = { name: other.creature.name };
  if (other.creature.room !== actor.creature.room) throw new Refusal("notHere", name);
  if (isDead(other.creature)) throw new Refusal("targetDead", name);
  return other;
}

export function targetOf(play: Play, actor: Someone, id: string): Someone {
  if (id === actor.id) throw new Refusal("notOneself");
  return livingOne(play, actor, id);
}

export function wallsTo(play: Play, creature: Creature, to: Point): number {
  return wallsBetween(play.roomOf(creature), creature.position, to).length;
}

export function needClearWay(play: Play, creature: Creature, to: Point): void {
  const inTheWay = wallsBetween(play.roomOf(creature), creature.position, to);
  if (inTheWay.length) play.forbid(inTheWay.some(isFloor) ? "floorInTheWay" : "wallInTheWay");
}

/** Checks that something is within one step, with no wall between, for what takes neither an action nor the move. */
export function needReach(play: Play, creature: Creature, body: Body): void {
  const { step } = play.house;
  needClearWay(play, creature, body.position);
  if (distanceBetween(creature, body) > step) play.forbid("outOfReach", { name: creature.name, step });
}

export type Pace = "move" | "dash";

/** A turn has one move, or dashes in its place. */
export function needPace(play: Play, creature: Creature, pace: Pace): void {
  const name = { name: creature.name };
  const used = spentBy(play, creature).pace;
  if (creature.heldBy.length) play.forbid("isHeld", name);
  if (creature.legsTied) play.forbid("legsTied", name);
  if (creature.heavyStun) play.forbid("stunned", name);
  if (used === "move" || (used === "dash" && pace === "move")) play.forbid("alreadyMoved", name);
  if (used === "steady" && pace === "move") play.forbid("stoodToAim", name);
  if (pace === "move") return;
  if (stunOf(creature)) play.forbid("stunnedDash", name);
  if (isOverloaded(creature, play.house)) play.forbid("overloaded", name);
}

export function usePace(play: Play, creature: Creature, pace: Pace): void {
  spend(play, creature, () => ({ pace }));
  creature.inCover = false;
  // A move lasts the whole turn, so it also spoils what was aimed earlier in it.
  if (pace === "move" && creature.aim) creature.aim = { ...creature.aim, actions: 1 };
}

/**
 * Checks that a creature can touch something, at point blank or after one step at this pace, and returns the way to
 * take that step. With no pace it must be at point blank already.
 */
export function closeIn(play: Play, creature: Creature, body: Body, pace: Pace | undefined): () => void {
  needClearWay(play, creature, body.position);
  if (distanceBetween(creature, body) <= POINT_BLANK) return () => {};
  needReach(play, creature, body);
  if (!pace) play.forbid("notPointBlank", { name: creature.name });
  // A move that is under way is turned towards it.
  else if (pace === "dash" || !creature.heading) needPace(play, creature, pace);
  if (pace === "dash" && creature.prone) play.forbid("prone", { name: creature.name });
  return () => {
    play.walk(creature, [stepUpTo(play, creature, body)]);
    creature.heading = null;
    usePace(play, creature, pace ?? "move");
  };
}

export const spotAt = (position: Point): Body => ({ position, footprint: [] });
