import { sumBy } from "es-toolkit";
import { klona } from "klona/json";
import { Refusal } from "../../../reason.ts";
import { own, parse } from "../../../schema.ts";
import { parting, receive, takeFrom, unborne } from "../../../shared/inventory.ts";
import { type Planner, withinReach } from "../actions/plan.ts";
import { canAct, stateOf } from "../body.ts";
import type { Creature } from "../creature.ts";
import { carried } from "../gear.ts";
import type { GmHandler } from "../gm-commands/handler.ts";
import type { Item } from "../items.ts";
import type { Play, Someone } from "../play.ts";
import { inCombat } from "../room.ts";
import { loadOf } from "../rounds.ts";
import { isWare, needsDetonator, offerFor, priceFor, worthOf } from "./prices.ts";
import { isOnSale, moveMoney, needAgreement, needMoney, termsOf, tillOf, visit } from "./shops.ts";

/** Typed-in rounds keep the kind that they were priced as. */
function asSold(item: Item, seller: Creature, quantity: number): Item {
  const load = item.type === "weapon" && item.rounds > 0 && { loadedWith: loadOf(seller, item) };
  return unborne(klona({ ...item, ...load, quantity }));
}

/** `model` is the seller's own detonator, which is named in the table's language. */
function throwInDetonator(play: Play, { id: by, creature }: Someone, bought: Item[], model: Item | undefined): void {
  if (!bought.some(needsDetonator) || carried(creature, "detonator").length) return;
  const given = { name: "Detonator", weight: 1, ...model, type: "detonator", quantity: 1, channel: "" };
  const detonator = receive(play, creature, parse(play.edition.schemas.Item, given));
  play.tell({ type: "getsFree", by, item: detonator.name });
}

function purchaseOf(keeper: Creature, id: string, count: number, markup: number) {
  const stack = own(keeper.items, id);
  if (!stack || !isOnSale(stack)) throw new Refusal("notInStock", { name: keeper.name });
  const left = keeper.shop.endless ? count : stack.quantity;
  const data = { name: keeper.name, item: stack.name, count: left };
  if (count > left) throw new Refusal(left ? "notThatMany" : "soldOut", data);
  return { stack, goods: asSold(stack, keeper, count), price: priceFor(worthOf(stack, keeper) * count, markup) };
}

function saleOf(play: Play, seller: Creature, id: string, count: number, pays: number) {
  const sale = parting(play, seller, id, count);
  const goods = asSold(seller.items[id] as Item, seller, count);
  if (!isWare(goods)) throw new Refusal("notWanted", { item: goods.name });
  return { sale, goods, price: offerFor(worthOf(goods) * count, pays) };
}

/** Buys and sells in one deal, so what is sold helps to pay. It happens whole or not at all. */
export const trade: Planner<"trade"> = (play, customer, { shop, buy, sell, limit }) => {
  const { id: by, creature } = customer;
  const { keeper, kind } = visit(play, customer, shop);
  const { markup, pays } = termsOf(keeper, play.house);
  const till = tillOf(keeper);
  const purchases = Object.entries(buy).map(([id, count]) => purchaseOf(keeper, id, count, markup));
  const sales = Object.entries(sell).map(([id, count]) => saleOf(play, creature, id, count, pays));
  if (!purchases.length && !sales.length) throw new Refusal("emptyDeal");
  const due = sumBy(purchases, ({ price }) => price) - sumBy(sales, ({ price }) => price);
  needAgreement(due, limit);
  needMoney(play, creature, due);
  if (till) needMoney(play, till, -due);
  return {
    kind,
    perform() {
      const price = due < 0 ? moveMoney(till, creature, -due) : moveMoney(creature, till, due);
      play.tell({ type: due < 0 ? "sellsTo" : "buysFrom", by, shop: keeper.name, price });
      for (const { sale, goods, price } of sales) {
        sale.take();
        if (till) receive(play, keeper, goods);
        play.tell({ type: "sold", by, item: goods.name, count: goods.quantity, price });
      }
      for (const { stack, goods, price } of purchases) {
        if (till) takeFrom(stack, goods.quantity);
        play.tell({ type: "bought", by, item: goods.name, count: goods.quantity, price });
        receive(play, creature, goods);
      }
      const bought = purchases.map(({ goods }) => goods);
      throwInDetonator(play, customer, bought, carried(keeper, "detonator")[0]?.[1]);
    },
  };
};

/** Buys at the house's price, from no shop. It is not an `Action`, so that a player cannot declare one with wares of their own. */
export const buy: GmHandler<"buy"> = (play, { by, item, count, detonator, limit }) => {
  const customer = play.someone(by);
  const { creature } = customer;
  const { name } = creature;
  if (!item) throw new Refusal("itemGone");
  if (!isWare(item)) throw new Refusal("notForSale", { item: item.name });
  if (!canAct(creature)) play.forbid(`cannotAct.${stateOf(creature) as "dead" | "blacked-out"}`, { name });
  if (inCombat(play.roomOf(creature))) play.forbid("notInFight", { name });
  const due = priceFor(worthOf(item) * count, play.house.shopMarkup);
  needAgreement(due, limit);
  needMoney(play, creature, due);
  play.tell({ type: "buys", by, item: item.name, count, price: moveMoney(creature, undefined, due) });
  receive(play, creature, unborne(klona({ ...item, quantity: count })));
  throwInDetonator(play, customer, [item], detonator);
};

export const pay: Planner<"pay"> = (play, payer, { at, amount }) => {
  const { creature } = withinReach(play, payer, at);
  if (at === payer.id) throw new Refusal("noTarget");
  needMoney(play, payer.creature, amount);
  return {
    kind: "non-combat",
    perform: () => play.tell({ type: "pays", by: payer.id, at, price: moveMoney(payer.creature, creature, amount) }),
  };
};
