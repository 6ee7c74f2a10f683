import { Refusal } from "../../../reason.ts";
import type { Plan } from "../actions/plan.ts";
import { canAct } from "../body.ts";
import type { Creature } from "../creature.ts";
import type { House } from "../house.ts";
import type { Item } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { inCombat, isAt } from "../room.ts";
import { MOST_MONEY } from "./figures.ts";
import { isWare } from "./prices.ts";

export const isShop = ({ shop }: Creature): boolean => shop.service !== "none";

export const isOpen = (keeper: Creature): boolean => isShop(keeper) && keeper.shop.open && canAct(keeper);

/** A shopkeeper does not sell what it wears or holds up. */
export const isOnSale = (item: Item): boolean =>
  isWare(item) && !("worn" in item && item.worn) && !("raised" in item && item.raised);

/** It never pays more than it asks, or money could be made by selling straight back. */
export function termsOf({ shop }: Creature, house: House): { markup: number; pays: number } {
  const markup = shop.markup ?? house.shopMarkup;
  return { markup, pays: Math.min(shop.pays ?? house.shopPays, 100 + markup) };
}

/**
 * The keeper of a shop that serves this customer now. Outside a fight it may be anywhere, or nowhere. In a fight it
 * must be on the customer's Side, and the visit takes the turn.
 */
export function visit(play: Play, customer: Someone, id: string): { keeper: Creature; kind: Plan["kind"] } {
  const { creature: keeper } = play.someone(id);
  if (!isShop(keeper) || id === customer.id) throw new Refusal("noShop");
  if (!isOpen(keeper)) play.forbid("noShop");
  const fighting = inCombat(play.roomOf(customer.creature));
  if (fighting && !isAt(keeper, customer.creature)) play.forbid("notInFight", { name: customer.creature.name });
  return { keeper, kind: fighting ? "non-combat" : "free" };
}

/** If the GM overrides this, the creature pays all that it has. */
export function needMoney(play: Play, { name, money }: Creature, price: number): void {
  if (price > money) play.forbid("tooLittleMoney", { name, money, price });
}

/** A price may have changed since the customer saw it. */
export function needAgreement(price: number, limit = Infinity): void {
  if (price > limit) throw new Refusal("priceChanged");
}

/** Takes up to `amount` from one purse and puts it in the other. A missing purse is bottomless. Returns what moved. */
export function moveMoney(from: Creature | undefined, to: Creature | undefined, amount: number): number {
  const moved = Math.min(amount, from?.money ?? amount);
  if (to && to.money + moved > MOST_MONEY) throw new Refusal("tooMuchMoney", { name: to.name });
  if (from) from.money -= moved;
  if (to) to.money += moved;
  return moved;
}

/** An endless shop keeps no accounts. */
export const tillOf = (keeper: Creature): Creature | undefined => (keeper.shop.endless ? undefined : keeper);
