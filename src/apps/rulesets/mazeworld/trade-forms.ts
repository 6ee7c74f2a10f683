import { readWares } from "../../../referee/reading/wares.ts";
import { Refusal } from "../../../rules/reason.ts";
import type { Item } from "../../../rules/rulesets/mazeworld/items.ts";
import { isWare, priceFor, worthOf } from "../../../rules/rulesets/mazeworld/trade/prices.ts";
import { LIMITS } from "../../../rules/schema.ts";
import { actorIn } from "../../actions/situation.ts";
import type { Forms } from "./button-places.ts";
import { receivers } from "./item-forms.ts";

/* Handing over money, and buying by a drag. A shop's deals are made in its own window. */

export const TRADE_FORMS = {
  pay: {
    icon: "coins",
    buttons: { purse: ({ creature }) => creature.money > 0 && { order: 10 } },
    ask(form, here) {
      const { money } = actorIn(here);
      const at = form.given("at") ?? form.select("receiver", receivers(here), here.targets[0]);
      if (!at) throw new Refusal("noTarget");
      const amount = form.number("amountOfMoney", form.given<number>("amount") ?? Math.min(money, 100), { min: 1 });
      form.note(here.localizer.say("Shop.purse", { money }));
      return { do: "pay", by: here.by, at, amount };
    },
  },
  buy: {
    icon: "cart-shopping",
    buttons: {},
    async ask(form, here) {
      const { rules, localizer, encounter, by } = here;
      const order = { do: "buy", by, source: form.needed("source") } as const;
      const wares = (await readWares(rules, order, game.user)) as { item: Item; detonator: Item | undefined };
      const { item } = wares;
      if (!isWare(item)) throw new Refusal("notForSale", { item: item.name });
      const count = form.number("count", item.quantity || 1, { min: 1, max: LIMITS.figure });
      const price = priceFor(worthOf(item) * count, encounter.house.shopMarkup);
      const { money } = actorIn(here);
      const loaded = item.type === "weapon" && item.rounds > 0;
      form.note(localizer.say(loaded ? "Shop.costsLoaded" : "Shop.costs", { item: item.name, count, price }), "chance");
      if (price <= money) form.note(localizer.say("Shop.purseAfter", { money, left: money - price }));
      return { ...order, ...wares, count, limit: price };
    },
  },
} satisfies Forms;
