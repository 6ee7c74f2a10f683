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

/** Of the actions `offered` on a creature's row, those that are most likely wanted and that the actor can play now. */
export function likelyFor({ rules, encounter, by }: Situation, at: string, offered: string[]): string[] {
  const play = new Play(encounter, planningTools());
  return LIKELY.filter((id) => {
    if (!offered.includes(id)) return false;
    const other = play.someone(at).creature;
    if (id === "cuff" && other.role === "civilian") return false;
    // The rules let an officer shout through a wall, but that is seldom what is wanted.
    if (id === "demand" && wallsTo(play, play.someone(by).creature, other.position)) return false;
    const command = parse(rules.command, { do: id, by, at }) as Command;
    return isAction(command) && !!unlessRefused(() => planAction(play, command));
  });
}
