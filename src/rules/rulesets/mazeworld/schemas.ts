import * as v from "valibot";
import type { Figures } from "../../rule-set.ts";
import type { CreatureFigures } from "./creature.ts";
import type { House } from "./house.ts";
import { type ItemKinds, looseItems } from "./items.ts";
import { roomSchemas } from "./room.ts";

/** The schemas of all that an edition stores, from those of its items, creatures, house figures and world. */
export function schemasOf(
  kinds: ItemKinds,
  creature: typeof CreatureFigures,
  house: Figures,
  World: Figures = v.strictObject({}),
) {
  return {
    kinds,
    CreatureFigures: creature,
    // An edition with no critical hits leaves out their figures, which nothing then reads.
    House: house as Figures & v.GenericSchema<unknown, House>,
    World,
    ...looseItems(kinds),
    ...roomSchemas(kinds),
  };
}

export type Schemas = ReturnType<typeof schemasOf>;
