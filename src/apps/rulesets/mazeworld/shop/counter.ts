import { groupBy, pickBy, sortBy, sumBy } from "es-toolkit";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import type { House } from "../../../../rules/rulesets/mazeworld/house.ts";
import { mazeworld } from "../../../../rules/rulesets/mazeworld/index.ts";
import type { Item } from "../../../../rules/rulesets/mazeworld/items.ts";
import { isWare, offerFor, priceFor, worthOf } from "../../../../rules/rulesets/mazeworld/trade/prices.ts";
import { isOnSale, termsOf } from "../../../../rules/rulesets/mazeworld/trade/shops.ts";
import { LIMITS } from "../../../../rules/schema.ts";
import { subtypeName } from "../../../../rules/subtypes.ts";
import type { Localizer } from "../../../../text/localizer.ts";
import { itemFacts } from "../items.ts";
import { canBeStocked } from "./stocking.ts";

/** How many of each of the shop's items, and of the customer's, by id. */
export type Basket = Record<"buy" | "sell", Record<string, number>>;

export interface Visit {
  localizer: Localizer;
  house: House;
  keeper: Creature;
  customer: Creature | undefined;
}

interface Row {
  id: string;
  item: Item;
  facts: string;
}

function rowsOf({ localizer }: Visit, holder: Creature | undefined, test: (item: Item) => boolean): Row[] {
  const items = Object.entries(holder?.items ?? {}).filter(([, item]) => test(item));
  const factsOf = (item: Item): string[] => itemFacts(item, localizer).map(({ text }) => text);
  return items.map(([id, item]) => ({ id, item, facts: factsOf(item).join(" · ") }));
}

/** The rows that hold the sought words, by name under the heading of their kind. */
export function shelvesOf<R extends Row>({ localizer }: Visit, rows: R[], sought: string): object[] {
  const shelves = groupBy(sortBy(rows, [({ item }) => item.name]), ({ item }): string => item.type);
  return Object.keys(mazeworld.items).flatMap((kind) => {
    const label = localizer.has(`Label.wareKind.${kind}`)
      ? localizer.label("wareKind", kind)
      : localizer.translator(`TYPES.Item.${subtypeName(mazeworld, kind)}`);
    const fits = ({ item, facts }: Row): boolean =>
      `${item.name} ${facts} ${label}`.toLowerCase().includes(sought.trim().toLowerCase());
    const found = shelves[kind]?.filter(fits);
    return found?.length ? { label, rows: found } : [];
  });
}

/** What the GM edits. The price is what customers are asked. */
export function stockRows(visit: Visit) {
  const { keeper, house, localizer } = visit;
  return rowsOf(visit, keeper, canBeStocked).map((row) => {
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
  return rowsOf(visit, holder, buying ? isOnSale : (item) => isWare(item) && item.quantity > 0).map((row) => {
    const { id, item } = row;
    const costOf = (count: number): number =>
      buying ? priceFor(worthOf(item, holder) * count, markup) : offerFor(worthOf(item, holder) * count, pays);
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
