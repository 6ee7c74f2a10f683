import { setting } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { Refusal, type RefusalCode } from "../../rules/reason.ts";
import type { Command, Encounter, RuleSet } from "../../rules/rule-set.ts";
import { localizerFor } from "../../text/formatters.ts";
import type { ActionForm } from "./action-form.ts";
import { ActionDialog, sendDraft } from "./dialog.ts";
import { actionOf, type Draft, draftOf, type Intent, isUnfinished } from "./draft.ts";
import { seesOdds } from "./odds.ts";
import { reporting } from "./sending.ts";
import { situationOf } from "./situation.ts";

/** Why this user may not start an action, if they may not. */
export function whyBarred({ gm, hypothetical }: ActionForm, by: string | undefined): RefusalCode | undefined {
  if (hypothetical) return seesOdds() ? undefined : "gmOnly";
  if (gm) return game.user.isGM ? undefined : "gmOnly";
  const actor = actorOf(by ?? "");
  if (!actor) return "noActor";
  return actor.isOwner ? undefined : "notOwner";
}

export interface StartOptions {
  /** Takes the dialog's defaults without showing it, unless it has a warning or lacks something. */
  skipDialog?: boolean;
}

function needsDialog({ risky, hypothetical }: ActionForm, draft: Draft, { skipDialog }: StartOptions): boolean {
  const { form, notes, refused, rolls } = draft;
  const warns = notes.some(({ level }) => level === "warning");
  if (skipDialog && !hypothetical && !warns && !isUnfinished(draft)) return false;
  if (form.fields.length) return true;
  return !refused && (warns || (!!risky && seesOdds()) || (rolls && setting("realDice")));
}

/** Gives the `handBack` of a window that is waiting for this creature's next action. */
type Collector = (by: string) => Intent["handBack"];
let collector: Collector | undefined;

/** Has the actions that are started from now on offered to a window first. Returns a function that stops it. */
export function collectActions(collect: Collector): () => void {
  collector = collect;
  return () => (collector = undefined);
}

/**
 * Opens an action's dialog, or sends the action at once if there is nothing to ask or warn of.
 * Its id comes from a button, a card or a macro, so an unknown one is refused.
 */
export async function startNamedAction(begun: Intent, options: StartOptions = {}): Promise<void> {
  const handBack = begun.handBack ?? (begun.by && !begun.redo ? collector?.(begun.by) : undefined);
  const intent = { ...begun, handBack };
  await reporting(localizerFor(intent.rules, translator()), async () => {
    const action = actionOf(intent);
    const barred = whyBarred(action, intent.by);
    if (barred) throw new Refusal(barred);
    const room = intent.preset?.room as string | undefined;
    if (action.prepare && !intent.redo)
      intent.preset = {
        ...intent.preset,
        ...(await action.prepare(situationOf(intent.rules, { by: intent.by, room }))),
      };
    const draft = await draftOf(intent);
    if (!intent.redo && !needsDialog(action, draft, options)) {
      await sendDraft(intent, draft);
      return;
    }
    for (const open of foundry.applications.instances.values()) if (open instanceof ActionDialog) void open.close();
    await new ActionDialog(intent, draft).render({ force: true });
  });
}

/** The name of one of a rule set's commands. Of a rule set that could be any, only that which they all have. */
type CommandName<C extends Command> = string extends C["do"] ? "give" : C["do"];

/** Starts the action that is named after a command. The compiler checks the name. */
export function startAction<C extends Command>(
  intent: Intent & { rules: RuleSet<Encounter, C>; id: NoInfer<CommandName<C>> },
): Promise<void> {
  return startNamedAction(intent);
}
