import { planWith } from "../../../shared/dispatch.ts";
import { isDead, stunOf } from "../body.ts";
import type { Action } from "../commands.ts";
import type { Creature } from "../creature.ts";
import type { Play } from "../play.ts";
import { actionsLeft, openHalves, spend } from "../turn.ts";
import { BREACHING_ACTIONS } from "./breaching.ts";
import { CLOSE_QUARTERS_ACTIONS } from "./close-quarters.ts";
import { DISPOSAL_ACTIONS } from "./disposal.ts";
import { FIRST_AID_ACTIONS } from "./first-aid.ts";
import { HANDLING_ACTIONS } from "./handling.ts";
import { MOVEMENT_ACTIONS } from "./movement.ts";
import { PEOPLE_ACTIONS } from "./people.ts";
import { type ActionPlanners, needConscious, type Plan } from "./plan.ts";
import { SHOOTING_ACTIONS } from "./shooting.ts";

const ACTIONS: ActionPlanners = {
  ...BREACHING_ACTIONS,
  ...CLOSE_QUARTERS_ACTIONS,
  ...DISPOSAL_ACTIONS,
  ...FIRST_AID_ACTIONS,
  ...HANDLING_ACTIONS,
  ...MOVEMENT_ACTIONS,
  ...PEOPLE_ACTIONS,
  ...SHOOTING_ACTIONS,
};

/** Whether it takes neither of the turn's two actions. To pass is not to act. */
export function isFree(action: Pick<Action, "do">): boolean {
  return ["move", "walk", "pass", "release", "surprise", "rescue", "check", "duel"].includes(action.do);
}

export function needAction(play: Play, creature: Creature, reserved = 0): void {
  if (actionsLeft(play.turnOf(creature), creature) > reserved) return;
  play.forbid(stunOf(creature) ? "stunned" : "noActions", { name: creature.name });
}

const nextHalf = (play: Play, creature: Creature): number => openHalves(play.turnOf(creature), creature)[0] ?? 2;

/** Checks an action without changing anything. Throws a `Refusal` if it cannot be done. */
export function planAction(play: Play, action: Action, half?: number): Plan {
  const actor = play.someone(action.by);
  const { creature } = actor;
  // The GM may call for a check from anyone who lives.
  if (action.do !== "check" || isDead(creature)) needConscious(play, creature);
  if (!isFree(action)) {
    needAction(play, creature);
    play.half = half ?? nextHalf(play, creature);
    if (half && !openHalves(play.turnOf(creature), creature).includes(half)) {
      play.forbid(creature.heldBy.length ? "isHeld" : "staggered", { name: creature.name });
    }
  }
  const plan = planWith(ACTIONS, play, actor, action);
  for (const partner of plan.partners ?? []) needAction(play, partner.creature);
  return plan;
}

/** Any other action ends an aim, a run of bursts and lying in wait. */
function takeAction(play: Play, creature: Creature, action: Action): void {
  const open = openHalves(play.turnOf(creature), creature);
  const half = open.includes(play.half) ? play.half : open[0];
  if (half) spend(play, creature, ({ taken }) => ({ taken: [...taken, half] }));
  creature.declared = creature.declared.filter((declared) => declared.half !== half);
  creature.aim = null;
  creature.bursts = 0;
  creature.waiting &&= action.do === "aim";
}

export function performAction(play: Play, action: Action, plan = planAction(play, action)): void {
  const actors = isFree(action) ? [] : [play.someone(action.by), ...(plan.partners ?? [])];
  for (const { creature } of actors) takeAction(play, creature, action);
  plan.perform();
}
