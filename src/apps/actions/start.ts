import { creatureOf, itemOf } from "../../models/figures.ts";
import { setting } from "../../models/settings.ts";
import { words } from "../../models/system.ts";
import { actorOf } from "../../referee/survey.ts";
import { Refusal } from "../../rules/reason.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Creature, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { voiceFor } from "../../text/tellers.ts";
import { faceOf, type Offer } from "../face.ts";
import { ActionDialog, sendDraft } from "./dialog.ts";
import { actionOf, draftOf, type Intent } from "./draft.ts";
import { reporting } from "./sending.ts";

/** Opens an action's dialog, or sends the action at once if there is nothing to ask or warn of. */
export async function startAction(intent: Intent): Promise<void> {
  await reporting(voiceFor(intent.rules, words()), async () => {
    if (actionOf(intent).gm ? !game.user.isGM : !actorOf(intent.by ?? "")?.isOwner) {
      throw new Refusal(actionOf(intent).gm ? "gmOnly" : actorOf(intent.by ?? "") ? "notOwner" : "noActor");
    }
    const draft = await draftOf(intent);
    const warns = !draft.refused && draft.notes.some(({ level }) => level === "warning");
    if (!draft.form.fields.length && !warns && !intent.redo && !(draft.rolls && setting("realDice"))) {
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
    const { gm, icon } = actionOf({ rules, id });
    if (gm ? !game.user.isGM : !actorOf(by ?? "")?.isOwner) return [];
    const intent = JSON.stringify({ rules: rules.id, id, by: gm ? undefined : by, preset });
    return [
      { id: offer.label ?? id, label: voice.say(`Action.${offer.label ?? id}`), icon: offer.icon ?? icon, intent },
    ];
  });
}

/** The `act` action of every window that shows such buttons. */
export function pressButton(event: PointerEvent, button: HTMLElement): Promise<void> | undefined {
  if (event.detail > 1) return undefined;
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
    ? face.itemActions(itemOf(item), holder ?? creatureOf(actor))
    : (face.looseActions?.(itemOf(item)) ?? []);
  return offers.map((offer) => ({
    ...offer,
    preset: { ...(carried ? { with: item.id } : { source: item.uuid }), ...offer.preset },
  }));
}
