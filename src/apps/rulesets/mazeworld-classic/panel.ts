import { MEAT_BAR } from "../../../rules/rulesets/mazeworld-classic/meat.ts";
import type { ClassicCreature } from "../../../rules/rulesets/mazeworld-classic/schemas.ts";
import { type Bar, barOf } from "../../panel/view.ts";
import type { Situation } from "../mazeworld/form-fields.ts";
import { barsOf } from "../mazeworld/panel-creatures.ts";
import { Battlespace } from "../mazeworld/panel.ts";

export function barsWithMeat(here: Situation, creature: ClassicCreature): Bar[] {
  const { value, max } = MEAT_BAR.read(creature);
  const meat = creature.meat === null ? [] : [barOf(here.localizer, "meat", value, max)];
  return [...barsOf(here, creature), ...meat];
}

export class ClassicBattlespace extends Battlespace {
  protected override barsOf(here: Situation, creature: ClassicCreature): Bar[] {
    return barsWithMeat(here, creature);
  }
}
