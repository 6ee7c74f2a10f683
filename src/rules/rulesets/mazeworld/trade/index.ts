import type { Trade } from "../../../trade.ts";
import type { Creature } from "../creature.ts";
import type { Item } from "../items.ts";
import { readied } from "../readying.ts";
import { pay, trade } from "./dealing.ts";
import { treat } from "./hospital.ts";
import { isWare, needsDetonator, worthOf } from "./prices.ts";

export const TRADE_ACTIONS = { trade, treat, pay };

export const TRADE: Trade<Creature, Item> = {
  shopField: "shop",
  worthOf: (item, holder) => (isWare(item) ? worthOf(item, holder) : undefined),
  waresFor: (item, buyer, stock) => ({
    item: readied(item, buyer, stock)[0],
    detonator: needsDetonator(item) ? stock.find(({ type }) => type === "detonator") : undefined,
  }),
};
