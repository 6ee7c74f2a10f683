import { fractureCosts } from "../../rules/mazeworld-classic/fractures.ts";
import { isDead } from "../../rules/mazeworld/body.ts";
import type { Creature } from "../../rules/mazeworld/creature.ts";
import { costsOf } from "../../text/mazeworld-classic/index.ts";
import type { Chip } from "../mazeworld/condition.ts";
import { MazeWorldSheet } from "../mazeworld/sheet.ts";

export class ClassicSheet extends MazeWorldSheet {
  protected override traits(): string[] {
    return ["meat", "maxMeat", ...super.traits(), "willing"];
  }

  protected override shows(field: string): boolean {
    return field !== "ir" && field !== "deepWounds";
  }

  protected override ownChips(creature: Creature): Chip[] {
    const { voice } = this;
    const costs = isDead(creature) ? [] : costsOf(voice, fractureCosts(creature));
    return costs.length
      ? [{ id: "fractures", text: voice.say("Chip.fractures", { costs: voice.words.list(costs) }) }]
      : [];
  }
}
