import { creatureOf } from "../../models/figures.ts";
import { Refusal } from "../../rules/reason.ts";
import type { Command, RuleSet } from "../../rules/rule-set.ts";
import { parse } from "../../rules/schema.ts";
import { subtypeOf } from "../../rules/subtypes.ts";
import { isPurchase, type Purchase } from "../../rules/trade.ts";
import { arrivingItem, stockOf } from "../importing/arriving.ts";
import { actorOf } from "./placement.ts";

/** An item that is in a compendium or the Items directory, where this user can see it. */
function isOnShow(item: Item.Implementation, user: User.Implementation): boolean {
  const pack = game.packs.get(item.pack ?? "");
  if (pack) return pack.getUserLevel(user) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  return !item.actor && item.testUserPermission(user, "LIMITED");
}

/** What a purchase buys, as the documents have it. A player's own word for the wares or their price counts for nothing. */
export async function readWares(rules: RuleSet, { by, source = "" }: Purchase, user: User.Implementation) {
  const item = await fromUuid(source).catch(() => null);
  const buyer = actorOf(by);
  if (!buyer) throw new Refusal("creatureGone");
  if (!rules.trade || !(item instanceof Item) || subtypeOf(item)?.rules !== rules || !isOnShow(item, user))
    throw new Refusal("itemGone");
  return rules.trade.waresFor(await arrivingItem(item), creatureOf(buyer), await stockOf(rules));
}

/** A command as the referee plays it. Only a GM may write out a purchase's wares in place of naming their `source`. */
export async function withWares(rules: RuleSet, command: Command, sender: User.Implementation): Promise<Command> {
  if (!isPurchase(command) || (sender.isGM && !command.source)) return command;
  return parse(rules.command, { ...command, ...(await readWares(rules, command, sender)) });
}
