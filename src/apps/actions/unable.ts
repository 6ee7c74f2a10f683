import { creatureOf } from "../../models/figures.ts";
import type { Reason } from "../../rules/reason.ts";
import type { RuleSet } from "../../rules/rule-set.ts";
import { worldChanged } from "../base.ts";
import type { ActionForm } from "./action-form.ts";

/** The creatures whose actions this GM has asked for although they cannot act, each with the reason that was waived. */
const waived = new Map<string, Reason["code"]>();

export function whyUnable(rules: RuleSet, actor: Actor.Implementation): Reason | undefined {
  return rules.care.whyUnable(creatureOf(actor));
}

/** A waiver lapses when the reason changes, so one for a stunned creature does not last into its death. */
export function isWaived(rules: RuleSet, actor: Actor.Implementation): boolean {
  return waived.has(actor.uuid) && waived.get(actor.uuid) === whyUnable(rules, actor)?.code;
}

/** The referee still refuses each such action, and the GM is then offered to override that. */
export function toggleWaiver(rules: RuleSet, actor: Actor.Implementation): void {
  const reason = whyUnable(rules, actor);
  if (reason && game.user.isGM && !isWaived(rules, actor)) waived.set(actor.uuid, reason.code);
  else waived.delete(actor.uuid);
  worldChanged();
}

/** Makes the test of whether a creature's condition lets an action be offered. The GM's own tools always are. */
export function ableTo(
  rules: RuleSet,
  actor: Actor.Implementation | undefined,
): (button: { id: string; action: ActionForm }) => boolean {
  if (!actor || isWaived(rules, actor)) return () => true;
  const creature = creatureOf(actor);
  return ({ id, action: { gm, hypothetical, sends = id } }) =>
    !!gm || !!hypothetical || !rules.care.whyUnable(creature, sends);
}
