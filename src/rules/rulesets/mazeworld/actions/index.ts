import { attempt, Refusal } from "../../../reason.ts";
import { planWith } from "../../../shared/dispatch.ts";
import { stateOf } from "../body.ts";
import type { Action } from "../commands.ts";
import { lieDown } from "../days.ts";
import { eat } from "../meals.ts";
import type { Play, Someone } from "../play.ts";
import { isThisTurn, turnOf } from "../room.ts";
import { TRADE_ACTIONS } from "../trade/index.ts";
import { dueIn, runDue } from "../triggers.ts";
import { BELONGINGS_ACTIONS } from "./belongings.ts";
import { DISPOSAL_ACTIONS } from "./disposal.ts";
import { STRIKING_ACTIONS } from "./dual.ts";
import { EXPLOSIVES_ACTIONS } from "./explosives.ts";
import { HANDLING_ACTIONS } from "./handling.ts";
import { lootAll } from "./looting.ts";
import { MOVEMENT_ACTIONS } from "./movement.ts";
import type { ActionPlanners, Plan } from "./plan.ts";
import { search } from "./search.ts";
import { SIMPLE_ACTIONS } from "./simple.ts";

/** Every action. An edition chooses among them. */
export const ACTIONS: ActionPlanners = {
  ...STRIKING_ACTIONS,
  ...BELONGINGS_ACTIONS,
  ...DISPOSAL_ACTIONS,
  ...EXPLOSIVES_ACTIONS,
  ...HANDLING_ACTIONS,
  ...MOVEMENT_ACTIONS,
  ...SIMPLE_ACTIONS,
  ...TRADE_ACTIONS,
  search,
  eat,
  "lie-down": lieDown,
  "loot-all": lootAll,
};

function needConscious(play: Play, { creature }: Someone): void {
  const state = stateOf(creature);
  if (state === "dead" || state === "blacked-out") play.forbid(`cannotAct.${state}`, { name: creature.name });
}

/** Checks an action without changing anything. Throws a `Refusal` if it cannot be done. */
export function planAction(play: Play, action: Action): Plan {
  const actor = play.someone(action.by);
  play.turnTo(actor.creature.room);
  needConscious(play, actor);
  const plan = planWith(play.edition.actions, play, actor, action);
  for (const partner of plan.partners ?? []) needConscious(play, partner);
  for (const { creature } of plan.kind === "free" ? [] : [actor, ...(plan.partners ?? [])]) {
    if (isThisTurn(play.roomOf(creature), creature.acted)) play.forbid("alreadyActed", { name: creature.name });
  }
  return plan;
}

/** The plan, unless the action has become impossible, which is told and spends nothing. */
export function planIfPossible(play: Play, action: Action): Plan | undefined {
  const plan = attempt(() => planAction(play, action));
  if (!(plan instanceof Refusal)) return plan;
  play.tell({ type: "impossible", by: action.by });
  play.tell({ type: "because", who: action.by, about: "at" in action ? action.at : undefined, reason: plan.reason });
  return undefined;
}

export function performAction(play: Play, action: Action, checked = planAction(play, action)): void {
  const actor = play.someone(action.by);
  const { creature } = actor;
  let plan: Plan | undefined = checked;
  if (plan.kind === "combat" && play.roomOf(creature) && dueIn(play, creature.room).length) {
    runDue(play, creature.room);
    plan = planIfPossible(play, action);
  }
  if (!plan) return;
  if (plan.kind === "combat") creature.stealthed = false;
  const begun = turnOf(play.roomOf(creature));
  plan.perform();
  if (plan.kind === "free") return;
  for (const each of [actor, ...(plan.partners ?? [])]) {
    each.creature.acted = turnOf(play.roomOf(each.creature)) || begun || each.creature.acted;
    each.creature.declared = "";
    each.creature.asleep = false;
  }
}
