import { outlastsFight } from "../../models/actor-kinds.ts";
import { actorOf } from "../../referee/reading/placement.ts";
import type { Creature } from "../../rules/rule-set.ts";
import { own } from "../../rules/schema.ts";
import { canChangeHands, type Stack } from "../../rules/shared/inventory.ts";
import type { Localizer } from "../../text/localizer.ts";

/** Those of these creatures that cease to be when they are taken away. A character keeps its sheet and its things. */
export function vanishing<C extends Creature>(creatures: Record<string, C>, ids: string[]): C[] {
  return ids.flatMap((id) => {
    const actor = actorOf(id);
    return (actor && !outlastsFight(actor) && own(creatures, id)) || [];
  });
}

/** In words, the items that would be lost with them. */
export function belongingsOf(
  { encounter, localizer }: { encounter: { creatures: Record<string, Creature<Stack>> }; localizer: Localizer },
  ids: string[],
): string {
  const items = vanishing(encounter.creatures, ids).flatMap((creature) => Object.values(creature.items));
  return localizer.list([...new Set(items.filter(canChangeHands).map(({ name }) => name))]);
}
