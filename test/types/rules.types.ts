import { Refusal } from "../../src/rules/reason.ts";
import type { Creature as Officer } from "../../src/rules/rulesets/fort-dole/creature.ts";
import type { Room } from "../../src/rules/rulesets/fort-dole/room.ts";
import type { Creature as GurpsCreature } from "../../src/rules/rulesets/gurps/figures.ts";
import type { BodyPart, Creature } from "../../src/rules/rulesets/mazeworld/creature.ts";
import type { Explosive } from "../../src/rules/rulesets/mazeworld/items.ts";
import type { Play } from "../../src/rules/rulesets/mazeworld/play.ts";
import { assign } from "../../src/rules/state.ts";

export function refusalCodes(play: Play): Refusal[] {
  play.forbid("noHands");
  // @ts-expect-error lang/ has no such refusal
  play.forbid("noHand");
  return [
    new Refusal("cannotAct.dead"),
    // @ts-expect-error a group of strings is no code
    new Refusal("cannotAct"),
    // @ts-expect-error lang/ has no such refusal
    new Refusal("noTraget"),
  ];
}

export function mazeWorldState(play: Play, creature: Creature, part: BodyPart, item: Explosive): void {
  const effect = { name: "Venom", turns: 2, ft: 0, pain: 5 };
  creature.pain = 5;
  creature.effects = [...creature.effects, effect];
  item.quantity = 0;
  // @ts-expect-error a list is replaced
  creature.effects.push(effect);
  // @ts-expect-error so is an entry of a list
  creature.effects[0]!.turns = 1;
  // @ts-expect-error so is a map
  creature.skillPoints.thrown = 1;
  // @ts-expect-error so is a part
  part.damage = 1;
  // @ts-expect-error so is a group inside an item
  item.projectiles.count = "1";
  // @ts-expect-error the house never changes
  play.house.burningPain = 1;
}

export function severalFields(creature: Creature, part: BodyPart): void {
  assign(creature, { pain: 0, effects: [] });
  // @ts-expect-error a creature has no such figure
  assign(creature, { pain: 0, pian: 0 });
  // @ts-expect-error Pain is a number
  assign(creature, { pain: "none" });
  // @ts-expect-error a part is replaced
  assign(part, { damage: 1 });
}

export function mapState(gurps: GurpsCreature, officer: Officer, room: Room): void {
  gurps.position = [1, 2, 0];
  // @ts-expect-error a point is replaced
  gurps.position[0] = 1;
  // @ts-expect-error a list is replaced
  gurps.crippled.push("hand");
  // @ts-expect-error so is a group
  officer.spent.pace = "dash";
  // @ts-expect-error so is a wall
  room.walls!.door!.open = true;
}
