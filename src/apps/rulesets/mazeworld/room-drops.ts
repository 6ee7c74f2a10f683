import { itemOf } from "../../../models/figures.ts";
import { notify } from "../../../models/system.ts";
import type { Item as RulesItem } from "../../../rules/rulesets/mazeworld/items.ts";
import { subtypeOf } from "../../../rules/subtypes.ts";
import { startNamedAction } from "../../actions/start.ts";
import { isPlantable } from "./attack-forms.ts";
import type { Situation } from "./form-fields.ts";

/* What the GM drags to a Side of the Battlespace, other than an actor. */

const THING = "mazeworld.thing";

/** Listens for `dragstart` on a row that has `data-thing`. */
export function dragThing({ target, dataTransfer }: DragEvent): void {
  const thing = target instanceof Element && target.closest<HTMLElement>("[data-thing]")?.dataset.thing;
  if (thing) dataTransfer?.setData("text/plain", JSON.stringify({ type: THING, thing }));
}

/** A dragged row moves to the Side. An item becomes its cover, a device, or else treasure. */
export async function dropInRoom(
  { rules, room, localizer }: Situation,
  side: number,
  { type, uuid, thing }: { type?: string; uuid?: string; thing?: string },
): Promise<void> {
  if (type === THING) return startNamedAction({ rules, id: "move-thing", preset: { room, side, thing } });
  const dropped = uuid ? await fromUuid(uuid) : undefined;
  if (!(dropped instanceof Item)) return;
  if (subtypeOf(dropped)?.rules !== rules)
    return notify("warn", localizer.say("Refusal.otherRulesTreasure", { item: dropped.name }));
  const item = itemOf<RulesItem>(dropped);
  const id = item.type === "cover" ? "set-cover" : isPlantable(item) ? "place-device" : "place-item";
  return startNamedAction({ rules, id, preset: { room, side, source: uuid } });
}
