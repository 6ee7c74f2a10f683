import { unlessRefused } from "../../../rules/reason.ts";
import { planningTools } from "../../../rules/resolve.ts";
import { planAction } from "../../../rules/rulesets/fort-dole/actions/index.ts";
import { wallsTo } from "../../../rules/rulesets/fort-dole/actions/plan.ts";
import { type Command, isAction } from "../../../rules/rulesets/fort-dole/commands.ts";
import { Play } from "../../../rules/rulesets/fort-dole/play.ts";
import { parse } from "../../../rules/schema.ts";
import type { Situation } from "./form-fields.ts";

/** A demand to give up comes before a shot. */
const LIKELY = ["cuff", "aid", "rescue", "demand", "shoot"];

function canPlay({ rules, encounter, by }: Situation, input: object): boolean {
  const command = parse(rules.command, { ...input, by }) as Command;
  return isAction(command) && !!unlessRefused(() => planAction(new Play(encounter, planningTools()), command));
}

/** Of the actions `offered` on a creature's row, those that are most likely wanted and that the actor can play now. */
export function likelyFor(here: Situation, at: string, offered: string[]): string[] {
  const play = new Play(here.encounter, planningTools());
  return LIKELY.filter((id) => {
    if (!offered.includes(id)) return false;
    const other = play.someone(at).creature;
    if (id === "cuff" && other.role === "civilian") return false;
    // The rules let an officer shout through a wall, but that is seldom what is wanted.
    if (id === "demand" && wallsTo(play, play.someone(here.by).creature, other.position)) return false;
    return canPlay(here, { do: id, at });
  });
}

/** The actions on a door's row that the actor can play now. */
export function likelyAtDoor(here: Situation, door: string): unknown[] {
  if (!here.creature) return [];
  const opens = ["open", "force", "pick"].some((how) => canPlay(here, { do: "door", door, how }));
  return [opens && "door", canPlay(here, { do: "shut", door }) && "shut"];
}

/** Likewise for a trap's row. */
export const likelyAtTrap = (here: Situation, thing: string): unknown[] => [
  here.creature && canPlay(here, { do: "defuse", thing }) && "defuse",
];
