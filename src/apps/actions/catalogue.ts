import { memoize, sortBy } from "es-toolkit";
import { itemOf } from "../../models/figures.ts";
import { arrivingItem } from "../../referee/importing/arriving.ts";
import { compendiumDocuments } from "../../referee/reading/compendiums.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Item as RulesItem, RuleSet } from "../../rules/rule-set.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import type { Situation } from "../rule-set-ui.ts";
import type { Form, Option } from "../forms/form.ts";

const packedItems = memoize((rules: RuleSet) => compendiumDocuments(rules, "items", Item));

type Shelf = Pick<Situation, "rules" | "localizer">;

/** An item that nobody carries, as an option to choose. */
export interface LooseOption extends Option {
  item: Item.Implementation;
}

/** The world's items that pass a test, and then the compendium's, each by name. */
export async function looseOptions<I extends RulesItem>(
  { rules, localizer }: Shelf,
  test: (item: I) => boolean,
): Promise<LooseOption[]> {
  const suitable = (items: Item.Implementation[], group: string): LooseOption[] =>
    sortBy(
      items.filter((item) => subtypeOf(item)?.rules === rules && test(itemOf<I>(item))),
      ["name"],
    ).map((item) => ({ item, value: item.uuid, label: item.name, group }));
  return [
    ...suitable(game.items.contents, localizer.say("Dialog.world")),
    ...suitable(await packedItems(rules), localizer.say("Dialog.compendium")),
  ];
}

/** The item that is chosen in the select of this name. With `none`, the answer may be nothing. */
export async function selectLoose<I extends RulesItem>(
  form: Form,
  name: string,
  options: LooseOption[],
  { none, initial }: { none?: Option | undefined; initial?: string | undefined } = {},
): Promise<I | undefined> {
  const shown = options.map(({ value, label, group }) => ({ value, label, group }));
  const chosen = form.select(name, [...(none ? [none] : []), ...shown], initial);
  const found = options.find(({ value }) => value === chosen);
  return found && arrivingItem<I>(found.item);
}

/**
 * Asks the GM for one of the world's items or the compendium's, unless the action was started from one (`source`)
 * or is being redone (`item`). With `none`, the answer may be nothing.
 */
export async function askLooseItem<I extends RulesItem>(
  form: Form,
  here: Shelf,
  test: (item: I) => boolean,
  none?: Option,
): Promise<I | undefined> {
  const kept = form.given<I>("item");
  if (kept) return kept;
  const source = form.given("source");
  const given = source && (await fromUuid(source));
  if (given instanceof Item) return arrivingItem<I>(given);
  if (source) throw new Refusal("itemGone");
  return selectLoose<I>(form, "loose", await looseOptions(here, test), { none });
}
