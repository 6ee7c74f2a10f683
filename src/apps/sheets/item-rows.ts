import { compact, difference, groupBy, orderBy, sortBy, uniq } from "es-toolkit";
import { itemOf } from "../../models/figures.ts";
import { translator } from "../../models/system.ts";
import type { Creature } from "../../rules/rule-set.ts";
import { subtypeName, subtypeOf } from "../../rules/subtypes.ts";
import { itemButtons, viewsOf } from "../actions/buttons.ts";
import { type AnyItem, type Situation, uiOf } from "../rule-set-ui.ts";

/* The rows of a creature's attacks and of its inventory. `holder` is the creature once its declared actions are played. */

/** A weapon or an explosive, as a rule set lists it on the sheet's front page. */
export interface Attack {
  /** The item's id. */
  id: string;
  /** How hard it hits, by any measure. The highest comes first. It heeds no target, so the rows keep their places. */
  power: number;
  /** The fields whose facts say how many shots it has left. Without them, it shows how many are carried. */
  supply?: readonly string[];
  /** The fields whose facts are of no use in choosing an attack. */
  omitted?: readonly string[];
  /** What it fires, if that has figures of its own. */
  round?: AnyItem | undefined;
  /** The action that it needs before it can be used, if that is not its first button. */
  needs?: string | undefined;
}

/** More attacks than this would push the rest of the page out of sight, so the others are folded away. */
const ATTACKS_SHOWN = 4;

/** There are none for one who is in no state to use any. Its weapons are still in its inventory. */
export function attackRows(
  here: Situation,
  actor: Actor.Implementation,
  holder: Creature,
  attacks: Attack[],
): object | null {
  const { rules, localizer } = here;
  const rows = orderBy(attacks, ["power"], ["desc"]).flatMap(({ id, supply, omitted = [], round, needs }) => {
    const item = actor.items.get(id);
    if (!item) return [];
    const known = itemOf<AnyItem>(item);
    const facts = compact([known, round]).flatMap((each) => uiOf(rules).itemFacts(each, localizer));
    const textOf = (test: (field: string) => unknown): string =>
      facts.flatMap(({ field, text }) => (test(field) ? text : [])).join(" · ");
    // The main button is chosen before any are withheld, so that Drop never stands in for Shoot.
    const main = sortBy(itemButtons(item, holder), [(button) => Number(button.id !== needs)]).slice(0, 1);
    return {
      id,
      item: known,
      left: supply
        ? textOf((field) => supply.includes(field))
        : localizer.say("Sheet.carried", { count: Number(known.quantity) }),
      facts: textOf((field) => !supply?.includes(field) && !omitted.includes(field)),
      main: item.pack ? [] : viewsOf(here, main),
    };
  });
  if (!actor.pack && rules.care.whyUnable(holder) && !rows.some(({ main }) => main.length)) return null;
  const cut = rows.length > ATTACKS_SHOWN + 1 ? ATTACKS_SHOWN : rows.length;
  const more = rows.slice(cut);
  return { first: rows.slice(0, cut), more, moreLabel: localizer.say("Sheet.moreAttacks", { count: more.length }) };
}

export function inventoryRows(here: Situation, actor: Actor.Implementation, holder: Creature): object[] {
  const { rules, localizer } = here;
  const byType = groupBy(sortBy(actor.items.contents, ["name"]), ({ type }): string => type);
  const order = [...Object.keys(rules.items).map((kind) => subtypeName(rules, kind)), ...Object.keys(byType)];
  const placed = uiOf(rules).placedKinds?.map((kind) => subtypeName(rules, kind)) ?? [];
  return difference(uniq(order), placed).flatMap((type) => {
    const rows = (byType[type] ?? []).map((item) => {
      const known = itemOf<AnyItem>(item);
      const ours = subtypeOf(item)?.rules === rules;
      const facts = ours ? uiOf(rules).itemFacts(known, localizer) : [{ text: localizer.say("Sheet.otherRules") }];
      const buttons = ours && !item.pack ? viewsOf(here, itemButtons(item, holder)) : [];
      const price = ours && rules.trade?.worthOf(known, holder);
      return {
        id: item.id,
        item: known,
        price: price && localizer.say(Number(known.quantity) > 1 ? "Shop.each" : "Shop.price", { price }),
        counted: !!subtypeOf(item)?.figures.entries.quantity,
        facts: facts.map(({ text }) => text).join(" · "),
        main: buttons.slice(0, 1),
        others: buttons.slice(1),
      };
    });
    return rows.length ? [{ label: translator()(`TYPES.Item.${type}`), rows }] : [];
  });
}
