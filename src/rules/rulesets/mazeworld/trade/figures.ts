import * as v from "valibot";
import { id, optionalId } from "../../../references.ts";
import { choice, flag, group, integer, list, map, maybe, name, whole } from "../../../schema.ts";
import { action } from "../../../shared/commands.ts";

export const MOST_MONEY = 1e12;
const [LEAST_MARKUP, MOST_PERCENT] = [-100, 1000];

/** A shop is a creature, and its stock is what it carries. A hospital is a store that also treats. */
export const SHOP = group({
  service: choice(["none", "store", "hospital"], "none"),
  open: flag(),
  /** Neither its stock nor its money ever changes. */
  endless: flag(true),
  /** Percentages of an item's worth. With none, the house figure serves. */
  markup: maybe(integer(LEAST_MARKUP, MOST_PERCENT)),
  pays: maybe(integer(0, MOST_PERCENT)),
});

export const TRADE_HOUSE = {
  shopMarkup: whole(0, LEAST_MARKUP, MOST_PERCENT),
  shopPays: whole(50, 0, MOST_PERCENT),
  boxOfRounds: whole(20, 1, 1000),
  /** Blood and Venom are priced by the tenth. */
  hospitalPrices: group({
    wounds: whole(100),
    venom: whole(10),
    blood: whole(20),
    pain: whole(5),
    fracture: whole(200),
    limb: whole(20),
    effects: whole(100),
  }),
};

/** The most that the customer agreed to pay. Below 0, the least that they agreed to be paid. */
const agreed = v.optional(integer(-MOST_MONEY, MOST_MONEY));

export const TRADE_COMMANDS = [
  /** `buy` counts the shop's items by their ids, and `sell` the customer's. */
  action("trade", { shop: id("creature"), buy: map(integer(1)), sell: map(integer(1)), limit: agreed }),
  /** `only` names treatments, or lines of the bill. With none, all are wanted. */
  action("treat", { shop: id("creature"), at: optionalId("creature"), only: list(name), limit: agreed }),
  action("pay", { at: id("creature"), amount: integer(1, MOST_MONEY) }),
] as const;

/** The referee fills in `item` and `detonator` from the `source`. Only a GM or a scenario may write them out. */
export const purchaseOf = <I extends v.GenericSchema>(Item: I) =>
  action("buy", {
    source: v.optional(name),
    item: v.optional(Item),
    detonator: v.optional(Item),
    count: whole(1, 1),
    limit: agreed,
  });
