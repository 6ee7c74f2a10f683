import { partition, sortBy, uniqBy } from "es-toolkit";
import { creatureRules } from "../../models/piles.ts";
import { unlessRefused } from "../../rules/reason.ts";
import type { Command, Encounter, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { situationOf } from "../actions/situation.ts";
import { asKnown } from "../actions/usual.ts";
import { listActions, type ListedAction } from "../modules/action-list.ts";
import { actionsOf, type MainAction, uiOf } from "../rule-set-ui.ts";

/** More would hide the map around the token. */
const MOST_ACTIONS = 6;

const starts = (rules: RuleSet, { action, item }: ListedAction, command: Command): boolean =>
  (actionsOf(rules)[action]?.sends ?? action) === command.do &&
  (!item || ("with" in command && command.with === item.id));

/** The first few of an action's items: the one that was used last, or else the best. */
function bestOf(
  rules: RuleSet,
  encounter: Encounter,
  by: string,
  listed: ListedAction[],
  most: number,
): ListedAction[] {
  if (!listed.length || !most) return [];
  const ids = listed.map(({ item }) => item?.id ?? "");
  const best = listed.length > 1 ? Math.max(0, ids.indexOf(rules.tactics.usual(encounter, by, ids).with ?? "")) : 0;
  return [...listed.slice(best, best + 1), ...bestOf(rules, encounter, by, listed.toSpliced(best, 1), most - 1)];
}

/** The few of its actions that a creature is most likely to want. What it would sensibly do now comes first. */
export function mainActionsOf(actor: Actor.Implementation): ListedAction[] {
  const rules = creatureRules(actor);
  const here = rules && unlessRefused(() => situationOf(rules, { by: actor.uuid }));
  if (!rules || !here?.creature || rules.care.whyUnable(here.creature)) return [];
  const listed = uniqBy(listActions(actor), ({ name }) => name);
  const encounter = asKnown(here);
  const choices = rules.tactics.choices(encounter, here.by);
  const sensible = choices.flatMap(({ commands }) => commands);

  const buttonsFor = ({ action, most = 1, of, ifSensible }: MainAction): ListedAction[] => {
    const all = listed.filter((each) => each.action === action);
    const wanted = ifSensible ? all.filter((each) => sensible.some((command) => starts(rules, each, command))) : all;
    const [ofItems, own] = partition(wanted, ({ item }) => !!item);
    const fitting = ofItems.filter(({ item }) => !of || (item && subtypeOf(item)?.kind === of));
    return fitting.length ? bestOf(rules, encounter, here.by, fitting, most) : own.slice(0, most);
  };
  const [next] = choices[0]?.commands ?? [];
  const main = uiOf(rules).mainActions.flatMap(buttonsFor);
  const first = main.find((each) => next && starts(rules, each, next))?.action;
  return sortBy(main, [({ action }) => Number(action !== first)]).slice(0, MOST_ACTIONS);
}
