import { creatureOf, itemData, itemOf, newItemData } from "../../models/figures.ts";
import { creatureRules, isPile } from "../../models/piles.ts";
import { setting } from "../../models/settings.ts";
import { translator } from "../../models/system.ts";
import { arrivingItem, stockOf } from "../../referee/importing/arriving.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Creature, RuleSet } from "../../rules/rule-set.ts";
import { type Stack, stackFor, takeFrom } from "../../rules/shared/inventory.ts";
import { type Subtype, subtypeOf } from "../../rules/subtypes.ts";
import { fieldsWith } from "../../rules/traits.ts";
import { localizerFor } from "../../text/formatters.ts";
import { reporting } from "../actions/sending.ts";
import { startAction, startNamedAction } from "../actions/start.ts";
import { shapesOf } from "../forms/figures.ts";
import { inWriteQueue } from "../forms/saving.ts";

/** Adds to a stack of the same if there is one. `data` makes the document otherwise. Returns whether that worked. */
async function stow(actor: Actor.Implementation, copy: Stack, data: object): Promise<boolean> {
  const stack = actor.items.get(stackFor(creatureOf<Creature<Stack>>(actor).items, copy) ?? "");
  if (!stack) return !!(await Item.implementation.create(data as Item.CreateData, { parent: actor }));
  if (shapesOf((subtypeOf(stack) as Subtype).figures).quantity?.unused)
    throw new Refusal("hasItAlready", { name: actor.name, item: stack.name });
  const quantity = itemOf<Stack>(stack).quantity + copy.quantity;
  return !copy.quantity || !!(await stack.update({ system: { quantity } }));
}

/** Gives a creature a copy of an item. One from the compendium comes ready for use. Returns whether that worked. */
function take(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  return inWriteQueue(async () => {
    const { figures, rules } = subtypeOf(item) as Subtype;
    const untied = fieldsWith("tie", figures).map((key) => [key, shapesOf(figures)[key]?.initial]);
    const arrived: Stack = { ...(await arrivingItem<Stack>(item)), ...Object.fromEntries(untied) };
    // What comes off a creature is no longer worn or held.
    const copy = item.actor ? takeFrom(arrived, arrived.quantity) : arrived;
    const isNew = !item.actor && !isPile(actor) && !!(item.pack ?? item._source._stats.compendiumSource);
    const readied = isNew && rules.readied?.(copy, creatureOf(actor), await stockOf(rules));
    const [ready, ...extras] = (readied || [copy]) as [Stack, ...Stack[]];
    if (!(await stow(actor, ready, { ...item.toObject(), ...itemData(ready) }))) return false;
    for (const extra of extras) await stow(actor, extra, newItemData(rules, extra));
    return true;
  });
}

/** An item dragged from another creature is given, where Foundry would copy it. A player buys any other, if the rules have prices. */
export async function dropItem(
  rules: RuleSet,
  sheet: { document: Actor.Implementation; isEditable: boolean },
  item: Item.Implementation,
): Promise<void> {
  const actor = sheet.document;
  await reporting(localizerFor(rules, translator()), async () => {
    const giver = item.pack ? null : item.actor;
    const data = { item: item.name, name: actor.name };
    if (subtypeOf(item)?.rules !== rules) throw new Refusal("otherRules", data);
    if (giver && !actor.pack && !isPile(actor) && creatureRules(giver) === rules)
      return startAction({ rules, id: "give", by: giver.uuid, preset: { with: item.id, at: actor.uuid } });
    if (!sheet.isEditable || (giver && !giver.isOwner)) throw new Refusal("cannotTake", data);
    if (rules.trade && !giver && !game.user.isGM && !setting("freeGear"))
      return startNamedAction({ rules, id: "buy", by: actor.uuid, preset: { source: item.uuid } });
    if (!(await take(actor, item))) throw new Refusal("notSaved");
    // A pile or a creature of another rule set cannot play the gift, so the item just changes hands.
    if (giver && !actor.pack) await item.delete();
  });
}
