import { pickBy, sumBy } from "es-toolkit";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import type { House } from "../../../../rules/rulesets/mazeworld/house.ts";
import type { Item } from "../../../../rules/rulesets/mazeworld/items.ts";
import { isWare, offerFor, priceFor, worthOf } from "../../../../rules/rulesets/mazeworld/trade/prices.ts";
import { isOnSale, termsOf } from "../../../../rules/rulesets/mazeworld/trade/shops.ts";
import { LIMITS } from "../../../../rules/schema.ts";
import type { Localizer } from "../../../../text/localizer.ts";
import { canBeStocked } from "./stocking.ts";

/** How many of each of the shop's items, and of the customer's, by id. */
export type Basket = Record<"buy" | "sell", Record<string, number>>;

export interface Visit {
  localizer: Localizer;
  house: House;
  keeper: Creature;
  customer: Creature | undefined;
}

function rowsOf(holder: Creature | undefined, test: (item: Item) => boolean): { id: string; item: Item }[] {
  return Object.entries(holder?.items ?? {}).flatMap(([id, item]) => (test(item) ? { id, item } : []));
}

/** What the GM edits. The price is what customers are asked. */
export function stockRows(visit: Visit) {
  const { keeper, house, localizer } = visit;
  return rowsOf(keeper, canBeStocked).map((row) => {
    const price = priceFor(worthOf(row.item, keeper), termsOf(keeper, house).markup);
    return { ...row, price: localizer.say(isOnSale(row.item) ? "Shop.price" : "Shop.notOnSale", { price }) };
  });
}

/** What can be bought, or sold. A count in the basket comes down to what there is now. */
function counterRows(visit: Visit, way: keyof Basket, basket: Basket) {
  const { keeper, customer, house, localizer } = visit;
  const { markup, pays } = termsOf(keeper, house);
  const buying = way === "buy";
  const holder = buying ? keeper : customer;
  const endless = buying && keeper.shop.endless;
  return rowsOf(holder, buying ? isOnSale : (item) => isWare(item) && item.quantity > 0).map((row) => {
    const { id, item } = row;
    const worth = worthOf(item, holder);
    const costOf = (count: number): number =>
      buying ? priceFor(worth * count, markup) : offerFor(worth * count, pays);
    const most = endless ? LIMITS.figure : item.quantity;
    const box = item.type === "ammunition" ? Math.max(1, Math.min(house.boxOfRounds, most)) : 1;
    const count = Math.min(basket[way][id] ?? 0, most);
    return {
      ...row,
      most,
      box,
      count,
      cost: costOf(count),
      price: localizer.say(box > 1 ? "Shop.boxPrice" : "Shop.price", { price: costOf(box), box }),
      left: endless ? "" : localizer.say(most ? `Shop.left.${way}` : "Shop.soldOut", { most }),
      dear: buying && !!customer && costOf(1) > customer.money,
    };
  });
}

/** Both sides of the counter, and the deal that the basket comes to. */
export function counterOf(visit: Visit, basket: Basket) {
  const { localizer } = visit;
  const rows = { buy: counterRows(visit, "buy", basket), sell: counterRows(visit, "sell", basket) };
  const counts = (way: keyof Basket) =>
    pickBy(Object.fromEntries(rows[way].map(({ id, count }) => [id, count])), Boolean) as Record<string, number>;
  const lines = (["buy", "sell"] as const).flatMap((way) => {
    const chosen = rows[way].filter(({ count }) => count);
    const goods = chosen.map(({ item, count }) => localizer.say("Dialog.stack", { item: item.name, count }));
    return chosen.length ? localizer.say(`Shop.basket.${way}`, { goods: localizer.list(goods) }) : [];
  });
  const due = sumBy(rows.buy, ({ cost }) => cost) - sumBy(rows.sell, ({ cost }) => cost);
  return { rows, lines, due, buy: counts("buy"), sell: counts("sell") };
}
