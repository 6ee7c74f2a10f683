import { compact, sortBy } from "es-toolkit";
import { creatureOf, itemOf } from "../../models/figures.ts";
import { isPile } from "../../models/piles.ts";
import { translator } from "../../models/system.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import { ruleSet } from "../../rules/registry.ts";
import type { Creature, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { localizerFor } from "../../text/formatters.ts";
import { isShiftClick } from "../clicks.ts";
import type { Values } from "../forms/form.ts";
import { actionsOf } from "../rule-set-ui.ts";
import type { ActionButton, ActionForm } from "./action-form.ts";
import { startNamedAction, whyBarred } from "./start.ts";
import { ableTo } from "./unable.ts";

/** A button, with the action that it starts. */
interface OfferedButton extends ActionButton {
  id: string;
  action: ActionForm;
}

/** Whose buttons they are. The GM's own actions need no creature. */
export interface Acting {
  rules: RuleSet;
  by?: string | undefined;
}

/** What the partial `mw.buttons` draws. */
export interface ButtonView {
  id: string;
  label: string;
  /** Its label, and what a Shift-click does. */
  tooltip: string;
  icon: string;
  order: number;
  /** The intent, as JSON. */
  intent: string;
}

/** Buttons that stand together under a heading. */
export interface ButtonGroup {
  id: string;
  label: string;
  buttons: ButtonView[];
}

/** Asks each of the rule set's actions which buttons it has in a place. A button's own preset wins over the place's. */
function offeredAt(rules: RuleSet, place: string, context: unknown, preset?: Values): OfferedButton[] {
  const offered = Object.entries(actionsOf(rules)).flatMap(([id, action]) => {
    const declared = action.buttons[place];
    const buttons = compact([typeof declared === "function" ? declared(context) : declared].flat());
    return buttons.map((button) => ({ ...button, id, action, preset: { ...preset, ...button.preset } }));
  });
  return sortBy(offered, ["order"]);
}

/** Leaves out the buttons that this user may not press, and what the creature is in no state to do. An item pile has none. */
export function viewsOf({ rules, by }: Acting, buttons: OfferedButton[]): ButtonView[] {
  const actor = actorOf(by ?? "");
  if (actor && isPile(actor)) return [];
  const localizer = localizerFor(rules, translator());
  return buttons
    .filter(ableTo(rules, actor))
    .filter(({ action }) => !whyBarred(action, by))
    .map(({ id, action, order, preset, label = id, icon = action.icon }) => ({
      id: label,
      label: localizer.say(`Action.${label}`),
      tooltip: localizer.say(action.hypothetical ? `Action.${label}` : "Button.tooltip", {
        action: localizer.say(`Action.${label}`),
      }),
      icon,
      order,
      intent: JSON.stringify({ rules: rules.id, id, by: action.gm || action.hypothetical ? undefined : by, preset }),
    }));
}

/** Makes the function by which a rule set's windows get the buttons of one of its places. */
export function buttonFinder<Places>() {
  return <P extends keyof Places & string>(place: P, context: Places[P] & Acting, preset?: Values): ButtonView[] =>
    viewsOf(context, offeredAt(context.rules, place, context, preset));
}

/** The same buttons serve an item's sheet, its inventory row and the hotbar. */
export function itemButtons(item: Item.Implementation, holder?: Creature): OfferedButton[] {
  const rules = subtypeOf(item)?.rules;
  if (!rules) return [];
  const { actor } = item;
  if (!actor || actor.pack || subtypeOf(actor)?.rules !== rules)
    return offeredAt(rules, "looseItem", { item: itemOf(item) }, { source: item.uuid });
  const carried = { item: holder?.items[item.id ?? ""] ?? itemOf(item), holder: holder ?? creatureOf(actor) };
  return offeredAt(rules, "item", carried, { with: item.id });
}

/** Starts the action of a `ButtonView`. */
export function startIntent(json: string, skipDialog = isShiftClick()): Promise<void> {
  const intent = JSON.parse(json);
  return startNamedAction({ ...intent, rules: ruleSet(intent.rules) }, { skipDialog });
}

/** The `act` action of every window that shows such buttons. */
export function pressButton(event: PointerEvent, button: HTMLElement): Promise<void> {
  return startIntent(button.dataset.intent ?? "{}", event.shiftKey);
}
