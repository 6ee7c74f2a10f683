import { sortBy } from "es-toolkit";
import { creatureRules } from "../../models/piles.ts";
import { attempt, Refusal } from "../../rules/reason.ts";
import type { Creature, Item as RulesItem, RuleSet } from "../../rules/rule-set.ts";
import { isDead } from "../../rules/sight.ts";
import { spellMarks } from "../../rules/traits.ts";
import { type ButtonView, itemButtons, startIntent, viewsOf } from "../actions/buttons.ts";
import { actorIn, situationOf } from "../actions/situation.ts";
import { type Situation, uiOf } from "../rule-set-ui.ts";

/** One thing that a creature can do, for an action HUD. */
export interface ListedAction {
  /** Unique among the creature's actions. It stays the same in every language, and as "Put on" turns into "Take off". */
  id: string;
  /** The id that `act` and `use` know it by, such as `throw`. */
  action: string;
  /** In the user's language, as plain text. */
  name: string;
  /** The action's name, and what a Shift-click does. */
  tooltip: string;
  /** Font Awesome classes. */
  icon: string;
  /** Its item's picture. */
  img?: string;
  group: { id: string; name: string };
  item?: Item.Implementation;
  /** It is the first of its item's actions, which a hotbar macro starts. */
  main?: boolean;
  /** Does what its button on the sheet does. */
  start(): Promise<void>;
}

/** A button of a creature's sheet. An item's is labelled with the item's name too. */
type Offered = { button: ButtonView } & Pick<ListedAction, "group" | "img" | "item" | "main">;

function listed({ button: { label, tooltip, icon, intent }, group, ...ofItem }: Offered): ListedAction {
  const { id: action, preset }: { id: string; preset: object } = JSON.parse(intent);
  const variant = Object.entries(preset).map(([field, value]) => (value === true ? field : String(value)));
  return {
    id: [group.id, action, ...variant].join("."),
    action,
    name: label,
    tooltip,
    icon: `fa-solid fa-${icon}`,
    group,
    ...ofItem,
    start: () => startIntent(intent),
  };
}

/** An empty stack stays on the sheet, to be refilled. A spell is never used up. */
function isAtHand(rules: RuleSet, item: RulesItem & Record<string, unknown>): boolean {
  const figures = rules.items[item.type];
  return item.quantity !== 0 || (!!figures && spellMarks(figures).some(([field, value]) => item[field] === value));
}

function itemActions(actor: Actor.Implementation, here: Situation, holder: Creature): Offered[] {
  const { localizer, rules } = here;
  const group = { id: "item", name: localizer.say("Tab.inventory") };
  return sortBy(actor.items.contents, ["name"]).flatMap((item) => {
    const carried = holder.items[item.id ?? ""];
    if (!carried || !isAtHand(rules, { ...carried })) return [];
    return viewsOf(here, itemButtons(item, holder)).map((button, index) => ({
      button: { ...button, label: localizer.say("Dialog.withItem", { action: button.label, item: item.name }) },
      group,
      img: carried.img,
      item,
      main: index === 0,
    }));
  });
}

export function offeredTo(actor: Actor.Implementation, here: Situation): Offered[] {
  const ruleSetUi = uiOf(here.rules);
  const own = ruleSetUi
    .buttonGroups(here)
    .flatMap(({ id, label, buttons }) => buttons.map((button) => ({ button, group: { id, name: label } })));
  return [...own, ...itemActions(actor, here, actorIn(ruleSetUi.afterDeclared?.(here) ?? here))];
}

/** The buttons that this user has on a creature's sheet now, less the GM's tools. The dead have none. */
export function listActions(actor: Actor.Implementation | null | undefined): ListedAction[] {
  const rules = creatureRules(actor);
  if (!rules || !actor?.isOwner || actor.pack) return [];
  const here = attempt(() => situationOf(rules, { by: actor.uuid }));
  if (here instanceof Refusal || !here.creature || isDead(rules, here.creature)) return [];
  return offeredTo(actor, here).map(listed);
}
