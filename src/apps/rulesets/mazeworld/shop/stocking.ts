import { creatureOf, newItemData } from "../../../../models/figures.ts";
import { arrivingItem, stockOf } from "../../../../referee/importing/arriving.ts";
import { Refusal } from "../../../../rules/reason.ts";
import type { Creature } from "../../../../rules/rulesets/mazeworld/creature.ts";
import { carried } from "../../../../rules/rulesets/mazeworld/gear.ts";
import { mazeworld } from "../../../../rules/rulesets/mazeworld/index.ts";
import type { Item as RulesItem } from "../../../../rules/rulesets/mazeworld/items.ts";
import { readied } from "../../../../rules/rulesets/mazeworld/readying.ts";
import { isWare, needsDetonator } from "../../../../rules/rulesets/mazeworld/trade/prices.ts";
import { stackFor, unborne } from "../../../../rules/shared/inventory.ts";
import { subtypeOf } from "../../../../rules/subtypes.ts";
import { inWriteQueue } from "../../../forms/saving.ts";

/** It is a ware, or will be once it has a Value. */
export const canBeStocked = (item: RulesItem): boolean => isWare({ ...item, value: 1 });

function isWithin({ folder }: { folder: Folder.Implementation | null }, uuid: string): boolean {
  return !!folder && (folder.uuid === uuid || isWithin(folder, uuid));
}

/** The item that was dragged, or all those in a folder and the folders inside it. */
export async function itemsDropped(event: DragEvent): Promise<Item.Implementation[]> {
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const { type, uuid = "" } = dragged as { type?: string; uuid?: string };
  const pack = game.packs.find(({ collection }) => uuid.startsWith(`Compendium.${collection}.`));
  const found: unknown[] =
    type === "Folder" ? ((await pack?.getDocuments()) ?? game.items.contents) : [await fromUuid(uuid)];
  return found.filter((each) => each instanceof Item).filter((item) => type !== "Folder" || isWithin(item, uuid));
}

/** Copies items into a shop, onto the stacks of their like. Guns arrive loaded. Returns how many kinds it took. */
export function stockShop(shop: Actor.Implementation, dropped: Item.Implementation[]): Promise<number> {
  return inWriteQueue(async () => {
    const keeper = creatureOf<Creature>(shop);
    const compendium = await stockOf<RulesItem>(mazeworld);
    const ours = dropped.filter((item) => subtypeOf(item)?.rules === mazeworld);
    const wares = (await Promise.all(ours.map((item) => arrivingItem<RulesItem>(item))))
      .filter(canBeStocked)
      .map((item) => readied(unborne(item), { ...keeper, items: {} }, compendium)[0]);
    if (!wares.length) throw new Refusal("nothingToStock");

    const lacksDetonator = wares.some(needsDetonator) && !carried(keeper, "detonator").length;
    const added = lacksDetonator ? compendium.filter(({ type }) => type === "detonator").slice(0, 1) : [];
    const topUps = new Map<string, number>();
    for (const item of wares) {
      const id = stackFor(keeper.items, item);
      if (id) topUps.set(id, (topUps.get(id) ?? keeper.items[id]?.quantity ?? 0) + item.quantity);
      else added.push(item);
    }
    const created = added.map((item) => newItemData(mazeworld, item) as Item.CreateData);
    const updates = [...topUps].map(([_id, quantity]) => ({ _id, system: { quantity } }));
    await Promise.all([
      created.length && shop.createEmbeddedDocuments("Item", created),
      updates.length && shop.updateEmbeddedDocuments("Item", updates),
    ]);
    return wares.length;
  });
}
