import { canDodge, effectiveDodge } from "../../../rules/rulesets/gurps/dodge.ts";
import type { Attack } from "../../../rules/rulesets/gurps/commands.ts";
import { type Explosion, exposedTo } from "../../../rules/rulesets/gurps/reach.ts";
import { whyNotSmother } from "../../../rules/rulesets/gurps/smother.ts";
import { chanceAt } from "../../../rules/rulesets/gurps/success.ts";
import { own } from "../../../rules/schema.ts";
import { creaturesIn, nameOptions } from "../../actions/fields.ts";
import type { Form, Note } from "../../forms/form.ts";
import type { Situation } from "./aim.ts";

function dodgerOf({ encounter, creature }: Situation, at: string | undefined) {
  const target = own(encounter.creatures, at);
  return creature && target && canDodge(creature, target) ? target : undefined;
}

/** The GM may settle whether the one aimed at Dodges, as for one who is unaware. */
export function askDodges(form: Form, here: Situation, at: string | undefined): boolean | undefined {
  if (!here.view.gm || !dodgerOf(here, at)) return undefined;
  const answer = form.oneOf("dodges", ["chooses", "true", "false"]);
  return answer === "chooses" ? undefined : answer === "true";
}

/** The GM may lay anyone on it who is near enough. */
export function askSmother(form: Form, here: Situation, explosion: Explosion | undefined): string | undefined {
  if (!here.view.gm || !explosion) return undefined;
  const near = explosion.struck ? [] : exposedTo(here.encounter, explosion);
  const able = near.flatMap((each) => (whyNotSmother(explosion, each) ? [] : each.id));
  // The card that is redone has moved them, and its dice have decided where a throw lands.
  const anyone = here.redoing && !explosion.airburst && !explosion.impact;
  const isOffered = (id: string): boolean => anyone || able.includes(id) || id === form.given("smother");
  const options = nameOptions(creaturesIn(here, ({ object }, id) => !object && isOffered(id)));
  return options.length
    ? form.selectOrNone("smother", here.localizer.say("Dialog.nobodySmothers"), options)
    : undefined;
}

/** That the one aimed at may Dodge, and how likely that is to work, if the user may know. */
export function dodgeNotes(here: Situation, { at = "", dodges }: Attack): Note[] {
  const { localizer, view, encounter } = here;
  const target = dodgerOf(here, at);
  if (!target || !(dodges ?? (encounter.house.dodgeByDefault || !target.npc))) return [];
  const { name } = target;
  if (!view.knowsFigures(at)) return [{ level: "info", text: localizer.say("Dialog.mayDodge", { name }) }];
  const skill = effectiveDodge(target);
  const chance = Math.round(chanceAt(skill) * 100);
  return [{ level: "info", text: localizer.say("Dialog.dodgeChance", { name, skill, chance }) }];
}
