import { creatureOf, itemOf } from "../../models/figures.ts";
import { setting } from "../../models/settings.ts";
import { words } from "../../models/system.ts";
import { actorOf } from "../../referee/survey.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Creature, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { voiceFor } from "../../text/tellers.ts";
import { type ActionForm, faceOf, type Offer } from "../face.ts";
import { ActionDialog, sendDraft } from "./dialog.ts";
import { actionOf, type Draft, draftOf, type Intent } from "./draft.ts";
import { seesOdds } from "./odds.ts";
import { reporting } from "./sending.ts";

/** Why this user may not start an action, if they may not. */
function barTo({ gm, hypothetical }: ActionForm, by: string | undefined): string | undefined {
  if (hypothetical || gm) return (hypothetical ? seesOdds() : game.user.isGM) ? undefined : "gmOnly";
  const actor = actorOf(by ?? "");
  if (!actor) return "noActor";
  return actor.isOwner ? undefined : "notOwner";
}

function needsDialog({ risky }: ActionForm, { form, notes, refused, rolls }: Draft): boolean {
  if (form.fields.length) return true;
  const warns = notes.some(({ level }) => level === "warning");
  return !refused && (warns || (!!risky && seesOdds()) || (rolls && setting("realDice")));
}

/** Opens an action's dialog, or sends the action at once if there is nothing to ask or warn of. */
export async function startAction(intent: Intent): Promise<void> {
  await reporting(voiceFor(intent.rules, words()), async () => {
    const action = actionOf(intent);
    const barred = barTo(action, intent.by);
    if (barred) throw new Refusal(barred);
    const draft = await draftOf(intent);
    if (!intent.redo && !needsDialog(action, draft)) {
      await sendDraft(intent, draft);
      return;
    }
    for (const open of foundry.applications.instances.values()) if (open instanceof ActionDialog) void open.close();
    await new ActionDialog(intent, draft).render({ force: true });
  });
}

/** What the partial `mw.buttons` draws. */
export interface Button {
  id: string;
  label: string;
  icon: string;
  /** The intent, as JSON. */
  intent: string;
}

/** Buttons for `by`, or for the GM where an action is the GM's own. Those that this user may not press are left out. */
export function buttonsFor(rules: RuleSet, offers: (Offer | false | undefined)[], by?: string): Button[] {
  const voice = voiceFor(rules, words());
  return offers.flatMap((offer) => {
    if (!offer) return [];
    const { id, preset } = offer;
    const action = actionOf({ rules, id });
    if (barTo(action, by)) return [];
    const { gm, hypothetical, icon } = action;
    const intent = JSON.stringify({ rules: rules.id, id, by: gm || hypothetical ? undefined : by, preset });
    return [
      { id: offer.label ?? id, label: voice.say(`Action.${offer.label ?? id}`), icon: offer.icon ?? icon, intent },
    ];
  });
}

/** The `act` action of every window that shows such buttons. */
export function pressButton(_event: PointerEvent, button: HTMLElement): Promise<void> {
  const intent = JSON.parse(button.dataset.intent ?? "{}");
  return startAction({ ...intent, rules: ruleSet(intent.rules) });
}

/** The same actions serve an item's sheet, its inventory row and the hotbar. */
export function itemOffers(item: Item.Implementation, holder?: Creature): Offer[] {
  const rules = subtypeOf(item)?.rules;
  if (!rules) return [];
  const face = faceOf(rules);
  const { actor } = item;
  const carried = actor && !actor.pack && subtypeOf(actor)?.rules === rules;
  const offers = carried
    ? face.itemActions(holder?.items[item.id ?? ""] ?? itemOf(item), holder ?? creatureOf(actor))
    : (face.looseActions?.(itemOf(item)) ?? []);
  return offers.map((offer) => ({
    ...offer,
    preset: { ...(carried ? { with: item.id } : { source: item.uuid }), ...offer.preset },
  }));
}
