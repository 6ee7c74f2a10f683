import { pick } from "es-toolkit";
import { scale } from "../../scale.ts";
import { ACTIONS } from "./actions/index.ts";
import { useMedicine } from "./actions/medicine.ts";
import { type Blast, shareOfBlast, spreadOver } from "./blast.ts";
import { CreatureFigures } from "./creature.ts";
import type { Edition } from "./edition.ts";
import { GM_HANDLERS } from "./gm-commands/index.ts";
import { fracture, randomPart } from "./harm.ts";
import { struckPart } from "./hit.ts";
import { House } from "./house.ts";
import { ITEM_KINDS } from "./items.ts";
import { supplyOf } from "./needs.ts";
import type { Play, Someone } from "./play.ts";
import { schemasOf } from "./schemas.ts";
import { strengthOf } from "./stats.ts";
import { STRAINS } from "./strains.ts";
import { TABLES } from "./tables.ts";
import { WorldFigures } from "./world.ts";

const BED_PER_FRACTURE = 6;

function dealBed(play: Play, victim: Someone, { pattern, aim }: Blast, bed: number): void {
  const struck = pattern === "localized" ? struckPart(play, victim, aim) : undefined;
  spreadOver(play, victim, (part, id) => {
    const factor = shareOfBlast(part, pattern, id === struck);
    return { factor, amount: scale(bed, factor) };
  });
  for (let left = bed; left >= BED_PER_FRACTURE; left -= BED_PER_FRACTURE) {
    fracture(play, victim, randomPart(play, victim, "fracture"));
  }
}

export const CURRENT: Edition = {
  schemas: schemasOf(ITEM_KINDS, CreatureFigures, House, WorldFigures),
  actions: { ...ACTIONS, use: useMedicine },
  gmCommands: GM_HANDLERS,
  tables: () => TABLES,
  dealBed,
  hasFavors: true,
  outcome: (creature) => ({
    ...pick(creature, [...STRAINS, "favors", "money"]),
    nutrition: supplyOf(creature, "nutrition"),
    hydration: supplyOf(creature, "hydration"),
    strength: strengthOf(creature),
  }),
};
